// The one table of keys and gamepad buttons, for SdlDevices, the window and the web page.
// It needs no SDL: keys and buttons have the names and numbers that browsers give them.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace ledge::detail {

/// The first six are held, in the order of GameInput's fields. The rest are commands.
enum class Control : std::uint8_t { left, right, up, down, jump, dash, pause, restart, overlay };

inline constexpr std::size_t held_controls = 6;

/// A place on the keyboard.
struct KeyPlace {
    std::string_view code; ///< As KeyboardEvent.code. Empty for none.
    int scancode = 0;      ///< Its USB usage, which is its SDL_Scancode.
};

/// Places in the W3C's standard gamepad.
enum class PadButton : std::int8_t {
    none = -1,
    bottom_face = 0,
    right_face = 1,
    left_face = 2,
    top_face = 3,
    right_shoulder = 5,
    back = 8,
    start = 9,
    up = 12,
    down = 13,
    left = 14,
    right = 15,
};

struct Binding {
    Control control;
    std::string_view name;
    std::string_view key_label; ///< What hints call its first key.
    std::string_view pad_label; ///< And its first button.
    std::array<KeyPlace, 4> keys;
    std::array<PadButton, 2> pad;
    /// If set, it goes to whichever key has this letter. `keys` is then for layouts with no Latin
    /// letter there.
    char letter = 0;
};

// clang-format off
inline constexpr auto bindings = [] {
    using enum PadButton;
    return std::to_array<Binding>({
        {Control::left,    "left",    "Left",  "Left",  {{{"ArrowLeft", 80}, {"KeyA", 4}}},            {left, none}},
        {Control::right,   "right",   "Right", "Right", {{{"ArrowRight", 79}, {"KeyD", 7}}},           {right, none}},
        {Control::up,      "up",      "Up",    "Up",    {{{"ArrowUp", 82}, {"KeyW", 26}}},             {up, none}},
        {Control::down,    "down",    "Down",  "Down",  {{{"ArrowDown", 81}, {"KeyS", 22}}},           {down, none}},
        {Control::jump,    "jump",    "Space", "A",     {{{"Space", 44}, {"KeyZ", 29}, {"KeyK", 14}}}, {bottom_face, right_face}},
        {Control::dash,    "dash",    "Shift", "X",     {{{"ShiftLeft", 225}, {"ShiftRight", 229},
                                                          {"KeyX", 27}, {"KeyL", 15}}},                {left_face, right_shoulder}},
        {Control::pause,   "pause",   "P",     "Start", {{{"KeyP", 19}}},                              {start, none},    'p'},
        {Control::restart, "restart", "R",     "Y",     {{{"KeyR", 21}}},                              {top_face, none}, 'r'},
        {Control::overlay, "overlay", "`",     "Back",  {{{"Backquote", 53}}},                         {back, none}},
    });
}();
// clang-format on

constexpr const Binding& binding_of(Control control) {
    return bindings[static_cast<std::size_t>(control)];
}

/// Each axis of a stick has its own, so that running does not also climb.
inline constexpr double stick_dead_zone = 0.25;

} // namespace ledge::detail
