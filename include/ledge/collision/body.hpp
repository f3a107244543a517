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

    bool operator==(const Body&) const = default;
};

/// Something that happened to a body during a tick.
struct Event {
    enum class Type : std::uint8_t {
        enter, ///< It began to overlap something that it senses.
        exit,  ///< It ceased to, or the other thing was removed or switched off.
        crush, ///< A moving shape pushed it, and it had nowhere to go. It is left overlapping.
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
