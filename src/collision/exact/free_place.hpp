// The shortest way out of the solids that a box overlaps.
#pragma once

#include "collision/exact/scene.hpp"

namespace ledge::detail {

/// The motion to the nearest free place, if it is no longer than `limit`.
std::optional<Point> way_out(const Scene& scene, const Rect& box, Units limit);

} // namespace ledge::detail
