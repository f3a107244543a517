// Lines and curves, and the polygons that fill or stroke them.
#pragma once

#include "draw/coverage.hpp"

#include <array>

namespace ledge::detail {

/// A cubic Bézier curve.
using Curve = std::array<Vec2, 4>;
/// Each curve starts where the one before ends.
using Path = std::vector<Curve>;

[[nodiscard]] Path line_path(const std::vector<Vec2>& points, bool closed);

/// The ellipse that fills a box, clockwise on the screen.
[[nodiscard]] Path ellipse_path(const Box& box);

/// Part of a circle, clockwise from one angle to a greater one. They are radians from +x.
[[nodiscard]] Path arc_path(Vec2 centre, double radius, double from, double to);

[[nodiscard]] Contour flatten(const Path& path);

/// The area of a pen along the path, with round joins and ends. Fill it by the non-zero rule.
[[nodiscard]] std::vector<Contour> stroke(const Path& path, bool closed, double width);

} // namespace ledge::detail
