// A body that pushes and carries other bodies.
#pragma once

#include "collision/exact/gait.hpp"
#include "collision/storage/world_state.hpp"

namespace ledge::detail {

/// Makes a body's own move, into a fresh `motion`. False, with nothing done, if it starts inside a
/// solid, or if there is nobody near for it to move.
bool haul(WorldState& world, BodySlot& body, Gait gait, Point by, Motion& motion);

/// Moves a body for a shape, which is in nobody's way meanwhile. It pushes all the bodies that
/// block it, and carries those on top. Returns how far it went.
Point drag(WorldState& world, BodySlot& body, Point by, ShapeId shape);

} // namespace ledge::detail
