// A motion with nothing near it but one ramp: a flight over it, or a walk that stays on its slope.
// On hills of slope tiles, that is most of what a batch's vector code leaves over.
//
// As for `stride`, the answer is `Mover`'s to the bit.
#pragma once

#include "collision/gait.hpp"
#include "collision/ground.hpp"
#include "collision/thing.hpp"

#include <optional>

namespace ledge::detail {

struct RampMove {
    Point moved;
    bool floor;   ///< It walked.
    bool pressed; ///< The slope stopped its fall.
};

/// Nothing if the case needs more. The caller knows that there is nothing else wherever the box
/// would go without ground, nor in the slope's rows beside that, and answers for any rise.
inline std::optional<RampMove> over_lone_ramp(const Thing& thing, Gait gait, const Rect& box,
                                              Point by, const SlopeLimit& limit) {
    if (!thing.shape || !thing.shape->ramp || thing.one_way()) return std::nullopt;
    Piece slope = *thing.shape->ramp;
    slope.bounds = slope.bounds + thing.origin;
    const Units width = slope.bounds.width();
    const Units clearance = clearance_over(slope, box);
    const Units touching = flush_gap * width;
    if (std::min(clearance, clearance_over(slope, box + by)) > (by.y < 0 ? -1 : touching))
        return RampMove{by, false, false};

    if (gait != Gait::walk || by.y < 0 || clearance < 0 || clearance > touching ||
        slope.bounds.height() > width || !limit.is_floor(upper_normal(slope)))
        return std::nullopt;
    const Point moved{by.x, floor_divide(clearance_over(slope, box + Point{by.x, 0}), width)};
    // At either end of the slope, other ground may take over.
    const Rect swept = unite(box, box + moved);
    if (reach_over(slope, swept) >= width || swept.bottom + footing_depth >= slope.bounds.bottom)
        return std::nullopt;
    return RampMove{moved, true, by.y * width > clearance};
}

} // namespace ledge::detail
