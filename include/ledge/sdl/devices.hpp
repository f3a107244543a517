// Turns SDL's keyboard, gamepad, mouse and touch events into what is held during a tick.
//
// Pass it every event, and call `take` once a tick. A press that came and went between two ticks
// counts for one, so no tap is lost however slowly frames come.
#pragma once

#include <ledge/geometry/box.hpp>

#include <memory>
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

    bool operator==(const DeviceInput&) const = default;
};

/// It opens gamepads as they appear, if SDL_INIT_GAMECONTROLLER is on. Destroy it before SDL_Quit.
class SdlDevices {
public:
    SdlDevices();
    SdlDevices(SdlDevices&& other) noexcept;
    SdlDevices& operator=(SdlDevices&& other) noexcept;
    ~SdlDevices();

    void handle(const SDL_Event& event);

    /// All that is held now, or was pressed since the last call.
    [[nodiscard]] DeviceInput take();

private:
    class State;
    std::unique_ptr<State> state_;
};

} // namespace ledge
