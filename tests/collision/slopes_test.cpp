#include "collision/stage.hpp"

#include <algorithm>
#include <cmath>

namespace ledge::test {
namespace {

using Slopes = Stage;
LEDGE_BOTH_HANDS(Slopes);

TEST_P(Slopes, RunningDownAHillNeverLeavesTheGround) {
    draw({"", "", "##\\", "###\\", "########"});
    Box box = at(24, 32);
    for (int tick = 0; tick < 15; ++tick) {
        const Motion motion = walk(box, {4, 0.25});
        box = motion.box;
        ASSERT_EQ(box, at(28 + 4 * tick, std::clamp(box.x, 32.0, 64.0)));
        ASSERT_TRUE(motion.floor);
        ASSERT_EQ(walk(box, {4, -5}).box, (box + Vec2{4, -5}));
    }
}

TEST_P(Slopes, ARampKeepsHorizontalSpeed) {
    draw({"", "", "", "../###", "######"});
    Box box = at(0, 64, 16);
    for (int tick = 0; tick < 32; ++tick) {
        const Motion motion = walk(box, {2, 1});
        ASSERT_TRUE(motion.floor && !motion.wall);
        box = motion.box;
    }
    EXPECT_EQ(box, at(64, 48, 16));
}

TEST_P(Slopes, OneLongWalkEndsWhereManyShortOnesDo) {
    polygon({{0, 64},
             {30, 64},
             {67, 51},
             {80, 38},
             {81, 38},
             {130, 70},
             {131, 69},
             {300, 75},
             {300, 99},
             {0, 99}});
    Box box = at(0, 64);
    for (int tick = 1; tick <= 200; ++tick) {
        box = walk(box, {1.25, 0}).box;
        ASSERT_EQ(walk(at(0, 64), {1.25 * tick, 0}).box, box);
        ASSERT_EQ(sweep(box + Vec2{0, -50}, {0, 60}).box, box);
    }
    EXPECT_EQ(box.x, 250);
}

TEST_P(Slopes, JumpingOnTheSpotDoesNotCreep) {
    draw({"", "", "", "../", "####"});
    Box box = at(32, 56);
    for (int jump = 0; jump < 100; ++jump) box = walk(walk(box, {0, -20.3}).box, {0, 31.7}).box;
    EXPECT_EQ(box, at(32, 56));
}

TEST_P(Slopes, AMoveSlidesDownWhereAWalkStays) {
    draw({"", "", "", "../", "####"});
    const Motion motion = move(at(32, 56), {0, 4});
    EXPECT_EQ(motion.box, at(30, 58));
    EXPECT_DOUBLE_EQ(motion.contacts[0].normal.x, -std::sqrt(0.5));
    EXPECT_EQ(walk(at(32, 56), {0, 4}).box, at(32, 56));
}

TEST_P(Slopes, AJointBetweenRampTilesHasTheRampsNormal) {
    draw({"", "../", "./#", "###"});
    for (const Vec2 by : {Vec2{0, 1}, Vec2{1, 1}, Vec2{1, 0}, Vec2{-1, 2}}) {
        const Vec2 normal = sweep(at(24, 32), by).contacts[0].normal;
        EXPECT_EQ(normal.x, normal.y) << by;
    }
}

TEST_P(Slopes, PushingIntoASteepFaceGainsNoHeight) {
    polygon({{-50, 64}, {32, 64}, {48, 16}, {48, 80}, {-50, 80}});
    Box box = at(0, 64);
    for (int tick = 0; tick < 30; ++tick) box = walk(box, {3, 0.5}).box;
    EXPECT_EQ(box, at(24, 64));
    const Motion motion = walk(box, {3, 0.5});
    EXPECT_TRUE(motion.wall && motion.floor);
    EXPECT_EQ(walk(box, {30, -3}).box, at(25, 61));
    EXPECT_EQ(walk(box, {3, 0.5}, 80).box, at(27, 55));
}

TEST_P(Slopes, ASteepFaceOfManyPiecesHasNoLedges) {
    for (int i = 0; i < 4; ++i)
        polygon(
            {{8.0 * i, 64 - 16.0 * i}, {8.0 * i + 8, 48 - 16.0 * i}, {8.0 * i + 8, 64 - 16.0 * i}});
    block({-50, 64, 100, 16});
    for (int step = -6; step <= 6; ++step) {
        const Motion landed = sweep(at(8 + step * lattice_step, 0), {0, 60});
        EXPECT_FALSE(landed.floor) << step;
    }
    Box box = at(20, 0);
    for (int tick = 0; tick < 60; ++tick) box = walk(box, {1, 2}).box;
    EXPECT_EQ(box, at(-8, 64));
}

TEST_P(Slopes, LandingFromASteepFaceDropsTheSidewaysMotion) {
    polygon({{-50, 64}, {32, 64}, {48, 16}, {48, 80}, {-50, 80}});
    EXPECT_EQ(walk(at(30, 20), {0, 300}).box, at(24, 64));
}

TEST_P(Slopes, WedgedBetweenSteepFacesIsOnTheFloor) {
    line({{0, 0}, {20, 70}, {33, 0}});
    Motion motion = walk(at(10, 10), {0, 3});
    for (int tick = 0; tick < 40; ++tick) motion = walk(motion.box, {0, 3});
    EXPECT_TRUE(motion.floor);
    EXPECT_NEAR(motion.box.bottom(), 70 - 8 * 70.0 / 33, 1.0 / 32);
    EXPECT_EQ(walk(motion.box, {0, 3}).box, motion.box);
}

TEST_P(Slopes, MirrorImageFacesMetTogetherAreUpright) {
    line({{0, 0}, {20, 40}, {40, 0}});
    const Motion motion = move(at(16, 0), {0, 100});
    EXPECT_EQ(motion.box, at(16, 32));
    EXPECT_EQ(motion.contacts[0].normal, up);
}

TEST_P(Slopes, ABoxPushedAtTheMouthOfAnExactFitGoesIn) {
    line({{-16, 0}, {0, 32}});
    line({{8, 32}, {40, 32}}, one_way_up);
    EXPECT_EQ(walk(at(0, 32), {-6, 8}).box, at(0, 40));
    line({{108, 32}, {128, 22}});
    line({{84, 0}, {100, 32}});
    EXPECT_EQ(move(at(100, 32), {4, 16}).box, at(100, 48));
}

TEST_P(Slopes, ALipHoweverSmallIsAWall) {
    block({0, 64, 32, 16});
    block({32, 64 - lattice_step, 32, 16});
    EXPECT_EQ(walk(at(20, 64), {10, 1}).box, at(24, 64));
    EXPECT_TRUE(move(at(20, 64), {10, 1}).wall);
}

TEST_P(Slopes, AHalfTileIsHalfAsHigh) {
    draw({"", "._", "###"});
    EXPECT_EQ(move(at(20, 0), {0, 50}).box, at(20, 24));
    EXPECT_EQ(walk(at(0, 32), {20, 1}).box, at(8, 32));
}

TEST_P(Slopes, ASlopedCeilingTurnsAJumpAndStopsAWalk) {
    polygon({{0, 0}, {64, 0}, {64, 64}});
    block({-64, 64, 200, 16});
    const Motion jump = walk({12, 20, 8, 16}, {0, -8});
    EXPECT_EQ(jump.box, (Box{8, 16, 8, 16}));
    EXPECT_TRUE(jump.ceiling);
    EXPECT_EQ(walk(at(0, 64), {100, 1}).box, at(40, 64));
}

TEST_P(Slopes, ARampIntoAWallStopsFlush) {
    draw({"...#", "...#", "../#", "####"});
    const Motion motion = walk(at(0, 48), {90, 1});
    EXPECT_EQ(motion.box, at(40, 32));
    EXPECT_TRUE(motion.floor && motion.wall);
}

TEST_P(Slopes, AWalkLeavesTheGroundWhereItTurnsSteep) {
    polygon({{0, 32}, {32, 32}, {40, 64}, {0, 64}});
    const Motion motion = walk(at(28, 32), {10, 1});
    EXPECT_EQ(motion.box, at(38, 32));
    EXPECT_FALSE(motion.floor);
}

TEST_P(Slopes, ASlowJumpUphillIsLiftedButNotHeldDown) {
    line({{0, 64}, {32, 32}, {64, 64}});
    EXPECT_EQ(walk(at(8, 48), {8, -2}).box, at(16, 40));
    EXPECT_EQ(walk(at(20, 36), {24, -2}).box, at(44, 32));
}

TEST_P(Slopes, ABoxStopsWithinOneSixtyFourthOfASlantedFace) {
    line({{-3'900'000, 1'000'003}, {3'900'001, -999'999}});
    const Motion motion = sweep(at(3'000'000, -2'000'000), {-17, 3'000'000});
    const double ground = 1'000'003 - (motion.box.right() + 3'900'000) * (2'000'002 / 7'800'001.0);
    EXPECT_THAT(ground - motion.box.bottom(),
                testing::AllOf(testing::Ge(0), testing::Le(1.0 / 64)));
}

TEST_P(Slopes, AConcavePolygonIsSolidInsideAndOpenInItsBay) {
    polygon({{0, 0}, {30, 0}, {30, 60}, {70, 60}, {70, 0}, {100, 0}, {100, 100}, {0, 100}});
    EXPECT_EQ(move(at(45, 0), {0, 500}).box, at(45, 60));
    EXPECT_TRUE(move(at(10, 50), {1, 0}).embedded);
}

TEST_P(Slopes, ASelfCrossingPolygonIsSolidInBothLoops) {
    polygon({{0, 0}, {200, 100}, {200, 0}, {0, 100}});
    EXPECT_TRUE(move(at(10, 58), {1, 0}).embedded);
    EXPECT_TRUE(move(at(180, 58), {1, 0}).embedded);
    EXPECT_EQ(move(at(96, -20), {0, 500}).box, at(96, 48));
}

TEST_P(Slopes, ATilesShapeMayOverhangItsCell) {
    draw({"", "", "", "", "#"});
    world.grid()->define('#', {.shape = *Shape::rectangle({-40, -30, 96, 4})});
    EXPECT_EQ(move(at(45, 33), {0, 4}).box, at(45, 34));
    EXPECT_EQ(move(at(45, 33), {0, 4}).contacts[0].part, cell(0, 4));
}

TEST_P(Slopes, ThereIsNoSeamBetweenACellAndAShape) {
    draw({"", "##..##"});
    polygon({{32, 16}, {48, 16}, {40, 40}});
    line({{48, 16}, {64, 16}});
    for (int x = 0; x < 80; ++x) {
        ASSERT_EQ(move(at(x, 16), {1, 1}).box, at(x + 1, 16));
        ASSERT_EQ(sweep(at(x, 16), {1, 1}).contacts[0].normal, up);
    }
}

} // namespace
} // namespace ledge::test
