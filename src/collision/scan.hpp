// Finds the things in a world that a beam touches.
#pragma once

#include "base/visitor.hpp"
#include "collision/world_state.hpp"

namespace ledge::detail {

/// A `Filter`, with the further choices that only the core needs.
struct Sight {
    Filter filter;
    BodyId self = {};

    /// Leaves out the bodies, and the shapes that are about to move.
    bool still_only = false;
};

/// A beam that moves may visit a thing more than once. One that does not, never does.
void scan(const WorldState& world, const Sight& sight, const Beam& beam, Visitor<Thing> visit);

/// Whether anything touches the area that a window of one grid's bit planes would not show.
bool anything_else_near(const WorldState& world, const Sight& sight, const Rect& area,
                        const Grid& grid);

/// Nothing if it is gone.
std::optional<Thing> thing_of(const WorldState& world, Part part);

} // namespace ledge::detail
