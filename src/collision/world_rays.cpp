// World's rays: checks the input and chooses the way to follow them.
#include "collision/exact/ray.hpp"
#include "collision/quick/quick_ray.hpp"

#include <ledge/collision/world.hpp>

namespace ledge {

using detail::Point;
using detail::to_units;

RayHit World::ray(Vec2 from, Vec2 by, const Filter& filter) const {
    const Point start{to_units(from.x), to_units(from.y)};
    const Point offset{to_units(by.x), to_units(by.y)};
    const detail::QueryFilter query{filter};
    RayHit hit;
    if (!detail::are_summable(start.x, start.y, offset.x, offset.y) ||
        !in_range(rect_around(start, start + offset))) [[unlikely]] {
        hit = {.refused = true, .point = from};
    } else if (!quick_ray(*state_, query, start, offset, hit)) [[unlikely]] {
        hit = cast_ray(detail::Scene(*state_, query), start, offset);
    }
    return hit;
}

bool World::line_of_sight(Vec2 from, Vec2 to, const Filter& filter) const {
    const auto start = detail::to_point(from);
    const auto end = detail::to_point(to);
    return start && end && !ray(from, to_pixels(*end - *start), filter).hit;
}

} // namespace ledge
