// Fills and strokes with smooth edges: each pixel gets the share of its area that is covered.
#pragma once

#include <ledge/geometry/box.hpp>
#include <ledge/image/image.hpp>

#include <cstdint>
#include <span>
#include <vector>

namespace ledge::detail {

using Contour = std::vector<Vec2>;

enum class FillRule : std::uint8_t { non_zero, even_odd };

/// Fills closed contours, given in the target's pixels.
void fill_contours(std::span<const Contour> contours, FillRule rule, Color color, Image& target);

/// The area of a line through the points, with round joins and ends. Fill it by the non-zero rule.
[[nodiscard]] std::vector<Contour> stroke(const Contour& points, bool closed, double width);

/// The ellipse that fills a box, clockwise on the screen.
[[nodiscard]] Contour ellipse_contour(const Box& box);

/// Appends an arc of a circle, from one angle to another. They are radians, clockwise from +x.
void add_arc(Contour& contour, Vec2 centre, double radius, double from, double to);

} // namespace ledge::detail
