// Ledges, walls, water, kept speed, and a game that takes over.
#include "character/side_view.hpp"

namespace ledge::test {
namespace {

class Extending : public SideView {};
LEDGE_BOTH_HANDS(Extending);

TEST_P(Extending, ItHangsFromALedgeFromAnyHeightAndPullsUp) {
    block({8, 100, 100, 300});
    for (const double feet : {-200.0, -197.3, 20.0, 110.0}) {
        spawn(0, feet, {.ledge_pull_speed = 60});
        // Steering at it too soon would land on top.
        while (box().bottom() < 105) hold(1);
        hold(10, {.move = 1});
        hold(30);
        EXPECT_TRUE(state().hanging);
        EXPECT_EQ(box(), at(0, 116));
    }
    hold(20, {.climb = -1});
    EXPECT_TRUE(state().grounded && !state().hanging);
    EXPECT_EQ(box().bottom(), 100);
}

TEST_P(Extending, FromALedgeItJumpsOrLetsGoAndGoesWithOneThatMoves) {
    const ShapeId wall = block({8, 100, 100, 300});
    spawn(0, 112, {.ledge_pull_speed = 60});
    hold(20, {.move = 1});
    for (int tick = 0; tick < 10; ++tick) {
        move_shapes({{wall, {1, 2}}});
        hold(1);
    }
    ASSERT_EQ(box(), at(10, 136));
    const Platformer saved = hero();
    const World saved_world = world;
    EXPECT_NEAR(highest_feet(30, {.jump = true}), 80, 0.1);
    hero() = saved;
    world = saved_world;
    hold(30, {.move = 1, .climb = 1});
    EXPECT_GT(box().bottom(), 200);
}

TEST_P(Extending, ItClimbsAWallOverTheTopOrUntilItTires) {
    block({-50, 100, 58, 16});
    block({8, 50, 100, 66});
    spawn(0, 100, {.wall_climb_speed = 60});
    hold(20, {.move = 1, .climb = -1});
    hold(20);
    EXPECT_TRUE(state().wall_climbing);
    EXPECT_EQ(box(), at(0, 80));
    hold(40, {.climb = -1});
    EXPECT_TRUE(state().grounded);
    EXPECT_EQ(box().bottom(), 50);

    spawn(0, 100, {.wall_climb_speed = 60, .wall_climb_time = 0.5});
    EXPECT_EQ(highest_feet(45, {.move = 1, .climb = -1}), 70);
    spawn(0, 100);
    EXPECT_EQ(highest_feet(45, {.move = 1, .climb = -1}), 100);
}

TEST_P(Extending, ItSinksSwimsRestsAtTheSurfaceAndLeapsOut) {
    constexpr Layers pool = 1U << 20U;
    block({-200, 100, 400, 300}, {.layers = pool});
    spawn(0, 20, {.swim_speed = 60, .water = pool});
    hold(90);
    EXPECT_TRUE(state().swimming);
    EXPECT_EQ(velocity(), (Vec2{0, 20}));
    hold(40, {.move = -1, .climb = 1});
    EXPECT_EQ(velocity(), (Vec2{-60, 60}));
    hold(200, {.climb = -1});
    EXPECT_TRUE(state().swimming);
    EXPECT_NEAR(box().centre().y, 100, 1);
    EXPECT_NEAR(highest_feet(30, {.jump = true}), 108 - 56, 1);
}

TEST_P(Extending, SpeedAboveTheRunIsKeptWhileThatWayIsHeld) {
    block({0, 100, 2000, 16});
    for (const double keep : {0.0, 1.0}) {
        spawn(0, 100, {.keep_speed = keep});
        hero().set_velocity(flip(Vec2{300, -100}));
        hold(60, {.move = 1});
        EXPECT_EQ(velocity().x, keep > 0 ? 300 : 120);
    }
    hold(20);
    EXPECT_EQ(velocity().x, 0);
}

TEST_P(Extending, AGameDrivesItAndHandsBack) {
    block({0, 100, 200, 16});
    spawn(0, 50, {.keep_speed = 1});
    for (int tick = 0; tick < 10; ++tick)
        ASSERT_TRUE(hero().drive(world, flip(Vec2{240, -60}), {.jump = true}));
    EXPECT_EQ(box(), at(40, 40));
    hold(1, {.move = 1, .jump = true});
    EXPECT_EQ(velocity().x, 240);
    EXPECT_LT(velocity().y, -40);
    hero().drive(world, {0, 6000}, {.jump = true});
    EXPECT_TRUE(state().landed);
    hold(1, {.jump = true});
    EXPECT_FALSE(state().jumped) << "the button has been held all along";
    EXPECT_FALSE(hero().drive(world, {std::nan(""), 0}));
}

TEST_P(Extending, AllOfItsStateAndMemoryCanBeSet) {
    spawn(0, 50, {.crouch_height = 10});
    ASSERT_TRUE(
        hero().set_state(world, {.velocity = {0, 30}, .crouching = true}, {.coyote_ticks = 2}));
    EXPECT_EQ(box().h, 10);
    hold(1, {.jump = true});
    EXPECT_TRUE(state().jumped);
    EXPECT_FALSE(hero().set_state(world, {}, {.dash_ticks = -1}));
}

TEST_P(Extending, OnePlayerStandsOnAnotherWhoStepsUpAndJumps) {
    block({0, 100, 200, 16});
    block({30, 97, 170, 3});
    const PlatformerSettings both{.width = 8, .blocked_by = solid_layer | body_layer};
    spawn(0, 100, both);
    Body carrier = *world.body(hero().body());
    carrier.carries = true;
    world.set_body(hero().body(), carrier);
    Platformer rider(world, flip(Vec2{4, 84}), both);
    double highest = 100;
    for (int tick = 0; tick < 90; ++tick) {
        rider.step(world, {});
        hold(1, {.move = 1, .jump = tick > 30});
        ASSERT_EQ(flip(rider.box(world)), box() + (Vec2{0, -16})) << tick;
        ASSERT_TRUE(rider.state().grounded);
        highest = std::min(highest, box().bottom());
    }
    EXPECT_NEAR(highest, 97 - 56, 0.1);
}

TEST_P(Extending, NewSettingsKeepARecoveryThatTheGameSet) {
    spawn(0, 100);
    Body own = *world.body(hero().body());
    own.recovery = 3;
    world.set_body(hero().body(), own);
    ASSERT_TRUE(hero().set_settings(world, {.height = 40}));
    EXPECT_EQ(world.body(hero().body())->recovery, 3);
}

} // namespace
} // namespace ledge::test
