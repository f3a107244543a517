// A map as a careful user would give it to a physics engine: in as few pieces as is practical.
#pragma once

#include <ledge/level/level.hpp>

#include <vector>

namespace bench {

struct Edge {
    ledge::Vec2 from;
    ledge::Vec2 to;
};

struct Outline {
    std::vector<ledge::Vec2> chain; ///< One unbroken surface, or none.
    std::vector<ledge::Box> boxes;
    std::vector<Edge> edges; ///< These block from both sides.
    /// These block from one side: from above, for one that goes to the right.
    std::vector<Edge> one_ways;
};

/// All that is solid within `margin` of the level's bounds. Rectangles are merged across and then
/// down, edges in one line are joined, and buried edges are left out.
Outline outline_of(const ledge::Level& level, double margin);

} // namespace bench
