// Joins a level to its neighbours. A character is in whichever level holds its middle, so up to
// half of it can be in the next. The wall around the level is therefore opened there, and the
// neighbour's solids along the border are copied in: these copies are the seams.
#pragma once

#include <ledge/level/level.hpp>

#include <vector>

namespace ledge::detail {

/// Takes the neighbour's place out of the walls around the level. Doing it again does no harm.
void open_walls(Level& level, std::span<const Box> neighbours);

/// Copies the solids of `neighbour`, which lies at `place`, to a `depth` in pixels.
void add_seams(Level& level, const Level& neighbour, const Neighbour& place, double depth,
               std::vector<ShapeId>& seams);

} // namespace ledge::detail
