// Finds the ground, ladders and marked cells that a map gives no picture, so that the player can
// draw them. Most such things are laid over tiles that show them, and must be left alone.
#pragma once

#include <ledge/level/level.hpp>

#include <vector>

namespace ledge::player {

/// A cell of an IntGrid.
struct BareCell {
    std::size_t layer = 0; ///< Into Map::layers.
    Cell cell;
    Box box;
    Role role = Role::none;
};

struct Unpictured {
    std::vector<std::size_t> objects; ///< Into Level::objects, of the roles before `breakable`.
    std::vector<BareCell> cells;
};

/// Of a room on its own. What the designer hid is not among them.
[[nodiscard]] Unpictured unpictured_in(const Level& level);

[[nodiscard]] bool has_picture(const MapObject& object);

/// Its place in the level's Map::layers.
[[nodiscard]] std::size_t index_of(const Level& level, const MapLayer& layer);

} // namespace ledge::player
