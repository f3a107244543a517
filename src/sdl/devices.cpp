#include "sdl/owned.hpp"

#include <ledge/sdl/devices.hpp>

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

namespace ledge {
namespace {

using Action = bool DeviceInput::*;

Action action_of_key(SDL_Scancode key) {
    switch (key) {
    case SDL_SCANCODE_LEFT:
    case SDL_SCANCODE_A: return &DeviceInput::left;
    case SDL_SCANCODE_RIGHT:
    case SDL_SCANCODE_D: return &DeviceInput::right;
    case SDL_SCANCODE_UP:
    case SDL_SCANCODE_W: return &DeviceInput::up;
    case SDL_SCANCODE_DOWN:
    case SDL_SCANCODE_S: return &DeviceInput::down;
    case SDL_SCANCODE_SPACE:
    case SDL_SCANCODE_Z:
    case SDL_SCANCODE_K: return &DeviceInput::jump;
    case SDL_SCANCODE_LSHIFT:
    case SDL_SCANCODE_RSHIFT:
    case SDL_SCANCODE_X:
    case SDL_SCANCODE_L: return &DeviceInput::dash;
    default: return nullptr;
    }
}

Action action_of_button(int button) {
    switch (button) {
    case SDL_CONTROLLER_BUTTON_DPAD_LEFT: return &DeviceInput::left;
    case SDL_CONTROLLER_BUTTON_DPAD_RIGHT: return &DeviceInput::right;
    case SDL_CONTROLLER_BUTTON_DPAD_UP: return &DeviceInput::up;
    case SDL_CONTROLLER_BUTTON_DPAD_DOWN: return &DeviceInput::down;
    case SDL_CONTROLLER_BUTTON_A:
    case SDL_CONTROLLER_BUTTON_B: return &DeviceInput::jump;
    case SDL_CONTROLLER_BUTTON_X:
    case SDL_CONTROLLER_BUTTON_RIGHTSHOULDER: return &DeviceInput::dash;
    default: return nullptr;
    }
}

/// Each axis has its own dead zone, so that running does not also climb.
double axis_value(Sint16 raw) {
    constexpr double dead_zone = 0.25;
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
    void handle(const SDL_Event& event) {
        switch (event.type) {
        case SDL_KEYDOWN:
        case SDL_KEYUP:
            if (event.key.repeat != 0) return;
            set({keyboard, event.key.keysym.scancode}, action_of_key(event.key.keysym.scancode),
                event.type == SDL_KEYDOWN);
            return;
        case SDL_CONTROLLERBUTTONDOWN:
        case SDL_CONTROLLERBUTTONUP:
            set({event.cbutton.which, event.cbutton.button}, action_of_button(event.cbutton.button),
                event.type == SDL_CONTROLLERBUTTONDOWN);
            return;
        case SDL_CONTROLLERDEVICEADDED:
            pads_[SDL_JoystickGetDeviceInstanceID(event.cdevice.which)].reset(
                SDL_GameControllerOpen(event.cdevice.which));
            return;
        case SDL_CONTROLLERDEVICEREMOVED:
            pads_.erase(event.cdevice.which);
            actions_.forget_device(event.cdevice.which);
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

    DeviceInput take() {
        DeviceInput input{.pointers = pointers_.take()};
        for (const Action action : actions_.take()) input.*action = true;
        for (const auto& entry : pads_) {
            SDL_GameController* pad = entry.second.get();
            if (!pad) continue;
            input.stick.x += axis_value(SDL_GameControllerGetAxis(pad, SDL_CONTROLLER_AXIS_LEFTX));
            input.stick.y += axis_value(SDL_GameControllerGetAxis(pad, SDL_CONTROLLER_AXIS_LEFTY));
        }
        input.stick = {std::clamp(input.stick.x, -1.0, 1.0), std::clamp(input.stick.y, -1.0, 1.0)};
        return input;
    }

private:
    void set(Held<Action>::Key key, Action action, bool down) {
        if (action && down) {
            actions_.press(key, action);
        } else {
            actions_.release(key);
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

    Held<Action> actions_;
    Held<Vec2> pointers_;
    std::map<SDL_JoystickID, detail::Owned<SDL_GameController>> pads_;
};

SdlDevices::SdlDevices() : state_(std::make_unique<State>()) {}
SdlDevices::SdlDevices(SdlDevices&& other) noexcept = default;
SdlDevices& SdlDevices::operator=(SdlDevices&& other) noexcept = default;
SdlDevices::~SdlDevices() = default;

void SdlDevices::handle(const SDL_Event& event) {
    if (state_) state_->handle(event);
}

DeviceInput SdlDevices::take() {
    return state_ ? state_->take() : DeviceInput{};
}

} // namespace ledge
