// Keeps a world's index up to date. See static_index.hpp.
#pragma once

#include "base/access.hpp"
#include "collision/storage/world_state.hpp"

namespace ledge::detail {

/// Makes it afresh, with buckets to suit the first grid.
void rebuild_index(WorldState& world);

/// Makes its buckets suit boxes of this size among tiles of that, both in pixels.
void fit_index(WorldState& world, double box, double tile);

/// Call it after changing cells in these columns and rows, inclusive.
void index_cells(WorldState& world, GridId grid, const Rect& cells);

/// These are the store's own, with the index kept in step.
void put_shape(WorldState& world, PlacedShape shape, Reuse reuse = Reuse::allowed);
std::uint32_t start_moving(WorldState& world, std::uint32_t index);
void settle_idle_shapes(WorldState& world);

/// Removes it, if it is there, and keeps its handle for it to come back with.
void retire_shape(WorldState& world, ShapeId id);

} // namespace ledge::detail
