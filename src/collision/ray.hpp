// Points and rays. Having no size, they need rules of their own at seams: a point is inside where
// there is solid all round it, and a ray stops where there is solid on both sides of it.
#pragma once

#include "collision/scene.hpp"

#include <ledge/collision/motion.hpp>

namespace ledge::detail {

std::optional<Part> part_at(const Scene& scene, Point point);

RayHit cast_ray(const Scene& scene, Point from, Point by);

/// Where a ray is at some time, in pixels.
inline Vec2 point_along(Point from, Point by, Fraction time) {
    // The whole steps and the rest are converted apart, so that a point on a face is exactly on it.
    const auto reached = [&](Units start, Units length) {
        const auto [whole, remainder] = scale(length, time.num, time.den);
        const double rest = Fraction{static_cast<Units>(remainder), time.den}.value();
        return to_pixels(start + sign(length) * static_cast<Units>(whole)) +
               sign(length) * rest * lattice_step;
    };
    return {reached(from.x, by.x), reached(from.y, by.y)};
}

} // namespace ledge::detail
