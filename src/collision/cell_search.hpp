// Finds the cells that are not empty along a line, a whole row or column at a time.
//
// It works in doubles, and errs toward too many: a cell that the line misses by a millionth of its
// size may be among them.
#pragma once

#include "collision/grid_view.hpp"

namespace ledge::detail {

/// The longest line that can be searched, in cells along each axis.
inline constexpr double longest_search = 31;

/// The first such cell on any layer, after leaving out `skip` of them; as a packed `WholePair`, or
/// 0 if there is none. The line is in cells, from `GridScale`.
std::uint64_t first_cell_along(const Grid& grid, Pair from, Pair by, int skip);

} // namespace ledge::detail
