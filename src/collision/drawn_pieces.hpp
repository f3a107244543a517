// What `World::draw` shows, as a list: for code that needs the outlines of parts, not just their
// names.
#pragma once

#include <ledge/collision/debug_draw.hpp>
#include <ledge/collision/world.hpp>

#include <algorithm>
#include <cmath>
#include <vector>

namespace ledge::detail {

/// A box or a line.
struct DrawnPiece {
    Part part;
    Surface surface;
    Box bounds;
    bool is_line = false;
    Vec2 from = {}; ///< These two only for a line.
    Vec2 to = {};
};

inline std::vector<DrawnPiece> pieces_in(const World& world, const Box& view, Layers mask) {
    struct Lister final : DebugDraw {
        void box(const Box& box, Part part, const Surface& surface) override {
            pieces.push_back({part, surface, box});
        }
        void line(Vec2 from, Vec2 to, Part part, const Surface& surface) override {
            const Box bounds{std::min(from.x, to.x), std::min(from.y, to.y),
                             std::abs(to.x - from.x), std::abs(to.y - from.y)};
            pieces.push_back({part, surface, bounds, true, from, to});
        }
        std::vector<DrawnPiece> pieces;
    } lister;
    world.draw(lister, view, mask);
    return std::move(lister.pieces);
}

/// All the layers that anything on `solid_layer` is on too, or has been.
[[nodiscard]] Layers layers_of_solids(const World& world);

} // namespace ledge::detail
