#include "sdl/owned.hpp"
#include "sdl/pad_buttons.hpp"

#include <ledge/sdl/devices.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <utility>

namespace ledge {
namespace {

/// The game's own buttons in the low 32 bits, and then the usual six.
using Actions = std::uint64_t;

struct UsualAction {
    bool DeviceInput::* held;
    std::vector<int> Controls::* keys;
};

/// In the order of `bindings`.
constexpr auto usual_actions = std::to_array<UsualAction>({
    {&DeviceInput::left, &Controls::left},
    {&DeviceInput::right, &Controls::right},
    {&DeviceInput::up, &Controls::up},
    {&DeviceInput::down, &Controls::down},
    {&DeviceInput::jump, &Controls::jump},
    {&DeviceInput::dash, &Controls::dash},
});

constexpr Actions bit_of_usual(std::size_t index) {
    return Actions{1} << (32 + index);
}

/// Of a key or a gamepad's button.
Actions actions_of(const Controls& controls, int code, bool is_key) {
    Actions actions = 0;
    for (std::size_t i = 0; i < std::min<std::size_t>(controls.buttons.size(), 32); ++i) {
        const Controls::GameButton& own = controls.buttons[i];
        if (code == (is_key ? own.key : own.gamepad_button) && (code != 0 || !is_key))
            actions |= Actions{1} << i;
    }
    for (std::size_t i = 0; i < usual_actions.size() && actions == 0; ++i) {
        const UsualAction& usual = usual_actions[i];
        if (is_key ? std::ranges::count(controls.*usual.keys, code) > 0
                   : detail::has_pad_button(detail::bindings[i], code))
            actions = bit_of_usual(i);
    }
    return actions;
}

double axis_value(Sint16 raw) {
    constexpr double dead_zone = detail::stick_dead_zone;
    const double tilt = std::min(1.0, std::abs(raw / 32767.0));
    return tilt <= dead_zone ? 0 : std::copysign((tilt - dead_zone) / (1 - dead_zone), raw);
}

/// Things that are held, by device and by key, button or finger.
template <class Value>
class Held {
public:
    using Key = std::pair<Sint64, Sint64>;

    void press(Key key, Value value) { entries_[key] = {value}; }

    void change(Key key, Value value) {
        if (const auto found = entries_.find(key); found != entries_.end()) {
            found->second.value = value;
        }
    }

    void release(Key key) {
        const auto found = entries_.find(key);
        if (found == entries_.end()) return;
        if (!found->second.taken) taps_.push_back(found->second.value);
        entries_.erase(found);
    }

    void forget_device(Sint64 device) {
        std::erase_if(entries_, [&](const auto& entry) { return entry.first.first == device; });
    }

    std::vector<Value> take() {
        std::vector<Value> values = std::exchange(taps_, {});
        for (auto& [key, entry] : entries_) {
            values.push_back(entry.value);
            entry.taken = true;
        }
        return values;
    }

private:
    struct Entry {
        Value value;
        bool taken = false;
    };

    std::map<Key, Entry> entries_;
    std::vector<Value> taps_;
};

// SDL numbers gamepads from 0, and gives this number to no real touch device.
constexpr Sint64 keyboard = -1;
constexpr Held<Vec2>::Key mouse{SDL_MOUSE_TOUCHID, 0};

Vec2 share_of_window(Uint32 window, int x, int y) {
    int width = 0;
    int height = 0;
    SDL_GetWindowSize(SDL_GetWindowFromID(window), &width, &height);
    return {(x + 0.5) / std::max(width, 1), (y + 0.5) / std::max(height, 1)};
}

/// A finger on one is not at any place in the window.
bool is_trackpad(SDL_TouchID device) {
    // Asking SDL about a device that it does not know can crash it.
    for (int i = 0; i < SDL_GetNumTouchDevices(); ++i) {
        if (SDL_GetTouchDevice(i) == device) {
            return SDL_GetTouchDeviceType(device) > SDL_TOUCH_DEVICE_DIRECT;
        }
    }
    return false;
}

} // namespace

class SdlDevices::State {
public:
    explicit State(std::vector<Controls> players) {
        for (Controls& controls : players) players_.push_back({std::move(controls)});
    }

    void handle(const SDL_Event& event) {
        switch (event.type) {
        case SDL_KEYDOWN:
        case SDL_KEYUP:
            if (event.key.repeat != 0) return;
            set(keyboard, event.key.keysym.scancode, event.type == SDL_KEYDOWN);
            return;
        case SDL_CONTROLLERBUTTONDOWN:
        case SDL_CONTROLLERBUTTONUP:
            set(event.cbutton.which, event.cbutton.button, event.type == SDL_CONTROLLERBUTTONDOWN);
            return;
        case SDL_CONTROLLERDEVICEADDED: plug_in(event.cdevice.which); return;
        case SDL_CONTROLLERDEVICEREMOVED:
            pads_.erase(event.cdevice.which);
            for (Seat& player : players_) player.held.forget_device(event.cdevice.which);
            return;
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP: click(event.button); return;
        case SDL_MOUSEMOTION:
            if (event.motion.which == SDL_TOUCH_MOUSEID) return;
            pointers_.change(
                mouse, share_of_window(event.motion.windowID, event.motion.x, event.motion.y));
            return;
        case SDL_FINGERDOWN:
        case SDL_FINGERMOTION:
        case SDL_FINGERUP: touch(event.tfinger); return;
        default: return;
        }
    }

    DeviceInput take(std::size_t index) {
        if (index >= players_.size()) return {};
        Seat& player = players_[index];
        DeviceInput input;
        if (index == 0) input.pointers = pointers_.take();
        Actions all = 0;
        for (const Actions actions : player.held.take()) all |= actions;
        input.buttons = static_cast<std::uint32_t>(all);
        for (std::size_t i = 0; i < usual_actions.size(); ++i)
            input.*usual_actions[i].held = (all & bit_of_usual(i)) != 0;
        for (const auto& [id, plugged] : pads_) {
            SDL_GameController* pad = plugged.pad.get();
            if (!pad || !holds(player, id)) continue;
            input.stick.x += axis_value(SDL_GameControllerGetAxis(pad, SDL_CONTROLLER_AXIS_LEFTX));
            input.stick.y += axis_value(SDL_GameControllerGetAxis(pad, SDL_CONTROLLER_AXIS_LEFTY));
        }
        input.stick = {std::clamp(input.stick.x, -1.0, 1.0), std::clamp(input.stick.y, -1.0, 1.0)};
        return input;
    }

private:
    struct Seat {
        Controls controls;
        Held<Actions> held = {};
    };

    struct Gamepad {
        detail::Owned<SDL_GameController> pad;
        std::size_t number = 0;
    };

    void plug_in(int device) {
        const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device);
        if (pads_.contains(id)) return;
        std::size_t number = 0;
        while (std::ranges::any_of(pads_,
                                   [&](const auto& one) { return one.second.number == number; }))
            ++number;
        pads_[id] = {detail::Owned<SDL_GameController>(SDL_GameControllerOpen(device)), number};
    }

    [[nodiscard]] bool holds(const Seat& player, Sint64 device) const {
        const auto pad = pads_.find(static_cast<SDL_JoystickID>(device));
        return device == keyboard || !player.controls.gamepad ||
               (pad != pads_.end() && pad->second.number == player.controls.gamepad);
    }

    void set(Sint64 device, int code, bool down) {
        for (Seat& player : players_) {
            const Actions actions = actions_of(player.controls, code, device == keyboard);
            if (down && actions != 0 && holds(player, device)) {
                player.held.press({device, code}, actions);
            } else {
                player.held.release({device, code});
            }
        }
    }

    void click(const SDL_MouseButtonEvent& event) {
        // SDL reports the first finger as a mouse as well.
        if (event.which == SDL_TOUCH_MOUSEID || event.button != SDL_BUTTON_LEFT) return;
        if (event.type == SDL_MOUSEBUTTONDOWN) {
            pointers_.press(mouse, share_of_window(event.windowID, event.x, event.y));
        } else {
            pointers_.release(mouse);
        }
    }

    void touch(const SDL_TouchFingerEvent& event) {
        if (event.touchId == SDL_MOUSE_TOUCHID || is_trackpad(event.touchId)) return;
        const Held<Vec2>::Key finger{event.touchId, event.fingerId};
        if (event.type == SDL_FINGERDOWN) pointers_.press(finger, {event.x, event.y});
        if (event.type == SDL_FINGERMOTION) pointers_.change(finger, {event.x, event.y});
        if (event.type == SDL_FINGERUP) pointers_.release(finger);
    }

    std::vector<Seat> players_;
    Held<Vec2> pointers_;
    std::map<SDL_JoystickID, Gamepad> pads_;
};

Controls Controls::whole_keyboard() {
    Controls controls;
    for (std::size_t i = 0; i < usual_actions.size(); ++i) {
        for (const detail::KeyPlace& key : detail::bindings[i].keys)
            if (key.scancode != 0) (controls.*usual_actions[i].keys).push_back(key.scancode);
    }
    return controls;
}

Controls Controls::left_half() {
    return {{SDL_SCANCODE_A},
            {SDL_SCANCODE_D},
            {SDL_SCANCODE_W},
            {SDL_SCANCODE_S},
            {SDL_SCANCODE_SPACE},
            {SDL_SCANCODE_LSHIFT},
            {},
            0};
}

Controls Controls::right_half() {
    return {{SDL_SCANCODE_LEFT},
            {SDL_SCANCODE_RIGHT},
            {SDL_SCANCODE_UP},
            {SDL_SCANCODE_DOWN},
            {SDL_SCANCODE_RETURN},
            {SDL_SCANCODE_RSHIFT},
            {},
            1};
}

SdlDevices::SdlDevices() : SdlDevices(std::vector{Controls::whole_keyboard()}) {}
SdlDevices::SdlDevices(std::vector<Controls> players)
    : state_(std::make_unique<State>(std::move(players))) {}
SdlDevices::SdlDevices(SdlDevices&& other) noexcept = default;
SdlDevices& SdlDevices::operator=(SdlDevices&& other) noexcept = default;
SdlDevices::~SdlDevices() = default;

void SdlDevices::handle(const SDL_Event& event) {
    if (state_) state_->handle(event);
}

DeviceInput SdlDevices::take() {
    return take_for(0);
}

DeviceInput SdlDevices::take_for(std::size_t player) {
    return state_ ? state_->take(player) : DeviceInput{};
}

} // namespace ledge
