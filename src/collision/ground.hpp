// What is under a box's feet.
#pragma once

#include "collision/cast.hpp"
#include "collision/slope.hpp"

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

/// The highest ground for the next step in a direction (-1 or 1). Nothing where the floor ends.
std::optional<Footing> footing_ahead(const Scene& scene, const Rect& box, int direction,
                                     const SlopeLimit& slope);

} // namespace ledge::detail
