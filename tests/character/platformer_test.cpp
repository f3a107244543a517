#include "character/side_view.hpp"

namespace ledge::test {
namespace {

using Platformers = SideView;
LEDGE_BOTH_HANDS(Platformers);

TEST_P(Platformers, AJumpIsTheSameHeightAtAnyTickRate) {
    draw({"", "", "", "", "##"});
    for (const int rate : {30, 60, 120, 1000}) {
        spawn(8, 64, {.jump_height = 45, .jump_time = 0.3, .tick_rate = rate});
        hold(rate * 3 / 10, {.jump = true});
        EXPECT_EQ(box(), at(8, 19)) << rate;
        EXPECT_NEAR(state().velocity.y, 0, 1e-9);
        hold(rate, {.jump = true});
        EXPECT_EQ(box(), at(8, 64)) << "holding the button is one jump";
    }
}

TEST_P(Platformers, ATapJumpsLower) {
    draw({"", "", "", "", "##"});
    spawn(8, 64);
    hold(1, {.jump = true});
    EXPECT_TRUE(state().jumped);
    double top = 64;
    int landings = 0;
    for (int tick = 0; tick < 60; ++tick) {
        hold(1);
        top = std::min(top, box().bottom());
        landings += state().landed ? 1 : 0;
    }
    EXPECT_NEAR(64 - top, 21.7, 0.1);
    EXPECT_EQ(landings, 1);
}

TEST_P(Platformers, ASlowWalkLosesNoDistance) {
    block({999'000, 64, 2000, 16});
    spawn(1'000'000, 64, {.run_speed = 1.5, .acceleration_time = 0});
    hold(600, {.move = 1});
    EXPECT_EQ(box(), at(1'000'015, 64));
    EXPECT_EQ(state().facing, flip(Direction::right));
}

TEST_P(Platformers, FallingReachesATopSpeed) {
    spawn(0, 0, {.max_fall_speed = 300});
    hold(60);
    const double before = box().y;
    hold(60);
    EXPECT_EQ(state().velocity.y, 300);
    EXPECT_EQ(box().y - before, 300);
}

TEST_P(Platformers, WallsAndCeilingsStopIt) {
    draw({"####", "...#", "...#", "####"});
    spawn(0, 48);
    hold(40, {.move = 1});
    EXPECT_EQ(box(), at(40, 48));
    EXPECT_EQ(state().velocity, Vec2{});
    hold(4, {.jump = true});
    EXPECT_EQ(box().y, 16);
    EXPECT_EQ(state().velocity.y, 0);
}

TEST_P(Platformers, AJumpWorksForTheCoyoteTimeAfterALedge) {
    draw({"", "#"});
    for (const int late : {5, 6}) {
        spawn(15, 16, {.acceleration_time = 0, .air_braking_time = 0, .coyote_time = 0.1});
        hold(1, {.move = 1});
        ASSERT_FALSE(state().grounded);
        hold(late);
        hold(1, {.jump = true});
        EXPECT_EQ(state().jumped, late == 5);
        hold(1);
        hold(1, {.jump = true});
        EXPECT_FALSE(state().jumped);
    }
}

TEST_P(Platformers, ItCanJumpOnEveryTickOfAHill) {
    draw({"", "", "##\\", "###\\", "########"});
    for (int ticks = 1; ticks < 15; ++ticks) {
        spawn(24, 32, {.run_speed = 240, .acceleration_time = 0, .coyote_time = 0});
        hold(ticks, {.move = 1});
        ASSERT_EQ(box().bottom(), std::clamp(box().x, 32.0, 64.0));
        hold(1, {.move = 1, .jump = true});
        ASSERT_TRUE(state().jumped && !state().grounded);
    }
}

TEST_P(Platformers, OneBornInTheGroundIsFreedOrStaysStill) {
    block({0, 64, 200, 200});
    spawn(90, 67);
    hold(1);
    EXPECT_EQ(box(), at(90, 64));
    EXPECT_EQ(state().velocity, Vec2{});
    spawn(90, 104);
    hold(30, {.move = 1});
    EXPECT_EQ(box(), at(90, 104));
    EXPECT_TRUE(state().embedded);
    EXPECT_EQ(state().velocity, Vec2{});
    ASSERT_TRUE(hero().teleport(world, flip(Vec2{14, 64})));
    hold(1, {.jump = true});
    EXPECT_TRUE(state().jumped && !state().embedded);
}

TEST_P(Platformers, DownAndJumpDropsThroughAOneWayFloorOnly) {
    draw({"", "--", "", "##"});
    spawn(8, 16);
    hold(40, {.climb = 1, .jump = true});
    EXPECT_EQ(box(), at(8, 48));
    hold(1);
    hold(1, {.climb = 1, .jump = true});
    EXPECT_TRUE(state().jumped);
}

TEST_P(Platformers, ItRidesALiftAndStaysGrounded) {
    const ShapeId lift = block({0, 64, 32, 4}, one_way_up);
    spawn(8, 64);
    for (int tick = 0; tick < 40; ++tick) {
        move_shapes({{lift, tick < 20 ? Vec2{1, 5} : Vec2{-1, -5}}});
        hold(1);
        ASSERT_TRUE(state().grounded && !state().landed);
    }
    EXPECT_EQ(box(), at(8, 64));
}

TEST_P(Platformers, UnusableSettingsAreNamedAndMakeNoBody) {
    const PlatformerSettings settings{.jump_time = 0};
    EXPECT_EQ(settings.problem()->message, "jump_time must be from 0.01 to 100 s");
    spawn(0, 0, settings);
    hold(5, {.move = 1});
    EXPECT_FALSE(hero().body());
    EXPECT_EQ(box(), at(0, 0));
}

TEST_P(Platformers, AStickThatIsNotANumberIsAtRest) {
    draw({"", "#"});
    spawn(4, 16);
    hold(5, {.move = std::numeric_limits<double>::quiet_NaN()});
    EXPECT_EQ(box(), at(4, 16));
}

} // namespace
} // namespace ledge::test
