// Turns SDL's keyboard, gamepad, mouse and touch events into what is held during a tick.
//
// Pass it every event, and call `take` once a tick. A press that came and went between two ticks
// counts for one, so no tap is lost however slowly frames come.
#pragma once

#include <ledge/geometry/box.hpp>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

union SDL_Event;

namespace ledge {

struct DeviceInput {
    // The arrow keys, the keys where W, A, S and D are on a US keyboard, and a direction pad.
    bool left = false;
    bool right = false;
    bool up = false;
    bool down = false;
    /// Space, the keys where Z and K are, and a gamepad's bottom and right face buttons.
    bool jump = false;
    /// Shift, the keys where X and L are, and a gamepad's left face button and right shoulder.
    bool dash = false;
    /// The left sticks, each way from -1 to 1 with y down. Near its middle, an axis reads 0.
    Vec2 stick = {};
    /// Each finger, and the mouse while its left button is down: from (0, 0) at the window's
    /// top-left corner to (1, 1).
    std::vector<Vec2> pointers;
    std::uint32_t buttons = 0; ///< A bit for each of `Controls::buttons`.

    bool operator==(const DeviceInput&) const = default;
};

/// Which keys and which gamepad are one player's. Keys are SDL_Scancode values.
struct Controls {
    /// One of the game's own.
    struct GameButton {
        int key = 0;
        int gamepad_button = -1; ///< An SDL_GameControllerButton. It loses its usual meaning.
    };

    std::vector<int> left, right, up, down, jump, dash;
    std::vector<GameButton> buttons; ///< 32 at most.
    /// Counted from 0 as they are plugged in; the next one fills a gap. If unset, all of them.
    std::optional<std::size_t> gamepad;

    /// For one player: as DeviceInput says.
    [[nodiscard]] static Controls whole_keyboard();
    /// For two: W, A, S, D, Space and left Shift with the first gamepad; and the arrows, Enter and
    /// right Shift with the second.
    [[nodiscard]] static Controls left_half();
    [[nodiscard]] static Controls right_half();
};

/// It opens gamepads as they appear, if SDL_INIT_GAMECONTROLLER is on. Destroy it before SDL_Quit.
class SdlDevices {
public:
    SdlDevices();
    /// With one for each player. The first gets the mouse and the fingers.
    explicit SdlDevices(std::vector<Controls> players);
    SdlDevices(SdlDevices&& other) noexcept;
    SdlDevices& operator=(SdlDevices&& other) noexcept;
    ~SdlDevices();

    void handle(const SDL_Event& event);

    /// All that is held now, or was pressed since the last call.
    [[nodiscard]] DeviceInput take();
    /// The same for any player, from 0. Nothing is held by one that there is not.
    [[nodiscard]] DeviceInput take_for(std::size_t player);

private:
    class State;
    std::unique_ptr<State> state_;
};

} // namespace ledge
