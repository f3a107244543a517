#include "character/body.hpp"

#include "geometry/lattice.hpp"

#include <algorithm>

namespace ledge::detail {
namespace {

Vec2 size_on_lattice(Vec2 size) {
    return {to_pixels(to_units(size.x)), to_pixels(to_units(size.y))};
}

void apply(const Build& build, Body& body) {
    body.blocked_by.mask = build.blocked_by;
    body.senses = build.senses;
    body.max_slope = build.max_slope;
    // A character put into the ground up to its waist climbs out.
    body.recovery = std::max(Body{}.recovery, build.size.y / 2);
}

/// Growing wider beside a wall, or on a slope, it keeps the side that touches.
std::optional<Box> room_for(const World& world, const Box& box, Vec2 size, const Filter& filter) {
    const Box centred = box_standing_at(box.feet(), size);
    if (size.x <= box.w && size.y <= box.h) return centred;
    const double spare = std::max(0.0, size.x - box.w) / 2;
    for (const double shift : {0.0, spare, -spare}) {
        if (!world.overlap(centred + Vec2{shift, 0}, filter)) return centred + Vec2{shift, 0};
    }
    return std::nullopt;
}

} // namespace

BodyId add_character(World& world, Vec2 feet, const Build& build, Box& box) {
    Body body{.box = box_standing_at(feet, size_on_lattice(build.size))};
    apply(build, body);
    const BodyId id = world.add_body(body);
    box = world.bounds(id).value_or(box);
    return id;
}

bool rebuild(World& world, BodyId id, const Build& build, Box& box) {
    std::optional<Body> body = world.body(id);
    if (!body) return false;
    const Body before = *body;
    const std::optional<Box> room =
        room_for(world, body->box, size_on_lattice(build.size), {build.blocked_by, id});
    if (!room) return false;
    body->box = *room;
    apply(build, *body);
    if (*body == before) return true;
    if (!world.set_body(id, *body)) return false;
    // It may have been carried since `box` was taken, and the next step has to see that.
    const Vec2 carried{before.box.x - box.x, before.box.y - box.y};
    box = world.bounds(id).value_or(*room) + carried * -1;
    return true;
}

bool transfer_body(World& from, World& to, Vec2 feet, BodyId& id, Box& box) {
    std::optional<Body> body = from.body(id);
    if (!body) return false;
    body->box = box_standing_at(feet, {body->box.w, body->box.h});
    if (&from == &to) {
        if (!to.set_body(id, *body)) return false;
    } else {
        body->blocked_by.ignore = {};
        const BodyId added = to.add_body(*body);
        if (!added) return false;
        from.remove_body(id);
        id = added;
    }
    box = to.bounds(id).value_or(box);
    return true;
}

} // namespace ledge::detail
