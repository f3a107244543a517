// Shows what a world collides with, in any renderer. Derive from this and pass it to `World::draw`.
#pragma once

#include <ledge/collision/surface.hpp>
#include <ledge/geometry/box.hpp>

namespace ledge {

class DebugDraw {
public:
    virtual ~DebugDraw() = default;

    /// A full cell, an upright rectangle or a body.
    virtual void box(const Box& box, Part part, const Surface& surface) = 0;

    /// One edge of a polygon, or a bare line.
    virtual void line(Vec2 from, Vec2 to, Part part, const Surface& surface) = 0;
};

} // namespace ledge
