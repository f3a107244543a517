// A body is a box that the world knows about, so that it can block and be blocked, be carried and
// pushed by moving shapes, and be told what it passed through.
#pragma once

#include <ledge/collision/motion.hpp>
#include <ledge/collision/surface.hpp>

namespace ledge {

struct Body {
    Box box = {};

    /// What it is to others.
    Surface surface = {.layers = body_layer};

    /// What stops it. Add `body_layer` to the mask for bodies that block each other.
    /// The body that it ignores is not sensed either.
    Filter blocked_by = {};

    /// It gets `enter` and `exit` events for the cells, shapes and bodies on these layers.
    /// A trigger is anything that is sensed and does not block.
    Layers senses = 0;

    /// The steepest floor, in degrees from 0 to 85.
    double max_slope = default_max_slope;

    /// If it starts a move inside a solid, it first goes to the nearest free place within this
    /// many pixels. If there is none, the move reports it as embedded.
    double recovery = 8;

    /// Sooner than be crushed, it steps up or aside by as much as this many pixels. A character
    /// sets it from its settings and, like those, it is in no hash.
    double leeway = 0;

    /// Its floors are the faces that look this way, when it walks and when it is carried.
    Direction up = Direction::up;

    /// When it moves, it pushes the bodies on these layers, with those in front of them and on top
    /// of them. Where they cannot go, they block it. A walk pushes only sideways.
    Layers pushes = 0;

    /// When it moves, it takes along the bodies that stand on it.
    bool carries = false;

    /// A shape or a body that it goes with when that moves, whatever it stands on.
    Part rides = {}; // NOLINT(readability-redundant-member-init): callers may leave it out

    bool operator==(const Body&) const = default;
};

/// How others have moved a body in this tick. If several have, the last is named.
struct Influence {
    Vec2 carried;
    Part carried_by;
    Vec2 pushed;
    Part pushed_by;

    bool operator==(const Influence&) const = default;
};

/// Something that happened to a body during a tick.
struct Event {
    enum class Type : std::uint8_t {
        enter, ///< It began to overlap something that it senses.
        exit,  ///< It ceased to, or the other thing was removed or switched off.
        crush, ///< It was pushed, and had nowhere to go. The first of a row is left overlapping.
    };

    Type type = Type::enter;
    BodyId body;
    Part other;

    /// How far along the path that the body travelled in this tick, from 0 to 1.
    double fraction = 0;

    /// Out of the other thing's face, going by the motion of both: (0, -1) when the body came down
    /// on it. Zero for an exit, and for an overlap that no motion caused.
    Vec2 normal;

    bool operator==(const Event&) const = default;
};

} // namespace ledge
