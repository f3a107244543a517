// What is under a box's feet.
#pragma once

#include "collision/exact/cast.hpp"
#include "collision/exact/slope.hpp"

#include <utility>

namespace ledge::detail {

/// The face that the box stands on: a floor within 1/64 px, or a steep face that it is wedged
/// against. The hit's time is the gap.
std::optional<Hit> standing_on(const Scene& scene, const Rect& box, const SlopeLimit& slope);

/// A straight stretch of ground ahead of a box. After `run` steps forward, the gap down to it is
/// (gap + run * fall) / scale.
struct Footing {
    Units gap;
    Units fall;
    Units scale;
    Units length; ///< In steps forward; at least 1.

    [[nodiscard]] Fraction gap_after(Units run) const { return {gap + run * fall, scale}; }
};

/// The face on top of a piece that the box's next step passes over, and for how many steps.
inline std::optional<std::pair<Face, Units>> top_ahead(const Piece& piece, const Rect& box,
                                                       int direction) {
    const Faces faces(piece, box);
    const Units entered = (direction > 0 ? faces.left() : faces.right()).depth;
    const Units remaining = (direction > 0 ? faces.right() : faces.left()).depth;
    if (entered < 0 || remaining <= 0) return std::nullopt;
    if (piece.slant == Slant::none) return std::pair(faces.top(), remaining);
    // The box rides the slope on one corner, and is level while the slope's peak is under it.
    const Units width = piece.bounds.width();
    if ((piece.slant == Slant::rising) == (direction > 0)) {
        return entered < width ? std::pair(faces.upper_slant(), width - entered)
                               : std::pair(faces.top(), remaining);
    }
    return remaining > width ? std::pair(faces.top(), remaining - width)
                             : std::pair(faces.upper_slant(), remaining);
}

/// Higher after one step, else rising more, else longer.
inline bool is_better(const Footing& a, const Footing& b) {
    std::strong_ordering order = a.gap_after(1) <=> b.gap_after(1);
    if (std::is_eq(order)) order = Fraction{a.fall, a.scale} <=> Fraction{b.fall, b.scale};
    return std::is_eq(order) ? a.length > b.length : std::is_lt(order);
}

/// Deep enough for the steepest floor to fall for one step while another rises to meet it.
inline constexpr Units footing_depth = 8 * flush_gap;

/// The highest ground for the next step in a direction (-1 or 1). Nothing where the floor ends.
std::optional<Footing> footing_ahead(const Scene& scene, const Rect& box, int direction,
                                     const SlopeLimit& slope);

} // namespace ledge::detail
