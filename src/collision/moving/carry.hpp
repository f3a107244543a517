// Moving shapes, and what they do to bodies.
#pragma once

#include "collision/storage/world_state.hpp"

#include <ledge/collision/world.hpp>

namespace ledge::detail {

/// See `World::move_shapes`.
bool move_shapes(WorldState& world, std::span<const ShapeMove> moves);

} // namespace ledge::detail
