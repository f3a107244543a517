// Devices that are not there: fingers, and a gamepad.
#pragma once

#include <ledge/geometry/box.hpp>

#include <SDL.h>

namespace ledge::test {

/// `at` is from (0, 0) to (1, 1) across the window.
inline SDL_Event finger_event(SDL_EventType type, SDL_FingerID finger, Vec2 at) {
    SDL_Event event{};
    event.tfinger.type = type;
    event.tfinger.touchId = 1;
    event.tfinger.fingerId = finger;
    event.tfinger.x = static_cast<float>(at.x);
    event.tfinger.y = static_cast<float>(at.y);
    return event;
}

/// Plugged in for as long as it lives. SDL reports it as it would a real one.
class VirtualPad {
public:
    VirtualPad() {
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        index_ = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                           SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0);
        joystick_ = SDL_JoystickOpen(index_);
    }
    VirtualPad(const VirtualPad&) = delete;
    VirtualPad& operator=(const VirtualPad&) = delete;
    ~VirtualPad() {
        SDL_JoystickClose(joystick_);
        SDL_JoystickDetachVirtual(index_);
    }

    void hold(SDL_GameControllerButton button, bool down) const {
        SDL_JoystickSetVirtualButton(joystick_, button, down ? SDL_PRESSED : SDL_RELEASED);
    }

    void tilt(SDL_GameControllerAxis axis, Sint16 value) const {
        SDL_JoystickSetVirtualAxis(joystick_, axis, value);
    }

private:
    int index_ = -1;
    SDL_Joystick* joystick_ = nullptr;
};

} // namespace ledge::test
