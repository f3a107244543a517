// A level whose world holds other rooms too. Each brings its grids and shapes in their own order,
// so a handle in the room alone and one in the level differ by a constant.
#pragma once

#include "level/level_data.hpp"

#include <deque>

namespace ledge::detail {

struct JoinedRoom {
    Level loaded;
    Vec2 origin;
    std::uint32_t first_grid = 0;
    std::uint32_t grids = 0;
    std::uint32_t first_shape = 0;
    std::uint32_t shapes = 0;
    std::vector<LevelObject> objects; ///< These two are empty for the first, which has its own.
    std::vector<MovingPlatform> platforms;
};

struct Joined {
    std::deque<JoinedRoom> rooms; ///< The level's own is the first.
    std::vector<LevelRoom> shown;
    std::map<ShapeId, std::size_t> edges; ///< The room of each wall or exit around them.
};

/// Whether they lie in one plane, and near enough for both to be in range.
[[nodiscard]] bool can_join(const Level& first, const Level& other);
/// Where the origin of `to` lies in the pixels of `from`, if they can be joined.
[[nodiscard]] Vec2 offset_between(const Level& from, const Level& to);

/// The rooms lie in one plane, and the first gives the level its origin. They are not joined.
[[nodiscard]] Level join_rooms(std::span<const Level* const> rooms);

/// One of a level's rooms, whether or not any are joined to it.
struct RoomView {
    RoomView(const Level& level, std::size_t index);

    [[nodiscard]] ShapeId in_level(ShapeId own) const {
        return {own.index + first_shape, own.generation};
    }

    [[nodiscard]] Part in_level(Part own) const {
        if (own.kind() != Part::Kind::cell) return in_level(own.shape());
        return {GridId{static_cast<std::uint32_t>(own.grid()) + first_grid}, own.cell()};
    }

    const LevelData* data;
    const LevelTiles* tiles;
    std::uint32_t first_shape = 0;
    std::uint32_t first_grid = 0;
};

/// For a shape that is of none, the first.
[[nodiscard]] std::size_t room_of(const Level& level, ShapeId shape);

/// The room that holds a point, else the nearest above or below it, else the nearest.
[[nodiscard]] std::size_t room_at(const Level& level, Vec2 point);

/// How far a point lies outside a box, along the axis where that is further. Negative within it.
[[nodiscard]] double gap_between(Vec2 point, const Box& box);

/// Those of a room, to be changed.
[[nodiscard]] LevelTiles& own_tiles(Level& level, std::size_t room);

/// Changes a cell's collision and its picture, but none of the shapes of its loose tiles.
bool change_cell(Level& level, std::size_t room, const CellChange& change);

} // namespace ledge::detail
