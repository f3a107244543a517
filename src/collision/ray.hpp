// Points and rays. Having no size, they need rules of their own at seams: a point is inside where
// there is solid all round it, and a ray stops where there is solid on both sides of it.
#pragma once

#include "collision/scene.hpp"

#include <ledge/collision/motion.hpp>

namespace ledge::detail {

std::optional<Part> part_at(const Scene& scene, Point point);

RayHit cast_ray(const Scene& scene, Point from, Point by);

} // namespace ledge::detail
