// The generated map: rolling ground between two walls, with floating platforms above it.
#pragma once

#include <ledge/collision/world.hpp>

#include <vector>

namespace bench {

inline constexpr double cell_size = 16;

enum Tile : std::uint8_t { empty, full, rising, falling };

struct Terrain {
    /// It needs at least 64 rows. With slopes, the ground's steps are ramps.
    Terrain(int column_count, int row_count, bool with_slopes = false);

    [[nodiscard]] Tile at(int column, int row) const { return tiles[row * columns + column]; }

    /// The platforms are within this many rows of the top.
    [[nodiscard]] int sky_rows() const { return rows * 197 / 256 - 17; }

    /// A world of one grid and nothing else.
    [[nodiscard]] ledge::World bare_grid() const;

    /// The ground's surface from the top of the left wall to that of the right, with no point in a
    /// straight line; and the platforms, each as one rectangle.
    [[nodiscard]] std::vector<ledge::Vec2> surface() const;
    [[nodiscard]] std::vector<ledge::Box> platforms() const;

    int columns;
    int rows;
    bool slopes;
    std::vector<Tile> tiles;
    std::vector<int> ground; ///< The row of its surface, at the left edge of each column.
};

} // namespace bench
