// What the bodies passed through during a tick.
#pragma once

#include "collision/storage/world_state.hpp"

namespace ledge::detail {

/// See `World::finish_tick`.
void finish_tick(WorldState& world, std::vector<Event>& events);

} // namespace ledge::detail
