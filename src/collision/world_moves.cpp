// World's sweeps, moves and walks: checks the input and chooses the way to work them out.
#include "collision/exact/free_place.hpp"
#include "collision/exact/mover.hpp"
#include "collision/moves.hpp"
#include "collision/moving/haul.hpp"

#include <ledge/collision/world.hpp>

// The quick way is flattened into each of its callers. What that calls in other files is marked
// `noinline`: in a unity or link-time build it would otherwise take in the whole general mover.

namespace ledge {
namespace detail {

[[gnu::noinline]] void move_exactly(const WorldState& world, const QueryFilter& query, Gait gait,
                                    const Rect& box, Point by, double max_slope, Motion& motion) {
    Scene scene(world, query);
    Mover(scene, box, by, max_slope, motion).run(gait);
}

[[gnu::noinline]] void move_body_exactly(WorldState& world, BodySlot& body, Gait gait, Point by,
                                         Motion& motion) {
    std::vector<Point>& path = world.scratch.path();
    const Turn in = to_upright(body.up);
    const Turn out = from_upright(body.up);
    Scene scene(world, {body.blocked_by, body.id}, body.up);
    Mover(scene, in(body.box), in(by), body.max_slope, motion, &path).run(gait);
    if (motion.embedded) {
        const auto escape =
            way_out(Scene(world, {body.blocked_by, body.id}, body.up), in(body.box), body.recovery);
        if (escape && in_range(body.box + out(*escape) + by)) {
            world.bodies.advance(body, out(*escape));
            motion.embedded = false;
            Mover(scene, in(body.box), in(by), body.max_slope, motion, &path).run(gait);
        }
    }
    for (const Point leg : path) world.bodies.advance(body, out(leg));
    path.clear();
    if (out.changes()) motion = out(motion);
}

[[gnu::noinline]] void move_special_body(WorldState& world, BodySlot& body, Gait gait, Point by,
                                         Motion& motion) {
    if (!in_range(body.box + by)) return refuse(to_pixels(body.box), to_pixels(by), motion);
    if (!haul(world, body, gait, by, motion)) move_body_exactly(world, body, gait, by, motion);
}

[[gnu::noinline]] Motion Turn::operator()(const Motion& motion) const {
    Motion turned = motion;
    turned.box = (*this)(motion.box);
    turned.unspent = apply(motion.unspent);
    turned.contacts = {};
    for (const Contact& contact : motion.contacts)
        ContactList::add(turned.contacts, (*this)(contact));
    return turned;
}

namespace {

template <Gait Way>
Motion motion_of_box(const WorldState& world, const Box& box, Vec2 by, const Filter& filter,
                     double max_slope) {
    Motion motion;
    move_box(world, Way, box, by, filter, max_slope, motion);
    return motion;
}

} // namespace

[[gnu::flatten, gnu::noinline]] Motion motion_of(WorldState& world, BodyId id, Gait gait, Vec2 by) {
    Motion motion;
    if (BodySlot* body = world.bodies.find(id)) {
        move_body(world, *body, gait, by, motion);
    } else {
        refuse({}, by, motion);
    }
    return motion;
}

} // namespace detail

using detail::Gait;

[[gnu::flatten, gnu::noinline]] Motion World::sweep(const Box& box, Vec2 by, const Filter& filter,
                                                    double max_slope) const {
    return detail::motion_of_box<Gait::sweep>(*state_, box, by, filter, max_slope);
}

[[gnu::flatten, gnu::noinline]] Motion World::move(const Box& box, Vec2 by, const Filter& filter,
                                                   double max_slope) const {
    return detail::motion_of_box<Gait::move>(*state_, box, by, filter, max_slope);
}

[[gnu::flatten, gnu::noinline]] Motion World::walk(const Box& box, Vec2 by, const Filter& filter,
                                                   double max_slope) const {
    return detail::motion_of_box<Gait::walk>(*state_, box, by, filter, max_slope);
}

Motion World::move_body(BodyId id, Vec2 by) {
    return detail::motion_of(*state_, id, Gait::move, by);
}

Motion World::walk_body(BodyId id, Vec2 by) {
    return detail::motion_of(*state_, id, Gait::walk, by);
}

[[gnu::noinline]] bool World::drop_through(BodyId id) {
    detail::BodySlot* body = state_->bodies.find(id);
    if (!body) return false;
    Filter solids = body->blocked_by;
    solids.one_ways = false;
    const detail::Scene all(*state_, {body->blocked_by, id});
    const detail::Scene solid(*state_, {solids, id});
    // Far enough to be inside every surface that it could be said to stand on.
    const detail::Point sink = detail::step_toward(body->up) * -(detail::flush_gap + 1);
    if (!in_range(body->box + sink) || solid.overlap(body->box) || cast(solid, body->box, sink) ||
        !cast(all, body->box, sink))
        return false;
    state_->bodies.advance(*body, sink);
    return true;
}

} // namespace ledge
