// A piece as the index keeps it: in world coordinates, with all that a query needs to know.
#pragma once

#include "collision/storage/collider.hpp"

namespace ledge::detail {

struct IndexedPiece {
    enum class Form : std::uint8_t {
        plain,    ///< A rectangle or an edge.
        cells,    ///< A rectangle of like cells. Its part names only their grid.
        ramp,     ///< A slope, and all that is under it down to the base.
        roof,     ///< An edge on top of a polygon. What is under it may be inside the polygon.
        bounds,   ///< Of a one-way collider, which is sensed whole. Nothing collides with it.
        stand_in, ///< The bounds of a shape that is not solid. Its pieces are only in storage.
    };

    // What the vector lanes may assume. Each is about the rectangle down to the base.
    static constexpr std::int32_t is_floor = 1;    ///< Its top can be stood on.
    static constexpr std::int32_t is_block = 2;    ///< All its sides block.
    static constexpr std::int32_t is_platform = 4; ///< Nothing but its top does.
    static constexpr std::int32_t is_ignored = -8; ///< The sign: it is never in the way.

    std::int32_t left;
    std::int32_t top;
    std::int32_t right;
    std::int32_t base; ///< The bottom of the collider beneath the piece, if that is lower.
    std::int32_t bottom;
    std::int32_t traits;
    Layers layers;
    Slant slant;
    Sides exposed;
    Sides blocking;
    Form form;
    Part part;

    static IndexedPiece of(const Piece& piece, Units base, Form form, const Collider& collider) {
        const auto narrow = [](Units value) { return static_cast<std::int32_t>(value); };
        const Rect& r = piece.bounds;
        std::int32_t traits = form == Form::bounds ? is_ignored : 0;
        if (piece.slant == Slant::none && form != Form::bounds && form != Form::stand_in) {
            if (collider.blocking == side_up) traits = is_floor | is_platform;
            if (!collider.one_way()) traits = form == Form::roof ? is_floor : is_floor | is_block;
        }
        return {narrow(r.left), narrow(r.top),   narrow(r.right), narrow(base),  narrow(r.bottom),
                traits,         collider.layers, piece.slant,     piece.exposed, collider.blocking,
                form,           collider.part};
    }

    [[nodiscard]] Rect bounds() const { return {left, top, right, bottom}; }
    [[nodiscard]] Rect reach() const { return {left, top, right, base}; }
    [[nodiscard]] Piece piece() const { return {bounds(), slant, exposed}; }
    [[nodiscard]] bool one_way() const { return blocking != all_sides; }
    [[nodiscard]] bool has_inside() const { return form == Form::ramp || form == Form::roof; }

    /// Whether the box overlaps what is between the piece and its base.
    [[nodiscard]] bool is_over(const Rect& box) const {
        return overlaps(reach(), box) && (slant == Slant::none || clearance_over(piece(), box) < 0);
    }

    /// Visits what it stands for: itself, and the other edges of a ramp. Not for a stand-in.
    template <class Visit>
    void each_obstacle(const Visit& visit) const {
        if (form == Form::bounds) return;
        visit(Obstacle{piece(), blocking, form == Form::cells, part});
        if (form != Form::ramp) return;
        const auto edge = [&](const Rect& r, Sides side) {
            if (r.width() + r.height() > 0)
                visit(Obstacle{{r, Slant::none, side}, all_sides, false, part});
        };
        const bool rising = slant == Slant::rising;
        edge({left, rising ? bottom : top, left, base}, side_left);
        edge({right, rising ? top : bottom, right, base}, side_right);
        edge({left, base, right, base}, side_down);
    }
};

/// Visits those of a collider's pieces that touch an area.
template <class Visit>
void each_indexed_piece(const Collider& collider, const Rect& area, const Visit& visit) {
    using Form = IndexedPiece::Form;
    const auto offer = [&](const Piece& piece, Units base, Form form) {
        const IndexedPiece made = IndexedPiece::of(piece, base, form, collider);
        if (touches(made.reach(), area)) visit(made);
    };
    const Rect& bounds = collider.bounds;
    if (!collider.shape && (!collider.one_way() || collider.blocking == side_up)) {
        const Units bottom = collider.one_way() ? bounds.top : bounds.bottom;
        return offer({{bounds.left, bounds.top, bounds.right, bottom}, Slant::none, all_sides},
                     bounds.bottom, Form::plain);
    }
    // Round coins and the like would crowd a bucket, and are seldom collided with.
    if (collider.shape && (collider.layers & solid_layer) == 0)
        return offer({bounds, Slant::none, all_sides}, bounds.bottom, Form::stand_in);
    if (collider.one_way()) {
        offer({bounds, Slant::none, all_sides}, bounds.bottom, Form::bounds);
        return collider.each_obstacle(
            Beam(area), [&](const Piece& edge) { offer(edge, edge.bounds.bottom, Form::plain); });
    }
    const Point origin = collider.origin;
    if (const std::optional<Piece>& ramp = collider.shape->ramp)
        return offer({ramp->bounds + origin, ramp->slant, ramp->exposed}, bounds.bottom,
                     Form::ramp);
    for (const Outline& outline : collider.shape->outlines) {
        if (outline.form() == Outline::Form::rectangle) {
            const Rect r = outline.bounds() + origin;
            offer({r, Slant::none, all_sides}, r.bottom, Form::plain);
            continue;
        }
        outline.each_edge_with_base(area, origin, [&](const Piece& edge, auto base) {
            offer(edge, base ? *base + origin.y : edge.bounds.bottom,
                  base ? Form::roof : Form::plain);
        });
    }
}

} // namespace ledge::detail
