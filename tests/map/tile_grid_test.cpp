#include "map/samples.hpp"
#include "map/tile_grid_builder.hpp"

#include <map>
#include <random>

namespace ledge::test {
namespace {

TEST(TileGrid, AgreesWithAPlainTableThroughLoadingAndEditing) {
    std::mt19937 random(2);
    const auto below = [&](unsigned count) { return static_cast<int>(random() % count); };
    std::map<std::pair<int, int>, Gid> table;
    detail::TileGridBuilder builder;
    for (int round = 0; round < 8; ++round) {
        const TileArea area{below(80) - 60, below(80) - 60, 1 + below(50), 1 + below(50)};
        std::vector<Gid> cells;
        for (int i = 0; i < area.columns * area.rows; ++i) {
            cells.push_back(static_cast<Gid>(below(3)));
            if (cells.back() != 0)
                table[{area.column + i % area.columns, area.row + i / area.columns}] = cells.back();
        }
        builder.add(area, cells.data());
    }
    TileGrid grid = builder.finish();
    for (int round = 0; round < 500; ++round) {
        const std::pair cell{below(200) - 100, below(200) - 100};
        table[cell] = static_cast<Gid>(below(3));
        ASSERT_TRUE(grid.set(cell.first, cell.second, table[cell]));
    }
    for (const auto& [cell, gid] : table) ASSERT_EQ(grid.at(cell.first, cell.second), gid);
    std::erase_if(table, [](const auto& entry) { return entry.second == 0; });
    std::map<std::pair<int, int>, Gid> listed;
    grid.for_each([&](int column, int row, Gid gid) { listed[{column, row}] += gid; });
    EXPECT_EQ(listed, table);
    EXPECT_EQ(grid.count(), table.size());
}

TEST(TileGrid, ChangingACellOfACopiedMapLeavesTheOriginalAndSharesTheRest) {
    const Map original = load("infinite.tmx");
    Map copy = original;
    TileGrid& cells = copy.find_layer("Ground")->cells;
    cells.set(0, 0, 7);
    EXPECT_EQ(cells.at(0, 0), 7U);
    EXPECT_EQ(original.layers[0].cells.at(0, 0), 3U);
    EXPECT_EQ(cells.chunk_at(31, 0), original.layers[0].cells.chunk_at(31, 0));
    EXPECT_NE(cells, original.layers[0].cells);

    TileGrid second = cells;
    second.set(0, 0, 3);
    EXPECT_EQ(cells.at(0, 0), 7U);
    EXPECT_EQ(second, original.layers[0].cells);
}

TEST(TileGrid, AnEmptiedChunkIsGoneButNotFromACopy) {
    detail::TileGridBuilder builder;
    builder.set(-1, 20, 4);
    TileGrid grid = builder.finish();
    grid.set(100'000, -5, 2);
    grid.set(100'001, -5, 3);
    const TileGrid copy = grid;

    grid.set(100'000, -5, 0);
    EXPECT_EQ(grid.chunks().size(), 2);
    grid.set(100'001, -5, 0);
    grid.set(-1, 20, 0);
    EXPECT_TRUE(grid.chunks().empty());
    EXPECT_EQ(grid.chunk_at(-1, 20), nullptr);
    EXPECT_EQ(grid, TileGrid());
    EXPECT_EQ(copy.count(), 3);
    EXPECT_EQ(copy.at(100'001, -5), 3U);

    grid.set(-2, 20, 5);
    EXPECT_EQ(grid.at(-1, 20), 0U) << "the loaded cell came back";
    EXPECT_EQ(grid.bounds(), (TileArea{-2, 20, 1, 1}));
}

TEST(TileGrid, ChunksAreListedRowByRowHoweverTheyWereMade) {
    detail::TileGridBuilder builder;
    for (const int column : {500, -500}) builder.set(column, 0, 1);
    TileGrid grid = builder.finish();
    for (const int row : {16, 0, -300})
        for (const int column : {900, 0}) grid.set(column, row, 1);
    std::vector<std::pair<int, int>> places;
    for (const TileGrid::Chunk& chunk : grid.chunks()) places.emplace_back(chunk.row, chunk.column);
    EXPECT_EQ(places.size(), 8);
    EXPECT_TRUE(std::ranges::is_sorted(places));
}

TEST(TileGrid, CellsMayBeClearedWhileTheyAreVisited) {
    TileGrid grid;
    for (int i = 0; i < 40; ++i) grid.set(i, i, 1);
    grid.for_each([&](int column, int row, Gid /*gid*/) { grid.set(column, row, 0); });
    EXPECT_EQ(grid.count(), 0);
}

TEST(TileGrid, BoundsFollowTheCells) {
    TileGrid grid;
    EXPECT_EQ(grid.bounds(), TileArea{});
    grid.set(-17, 3, 1);
    grid.set(40, -1, 1);
    EXPECT_EQ(grid.bounds(), (TileArea{-17, -1, 58, 5}));
    grid.set(40, -1, 0);
    EXPECT_EQ(grid.bounds(), (TileArea{-17, 3, 1, 1}));
    EXPECT_FALSE(grid.set(TileGrid::max_index, 0, 1));
}

} // namespace
} // namespace ledge::test
