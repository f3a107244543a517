// A squeeze goes through a whole row of bodies.
#pragma once

#include "collision/storage/world_state.hpp"

namespace ledge::detail {

/// Notes as crushed the bodies that are caught between a crushed one and something solid.
void spread_crushes(WorldState& world);

} // namespace ledge::detail
