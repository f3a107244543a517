// The table's gamepad buttons, as SDL numbers them.
#pragma once

#include "sdl/bindings.hpp"

#include <SDL.h>

#include <algorithm>

namespace ledge::detail {

constexpr SDL_GameControllerButton sdl_button(PadButton button) {
    switch (button) {
    case PadButton::bottom_face: return SDL_CONTROLLER_BUTTON_A;
    case PadButton::right_face: return SDL_CONTROLLER_BUTTON_B;
    case PadButton::left_face: return SDL_CONTROLLER_BUTTON_X;
    case PadButton::top_face: return SDL_CONTROLLER_BUTTON_Y;
    case PadButton::right_shoulder: return SDL_CONTROLLER_BUTTON_RIGHTSHOULDER;
    case PadButton::back: return SDL_CONTROLLER_BUTTON_BACK;
    case PadButton::start: return SDL_CONTROLLER_BUTTON_START;
    case PadButton::up: return SDL_CONTROLLER_BUTTON_DPAD_UP;
    case PadButton::down: return SDL_CONTROLLER_BUTTON_DPAD_DOWN;
    case PadButton::left: return SDL_CONTROLLER_BUTTON_DPAD_LEFT;
    case PadButton::right: return SDL_CONTROLLER_BUTTON_DPAD_RIGHT;
    case PadButton::none: break;
    }
    return SDL_CONTROLLER_BUTTON_INVALID;
}

constexpr bool has_pad_button(const Binding& binding, int button) {
    return std::ranges::count(binding.pad, button, sdl_button) > 0;
}

} // namespace ledge::detail
