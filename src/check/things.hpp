// What a level holds, listed by role.
#pragma once

#include <ledge/level/level.hpp>

#include <vector>

namespace ledge::detail {

/// A cell, or one shape of an object.
struct Listed {
    Part part;
    Box box;
};

/// A box round all that the map has.
[[nodiscard]] Box extent_of(const Level& level);

/// Boxes that together cover all that the map has, some of it perhaps twice.
[[nodiscard]] std::vector<Box> areas_of(const Level& level);

/// All of the map's that is on these layers, in a fixed order.
[[nodiscard]] std::vector<Listed> list_parts(const Level& level, Layers layers);

/// The side of the level's tiles. Where those are too small to be a measure, the character's width.
[[nodiscard]] double tile_of(const Level& level);

/// The level's own character, with its feet there.
[[nodiscard]] Box character_at(const Level& level, Vec2 feet);

} // namespace ledge::detail
