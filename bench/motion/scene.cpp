#include "scene.hpp"

#include <random>

namespace bench {
namespace {

class Dice {
public:
    int between(int low, int high) { return low + static_cast<int>(random_() % (high - low + 1)); }

private:
    std::mt19937 random_{1};
};

void roll_ground(Scene& scene, Dice& dice) {
    const int columns = scene.kind.columns;
    constexpr int mean_row = 197;
    scene.ground.assign(columns + 1, mean_row);
    for (int column = 1, left = 0, step = 0; column <= columns; ++column) {
        const int row = scene.ground[column - 1];
        if (left == 0) {
            const int hill = dice.between(-8, 8) < mean_row - row ? 1 : -1;
            step = step == 0 ? hill : 0;
            left = step == 0 ? dice.between(3, 9) : dice.between(1, scene.kind.slopes ? 6 : 1);
        }
        --left;
        scene.ground[column] = row + step;
    }
}

void fill_ground(Scene& scene) {
    const int columns = scene.kind.columns;
    for (int column = 0; column < columns; ++column) {
        const int here = scene.ground[column];
        const int next = scene.kind.slopes ? scene.ground[column + 1] : here;
        const bool edge = column == 0 || column == columns - 1;
        for (int row = edge ? 0 : std::max(here, next); row < scene.rows; ++row)
            scene.tiles[row * columns + column] = full;
        if (here != next && !edge)
            scene.tiles[std::min(here, next) * columns + column] = next < here ? rising : falling;
    }
}

void lay_platforms(Scene& scene, Dice& dice) {
    const int columns = scene.kind.columns;
    for (int row = 8; row < 180; row += 6) {
        for (int column = dice.between(3, 20); column + 14 < columns;
             column += dice.between(14, 34)) {
            const int top = row + dice.between(0, 2);
            for (int length = dice.between(4, 12); length > 0; --length)
                scene.tiles[top * columns + column++] = full;
        }
    }
}

} // namespace

Scene::Scene(const SceneKind& of_kind, int bodies)
    : kind(of_kind), tiles(static_cast<std::size_t>(kind.columns) * rows, empty) {
    Dice dice;
    roll_ground(*this, dice);
    fill_ground(*this);
    lay_platforms(*this, dice);
    // Each starts clear of the map and of the others: half just above the ground, half anywhere.
    ledge::World taken = world();
    for (int attempt = 0; std::ssize(starts) < bodies; ++attempt) {
        const int column = dice.between(2, kind.columns - 3);
        const int row =
            attempt % 2 == 0 ? ground[column] - dice.between(2, 12) : dice.between(4, 180);
        const ledge::Box box{column * cell_size + dice.between(0, 15), row * cell_size, body_size.x,
                             body_size.y};
        if (taken.overlap({box.x - 1, box.y - 1, box.w + 2, box.h + 2},
                          {.mask = ledge::all_layers}))
            continue;
        taken.add_body({box});
        const double speed = dice.between(60, 180);
        starts.push_back(
            {{box.x, box.y}, dice.between(0, 1) == 0 ? speed : -speed, dice.between(25, 95)});
    }
}

ledge::World Scene::world() const {
    using Points = std::vector<ledge::Vec2>;
    constexpr double s = cell_size;
    ledge::Grid grid = *ledge::Grid::make({s, s});
    grid.define(rising, {.shape = *ledge::Shape::polygon(Points{{0, s}, {s, s}, {s, 0}})});
    grid.define(falling, {.shape = *ledge::Shape::polygon(Points{{0, 0}, {0, s}, {s, s}})});
    grid.fill(std::vector<ledge::TileId>(tiles.begin(), tiles.end()), kind.columns);
    return ledge::World(std::move(grid));
}

} // namespace bench
