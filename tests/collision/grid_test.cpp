#include "collision/quick/static_index.hpp"
#include "collision/stage.hpp"
#include "collision/storage/grid_view.hpp"
#include "collision/storage/world_state.hpp"

#include <map>
#include <random>

namespace ledge::test {
namespace {

std::uint64_t hash_of(const Grid& grid) {
    Hash hash;
    grid.hash_into(hash);
    return hash.value();
}

TEST(Grids, AnArrayOfAnyIntegersFillsOne) {
    Grid grid = *Grid::make({16, 15});
    const std::array<char, 6> cells{0, 7, 0, 1, 0, 2};
    ASSERT_TRUE(grid.fill(cells, 3, {-1, -1}));
    EXPECT_EQ(grid.at({0, -1}), 7U);
    EXPECT_EQ(grid.at({1, 0}), 2U);
    EXPECT_EQ(grid.at({0, 0}), 0U);
    EXPECT_EQ(grid.box_of({0, -1}), (Box{0, -15, 16, 15}));
}

TEST(Grids, AFillThatCannotBeWholeChangesNothing) {
    Grid grid = *Grid::make({16, 16});
    const std::vector<TileId> cells{1, 1, 1, 1};
    EXPECT_FALSE(grid.fill(cells, 3));
    EXPECT_FALSE(grid.fill(cells, 0));
    EXPECT_FALSE(grid.fill(cells, 4, {249'998, 0}));
    EXPECT_FALSE(grid.set({2'000'000'000, 0}, 1));
    EXPECT_EQ(grid.at({249'998, 0}), 0U);
    EXPECT_TRUE(grid.fill(cells, 2, {249'998, -250'000}));
}

TEST(Grids, AnUnusableCellSizeIsRefused) {
    for (const double size : {0.0, -16.0, 0.01, 1e6, std::numeric_limits<double>::quiet_NaN()})
        EXPECT_THAT(Grid::make({16, size}).error().message, testing::HasSubstr("width and height"));
}

TEST(Grids, PointsFallInTheRightCellsAtAnySizeAndPlace) {
    for (const double size : {0.0625, 15.0, 16.0, 21.5, 70.0, 65'536.0}) {
        const Grid grid = *Grid::make({size, size}, {3, -5});
        for (const double place : {-3'900'000.0, -size, 0.0, 1000.0, 3'900'000.0}) {
            const auto index = static_cast<int>(std::floor(place / size));
            const Box box = grid.box_of({index, index});
            EXPECT_EQ(grid.cell_at({box.x, box.y}), (Cell{index, index}));
            EXPECT_EQ(grid.cell_at({box.x - 1e-4, box.bottom()}), (Cell{index - 1, index + 1}));
        }
    }
    EXPECT_EQ(Grid::make({16, 16})->cell_at({-0.5, -0.5}), (Cell{-1, -1}));
    EXPECT_FALSE(Grid::make({16, 16})->cell_at({5e6, 0}));
}

TEST(Grids, RedefiningATileChangesTheCellsThatHoldIt) {
    World world(*Grid::make({16, 16}));
    world.grid()->set({40, 40}, 5);
    const World before = world;
    ASSERT_TRUE(world.grid()->define(5, {{.layers = ladder_layer}}));
    const Box box{644, 644, 4, 4};
    EXPECT_FALSE(world.overlap(box));
    EXPECT_TRUE(world.overlap(box, {.mask = ladder_layer}));
    EXPECT_TRUE(before.overlap(box));
    EXPECT_FALSE(world.grid()->define(0, {}));
}

TEST(Grids, TheHashFollowsTheCellsNotTheirHistory) {
    Grid grid = *Grid::make({16, 16});
    grid.set({1, 2}, 3);
    Grid copy = grid;
    copy.set({1, 2}, 4);
    EXPECT_NE(hash_of(copy), hash_of(grid));
    copy.set({1, 2}, 3);
    EXPECT_EQ(hash_of(copy), hash_of(grid));
}

// Edits near the corners of chunks, across copies, against a plain table of cells.
TEST(Grids, EditsReachCollisionAndNeverACopy) {
    std::mt19937 random(5);
    const auto index = [&] { return static_cast<int>(random() % 3 * 32 + random() % 14) - 40; };
    std::vector<std::pair<World, std::map<Cell, TileId>>> versions;
    versions.emplace_back(World(*Grid::make({8, 8})), std::map<Cell, TileId>{});
    versions[0].first.grid()->define(2, {{.layers = 8}});
    for (int edit = 0; edit < 3000; ++edit) {
        if (edit % 500 == 499) versions.push_back(versions[random() % versions.size()]);
        auto& [world, cells] = versions[random() % versions.size()];
        const Cell cell{index(), index()};
        world.grid()->set(cell, cells[cell] = static_cast<TileId>(random() % 3));
    }
    for (auto& [world, cells] : versions) {
        for (int i = 0; i < 2000; ++i) {
            const Cell cell{index(), index()};
            const Box box = world.grid()->box_of(cell);
            ASSERT_EQ(world.grid()->at(cell), cells[cell]);
            ASSERT_EQ(world.overlap(box), cells[cell] == 1);
            ASSERT_EQ(world.move(box + Vec2{0, -8}, {0, 3}, {.mask = 8}).hit(),
                      (cells[cell] == 2 && cells[{cell.column, cell.row - 1}] != 2));
        }
    }
}

TEST(Grids, SeveralWithTheirOwnSizesAndOriginsCollideTogether) {
    World world(*Grid::make({16, 16}));
    const GridId second = world.add_grid(*Grid::make({10, 10}, {0.5, 2}));
    world.grid()->set({0, 2}, 1);
    world.grid(second)->set({1, 2}, 1);
    const Motion motion = world.move({2, 23, 8, 8}, {2, 2});
    EXPECT_EQ(motion.box, (Box{2.5, 24, 8, 8}));
    EXPECT_EQ(motion.contacts[0].part, Part(second, {1, 2}));
    EXPECT_EQ(world.grid(GridId{2}), nullptr);
}

TEST(Grid, AChunkThatIsEmptiedIsFreed) {
    World world(*Grid::make({16, 16}));
    for (const TileId id : {1, 0})
        for (int i = 0; i < 50; ++i) world.grid()->set({i * 97, i * -61}, id);
    EXPECT_EQ(detail::GridView(*world.grid()).data().chunk_count, 0);
    EXPECT_TRUE(detail::Access::state(world).index->buckets.empty());
}

} // namespace
} // namespace ledge::test
