// Small sums that every part of drawing needs.
#pragma once

#include "geometry/boxes.hpp"

#include <ledge/draw/quad.hpp>

#include <algorithm>
#include <cmath>
#include <optional>

namespace ledge::detail {

/// Halves round up. The bias keeps two sums for one edge, which may differ in their last bits, on
/// the same side of a half.
inline double nearest_whole(double value) {
    return std::floor(value + 0.500001);
}

/// Defined for any double: NaN gives `low`.
inline int clamp_to_int(double value, int low, int high) {
    if (value >= high) return high;
    return value > low ? static_cast<int>(value) : low;
}

inline Box box_of(const Image& image) {
    return {0, 0, static_cast<double>(image.width()), static_cast<double>(image.height())};
}

inline Color faded(Color color, double opacity) {
    color.a = static_cast<std::uint8_t>(clamp_to_int(color.a * opacity + 0.5, 0, 255));
    return color;
}

/// The quad with its source cut down to whole pixels of `image`. Nothing if none of it shows in
/// the viewport, or if its numbers are unusable.
[[nodiscard]] std::optional<Quad> visible_part(const Quad& quad, const Image& image,
                                               const Viewport& viewport);

} // namespace ledge::detail
