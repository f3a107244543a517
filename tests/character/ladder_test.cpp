#include "character/side_view.hpp"

namespace ledge::test {
namespace {

class LadderShaft : public SideView {
protected:
    void SetUp() override { draw({"", "", "##H##", "..H", "..H", "..H", "#####"}); }
};
LEDGE_BOTH_HANDS(LadderShaft);

TEST_P(LadderShaft, ItsTopIsAFloor) {
    spawn(0, 32);
    for (int tick = 0; tick < 35; ++tick) {
        hold(1, {.move = 1});
        ASSERT_TRUE(state().grounded && box().bottom() == 32);
    }
    spawn(36, 0);
    hold(60);
    EXPECT_EQ(box(), at(36, 32));
    hold(1, {.jump = true});
    EXPECT_TRUE(state().jumped);
}

TEST_P(LadderShaft, DownFromTheTopClimbsToTheFoot) {
    spawn(36, 32);
    hold(1, {.climb = 1});
    EXPECT_TRUE(state().climbing);
    hold(70, {.climb = 1});
    EXPECT_EQ(box(), at(36, 96));
    EXPECT_TRUE(state().grounded && !state().climbing);
}

TEST_P(LadderShaft, ClimbingUpEndsStandingWithNoHop) {
    spawn(36, 96);
    for (int tick = 0; tick < 90; ++tick) {
        hold(1, {.climb = -1});
        ASSERT_GE(box().bottom(), 32);
    }
    EXPECT_EQ(box(), at(36, 32));
    EXPECT_TRUE(state().grounded && !state().climbing);
}

TEST_P(LadderShaft, ACharacterOffCentreIsLinedUpWithTheHatch) {
    spawn(29, 96);
    hold(90, {.climb = -1});
    EXPECT_EQ(box(), at(33, 32));
    spawn(29, 32);
    hold(90, {.climb = 1});
    EXPECT_EQ(box(), at(33, 96));
}

TEST_P(LadderShaft, ItHangsStillAndJumpsOff) {
    spawn(36, 96);
    hold(12, {.climb = -1});
    hold(30);
    EXPECT_EQ(box(), at(36, 82));
    hold(1, {.move = 1, .jump = true});
    EXPECT_TRUE(state().jumped && !state().climbing);
}

TEST_P(LadderShaft, DownAndJumpLetsGo) {
    spawn(36, 96);
    hold(40, {.climb = -1});
    hold(5, {.climb = 1, .jump = true});
    EXPECT_TRUE(!state().climbing && state().velocity.y > 0);
}

TEST_P(LadderShaft, RungsAreNoLedges) {
    spawn(36, 60);
    hold(60);
    EXPECT_EQ(box(), at(36, 96));
}

TEST_P(LadderShaft, ItLeadsThroughAOneWayFloorBothWays) {
    block({0, 70, 80, 4}, one_way_up);
    block({32, 32, 16, 4}, one_way_up);
    spawn(36, 32);
    hold(90, {.climb = 1});
    EXPECT_EQ(box(), at(36, 96));
    hold(90, {.climb = -1});
    EXPECT_EQ(box(), at(36, 32));
}

TEST_P(LadderShaft, ALiftComingDownPushesAClimberDownIt) {
    const ShapeId lift = block({34, 40, 12, 4});
    spawn(36, 96);
    hold(90, {.climb = -1});
    EXPECT_EQ(box().y, 44);
    for (int tick = 0; tick < 10; ++tick) {
        move_shapes({{lift, {0, 2}}});
        hold(1, {.climb = -1});
    }
    EXPECT_EQ(box(), at(36, 80));
    EXPECT_TRUE(state().climbing);
}

using LadderShapes = SideView;
LEDGE_BOTH_HANDS(LadderShapes);

TEST_P(LadderShapes, OneBeyondAWallDoesNotHoldUpAFallBesideIt) {
    draw({"", "", "#", "H"});
    block({-200, 80, 400, 16});
    spawn(16, 40);
    hold(60, {.move = -1});
    EXPECT_EQ(box().bottom(), 80);
}

TEST_P(LadderShapes, AFreeStandingOneHasATopToo) {
    block({0, 96, 80, 16});
    block({30, 20.5, 20, 75.5}, {.layers = ladder_layer});
    spawn(36, 96);
    hold(90, {.climb = -1});
    hold(10);
    EXPECT_EQ(box(), at(36, 20.5));
    hold(60, {.move = 0.25});
    EXPECT_EQ(box().bottom(), 96);
}

} // namespace
} // namespace ledge::test
