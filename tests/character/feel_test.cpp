// Acceleration, forgiveness, and ground that is slippery or moves.
#include "character/side_view.hpp"

namespace ledge::test {
namespace {

class Feel : public SideView {
protected:
    void level_ground(Surface surface = {}) {
        surface.conveyor = flip(Vec2{surface.conveyor, 0}).x;
        block({-1000, 64, 2000, 16}, surface);
    }

    /// Moves the lift and holds the input, tick by tick.
    void ride(int ticks, ShapeId lift, Vec2 by, const PlatformerInput& input = {}) {
        for (int tick = 0; tick < ticks; ++tick) {
            move_shapes({{lift, by}});
            hold(1, input);
        }
    }
};
LEDGE_BOTH_HANDS(Feel);

TEST_P(Feel, ARunUpAndAStopCoverTheSameGroundAtAnyTickRate) {
    level_ground();
    for (const int rate : {30, 60, 144, 1000}) {
        spawn(0, 64, {.acceleration_time = 0.25, .braking_time = 0.125, .tick_rate = rate});
        hold(rate, {.move = 1});
        EXPECT_EQ(box(), at(105, 64)) << rate;
        EXPECT_EQ(velocity().x, 120);
        hold(rate);
        EXPECT_EQ(box(), at(112.5, 64)) << rate;
    }
}

TEST_P(Feel, TurningRoundBrakesFirstAndTheAirHasItsOwnRates) {
    level_ground();
    spawn(0, 64,
          {.acceleration_time = 0.4,
           .braking_time = 0.1,
           .air_acceleration_time = 1,
           .air_braking_time = 2});
    hold(30, {.move = 1});
    hold(12, {.move = -1});
    EXPECT_NEAR(velocity().x, -30, 1e-9);
    hold(15, {.move = -1, .jump = true});
    EXPECT_NEAR(velocity().x, -60, 1e-9);
    hold(15, {.jump = true});
    EXPECT_NEAR(velocity().x, -45, 1e-9);
}

TEST_P(Feel, APressJustBeforeLandingJumps) {
    level_ground();
    // From 35 px up it lands on tick 19, and can jump on tick 20.
    for (const int press : {13, 14, 19}) {
        spawn(0, 29, {.jump_buffer = 0.1});
        hold(press - 1);
        hold(20 - press, {.jump = true});
        ASSERT_TRUE(state().landed);
        EXPECT_NEAR(state().landing_speed, 700 * 19 / 60.0, 1e-9);
        hold(1, {.jump = true});
        EXPECT_EQ(state().jumped, press > 13) << press;
    }
}

TEST_P(Feel, AJumpSlipsRoundACeilingsCornerAndGainsNothing) {
    level_ground();
    block({32, 16, 16, 16});
    spawn(28, 64);
    for (int tick = 0; tick < 24; ++tick) {
        hold(1, {.jump = true});
        ASSERT_TRUE(hero().contacts().empty() && !state().bumped);
    }
    EXPECT_EQ(box(), at(24, 8));
    EXPECT_EQ(velocity().x, 0);

    spawn(28.25, 64);
    EXPECT_EQ(highest_feet(24, {.jump = true}), 48);
    spawn(28, 64, {.corner_allowance = 0});
    hold(4, {.jump = true});
    EXPECT_TRUE(state().bumped);
    EXPECT_EQ(hero().contacts()[0].normal, down);
}

TEST_P(Feel, NobodyIsShiftedAgainstTheirOwnMotion) {
    level_ground();
    block({32, 16, 16, 16});
    spawn(24, 64);
    EXPECT_EQ(highest_feet(12, {.move = 1, .jump = true}), 48);
}

TEST_P(Feel, ALedgeMissedByALittleIsReachedButNoneAboveTheJump) {
    block({-100, 64, 100, 16});
    const ShapeId far = block({16, 64, 100, 100});
    for (const double allowance : {0.0, 4.0}) {
        spawn(-30, 64, {.corner_allowance = allowance});
        hold(40, {.move = 1});
        EXPECT_EQ(box().bottom() == 64, allowance > 0);
    }
    world.remove_shape(far);
    for (const double height : {55.0, 56.25}) {
        const ShapeId wall = block({0, 64 - height, 200, 100});
        spawn(-8, 64);
        EXPECT_NEAR(highest_feet(50, {.move = 1, .jump = true}), 8, 0.1);
        EXPECT_EQ(box().bottom(), height < 56 ? 64 - height : 64);
        world.remove_shape(wall);
    }
}

TEST_P(Feel, StairsAreWalkedUpAndDownAtFullSpeedWithoutLeavingThem) {
    level_ground();
    for (int i = 0; i < 4; ++i) block({20.0 + 6 * i, 60.0 - 4 * i, 80.0 - 12 * i, 4});
    spawn(0, 64, instant());
    for (int tick = 1; tick <= 60; ++tick) {
        hold(1, {.move = 1});
        ASSERT_TRUE(state().grounded && !state().landed) << tick;
        ASSERT_EQ(box().x, 2 * tick);
        if (tick == 25) {
            EXPECT_EQ(box().bottom(), 48);
        }
    }
    EXPECT_EQ(box(), at(120, 64));
}

TEST_P(Feel, AStepTooHighOrWithNoHeadroomIsAWall) {
    level_ground();
    block({20, 59.75, 20, 4.25});
    block({-40, 61, 20, 3});
    block({-40, 30, 40, 16});
    spawn(0, 64);
    hold(30, {.move = 1});
    EXPECT_EQ(box(), at(12, 64));
    hold(60, {.move = -1});
    EXPECT_EQ(box(), at(-20, 64));
}

TEST_P(Feel, AStepIntoAnOpeningJustAsTallAsTheCharacterIsTaken) {
    level_ground();
    block({20, 62, 100, 2});
    block({20, 0, 100, 46});
    spawn(0, 64);
    hold(30, {.move = 1});
    EXPECT_GT(box().x, 40);
    EXPECT_EQ(box().bottom(), 62);
}

TEST_P(Feel, AFallAlongAWallSlipsIntoAnOpeningJustAsTallAsTheCharacter) {
    block({20, 0, 100, 32});
    block({20, 48, 100, 100});
    spawn(12, 24);
    hold(40, {.move = 1});
    EXPECT_GT(box().x, 40);
    EXPECT_EQ(box().bottom(), 48);
}

TEST_P(Feel, ALowStepWithASteepBevelIsAStep) {
    level_ground();
    polygon({{20, 64}, {21, 61}, {200, 61}, {200, 64}});
    spawn(12, 64);
    hold(20, {.move = 1});
    EXPECT_GT(box().x, 40);
    EXPECT_EQ(box().bottom(), 61);
}

TEST_P(Feel, ASteepSlopeIsSlidDownAndNeitherClimbedNorJumpedFrom) {
    level_ground();
    polygon({{20, 64}, {70, -36}, {70, 64}});
    spawn(0, 64);
    EXPECT_GE(highest_feet(120, {.move = 1}), 64 - 1.0 / 32);
    spawn(52, -16);
    hold(5);
    hold(1, {.move = 1, .jump = true});
    EXPECT_TRUE(state().sliding && !state().grounded && !state().jumped);
    hold(60, {.move = 1});
    EXPECT_TRUE(state().grounded && !state().sliding);
    EXPECT_NEAR(box().bottom(), 64, 1.0 / 32);
}

TEST_P(Feel, IceTakesTenTimesAsLongToStopOn) {
    level_ground({.friction = 0.1});
    spawn(0, 64, {.braking_time = 0.1});
    hold(90, {.move = 1});
    const double before = box().x;
    hold(90);
    EXPECT_EQ(box().x - before, 60);
    spawn(0, 64, instant());
    hold(6, {.move = 1});
    EXPECT_NEAR(velocity().x, 24, 1e-9) << "even one that starts at once slips on it";
}

TEST_P(Feel, ABeltCarriesAndItsSpeedGoesIntoAJump) {
    level_ground({.conveyor = 30});
    for (const int rate : {60, 1000}) {
        spawn(0, 64, {.tick_rate = rate});
        hold(rate);
        EXPECT_EQ(box(), at(30, 64));
        EXPECT_EQ(velocity(), Vec2{});
        hold(rate / 2, {.jump = true});
        EXPECT_EQ(velocity().x, 30);
        hold(rate / 2);
        EXPECT_EQ(box(), at(60, 64));
    }
}

TEST_P(Feel, AJumpFromALiftComesDownOnTheSameSpot) {
    const ShapeId lift = block({0, 64, 16, 4});
    spawn(4, 64);
    ride(5, lift, {2, 0});
    ride(70, lift, {2, 0}, {.jump = true});
    EXPECT_EQ(box(), at(154, 64));
    EXPECT_EQ(velocity(), Vec2{});

    spawn(154, 64, {.lift_momentum = 0});
    ride(1, lift, {});
    ride(20, lift, {2, 0}, {.jump = true});
    EXPECT_EQ(box().x, 156);
}

TEST_P(Feel, ARisingLiftAddsToAJumpAndASinkingOneTakesNothing) {
    for (const double by : {-1.0, 1.0}) {
        const ShapeId lift = block({0, 64, 16, 4});
        spawn(4, 64);
        ride(5, lift, {0, by});
        ride(1, lift, {0, by}, {.jump = true});
        EXPECT_NEAR(velocity().y, -280 + 700 / 60.0 + std::min(0.0, 60 * by), 1e-9);
        world.remove_shape(lift);
    }
}

TEST_P(Feel, AFastLiftsMomentumCanBeSteeredAgainst) {
    const ShapeId lift = block({0, 64, 16, 4});
    spawn(4, 64);
    ride(5, lift, {5, 0});
    ride(45, lift, {5, 0}, {.move = -1, .jump = true});
    EXPECT_EQ(velocity().x, -120);
}

TEST_P(Feel, BeingShovedAlongTheGroundGivesNoMomentum) {
    draw({"", "", "", "", "########"});
    const ShapeId ram = block({0, 48, 8, 16});
    spawn(8, 64);
    ride(5, ram, {3, 0});
    ride(1, ram, {3, 0}, {.jump = true});
    EXPECT_EQ(velocity().x, 0);
}

TEST_P(Feel, ADropThroughWorksAtAnyTickRateAndLeavesACrateBehind) {
    block({0, 32, 64, 2}, one_way_up);
    block({0, 36, 64, 2}, one_way_up);
    for (const int rate : {30, 60, 1000}) {
        const BodyId crate = body({.box = at(40, 32)});
        spawn(8, 32, {.tick_rate = rate});
        for (int tick = 0; tick < rate; ++tick) {
            hold(1, {.climb = 1, .jump = true});
            walk_body(crate, {0, 1});
        }
        EXPECT_EQ(box(), at(8, 36)) << rate;
        EXPECT_EQ(box_of(crate), at(40, 32));
    }
}

TEST_P(Feel, AOneWayIsReachedOnlyByAJumpThatClearsIt) {
    level_ground();
    block({0, 32, 64, 16}, one_way_up);
    for (const double height : {28.0, 31.0, 33.0}) {
        spawn(8, 64, {.jump_height = height});
        hold(90, {.jump = true});
        EXPECT_EQ(box(), at(8, height > 32 ? 32 : 64));
    }
}

TEST_P(Feel, AHundredJumpsOnARampEndWhereTheyBegan) {
    draw({"", "", "", "../#", "####"});
    spawn(32, 56, {.jump_height = 10, .jump_time = 0.1});
    for (int jump = 0; jump < 100; ++jump) {
        hold(8, {.jump = true});
        hold(8);
    }
    EXPECT_EQ(box(), at(32, 56));
}

} // namespace
} // namespace ledge::test
