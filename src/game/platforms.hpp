// Where a moving platform is. That depends on the time alone, so it has no state, and no error
// builds up however long it runs.
#pragma once

#include <ledge/level/level.hpp>

namespace ledge::detail {

/// From where it is drawn, on the lattice.
[[nodiscard]] Vec2 platform_offset(const MovingPlatform& platform, std::int64_t tick,
                                   int tick_rate);

} // namespace ledge::detail
