// The quick way to follow a ray: a bucket at a time, until it crosses the middle of some face.
//
// It gives up where the ray starts on or in something, or meets a corner. Its answer is
// `cast_ray`'s to the bit, and the tests hold it to that.
#pragma once

#include "collision/storage/broad_phase.hpp"

#include <ledge/collision/motion.hpp>

namespace ledge::detail {

/// Both ends are in range. False, with the fresh `hit` untouched, if the case needs `cast_ray`.
bool quick_ray(const WorldState& world, const QueryFilter& query, Point from, Point by,
               RayHit& hit);

} // namespace ledge::detail
