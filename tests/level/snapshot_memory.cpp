// Part of the program that counts allocations.
#include "support/allocations.hpp"
#include "support/sketch.hpp"

namespace ledge::test {
namespace {

TEST(LevelSnapshots, CostNoMoreAfterManyEditsThanAfterFew) {
    constexpr int side = 400;
    Level level = Sketch()
                      .layer("Ground", Rows(side, "#" + std::string(side - 1, '.')))
                      .layer("Background", Rows(side, std::string(side, '.')))
                      .load();
    const auto tick = [&](Cell cell, Gid gid) {
        const Level snapshot = level;
        EXPECT_TRUE(level.set_tile(snapshot.map().layers[1], cell, gid));
        EXPECT_EQ(level.map().layers[1].cells.at(cell.column, cell.row), gid);
        EXPECT_NE(snapshot.map().layers[1].cells.at(cell.column, cell.row), gid);
    };
    tick({0, 0}, 1);
    tick({side - 1, side - 1}, 1);
    const std::size_t early = bytes_allocated_by([&] { tick({0, 0}, 0); });
    for (int row = 8; row < side; row += 16)
        for (int column = 8; column < side; column += 16) tick({column, row}, 1);
    const std::size_t late = bytes_allocated_by([&] { tick({0, 0}, 1); });
    EXPECT_LE(late, early);
    EXPECT_LT(late, 12'000);
}

} // namespace
} // namespace ledge::test
