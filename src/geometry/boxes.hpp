// Sums on boxes in pixels.
#pragma once

#include <ledge/geometry/box.hpp>

#include <algorithm>

namespace ledge::detail {

inline Box grown(const Box& box, double by) {
    return {box.x - by, box.y - by, box.w + 2 * by, box.h + 2 * by};
}

inline Box around(const Box& a, const Box& b) {
    const double x = std::min(a.x, b.x);
    const double y = std::min(a.y, b.y);
    return {x, y, std::max(a.right(), b.right()) - x, std::max(a.bottom(), b.bottom()) - y};
}

/// Its width or height is not positive if they do not overlap.
inline Box common(const Box& a, const Box& b) {
    const double x = std::max(a.x, b.x);
    const double y = std::max(a.y, b.y);
    return {x, y, std::min(a.right(), b.right()) - x, std::min(a.bottom(), b.bottom()) - y};
}

} // namespace ledge::detail
