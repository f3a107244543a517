#include "draw/nine_slice.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

namespace ledge::detail {
namespace {

/// A stretch along one axis.
struct Interval {
    double start = 0;
    double length = 0;

    [[nodiscard]] double end() const { return start + length; }
};

struct Slice {
    Interval source;
    Interval target;
};

std::vector<Slice> slices_along(Interval source, Interval target, double before, double after,
                                Interval view) {
    const double room = std::min(source.length, target.length);
    before = std::max(std::min(before, room), 0.0);
    after = std::max(std::min(after, room - before), 0.0);
    const Interval pattern{source.start + before, source.length - before - after};
    const Interval middle{target.start + before, target.length - before - after};

    std::vector<Slice> slices{{{source.start, before}, {target.start, before}},
                              {{pattern.end(), after}, {middle.end(), after}}};
    if (pattern.length <= 1) {
        // One pixel looks the same stretched, in far fewer quads.
        slices.push_back({pattern, middle});
    } else {
        constexpr std::size_t most = 1 << 14;
        const double hidden =
            std::max(std::floor((view.start - middle.start) / pattern.length), 0.0);
        double at = middle.start + hidden * pattern.length;
        while (at < std::min(middle.end(), view.end()) && slices.size() < most) {
            const double length = std::min(pattern.length, middle.end() - at);
            slices.push_back({{pattern.start, length}, {at, length}});
            at += pattern.length;
        }
    }
    std::erase_if(slices, [](const Slice& slice) {
        return slice.source.length <= 0 || slice.target.length <= 0;
    });
    return slices;
}

} // namespace

void each_slice(const Box& source, const Box& target, const PictureBorders& borders,
                const Box& view,
                const std::function<void(const Box& source, const Box& target)>& visit) {
    const std::vector<Slice> columns = slices_along({source.x, source.w}, {target.x, target.w},
                                                    borders.left, borders.right, {view.x, view.w});
    for (const Slice& row : slices_along({source.y, source.h}, {target.y, target.h}, borders.top,
                                         borders.bottom, {view.y, view.h})) {
        for (const Slice& column : columns) {
            visit({column.source.start, row.source.start, column.source.length, row.source.length},
                  {column.target.start, row.target.start, column.target.length, row.target.length});
        }
    }
}

} // namespace ledge::detail
