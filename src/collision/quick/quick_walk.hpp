// The walks that `QuickMove` leaves, but that are common in levels: over the joints and ends of
// level ground, and along one slope. The answers are `Mover`'s to the bit.
#pragma once

#include "collision/exact/slope.hpp"
#include "collision/quick/nearby.hpp"

namespace ledge::detail {

/// It goes straight to `bend`, and from there to `moved`.
struct GroundWalk {
    Point bend;
    Point moved;
    bool floor;
    std::optional<Contact> contact;
};

/// For a box that is not asked to go up, given a piece that is in its way. It gathers afresh.
std::optional<GroundWalk> walk_on_ground(Nearby& nearby, const IndexedPiece& met, const Rect& box,
                                         Point by, double max_slope);

} // namespace ledge::detail
