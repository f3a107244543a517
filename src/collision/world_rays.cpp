// World's rays: checks the input and chooses the way to follow them.
#include "collision/cell_ray.hpp"
#include "collision/ray.hpp"

#include <ledge/collision/world.hpp>

namespace ledge {
namespace detail {
namespace {

using Verdict = CellRay::Verdict;

/// Whether it is in range and short enough for a `CellRay`. Unusable numbers are not.
bool is_modest(Pair from, Pair by) {
    const Pair furthest = max(from.magnitude(), (from + by).magnitude());
    return ((furthest <= Pair(max_coordinate)) & (by.magnitude() <= Pair(CellRay::longest)))
               .bits() == 3;
}

void miss(Pair from, Pair by, RayHit& hit) {
    (from + by).store(hit.point);
    hit.contact.fraction = 1;
}

/// False if the case needs `cast_ray`.
bool ray_among_cells(const WorldState& world, Pair from, Pair by, const Filter& filter,
                     RayHit& best) {
    miss(from, by, best);
    for (const Grid& grid : world.grids) {
        if ((GridView(grid).latest().layers & filter.mask) == 0) continue;
        RayHit hit;
        const Verdict verdict =
            CellRay(from, by, filter.mask).cast_in(grid, id_of(world, grid), hit);
        if (verdict == Verdict::passes) continue;
        if (verdict == Verdict::unsure || hit.contact.fraction == best.contact.fraction)
            return false;
        if (hit.contact.fraction < best.contact.fraction) best = hit;
    }
    if (!sees_off_grid(world, filter.mask)) return true;
    // The true end is less than a step from this one.
    const Point start{to_units(from.x()), to_units(from.y())};
    const Point end{to_units(best.point.x), to_units(best.point.y)};
    return !any_off_grid(world, {filter}, Beam(rect_at(start).grown(1), end - start));
}

[[gnu::noinline]] void ray_anywhere(const WorldState& world, Pair from, Pair by,
                                    const Filter& filter, bool try_cells, RayHit& hit) {
    const Vec2 given{from.x(), from.y()};
    const auto start = to_point(given);
    const auto offset = to_offset({by.x(), by.y()});
    if (!start || !offset || !in_range(rect_at(*start + *offset))) {
        hit = {.refused = true, .point = given};
    } else if (!try_cells ||
               !ray_among_cells(world, on_lattice(from), on_lattice(by), filter, hit)) {
        hit = cast_ray(Scene(world, {filter}), *start, *offset);
    }
}

// As for moves, a world of one grid is tried here, and all that is rarer is kept out of line.
RayHit ray_in(const WorldState& world, Pair given_from, Pair given_by, const Filter& filter) {
    RayHit hit;
    const Pair from = on_lattice(given_from);
    const Pair by = on_lattice(given_by);
    const bool modest = is_modest(from, by);
    const bool simple = modest && world.grids.size() == 1 && !sees_off_grid(world, filter.mask);
    const Verdict verdict =
        simple ? CellRay(from, by, filter.mask).cast_in(world.grids[0], {}, hit) : Verdict::unsure;
    if (verdict == Verdict::passes) miss(from, by, hit);
    if (verdict == Verdict::unsure) [[unlikely]]
        ray_anywhere(world, given_from, given_by, filter, modest && !simple, hit);
    return hit;
}

} // namespace
} // namespace detail

[[gnu::flatten]] RayHit World::ray(Vec2 from, Vec2 by, const Filter& filter) const {
    return detail::ray_in(*state_, detail::Pair(from), detail::Pair(by), filter);
}

bool World::line_of_sight(Vec2 from, Vec2 to, const Filter& filter) const {
    const auto start = detail::to_point(from);
    const auto end = detail::to_point(to);
    return start && end && !ray(from, to_pixels(*end - *start), filter).hit;
}

} // namespace ledge
