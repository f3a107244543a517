// The released interface of `sdl`. Made by write_api.py.
#include "../uses.hpp"

#include <ledge/sdl/devices.hpp>
#include <ledge/sdl/renderer.hpp>

namespace ledge::released {

void check_sdl() {
    static_assert(std::copyable<DeviceInput>);
    expect_fields("DeviceInput", field<bool>(&DeviceInput::left, false),
                  field<bool>(&DeviceInput::right, false), field<bool>(&DeviceInput::up, false),
                  field<bool>(&DeviceInput::down, false), field<bool>(&DeviceInput::jump, false),
                  field<bool>(&DeviceInput::dash, false), field<Vec2>(&DeviceInput::stick),
                  field<std::vector<Vec2>>(&DeviceInput::pointers));
    static_assert(std::movable<SdlDevices>);
    static_assert(std::movable<SdlRenderer>);
}

// Compiled and linked, but never run.
void call_sdl() {
    // NOLINTBEGIN(misc-redundant-expression)
    gives<bool>(some<const DeviceInput&>() == some<const DeviceInput&>());
    gives<SdlDevices>(SdlDevices());
    gives<SdlDevices>(SdlDevices(some<SdlDevices&&>()));
    gives<SdlDevices&>(some<SdlDevices&>() = some<SdlDevices&&>());
    some<SdlDevices&>().handle(some<const SDL_Event&>());
    gives<DeviceInput>(some<SdlDevices&>().take());
    gives<SdlRenderer>(SdlRenderer(some<SDL_Renderer*>()));
    gives<SdlRenderer>(SdlRenderer(some<SdlRenderer&&>()));
    gives<SdlRenderer&>(some<SdlRenderer&>() = some<SdlRenderer&&>());
    gives<bool>(some<SdlRenderer&>().draw(some<std::span<const Quad>>(), some<const Pictures&>(),
                                          some<const Viewport&>()));
    // NOLINTEND(misc-redundant-expression)
}

} // namespace ledge::released
