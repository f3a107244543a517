// How the editor marks an object that has no picture: a tinted shape with a shadowed outline.
#pragma once

#include <ledge/image/image.hpp>
#include <ledge/map/map.hpp>

namespace ledge::detail {

/// No mark reaches further than this from its object's box. A point's pin is the tallest.
inline constexpr double outline_reach = 34;

/// `origin` is the point of the map at the target's top-left corner.
void draw_outline(const MapLayer& layer, const MapObject& object, Vec2 origin, Image& target);

} // namespace ledge::detail
