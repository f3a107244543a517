// What TopDownPaths is made of.
//
// A shortest way bends only where the box just clears a corner of something. So the nodes are those
// positions, and the edges are the sweeps between them that meet nothing. Positions here are the
// box's top-left corner, which lies on the lattice whatever its size.
#pragma once

#include "route/terrain.hpp"

namespace ledge::detail {

struct Corner {
    Vec2 at;
    /// 1 if what it goes round lies to its lower right or upper left, else -1.
    int diagonal = 0;
    std::uint32_t first_edge = 0;

    /// Whether a way in this direction passes by it, rather than heading into it or out of it.
    [[nodiscard]] bool is_grazed(Vec2 way) const { return way.x * way.y * diagonal <= 0; }
};

struct CornerEdge {
    std::uint32_t to = 0;
    float length = 0;
};

struct CornerGraph {
    CornerGraph(const World& world, const Box& within, const TopDownSettings& character,
                const PathOptions& asked);

    /// Finds the corners and edges. Those of `before` stand, unless they come near `changed`.
    void build(const CornerGraph* before, const Box& changed);

    [[nodiscard]] Box box_at(Vec2 at) const {
        return {at.x, at.y, settings.width, settings.height};
    }
    [[nodiscard]] Filter filter() const { return {settings.blocked_by | options.avoid}; }
    [[nodiscard]] bool is_open(Vec2 from, Vec2 to) const;

    /// The position for feet here or, if the box does not fit, nearby.
    [[nodiscard]] std::optional<Vec2> position_for(Vec2 feet) const;
    [[nodiscard]] Vec2 feet_at(Vec2 at) const { return box_at(at).feet(); }

    /// The positions after `from`, the last of which is `to`.
    [[nodiscard]] std::optional<std::vector<Vec2>> way(Vec2 from, Vec2 to) const;

    Box area;
    TopDownSettings settings;
    PathOptions options;
    Terrain terrain;
    std::vector<Corner> corners; ///< In order, and one more to end the last one's edges.
    std::vector<CornerEdge> edges;
};

} // namespace ledge::detail
