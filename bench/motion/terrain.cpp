#include "terrain.hpp"

#include "dice.hpp"

namespace bench {
namespace {

void roll_ground(Terrain& land, Dice& dice) {
    const int columns = land.columns;
    const int mean_row = land.rows * 197 / 256;
    land.ground.assign(columns + 1, mean_row);
    for (int column = 1, left = 0, step = 0; column <= columns; ++column) {
        const int row = land.ground[column - 1];
        if (left == 0) {
            const int hill = dice.between(-8, 8) < mean_row - row ? 1 : -1;
            step = step == 0 ? hill : 0;
            left = step == 0 ? dice.between(3, 9) : dice.between(1, land.slopes ? 6 : 1);
        }
        --left;
        land.ground[column] = row + step;
    }
}

void fill_ground(Terrain& land) {
    const int columns = land.columns;
    for (int column = 0; column < columns; ++column) {
        const int here = land.ground[column];
        const int next = land.slopes ? land.ground[column + 1] : here;
        const bool edge = column == 0 || column == columns - 1;
        for (int row = edge ? 0 : std::max(here, next); row < land.rows; ++row)
            land.tiles[row * columns + column] = full;
        if (here != next && !edge)
            land.tiles[std::min(here, next) * columns + column] = next < here ? rising : falling;
    }
}

void lay_platforms(Terrain& land, Dice& dice) {
    const int columns = land.columns;
    for (int row = 8; row < land.sky_rows(); row += 6) {
        for (int column = dice.between(3, 20); column + 14 < columns;
             column += dice.between(14, 34)) {
            const int top = row + dice.between(0, 2);
            for (int length = dice.between(4, 12); length > 0; --length)
                land.tiles[top * columns + column++] = full;
        }
    }
}

} // namespace

Terrain::Terrain(int column_count, int row_count, bool with_slopes)
    : columns(column_count), rows(row_count), slopes(with_slopes),
      tiles(static_cast<std::size_t>(columns) * rows, empty) {
    Dice dice;
    roll_ground(*this, dice);
    fill_ground(*this);
    lay_platforms(*this, dice);
}

ledge::World Terrain::bare_grid() const {
    using Points = std::vector<ledge::Vec2>;
    constexpr double s = cell_size;
    ledge::Grid grid = *ledge::Grid::make({s, s});
    grid.define(rising, {.shape = *ledge::Shape::polygon(Points{{0, s}, {s, s}, {s, 0}})});
    grid.define(falling, {.shape = *ledge::Shape::polygon(Points{{0, 0}, {0, s}, {s, s}})});
    for (int row = 0; row < rows; ++row) {
        const auto first = tiles.begin() + std::ptrdiff_t{row} * columns;
        grid.fill(std::vector<ledge::TileId>(first, first + columns), columns, {0, row});
    }
    return ledge::World(std::move(grid));
}

std::vector<ledge::Vec2> Terrain::surface() const {
    std::vector<ledge::Vec2> points;
    const auto add = [&](int column, int row) {
        const ledge::Vec2 point{column * cell_size, row * cell_size};
        if (!points.empty() && points.back() == point) return;
        if (points.size() > 1) {
            const ledge::Vec2 before = points.back() - points[points.size() - 2];
            const ledge::Vec2 after = point - points.back();
            if (before.x * after.y == before.y * after.x) points.pop_back();
        }
        points.push_back(point);
    };
    const int last = columns - 1;
    add(1, 0);
    for (int column = 1; column < last; ++column) {
        add(column, ground[column]);
        add(column + 1, ground[slopes ? column + 1 : column]);
    }
    add(last, 0);
    return points;
}

std::vector<ledge::Box> Terrain::platforms() const {
    std::vector<ledge::Box> boxes;
    for (int row = 0; row < rows; ++row) {
        for (int column = 1; column + 1 < columns; ++column) {
            const int first = column;
            while (column + 1 < columns && row + 1 < ground[column] && at(column, row) == full)
                ++column;
            if (column > first)
                boxes.push_back(
                    {first * cell_size, row * cell_size, (column - first) * cell_size, cell_size});
        }
    }
    return boxes;
}

} // namespace bench
