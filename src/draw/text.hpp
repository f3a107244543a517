// Text as plain quads, in one small built-in font of ASCII. Other characters show as "?".
#pragma once

#include <ledge/draw/quad.hpp>
#include <ledge/map/object.hpp>

#include <vector>

namespace ledge::detail {

/// The font is drawn at scale 1 when ObjectText::pixel_size is this.
inline constexpr int font_pixel_size = 12;

/// Sets text in a box from (0, 0) to `size`, by its pixel size, colour, alignment and wrapping.
/// What does not fit in the box is left out.
[[nodiscard]] std::vector<Quad> text_quads(const ObjectText& text, Vec2 size,
                                           const Placement& placement);

/// Of all its lines, in a box of this width.
[[nodiscard]] double text_height(const ObjectText& text, double width);

} // namespace ledge::detail
