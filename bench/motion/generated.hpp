// The generated terrain, written as an editor would save it and then loaded as a level.
// The character starts on the ground near the left wall.
#pragma once

#include "terrain.hpp"

#include <ledge/level/level.hpp>

#include <string_view>

namespace bench {

/// A Tiled map with one tile layer. `objects` are further <object> elements, with ids from 2.
ledge::Level as_tiles(const Terrain& terrain, std::string_view objects = {});

/// A Tiled map whose ground is one polygon, and whose platforms are rectangles.
ledge::Level as_objects(const Terrain& terrain);

/// An LDtk project with one IntGrid. The terrain must have no slopes.
ledge::Level as_int_grid(const Terrain& terrain);

} // namespace bench
