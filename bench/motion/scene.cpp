#include "scene.hpp"

#include "runners.hpp"

#include <random>

namespace bench {
namespace {

class Dice {
public:
    int between(int low, int high) { return low + static_cast<int>(random_() % (high - low + 1)); }

private:
    std::mt19937 random_{1};
};

int sky_rows(const Scene& scene) {
    return scene.kind.rows * 197 / 256 - 17;
}

void roll_ground(Scene& scene, Dice& dice) {
    const int columns = scene.kind.columns;
    const int mean_row = scene.kind.rows * 197 / 256;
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
        for (int row = edge ? 0 : std::max(here, next); row < scene.kind.rows; ++row)
            scene.tiles[row * columns + column] = full;
        if (here != next && !edge)
            scene.tiles[std::min(here, next) * columns + column] = next < here ? rising : falling;
    }
}

void lay_platforms(Scene& scene, Dice& dice) {
    const int columns = scene.kind.columns;
    for (int row = 8; row < sky_rows(scene); row += 6) {
        for (int column = dice.between(3, 20); column + 14 < columns;
             column += dice.between(14, 34)) {
            const int top = row + dice.between(0, 2);
            for (int length = dice.between(4, 12); length > 0; --length)
                scene.tiles[top * columns + column++] = full;
        }
    }
}

ledge::World world_of(const Scene& scene) {
    using Points = std::vector<ledge::Vec2>;
    constexpr double s = cell_size;
    ledge::Grid grid = *ledge::Grid::make({s, s});
    grid.define(rising, {.shape = *ledge::Shape::polygon(Points{{0, s}, {s, s}, {s, 0}})});
    grid.define(falling, {.shape = *ledge::Shape::polygon(Points{{0, 0}, {0, s}, {s, s}})});
    const int columns = scene.kind.columns;
    for (int row = 0; row < scene.kind.rows; ++row) {
        const auto first = scene.tiles.begin() + std::ptrdiff_t{row} * columns;
        grid.fill(std::vector<ledge::TileId>(first, first + columns), columns, {0, row});
    }
    return ledge::World(std::move(grid));
}

} // namespace

Scene::Scene(const SceneKind& of_kind)
    : kind(of_kind), tiles(static_cast<std::size_t>(kind.columns) * kind.rows, empty) {
    Dice dice;
    roll_ground(*this, dice);
    fill_ground(*this);
    lay_platforms(*this, dice);
    world = world_of(*this);
}

void Scene::populate(int bodies, Spread spread) {
    Dice dice;
    ledge::World taken = world;
    starts.clear();
    for (int attempt = 0; std::ssize(starts) < bodies; ++attempt) {
        const int column = dice.between(2, (spread == Spread::together ? 64 : kind.columns) - 3);
        const bool low = spread == Spread::usual ? attempt % 2 == 0 : spread == Spread::together;
        const int row =
            low ? ground[column] - dice.between(2, 12) : dice.between(4, sky_rows(*this));
        const ledge::Box box{column * cell_size + dice.between(0, 15), row * cell_size, body_size.x,
                             body_size.y};
        if (taken.overlap({box.x - 1, box.y - 1, box.w + 2, box.h + 2},
                          {.mask = ledge::all_layers}))
            continue;
        if (kind.crowd) taken.add_body({box});
        const double speed = dice.between(60, 180);
        const int rest = dice.between(25, 70);
        starts.push_back(
            {box, {dice.between(0, 1) == 0 ? speed : -speed, 0}, {rest, dice.between(0, rest)}});
    }
}

void Scene::settle(int ticks) {
    const std::unique_ptr<Runners> runners = ledge_runners(*this);
    for (int tick = 0; tick < ticks; ++tick) runners->tick();
    starts.clear();
    for (const Sample& sample : runners->sample()) starts.push_back(sample.state);
}

std::vector<ledge::Vec2> Scene::surface() const {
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
    const int last = kind.columns - 1;
    add(1, 0);
    for (int column = 1; column < last; ++column) {
        add(column, ground[column]);
        add(column + 1, ground[kind.slopes ? column + 1 : column]);
    }
    add(last, 0);
    return points;
}

std::vector<ledge::Box> Scene::platforms() const {
    std::vector<ledge::Box> boxes;
    for (int row = 0; row < kind.rows; ++row) {
        for (int column = 1; column + 1 < kind.columns; ++column) {
            const int first = column;
            while (column + 1 < kind.columns && row + 1 < ground[column] && at(column, row) == full)
                ++column;
            if (column > first)
                boxes.push_back(
                    {first * cell_size, row * cell_size, (column - first) * cell_size, cell_size});
        }
    }
    return boxes;
}

} // namespace bench
