#include "character/body.hpp"

#include "base/access.hpp"
#include "character/upright_world.hpp"
#include "collision/storage/world_state.hpp"
#include "geometry/lattice.hpp"

#include <algorithm>

namespace ledge::detail {
namespace {

Vec2 size_on_lattice(Vec2 size) {
    return {to_pixels(to_units(size.x)), to_pixels(to_units(size.y))};
}

/// A character put into the ground up to its waist climbs out.
double usual_recovery(const Body& body) {
    return on_lattice(std::max(Body{}.recovery, to_upright(body.up)(body.box).h / 2));
}

void apply(const Build& build, Body& body) {
    body.blocked_by.mask = build.blocked_by;
    body.senses = build.senses;
    body.max_slope = build.max_slope;
    body.leeway = on_lattice(build.leeway);
    body.up = build.up;
}

/// Growing wider beside a wall, or on a slope, it keeps the side that touches.
std::optional<Box> room_for(const UprightWorld& world, const Box& box, Vec2 size,
                            const Filter& filter) {
    const Box centred = box_standing_at(box.feet(), size);
    if (size.x <= box.w && size.y <= box.h) return world.out(centred);
    const double spare = std::max(0.0, size.x - box.w) / 2;
    for (const double shift : {0.0, spare, -spare}) {
        const Box shifted = centred + Vec2{shift, 0};
        if (!world.overlap(shifted, filter)) return world.out(shifted);
    }
    return std::nullopt;
}

std::optional<Box> room_to_turn(const World& world, const Box& box, Vec2 size,
                                const Filter& filter) {
    const Vec2 corner = box.centre() - size * 0.5;
    const Vec2 growth{std::max(0.0, size.x - box.w), std::max(0.0, size.y - box.h)};
    return world.nearest_free({corner.x, corner.y, size.x, size.y},
                              growth.length() / 2 + lattice_step, filter);
}

} // namespace

BodyId add_character(World& world, Vec2 feet, const Build& build, Box& box) {
    Body body{.box = box_standing_at(feet, size_on_lattice(build.size), build.up)};
    apply(build, body);
    body.recovery = usual_recovery(body);
    const BodyId id = world.add_body(body);
    box = world.bounds(id).value_or(box);
    return id;
}

bool rebuild(World& world, BodyId id, const Build& build, Box& box) {
    std::optional<Body> body = world.body(id);
    if (!body) return false;
    const Body before = *body;
    const Vec2 size = size_on_lattice(build.size);
    const UprightWorld upright(world, build.up);
    const Filter filter{build.blocked_by, id, true, body->blocked_by.accepts};
    const std::optional<Box> room =
        build.up == body->up
            ? room_for(upright, upright.in(body->box), size, filter)
            : room_to_turn(world, body->box, is_sideways(build.up) ? Vec2{size.y, size.x} : size,
                           filter);
    if (!room) return false;
    body->box = *room;
    apply(build, *body);
    if (before.recovery == usual_recovery(before)) body->recovery = usual_recovery(*body);
    if (*body == before) return true;
    if (!world.set_body(id, *body)) return false;
    // It may have been carried since `box` was taken, and the next step has to see that.
    const Vec2 carried{before.box.x - box.x, before.box.y - box.y};
    box = world.bounds(id).value_or(*room) + -carried;
    return true;
}

bool transfer_body(World& from, World& to, Vec2 feet, BodyId& id, Box& box) {
    std::optional<Body> body = from.body(id);
    if (!body) return false;
    const Box upright = to_upright(body->up)(body->box);
    body->box = box_standing_at(feet, {upright.w, upright.h}, body->up);
    if (&from == &to) {
        if (!to.set_body(id, *body)) return false;
        // How it was moved before is nothing to where it is now.
        BodySlot& slot = *Access::writable_state(to).bodies.find(id);
        slot.shoved_x = slot.shoved_y = 0;
        slot.was_carried = false;
    } else {
        body->blocked_by.ignore = {};
        body->rides = {};
        const BodyId added = to.add_body(*body);
        if (!added) return false;
        from.remove_body(id);
        id = added;
    }
    box = to.bounds(id).value_or(box);
    return true;
}

} // namespace ledge::detail
