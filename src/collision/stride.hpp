// A short motion that nothing gets in the way of, among things of any kind: a flight, a slide
// along level ground, or a walk over hills.
//
// It takes the same legs as `Mover`, but shows each to be clear by finding one face of every piece
// that the box stays in front of. Where there is no such face, or two faces compete to be named,
// it gives up. So its answer is `Mover`'s to the bit, and the tests hold it to that.
#pragma once

#include "collision/gait.hpp"
#include "collision/scan.hpp"

#include <ledge/collision/motion.hpp>

namespace ledge::detail {

/// False, with `motion` and `route` untouched, if the case needs a `Mover`.
bool stride(const WorldState& world, const Sight& sight, Gait gait, const Rect& box, Point by,
            double max_slope, Motion& motion, Route* route);

} // namespace ledge::detail
