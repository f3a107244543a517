// Shapes that turn about a pivot.
#pragma once

#include "collision/storage/world_state.hpp"

#include <ledge/collision/world.hpp>

namespace ledge::detail {

/// Whether the move's turn is usable, and keeps the shape in range.
[[nodiscard]] bool can_turn(const PlacedShape& shape, const ShapeMove& move);

/// Makes the turns of the moves, which are all usable. Their shapes have taken their steps.
void turn_shapes(WorldState& world, std::span<const ShapeMove> moves);

} // namespace ledge::detail
