#include "route/yard.hpp"

#include <gmock/gmock.h>

#include <cmath>
#include <random>

namespace ledge::test {
namespace {

TopDownPaths floor_plan(const Yard& yard, double side = 12) {
    return *TopDownPaths::make(yard.world, yard.area, {.width = side, .height = side},
                               {.avoid = hazard_layer});
}

bool walks(Yard yard, const TopDownPaths& paths, Vec2 from, Vec2 to, double side = 12) {
    TopDown enemy(yard.world, from, {.width = side, .height = side});
    TopDownFollower follower;
    return follow(follower, paths, yard.world, enemy, to);
}

TEST(TopDownPaths, BendOnlyWhereTheBoxClearsACorner) {
    const Yard yard({"A#B", "...", "..."});
    const std::optional<Path> path = floor_plan(yard).find(yard.a, yard.b);
    ASSERT_TRUE(path);
    EXPECT_THAT(path->steps,
                testing::ElementsAre(PathStep{.to = {10, 28}}, PathStep{.to = {38, 28}},
                                     PathStep{.to = yard.b}));
    EXPECT_NEAR(path->seconds * 90, 28 + 2 * std::sqrt(148), 1e-9);
}

TEST(TopDownPaths, EachSizeTakesTheNearestDoorThatItFits) {
    const Yard yard({".........", ".........", ".A.......", "#.###..##", ".........", ".........",
                     ".B......."});
    const auto farthest_right = [&](double side) {
        const TopDownPaths paths = floor_plan(yard, side);
        const std::optional<Path> path = paths.find(yard.a, yard.b);
        EXPECT_EQ(walks(yard, paths, yard.a, yard.b, side), path.has_value()) << side;
        double most = 0;
        for (const PathStep& step : path.value_or(Path{}).steps) most = std::max(most, step.to.x);
        return most;
    };
    EXPECT_EQ(farthest_right(16), 24);
    EXPECT_EQ(farthest_right(17), 88.5);
    EXPECT_EQ(farthest_right(32), 96);
    EXPECT_EQ(farthest_right(33), 0);
}

TEST(TopDownPaths, GoRoundHazardsAndShapesOffTheGrid) {
    Yard yard({"..........", "..........", "A.^......B", "..^.......", ".........."});
    yard.world.add_shape(*Shape::polygon(ellipse_points({70.3, 14.1, 50, 66})));
    EXPECT_TRUE(walks(yard, floor_plan(yard), yard.a, yard.b));
}

TEST(TopDownPaths, PassAOneWayOnlyItsWay) {
    const Yard yard({".A.", "...", "#-#", "...", ".B."});
    EXPECT_FALSE(floor_plan(yard).find(yard.a, yard.b));
    EXPECT_TRUE(walks(yard, floor_plan(yard), yard.b + Vec2{16, 0}, yard.a + Vec2{16, 0}));
}

/// Whether two cells are joined by empty ones, side to side.
bool are_joined(const Grid& grid, Cell from, Cell to, int side) {
    std::vector<Cell> cells{from};
    for (std::size_t i = 0; i < cells.size(); ++i) {
        const auto [x, y] = cells[i];
        for (const Cell next : {Cell{x - 1, y}, Cell{x + 1, y}, Cell{x, y - 1}, Cell{x, y + 1}}) {
            const bool inside =
                std::min(next.column, next.row) >= 0 && std::max(next.column, next.row) < side;
            if (inside && grid.at(next) == 0 && std::ranges::count(cells, next) == 0)
                cells.push_back(next);
        }
    }
    return std::ranges::count(cells, to) > 0;
}

TEST(TopDownPaths, AgreeWithAFloodFillAsCellsChange) {
    constexpr int side = 9;
    Yard yard(std::vector(side, std::string(side, '.')));
    Grid& grid = *yard.world.grid();
    TopDownPaths paths = floor_plan(yard);
    std::mt19937 random(2);
    const auto any_cell = [&] {
        return Cell{static_cast<int>(random() % side), static_cast<int>(random() % side)};
    };
    for (int edit = 0; edit < 70; ++edit) {
        const Cell changed = any_cell();
        grid.set(changed, 1 - grid.at(changed));
        ASSERT_TRUE(paths.update(yard.world));
        const Cell from = any_cell();
        const Cell to = any_cell();
        if (grid.at(from) != 0 || grid.at(to) != 0) continue;
        const Vec2 a = grid.box_of(from).feet();
        const Vec2 b = grid.box_of(to).feet();
        const std::optional<Path> path = paths.find(a, b);
        EXPECT_EQ(path.has_value(), are_joined(grid, from, to, side)) << edit;
        EXPECT_EQ(path, floor_plan(yard).find(a, b)) << edit;
        EXPECT_TRUE(!path || walks(yard, paths, a, b)) << edit;
    }
}

TEST(TopDownFollower, RecoversWhenKnockedBehindAWall) {
    Yard yard({"A......", "####...", "B......"});
    const TopDownPaths paths = floor_plan(yard);
    TopDown enemy(yard.world, yard.a);
    TopDownFollower follower;
    for (int tick = 0; tick < 80; ++tick)
        enemy.step(yard.world, follower.steer(paths, enemy, yard.b));
    enemy.teleport(yard.world, yard.a);
    enemy.knock_back({50, 0}, 0.2);
    EXPECT_TRUE(follow(follower, paths, yard.world, enemy, yard.b));
}

} // namespace
} // namespace ledge::test
