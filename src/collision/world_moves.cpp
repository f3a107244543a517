// World's sweeps, moves and walks: checks the input and chooses the way to work them out.
#include "collision/free_place.hpp"
#include "collision/full_cells.hpp"

#include <ledge/collision/world.hpp>

namespace ledge {
namespace detail {
namespace {

/// Returns how far the box went, or nothing if the case needs a `Mover`.
/// The numbers may be anything that `to_units` gives.
std::optional<Point> among_full_cells(const WorldState& world, const Filter& filter, BodyId self,
                                      Gait gait, Point corner, Point size, Point by,
                                      Motion& motion) {
    const Grid* grid = world.grids.data();
    const Grid* const end = grid + world.grids.size();
    while (grid != end && (GridView(*grid).latest().layers & filter.mask) == 0) ++grid;
    if (grid == end) return std::nullopt;
    const GridView view(*grid);
    if (!FullCellMove::suits(view.x(), corner.x, size.x, by.x, FullCellMove::most_columns) ||
        !FullCellMove::suits(view.y(), corner.y, size.y, by.y, FullCellMove::most_rows))
        return std::nullopt;

    const Rect box = Rect{0, 0, size.x, size.y} + corner;
    const bool alone = grid + 1 == end && view.latest().overhang == 0 &&
                       ((world.shapes.layers() | world.bodies.index().layers()) & filter.mask) == 0;
    if (!alone && anything_but_full_cells(world, {filter, self},
                                          unite(box, box + by).grown(flush_gap), *grid))
        return std::nullopt;

    FullCellMove move(view, GridId{static_cast<std::uint32_t>(grid - world.grids.data())}, box, by);
    return move.run(gait, filter.mask, motion) ? std::optional(move.moved()) : std::nullopt;
}

void move_anywhere(const WorldState& world, Gait gait, const Box& box, Vec2 by,
                   const Filter& filter, double max_slope, Motion& motion) {
    const auto rect = to_rect(box);
    const auto offset = to_offset(by);
    if (!rect || !offset || !in_range(*rect + *offset) || !is_usable_slope(max_slope)) {
        motion.box = box;
        motion.unspent = by;
        motion.refused = true;
        return;
    }
    Scene scene(world, {filter});
    Mover(scene, *rect, *offset, max_slope, motion).run(gait);
}

// One function with all of the usual case inlined: it is what most games spend their time in.
[[gnu::flatten]] bool move_quickly(const WorldState& world, Gait gait, const Box& box, Vec2 by,
                                   const Filter& filter, Motion& motion) {
    return among_full_cells(world, filter, {}, gait, {to_units(box.x), to_units(box.y)},
                            {to_units(box.w), to_units(box.h)}, {to_units(by.x), to_units(by.y)},
                            motion)
        .has_value();
}

Motion move_box(const WorldState& world, Gait gait, const Box& box, Vec2 by, const Filter& filter,
                double max_slope) {
    Motion motion;
    if (!is_usable_slope(max_slope) || !move_quickly(world, gait, box, by, filter, motion))
        move_anywhere(world, gait, box, by, filter, max_slope, motion);
    return motion;
}

void move_body_anywhere(WorldState& world, BodySlot& body, Gait gait, Point by, Motion& motion) {
    Scene scene(world, {body.blocked_by, body.id});
    Mover(scene, body.box, by, body.max_slope, motion, &world.path).run(gait);
    if (motion.embedded) {
        const auto escape = way_out(scene, body.box, body.recovery);
        if (!escape || !in_range(body.box + *escape + by)) return;
        world.bodies.advance(body, *escape);
        motion.embedded = false;
        Mover(scene, body.box, by, body.max_slope, motion, &world.path).run(gait);
    }
    for (const Point leg : world.path) world.bodies.advance(body, leg);
    world.path.clear();
}

Motion move_body(WorldState& world, BodyId id, Gait gait, Vec2 by) {
    Motion motion;
    BodySlot* body = world.bodies.find(id);
    const auto offset = to_offset(by);
    if (!body || !offset || !in_range(body->box + *offset)) {
        motion.box = body ? to_pixels(body->box) : Box{};
        motion.unspent = by;
        motion.refused = true;
        return motion;
    }
    const auto moved = among_full_cells(world, body->blocked_by, id, gait, body->box.corner(),
                                        {body->box.width(), body->box.height()}, *offset, motion);
    // A body that senses needs to know where its path bent.
    if (moved && (body->senses == 0 || !motion.hit() || moved->x == 0 || moved->y == 0)) {
        world.bodies.advance(*body, *moved);
        return motion;
    }
    if (moved) motion = {};
    move_body_anywhere(world, *body, gait, *offset, motion);
    return motion;
}

} // namespace
} // namespace detail

using detail::Gait;

Motion World::sweep(const Box& box, Vec2 by, const Filter& filter, double max_slope) const {
    Motion motion;
    detail::move_anywhere(*state_, Gait::sweep, box, by, filter, max_slope, motion);
    return motion;
}

Motion World::move(const Box& box, Vec2 by, const Filter& filter, double max_slope) const {
    return detail::move_box(*state_, Gait::move, box, by, filter, max_slope);
}

Motion World::walk(const Box& box, Vec2 by, const Filter& filter, double max_slope) const {
    return detail::move_box(*state_, Gait::walk, box, by, filter, max_slope);
}

Motion World::move_body(BodyId id, Vec2 by) {
    return detail::move_body(*state_, id, Gait::move, by);
}

Motion World::walk_body(BodyId id, Vec2 by) {
    return detail::move_body(*state_, id, Gait::walk, by);
}

bool World::drop_through(BodyId id) {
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
