// Sums on boxes in pixels.
#pragma once

#include <ledge/geometry/box.hpp>

#include <algorithm>
#include <utility>
#include <vector>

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

inline Box between_edges(double left, double top, double right, double bottom) {
    return {left, top, right - left, bottom - top};
}

inline bool has_area(const Box& box) {
    return box.w > 0 && box.h > 0;
}

/// Replaces each box with what is left of it around the hole.
inline void cut_out(std::vector<Box>& boxes, const Box& hole) {
    for (const Box& box : std::exchange(boxes, {})) {
        const Box cut = common(box, hole);
        if (!has_area(cut)) {
            boxes.push_back(box);
            continue;
        }
        for (const Box& side : {between_edges(box.x, box.y, box.right(), cut.y),
                                between_edges(box.x, cut.bottom(), box.right(), box.bottom()),
                                between_edges(box.x, cut.y, cut.x, cut.bottom()),
                                between_edges(cut.right(), cut.y, box.right(), cut.bottom())})
            if (has_area(side)) boxes.push_back(side);
    }
}

} // namespace ledge::detail
