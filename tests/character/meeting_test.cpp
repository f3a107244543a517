// Where two features meet.
#include "character/side_view.hpp"

#include <ledge/character/top_down.hpp>

namespace ledge::test {
namespace {

class Meeting : public SideView {
protected:
    void hold_while(ShapeId shape, Vec2 by, int ticks, const PlatformerInput& input = {}) {
        for (int tick = 0; tick < ticks; ++tick) {
            move_shapes({{shape, by}});
            hold(1, input);
            finish_tick();
        }
    }
};
LEDGE_BOTH_HANDS(Meeting);

TEST_P(Meeting, ALandingExactlyInTouchIsAContact) {
    const ShapeId floor = block({0, 100, 100, 16});
    spawn(0, 100);
    hold(1, {.jump = true});
    while (!state().landed) hold(1, {.jump = true});
    ASSERT_EQ(hero().contacts().size(), 1U);
    EXPECT_EQ(hero().contacts()[0].part, Part(floor));
}

TEST_P(Meeting, NoPressOfJumpCutsALaunchShort) {
    for (int wait = 0; wait < 36; wait += 3) {
        for (const int held : {1, 60}) {
            spawn(0, 200, {.extra_jumps = 1});
            hero().launch(160);
            hold(wait);
            const double pressed = highest_feet(held, {.jump = true});
            EXPECT_LT(std::min(pressed, highest_feet(60)), 40.1) << wait << " " << held;
        }
    }
}

TEST_P(Meeting, ALeaningCeilingKeepsTheRunAndAWedgeStopsIt) {
    block({0, 100, 400, 16});
    polygon({{0, 60}, {320, 100}, {320, 0}, {0, 0}});
    spawn(0, 100);
    hold(10, {.move = 1});
    for (int tick = 0; tick < 30; ++tick) {
        hold(1, {.move = 1, .jump = true});
        ASSERT_EQ(velocity().x, 120);
    }
    hold(90, {.move = 1});
    EXPECT_EQ(velocity().x, 0);
}

TEST_P(Meeting, ItDropsThroughALiftThatSinks) {
    const ShapeId lift = block({0, 100, 64, 8}, one_way_up);
    spawn(10, 100);
    hold_while(lift, {0, 2}, 5);
    hold_while(lift, {0, 2}, 20, {.climb = 1, .jump = true});
    EXPECT_GT(box().bottom(), box_of(lift).bottom());
}

TEST_P(Meeting, AOneWayLiftCrushesNobodyUnderAMovingSolid) {
    const ShapeId roof = block({0, 60, 64, 8});
    const ShapeId lift = block({0, 100, 64, 8}, one_way_up);
    spawn(20, 100);
    for (int tick = 0; tick < 30; ++tick) {
        move_shapes({{roof, {0.25, 0}}, {lift, {0, -1}}});
        hold(1);
        ASSERT_THAT(finish_tick(), testing::IsEmpty());
    }
}

TEST_P(Meeting, ItSlidesDownAWallThatMovesAndKeepsUpWithOneThatDrawsBack) {
    for (const double way : {-0.5, 0.5}) {
        const ShapeId wall = block({8, 0, 16, 400});
        spawn(0, 20, {.wall_slide_speed = 60});
        hold_while(wall, {way, 0}, 40, {.move = 1});
        EXPECT_TRUE(state().wall_sliding);
        EXPECT_EQ(velocity().y, 60);
        world.remove_shape(wall);
    }
    block({0, 100, 400, 16});
    const ShapeId wall = block({8, 0, 16, 100});
    spawn(0, 100);
    hold_while(wall, {0.5, 0}, 10, {.move = 1});
    for (int tick = 0; tick < 10; ++tick) {
        hold_while(wall, {0.5, 0}, 1, {.move = 1});
        EXPECT_EQ(box().right(), box_of(wall).x);
    }
}

TEST_P(Meeting, AJumpFromAMovingLadderComesDownOnIt) {
    const ShapeId ladder = block({0, 0, 16, 100}, {.layers = ladder_layer});
    spawn(4, 20);
    hold(30, {.climb = -1});
    hold_while(ladder, {1, 0}, 5);
    hold_while(ladder, {1, 0}, 60, {.jump = true});
    EXPECT_TRUE(state().grounded);
    EXPECT_NEAR(box().x, box_of(ladder).x + 4, 1);
}

TEST_P(Meeting, AShoveIsNoRide) {
    block({0, 100, 400, 16});
    const ShapeId piston = block({-16, 84, 16, 16});
    spawn(0, 100);
    hold_while(piston, {2, 0}, 5);
    hold_while(piston, {2, 0}, 1, {.jump = true});
    hold(60, {.jump = true});
    EXPECT_EQ(box().x, 12);
}

TEST_P(Meeting, AShoveIsForgottenOnATeleport) {
    const ShapeId piston = block({-16, 84, 16, 16});
    const ShapeId lift = block({200, 100, 64, 8});
    spawn(0, 100);
    move_shapes({{piston, {5, 0}}});
    hero().teleport(world, flip(Vec2{220, 100}));
    hold(2);
    hold_while(lift, {1, 0}, 1);
    EXPECT_EQ(flip(Vec2{state().carried, 0}).x, 60);
}

TEST_P(Meeting, ABeltsSpeedDoesNotGrowAfterATransfer) {
    block({0, 100, 400, 16}, {.conveyor = flip(Vec2{100, 0}).x});
    spawn(0, 100);
    hold(5);
    hero().transfer(world, world, flip(Vec2{0, -200}));
    for (int tick = 0; tick < 20; ++tick) {
        hold(1);
        EXPECT_EQ(velocity().x, 100);
    }
}

TEST_P(Meeting, AFastJumpUphillLeavesTheGround) {
    polygon({{0, 400}, {400, 0}, {400, 400}});
    spawn(0, 392, {.run_speed = 300});
    hold(20, {.move = 1});
    hold(8, {.move = 1, .jump = true});
    EXPECT_GT(400 - box().right() - box().bottom(), 4);
}

TEST_P(Meeting, ItHasCoyoteTimeOffTheSideOfALadderAndEasesIntoAHatch) {
    draw({"....", "#H##", ".H..", ".H..", ".H..", ".H.."});
    spawn(29, 16);
    hold(1, {.climb = 1});
    EXPECT_EQ(box().x, 25);
    hold(50, {.climb = 1});
    while (state().climbing) hold(1, {.move = 1});
    hold(5, {.move = 1});
    hold(1, {.jump = true});
    EXPECT_TRUE(state().jumped);
}

TEST_P(Meeting, ItEntersAGapThatItRisesPast) {
    block({8, -200, 50, 234});
    block({8, 50, 50, 200});
    for (int i = 0; i < 8; ++i) {
        spawn(0, 100 + i * 0.9);
        hero().launch(400);
        hold(12, {.move = 1});
        EXPECT_EQ(box().bottom(), 50) << i;
    }
}

TEST_P(Meeting, FromAboveItSlidesOverALipAndIntoAnExactGap) {
    block({0, 20, 30, 16});
    block({30, 19, 30, 17});
    block({72, 19, 60, 17});
    for (const double start : {6.0, 6.3, 6.6, 6.9}) {
        TopDown hero(world, flip(Vec2{start, 20}));
        for (int tick = 0; tick < 70; ++tick) hero.step(world, {flip(Vec2{1, 1})});
        EXPECT_EQ(flip(hero.box()).x, 60);
        EXPECT_GT(hero.box().bottom(), 22);
    }
}

} // namespace
} // namespace ledge::test
