#include "collision/stage.hpp"

namespace ledge::test {
namespace {

using FullCells = Stage;
LEDGE_BOTH_HANDS(FullCells);

TEST_P(FullCells, AJointInAFlatFloorStopsNothing) {
    draw({"", "", "", "", "####################"});
    Box moved = at(0, 64);
    Box walked = moved;
    for (int tick = 0; tick < 100; ++tick) {
        for (const Motion& motion : {move(moved, {2, 1}), walk(walked, {2, 1})}) {
            ASSERT_TRUE(motion.floor);
            ASSERT_FALSE(motion.wall);
        }
        moved = move(moved, {2, 1}).box;
        walked = walk(walked, {2, 1}).box;
    }
    EXPECT_EQ(moved, at(200, 64));
    EXPECT_EQ(walked, at(200, 64));
}

TEST_P(FullCells, AJointInAWallStopsNothing) {
    draw({"....#", "....#", "....#", "....#", "....#", "....#", "....#", "....#"});
    Box box{56, 0, 8, 16};
    for (int tick = 0; tick < 50; ++tick) {
        const Motion motion = move(box, {1, 2});
        ASSERT_EQ(motion.contacts.size(), 1U);
        ASSERT_TRUE(motion.wall && !motion.floor);
        box = motion.box;
    }
    EXPECT_EQ(box, (Box{56, 100, 8, 16}));
}

TEST_P(FullCells, LevelGroundNeverHasATiltedNormal) {
    draw({"", "", "", "", "####"});
    for (int sixteenths = 0; sixteenths <= 32 * 16; ++sixteenths) {
        const Motion motion = sweep(at(sixteenths / 16.0, 60), {0, 10});
        ASSERT_EQ(motion.contacts.size(), 1U);
        ASSERT_EQ(motion.contacts[0].fraction, 0.4);
        ASSERT_EQ(motion.contacts[0].normal, up);
    }
}

TEST_P(FullCells, NothingFallsThroughAThinFloorAtSpeed) {
    block({-50, 160, 100, 1});
    line({{100, 160}, {200, 160}});
    EXPECT_EQ(move(at(0, 0, 2, 2), {0, 10'000}).box, at(0, 160, 2, 2));
    EXPECT_EQ(move(at(150, 0, 2, 2), {0, 3'000'000}).box, at(150, 160, 2, 2));
    EXPECT_EQ(move(at(150, 900, 2, 2), {0, -10'000}).box, at(150, 162, 2, 2));
}

TEST_P(FullCells, ABoxDoesNotHangOnASinglePoint) {
    draw({"", "", "", "", "##"});
    EXPECT_EQ(move(at(32, 60), {0, 20}).box, at(32, 80));
    EXPECT_EQ(move(at(31, 60), {0, 20}).box, at(31, 64));
}

TEST_P(FullCells, ABoxEntersAHoleOfItsOwnWidth) {
    draw({"", "", "", "", "##.##", "##.##", "##.##", "##.##", "#####"});
    EXPECT_EQ(move(at(32, 64, 16), {0, 100}).box, at(32, 128, 16));
    EXPECT_EQ(walk(at(32, 64, 16), {0, 100}).box, at(32, 128, 16));
}

TEST_P(FullCells, ARunningBoxCrossesAHoleOfItsOwnWidth) {
    draw({"", "", "", "", "##.##"});
    EXPECT_EQ(move(at(32, 64, 16), {2, 1}).box, at(34, 64, 16));
    EXPECT_EQ(walk(at(32, 64, 16), {2, 1}).box, at(34, 64, 16));
    EXPECT_EQ(walk(at(0, 64, 16), {60, 1}).box, at(60, 64, 16));
}

TEST_P(FullCells, ThePathIsTheStraightLine) {
    draw({"..#", "", "#"});
    // Going in x first, or in y first, would hit one of the two.
    EXPECT_FALSE(move({4, 4, 8, 8}, {32, 32}).hit());
    EXPECT_EQ(sweep({4, 36 - 48, 8, 8}, {48, 24}).contacts[0].part, cell(2, 0));
}

TEST_P(FullCells, ACornerMetPointToPointIsAFloor) {
    draw({"", ".#"});
    const Motion motion = move({4, 4, 8, 8}, {8, 8});
    ASSERT_EQ(motion.contacts.size(), 1U);
    EXPECT_EQ(motion.contacts[0], (Contact{up, 0.5, cell(1, 1)}));
    EXPECT_EQ(motion.box, (Box{12, 8, 8, 8}));
}

TEST_P(FullCells, ArrivingExactlyInTouchIsNoContactButIsFloor) {
    draw({"", "#"});
    const Motion motion = sweep(at(4, 10), {0, 6});
    EXPECT_FALSE(motion.hit());
    EXPECT_TRUE(motion.floor);
}

TEST_P(FullCells, FloorMeansWithinOneSixtyFourthAndNotAskedUp) {
    draw({"", "#"});
    EXPECT_TRUE(move(at(4, 16 - 1.0 / 64), {}).floor);
    EXPECT_FALSE(move(at(4, 16 - 1.0 / 64 - lattice_step), {}).floor);
    EXPECT_FALSE(move(at(4, 16), {0, -lattice_step}).floor);
}

TEST_P(FullCells, ACornerReportsBothFacesInOrder) {
    draw({"..#", "..#", "###"});
    const Motion motion = move({14, 22, 8, 8}, {16, 8});
    EXPECT_THAT(
        std::vector(motion.contacts.begin(), motion.contacts.end()),
        testing::ElementsAre(Contact{up, 0.25, cell(1, 2)}, Contact{{-1, 0}, 0.625, cell(2, 1)}));
    EXPECT_EQ(motion.unspent, (Vec2{6, 6}));
    EXPECT_TRUE(motion.floor && motion.wall && !motion.ceiling);
}

TEST_P(FullCells, TheHeadHitsTheBlockNearestItsMiddle) {
    draw({"##"});
    EXPECT_EQ(move(at(11, 34), {0, -4}).contacts[0].part, cell(0, 0));
    EXPECT_EQ(move(at(13, 34), {0, -4}).contacts[0].part, cell(1, 0));
    EXPECT_TRUE(move(at(13, 34), {0, -4}).ceiling);
}

TEST_P(FullCells, ABoxLargerThanACellMeetsASingleOne) {
    draw({"", "", "", "", "", "", "", "", "", "", "......#"});
    EXPECT_EQ(move({0, 0, 200, 100}, {0, 500}).box, (Box{0, 60, 200, 100}));
}

TEST_P(FullCells, AnEmbeddedBoxStaysPutAndSaysSo) {
    draw({"#"});
    for (const Motion& motion :
         {sweep(at(4, 17), {0, 9}), move(at(4, 17), {0, 9}), walk(at(4, 17), {0, 9})}) {
        EXPECT_TRUE(motion.embedded);
        EXPECT_EQ(motion.box, at(4, 17));
    }
}

TEST_P(FullCells, SlowMotionIsExactFarFromTheOrigin) {
    Grid grid = *Grid::make({16, 16});
    for (int column = 0; column < 3; ++column) grid.set(flip(Cell{249'990 + column, 249'990}), 1);
    world.add_grid(grid);
    Box box = at(3'999'840, 3'999'840);
    for (int tick = 0; tick < 3840; ++tick) box = walk(box, {lattice_step, 1}).box;
    EXPECT_EQ(box, at(3'999'855, 3'999'840));
}

TEST_P(FullCells, UnusableInputIsRefused) {
    draw({"", "#"});
    const double nan = std::numeric_limits<double>::quiet_NaN();
    const double infinity = std::numeric_limits<double>::infinity();
    for (const double bad :
         {nan, -nan, infinity, -infinity, 1e300, -1e300, 1e13, -0x1.8p44, 8.1e6}) {
        for (const Box& box :
             {Box{bad, 0, 8, 8}, Box{0, bad, 8, 8}, Box{0, 0, bad, 8}, Box{0, 0, 8, bad}}) {
            EXPECT_TRUE(world.move(box, {1, 1}).refused) << box;
            EXPECT_FALSE(world.overlap(box));
        }
        EXPECT_TRUE(walk(at(0, 16), {bad, 0}).refused) << bad;
        EXPECT_TRUE(sweep(at(0, 16), {0, bad}).refused) << bad;
        EXPECT_TRUE(walk(at(0, 16), {1, 0}, bad).refused) << bad;
        EXPECT_TRUE(ray({bad, 0}, {1, 0}).refused) << bad;
    }
    EXPECT_TRUE(move({0, 0, 0, 8}, {1, 1}).refused);
    EXPECT_TRUE(move({0, 0, 8, -8}, {1, 1}).refused);
    EXPECT_FALSE(move(at(3'999'990, 0), {2, 0}).refused);
    EXPECT_TRUE(move(at(3'999'990, 0), {2 + lattice_step, 0}).refused);
}

TEST_P(FullCells, ASlideThatWouldLeaveTheRangeIsRefused) {
    line({{3'999'900, 0}, {3'999'990, 90}});
    const Motion motion = move(at(3'999'910, 0), {0, 400});
    EXPECT_TRUE(motion.refused);
    EXPECT_EQ(motion.box, at(3'999'910, 0));
}

TEST_P(FullCells, AMaskChoosesWhatBlocks) {
    constexpr Layers fence = 8;
    draw({"#.."});
    world.grid()->define(9, {{.layers = fence}});
    world.grid()->set(flip(Cell{2, 0}), 9);
    EXPECT_FALSE(move({20, 4, 8, 8}, {12, 0}).hit());
    EXPECT_EQ(move({20, 4, 8, 8}, {12, 0}, {.mask = fence}).box.x, 24);
    EXPECT_FALSE(move({20, 4, 8, 8}, {-12, 0}, {.mask = fence}).hit());
    EXPECT_EQ(move({20, 4, 8, 8}, {-12, 0}, {.mask = all_layers}).box.x, 16);
}

} // namespace
} // namespace ledge::test
