// A character's body in its world: making it, changing it and moving it elsewhere.
#pragma once

#include "collision/storage/upright.hpp"

#include <ledge/collision/world.hpp>

namespace ledge::detail {

/// What a character's settings say about its body.
struct Build {
    Vec2 size; ///< As it stands.
    Layers blocked_by = solid_layer;
    Layers senses = 0;
    double max_slope = default_max_slope;
    double leeway = 0;
    Direction up = Direction::up;
};

constexpr Box box_standing_at(Vec2 feet, Vec2 size, Direction up = Direction::up) {
    const Vec2 place = to_upright(up)(feet);
    return from_upright(up)(Box{place.x - size.x / 2, place.y - size.y, size.x, size.y});
}

/// Null if the place is unusable. Otherwise `box` becomes the body's.
BodyId add_character(World& world, Vec2 feet, const Build& build, Box& box);

/// Keeps the body's feet where they are, or its middle if it turns, and what the game has set of
/// it. False, with nothing changed, if it would grow or turn and there is no room.
bool rebuild(World& world, BodyId id, const Build& build, Box& box);

/// Moves a body's feet to a place in the same world or another, where it has another id.
bool transfer_body(World& from, World& to, Vec2 feet, BodyId& id, Box& box);

} // namespace ledge::detail
