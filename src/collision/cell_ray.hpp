// A ray among full cells, followed from cell to cell through windows of a bit plane.
//
// It gives up where the ray meets any other kind of thing, runs along the edge of a cell, or passes
// exactly through the corner of one that is not empty. Its answer is `cast_ray`'s to the bit.
#pragma once

#include "collision/scan.hpp"

#include <ledge/collision/motion.hpp>

namespace ledge::detail {

/// False, with `hit` untouched, if the case needs `cast_ray`.
bool cast_cell_ray(const WorldState& world, const Sight& sight, Point from, Point by, RayHit& hit);

} // namespace ledge::detail
