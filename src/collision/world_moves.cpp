// World's sweeps, moves and walks: checks the input and chooses the way to work them out.
#include "collision/free_place.hpp"
#include "collision/full_cells.hpp"
#include "collision/open_way.hpp"

#include <ledge/collision/world.hpp>

namespace ledge {
namespace detail {
namespace {

/// Whether the mask sees no shapes or bodies, and the grid's tiles keep to their cells.
bool is_alone(const WorldState& world, const Grid& grid, Layers mask) {
    const Layers others = world.shapes.layers() | world.bodies.index().layers();
    return ((others & mask) | GridView(grid).latest().overhang) == 0;
}

/// The first grid that the mask sees, if nothing but its cells is near the motion.
const Grid* sole_grid(const WorldState& world, const Sight& sight, const Rect& box, Point by) {
    const Layers mask = sight.filter.mask;
    const auto grid = std::ranges::find_if(
        world.grids, [&](const Grid& g) { return (GridView(g).latest().layers & mask) != 0; });
    if (grid == world.grids.end()) return nullptr;
    if (grid + 1 == world.grids.end() && is_alone(world, *grid, mask)) return &*grid;
    return anything_else_near(world, sight, unite(box, box + by).grown(flush_gap), *grid) ? nullptr
                                                                                          : &*grid;
}

/// False, with `motion` untouched, if the case needs a `Mover`.
[[gnu::flatten]] bool move_by_bits(const WorldState& world, const Sight& sight, Gait gait,
                                   const Rect& box, Point by, Motion& motion) {
    // Beyond this, a search of the whole bounding rectangle would cost more than the motion.
    if (gait == Gait::sweep || span_of(by) > 256 * units_per_pixel) return false;
    const Grid* grid = sole_grid(world, sight, box, by);
    if (!grid) return false;
    const GridView view(*grid);
    const GridId id{static_cast<std::uint32_t>(grid - world.grids.data())};
    const Layers mask = sight.filter.mask;
    return open_way(view, id, mask, to_pixels(box), to_pixels(by.x), to_pixels(by.y), motion) ||
           (FullCellMove::suits(view.x(), box.width(), by.x, FullCellMove::most_columns) &&
            FullCellMove::suits(view.y(), box.height(), by.y, FullCellMove::most_rows) &&
            FullCellMove(view, id, box, by).run(gait, mask, motion));
}

[[gnu::noinline]] void move_anywhere(const WorldState& world, Gait gait, const Box& box, Vec2 by,
                                     const Filter& filter, double max_slope, Motion& motion) {
    const auto rect = to_rect(box);
    const auto offset = to_offset(by);
    if (!rect || !offset || !in_range(*rect + *offset) || !is_usable_slope(max_slope)) {
        motion.box = box;
        motion.unspent = by;
        motion.refused = true;
        return;
    }
    const Sight sight{filter};
    if (move_by_bits(world, sight, gait, *rect, *offset, motion)) return;
    Scene scene(world, sight);
    Mover(scene, *rect, *offset, max_slope, motion).run(gait);
}

// Most of the cost of an easy move is in getting to it. So for a world of one grid it is tried
// here, where nothing else competes for registers, and all that is rarer is kept out of line.
Motion move_box(const WorldState& world, Gait gait, const Box& box, Vec2 by, const Filter& filter,
                double max_slope) {
    Motion motion;
    if (world.grids.size() != 1 || !is_alone(world, world.grids[0], filter.mask) ||
        !is_usable_slope(max_slope) ||
        !open_way(GridView(world.grids[0]), {}, filter.mask, box, by.x, by.y, motion)) [[unlikely]]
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
    if (move_by_bits(world, {body->blocked_by, id}, gait, body->box, *offset, motion)) {
        const Point moved = *offset - Point{to_units(motion.unspent.x), to_units(motion.unspent.y)};
        // A body that senses needs to know where its path bent.
        if (body->senses == 0 || !motion.hit() || moved.x == 0 || moved.y == 0) {
            world.bodies.advance(*body, moved);
            return motion;
        }
        motion = {};
    }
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

[[gnu::flatten]] Motion World::move(const Box& box, Vec2 by, const Filter& filter,
                                    double max_slope) const {
    return detail::move_box(*state_, Gait::move, box, by, filter, max_slope);
}

[[gnu::flatten]] Motion World::walk(const Box& box, Vec2 by, const Filter& filter,
                                    double max_slope) const {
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
