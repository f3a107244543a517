// Fills polygons with smooth edges: each pixel gets the share of its area that is covered.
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

} // namespace ledge::detail
