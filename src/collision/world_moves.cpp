// World's sweeps, moves and walks: checks the input and chooses the way to work them out.
#include "collision/free_place.hpp"
#include "collision/full_cells.hpp"
#include "collision/mover.hpp"
#include "collision/moves.hpp"
#include "collision/open_way.hpp"
#include "collision/plain_grid.hpp"
#include "collision/stride.hpp"

#include <ledge/collision/world.hpp>

namespace ledge {
namespace detail {
namespace {

/// Whether the world is one grid whose tiles keep to their cells, and the mask sees nothing else.
bool is_one_grid(const WorldState& world, Layers mask) {
    return world.grids.size() == 1 && !sees_off_grid(world, mask) &&
           GridView(world.grids[0]).latest().overhang == 0;
}

/// False, with `motion` and `route` untouched, if the case needs a `Mover`.
[[gnu::flatten, gnu::noinline]] bool move_quickly(Tier tier, const WorldState& world,
                                                  const Sight& sight, Gait gait, const Rect& box,
                                                  Point by, double max_slope, Motion& motion,
                                                  Route* route) {
    const Layers mask = sight.filter.mask;
    const Grid* grid = nullptr;
    if (world.grids.size() == 1 && world.bodies.is_crowd())
        GridView(world.grids[0]).prefetch_at(box.corner());
    // Beyond 256 px, a search of the whole bounding rectangle would cost more than the motion.
    if (gait != Gait::sweep && span_of(by) <= 256 * units_per_pixel) {
        grid = is_one_grid(world, mask)
                   ? world.grids.data()
                   : sole_grid(world, sight, unite(box, box + by).grown(flush_gap));
    }
    if (grid) {
        const GridView view(*grid);
        const GridId id = id_of(world, *grid);
        if (tier == Tier::open_way) {
            if (const auto way =
                    open_way(view, mask, corner_of(box), size_of(box), Pair(to_pixels(by)))) {
                way->describe(id, corner_of(box), size_of(box), motion);
                if (route) route->add(way->steps());
                return true;
            }
        }
        if (FullCellMove::suits(view, box, by) &&
            FullCellMove(view, id, box, by).run(gait, mask, motion, route))
            return true;
    }
    return stride(world, sight, gait, box, by, max_slope, motion, route);
}

template <Tier First, Gait Way>
[[gnu::noinline]] Motion move_slowly(const WorldState& world, const Box& box, Vec2 by,
                                     const Filter& filter, double max_slope) {
    Motion motion;
    move_from(First, world, Way, box, by, filter, max_slope, motion);
    return motion;
}

Motion motion_along(const OpenWay& way, Pair corner, Pair size) {
    Motion motion;
    way.describe({}, corner, size, motion);
    return motion;
}

template <Gait Way, class View>
Motion move_in(const View& view, const WorldState& world, const Box& box, Vec2 by,
               const Filter& filter, double max_slope) {
    const Pair corner = on_lattice(Pair::corner_of(box));
    const Pair size = on_lattice(Pair::size_of(box));
    if (const auto way = open_way(view, filter.mask, corner, size, on_lattice(Pair(by)))) [[likely]]
        return motion_along(*way, corner, size);
    return move_slowly<Tier::full_cells, Way>(world, box, by, filter, max_slope);
}

template <Gait Way>
[[gnu::flatten, gnu::noinline]] Motion move_in_any_world(const WorldState& world, const Box& box,
                                                         Vec2 by, const Filter& filter,
                                                         double max_slope) {
    if (!is_one_grid(world, filter.mask) || !is_usable_slope(max_slope))
        return move_slowly<Tier::open_way, Way>(world, box, by, filter, max_slope);
    return move_in<Way>(GridView(world.grids[0]), world, box, by, filter, max_slope);
}

// Most of the cost of an easy move is in getting to it. So for a plain grid it is tried here, where
// nothing else competes for registers, and all that is rarer is kept out of line.
// What a flattened function calls in other files is marked `noinline` too: in a unity or link-time
// build it would otherwise take in the whole general mover, many times over.
template <Gait Way>
Motion move_box(const WorldState& world, const Box& box, Vec2 by, const Filter& filter,
                double max_slope) {
    if (!PlainGrid::suits(world, filter.mask) || !is_usable_slope(max_slope))
        return move_in_any_world<Way>(world, box, by, filter, max_slope);
    return move_in<Way>(PlainGrid(world), world, box, by, filter, max_slope);
}

[[gnu::noinline]] void move_body_anywhere(WorldState& world, BodySlot& body, Gait gait, Point by,
                                          Motion& motion) {
    std::vector<Point>& path = world.scratch.path();
    Scene scene(world, {body.blocked_by, body.id});
    Mover(scene, body.box, by, body.max_slope, motion, &path).run(gait);
    if (motion.embedded) {
        const auto escape = way_out(scene, body.box, body.recovery);
        if (!escape || !in_range(body.box + *escape + by)) return;
        world.bodies.advance(body, *escape);
        motion.embedded = false;
        Mover(scene, body.box, by, body.max_slope, motion, &path).run(gait);
    }
    for (const Point leg : path) world.bodies.advance(body, leg);
    path.clear();
}

[[gnu::noinline]] void move_body_from(Tier tier, WorldState& world, BodySlot* body, Gait gait,
                                      Vec2 by, Motion& motion) {
    const auto offset = to_offset(by);
    Route route;
    if (!body || !offset || !in_range(body->box + *offset)) {
        motion.box = body ? to_pixels(body->box) : Box{};
        motion.unspent = by;
        motion.refused = true;
    } else if (move_quickly(tier, world, {body->blocked_by, body->id}, gait, body->box, *offset,
                            body->max_slope, motion, &route)) {
        for (const Point leg : route.legs()) world.bodies.advance(*body, leg);
    } else {
        move_body_anywhere(world, *body, gait, *offset, motion);
    }
}

Motion move_body(WorldState& world, BodyId id, Gait gait, Vec2 by) {
    Motion motion;
    BodySlot* body = world.bodies.find(id);
    const bool simple = body && is_one_grid(world, body->blocked_by.mask);
    if (simple) {
        const Pair corner = corner_of(body->box);
        const Pair size = size_of(body->box);
        if (const auto way = open_way(GridView(world.grids[0]), body->blocked_by.mask, corner, size,
                                      on_lattice(Pair(by)))) [[likely]] {
            way->describe({}, corner, size, motion);
            world.bodies.advance(*body, way->steps());
            return motion;
        }
    }
    move_body_from(simple ? Tier::full_cells : Tier::open_way, world, body, gait, by, motion);
    return motion;
}

} // namespace

[[gnu::noinline]] void move_from(Tier tier, const WorldState& world, Gait gait, const Box& box,
                                 Vec2 by, const Filter& filter, double max_slope, Motion& motion) {
    const auto rect = to_rect(box);
    const auto offset = to_offset(by);
    if (!rect || !offset || !in_range(*rect + *offset) || !is_usable_slope(max_slope)) {
        motion.box = box;
        motion.unspent = by;
        motion.refused = true;
        return;
    }
    move_checked(tier, world, {filter}, gait, *rect, *offset, max_slope, motion);
}

[[gnu::noinline]] void move_checked(Tier tier, const WorldState& world, const Sight& sight,
                                    Gait gait, const Rect& box, Point by, double max_slope,
                                    Motion& motion) {
    if (tier == Tier::stride
            ? stride(world, sight, gait, box, by, max_slope, motion, nullptr)
            : move_quickly(tier, world, sight, gait, box, by, max_slope, motion, nullptr))
        return;
    Scene scene(world, sight);
    Mover(scene, box, by, max_slope, motion).run(gait);
}

} // namespace detail

using detail::Gait;

Motion World::sweep(const Box& box, Vec2 by, const Filter& filter, double max_slope) const {
    Motion motion;
    detail::move_from(detail::Tier::stride, *state_, Gait::sweep, box, by, filter, max_slope,
                      motion);
    return motion;
}

[[gnu::flatten]] Motion World::move(const Box& box, Vec2 by, const Filter& filter,
                                    double max_slope) const {
    return detail::move_box<Gait::move>(*state_, box, by, filter, max_slope);
}

[[gnu::flatten]] Motion World::walk(const Box& box, Vec2 by, const Filter& filter,
                                    double max_slope) const {
    return detail::move_box<Gait::walk>(*state_, box, by, filter, max_slope);
}

[[gnu::flatten]] Motion World::move_body(BodyId id, Vec2 by) {
    return detail::move_body(*state_, id, Gait::move, by);
}

[[gnu::flatten, gnu::noinline]] Motion World::walk_body(BodyId id, Vec2 by) {
    return detail::move_body(*state_, id, Gait::walk, by);
}

[[gnu::noinline]] bool World::drop_through(BodyId id) {
    detail::BodySlot* body = state_->bodies.find(id);
    if (!body) return false;
    Filter solids = body->blocked_by;
    solids.one_ways = false;
    const detail::Scene all(*state_, {body->blocked_by, id});
    const detail::Scene solid(*state_, {solids, id});
    // Far enough to be inside every surface that it could be said to stand on.
    const detail::Point sink{0, detail::flush_gap + 1};
    if (!in_range(body->box + sink) || solid.overlap(body->box) || cast(solid, body->box, sink) ||
        !cast(all, body->box, sink))
        return false;
    state_->bodies.advance(*body, sink);
    return true;
}

} // namespace ledge
