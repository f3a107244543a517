// A cell, a shape or a body as collision sees it, and the pieces that it breaks into.
#pragma once

#include "geometry/outline.hpp"

#include <ledge/base/hash.hpp>
#include <ledge/collision/surface.hpp>

namespace ledge::detail {

inline constexpr std::uint32_t no_index = ~std::uint32_t{0};

constexpr Point step_toward(Direction direction) {
    switch (direction) {
    case Direction::up: return {0, -1};
    case Direction::down: return {0, 1};
    case Direction::left: return {-1, 0};
    case Direction::right: break;
    }
    return {1, 0};
}

/// The directions in which its faces block.
constexpr Sides blocking_sides(const Surface& surface) {
    return surface.one_way ? sides_of(step_toward(*surface.one_way)) : all_sides;
}

inline void hash_surface(Hash& hash, const Surface& surface) {
    hash.add(surface.layers).add(blocking_sides(surface)).add(surface.user);
    hash.add(surface.friction).add(surface.conveyor);
}

struct Obstacle : Piece {
    Sides blocking;
    bool merged; ///< It is several cells as one, and `part` names only their grid.
    Part part;

    [[nodiscard]] constexpr bool one_way() const { return blocking != all_sides; }
    [[nodiscard]] constexpr bool blocks(Point normal) const {
        return (sides_of(normal) & blocking) != 0;
    }
};

struct Collider {
    Rect bounds;
    const ShapeData* shape; ///< Null if it fills its bounds.
    Point origin;           ///< Of the shape.
    Sides blocking;
    Layers layers;
    Part part;

    [[nodiscard]] bool one_way() const { return blocking != all_sides; }

    /// A one-way collider is only those of its edges that face its way.
    template <class Visit>
    void each_obstacle(const Beam& beam, const Visit& visit) const {
        const auto offer = [&](Piece piece) {
            if (one_way()) {
                if ((piece.exposed & blocking) == 0) return;
                if (piece.slant == Slant::none) piece.bounds = blocking_side(piece.bounds);
            }
            visit(Obstacle{piece, blocking, false, part});
        };
        if (!shape) return offer({bounds, Slant::none, all_sides});
        for (const Outline& outline : shape->outlines) outline.each_piece(beam, origin, offer);
    }

    /// These two treat a one-way collider as any other.
    [[nodiscard]] bool encloses(NudgedPoint point) const {
        if (!point.inside(bounds)) return false;
        if (!shape) return true;
        point.twice = point.twice - origin * 2;
        return std::ranges::any_of(shape->outlines,
                                   [&](const Outline& outline) { return outline.encloses(point); });
    }

    [[nodiscard]] bool overlaps(const Rect& box) const {
        if (!detail::overlaps(bounds, box)) return false;
        if (!shape) return true;
        bool found = false;
        Beam beam(box);
        for (const Outline& outline : shape->outlines) {
            outline.each_piece(beam, origin, [&](const Piece& piece) {
                if (!detail::overlaps(piece, box)) return;
                found = true;
                beam.stop();
            });
        }
        return found || encloses({box.double_centre()});
    }

private:
    [[nodiscard]] Rect blocking_side(Rect r) const {
        if (blocking == side_up) r.bottom = r.top;
        if (blocking == side_down) r.top = r.bottom;
        if (blocking == side_left) r.right = r.left;
        if (blocking == side_right) r.left = r.right;
        return r;
    }
};

inline Collider placed_shape(const ShapeData& shape, Point origin, const Surface& surface,
                             Part part) {
    return {shape.bounds + origin,
            shape.is_rectangle() ? nullptr : &shape,
            origin,
            blocking_sides(surface),
            surface.layers,
            part};
}

} // namespace ledge::detail
