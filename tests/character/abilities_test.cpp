// The abilities that are off unless asked for, and what a game can do to a character.
#include "character/side_view.hpp"

#include <limits>

namespace ledge::test {
namespace {

class Abilities : public SideView {
protected:
    void SetUp() override { block({-1000, 64, 2000, 16}); }
};
LEDGE_BOTH_HANDS(Abilities);

TEST_P(Abilities, AreAllOffByDefault) {
    block({8, -200, 16, 264});
    spawn(0, -100);
    hold(20, {.move = 1});
    hold(1, {.move = 1, .jump = true, .dash = true});
    EXPECT_NEAR(velocity().y, 245, 1e-9);
    hold(60, {.climb = 1});
    EXPECT_EQ(box(), at(0, 64));
}

TEST_P(Abilities, EveryPresetIsUsableAndJumpsItsHeight) {
    using enum PlatformerPreset;
    for (const PlatformerPreset preset : {standard, tight, heavy, floaty, agile}) {
        const PlatformerSettings settings = PlatformerSettings::preset(preset);
        spawn(0, 64, settings);
        EXPECT_NEAR(64 - highest_feet(60, {.jump = true}), settings.jump_height, 0.02);
    }
}

TEST_P(Abilities, ExtraJumpsAreCountedAndComeBackOnTheGround) {
    spawn(0, 64, {.jump_buffer = 0, .extra_jumps = 2});
    for (int flight = 0; flight < 2; ++flight) {
        for (int press = 0; press < 4; ++press) {
            hold(1, {.jump = true});
            EXPECT_EQ(state().jumped, press < 3);
            EXPECT_EQ(state().air_jumped, press == 1 || press == 2);
            hold(23, {.jump = true});
            hold(1);
        }
        hold(90);
    }
}

TEST_P(Abilities, AWallSlowsAFallOnlyWhileItIsPushedAgainst) {
    block({8, -400, 16, 464});
    for (const int rate : {60, 1000}) {
        spawn(0, -300, {.wall_slide_speed = 40, .tick_rate = rate});
        hold(rate / 2);
        EXPECT_FALSE(state().wall_sliding);
        const double before = box().y;
        hold(rate, {.move = 1});
        EXPECT_TRUE(state().wall_sliding);
        EXPECT_NEAR(box().y - before, 40, 0.01);
    }
}

TEST_P(Abilities, AWallJumpGoesAwayFromTheWallWhateverIsHeld) {
    block({8, -400, 16, 464});
    spawn(-3, -100, {.wall_jump_speed = 120, .wall_jump_time = 0.2});
    hold(1);
    hold(1, {.move = 1, .jump = true});
    EXPECT_TRUE(state().jumped && state().wall_jumped);
    hold(11, {.move = 1, .jump = true});
    EXPECT_EQ(box().x, -27);
    EXPECT_EQ(state().facing, flip(Direction::left));
    hold(1, {.move = 1, .jump = true});
    EXPECT_GT(velocity().x, -120);
}

TEST_P(Abilities, AWallWithNoFrictionOrASteepSlopeGivesNoHold) {
    block({8, -400, 16, 464}, {.friction = 0});
    polygon({{100, 64}, {200, -136}, {200, 64}});
    for (const double x : {0.0, 174.0}) {
        spawn(x, -100, {.wall_slide_speed = 40, .wall_jump_speed = 120});
        hold(12, {.move = 1});
        hold(1, {.move = 1, .jump = true});
        EXPECT_FALSE(state().jumped || state().wall_sliding);
    }
}

TEST_P(Abilities, ADashIsLevelAndItsLengthAtAnyTickRate) {
    for (const int rate : {20, 60, 1000}) {
        spawn(0, -100, {.dash_distance = 48, .dash_time = 0.2, .tick_rate = rate});
        hold(1, {.move = 1, .dash = true});
        EXPECT_TRUE(state().dashed);
        hold(rate / 5 - 1, {.move = -1});
        EXPECT_EQ(box(), at(48, -100)) << rate;
        hold(1, {.move = 1});
        EXPECT_FALSE(state().dashing);
        EXPECT_EQ(velocity().x, 120);
    }
}

TEST_P(Abilities, ThereIsOneDashAFlightAndAPauseBetweenTwo) {
    spawn(0, -100, {.dash_distance = 48, .dash_time = 0.1, .dash_cooldown = 0.1});
    const auto dashes_after = [&](int ticks) {
        hold(ticks);
        hold(1, {.move = 1, .dash = true});
        return state().dashed;
    };
    EXPECT_TRUE(dashes_after(0));
    EXPECT_FALSE(dashes_after(20));
    EXPECT_TRUE(dashes_after(60));
    EXPECT_FALSE(dashes_after(9));
    EXPECT_TRUE(dashes_after(1));
}

TEST_P(Abilities, ADashFollowsAHillAndEndsAtAWall) {
    polygon({{10, 64}, {26, 48}, {60, 48}, {60, 64}});
    block({44, 0, 1, 48});
    spawn(0, 64, {.dash_distance = 96});
    hold(1, {.move = 1, .dash = true});
    hold(3);
    EXPECT_EQ(box(), at(36, 48));
    EXPECT_TRUE(state().grounded && !state().dashing);
    EXPECT_EQ(velocity(), Vec2{});
}

TEST_P(Abilities, ACrouchPassesALowGapAndStandsUpOnlyBeyondIt) {
    block({20, 20, 20, 34});
    spawn(0, 64, {.acceleration_time = 0, .crouch_height = 10, .crouch_speed = 60});
    hold(20, {.move = 1});
    EXPECT_EQ(box(), at(12, 64));
    hold(10, {.move = 1, .climb = 1});
    hold(10, {.move = 1});
    EXPECT_EQ(box(), at(32, 64, 8, 10));
    EXPECT_TRUE(state().crouching);
    hold(9, {.move = 1});
    EXPECT_EQ(box(), at(42, 64));
}

TEST_P(Abilities, GrowingInALowGapIsRefusedUntilThereIsRoom) {
    block({0, 28, 32, 16});
    spawn(8, 64);
    PlatformerSettings big = hero().settings();
    big.height = 32;
    EXPECT_FALSE(hero().set_settings(world, big));
    EXPECT_EQ(box(), at(8, 64));
    EXPECT_EQ(hero().settings().height, 16);
    hold(30, {.move = 1});
    EXPECT_TRUE(hero().set_settings(world, big));
    EXPECT_EQ(box(), at(62, 64, 8, 32));
}

TEST_P(Abilities, GrowingWiderBesideAWallGoesAwayFromIt) {
    block({8, 0, 8, 64});
    spawn(0, 64);
    const Platformer before = hero();
    ASSERT_TRUE(hero().set_settings(world, {.width = 20}));
    EXPECT_EQ(box(), at(-12, 64, 20));
    EXPECT_EQ(before.settings().width, 8) << "a snapshot keeps its settings";
}

TEST_P(Abilities, ItsMaskAndGravityCanChangeInMidAir) {
    spawn(0, 0);
    hold(6);
    ASSERT_TRUE(hero().set_settings(world, {.width = 8, .gravity_scale = 0, .blocked_by = 0}));
    hold(120);
    EXPECT_EQ(box(), at(0, 143.5));
    ASSERT_TRUE(hero().set_settings(world, {.width = 8, .gravity_scale = -0.5}));
    hold(120);
    EXPECT_EQ(box().y, 80) << "it floats up to the underside of the floor";
}

TEST_P(Abilities, ALaunchRisesItsHeightWhateverIsHeld) {
    for (const bool held : {false, true}) {
        spawn(0, 64, {.extra_jumps = 0});
        hold(60, {.jump = held});
        ASSERT_TRUE(hero().launch(126));
        EXPECT_EQ(highest_feet(60, {.jump = held}), 64 - 126);
    }
}

TEST_P(Abilities, AKnockBackTakesTheControlsAwayForItsTime) {
    spawn(0, 64);
    hold(1);
    ASSERT_TRUE(hero().knock_back(flip(Vec2{-180, 0}), 0.25));
    hold(15, {.move = 1, .jump = true});
    EXPECT_EQ(box(), at(-45, 64));
    EXPECT_TRUE(state().stunned);
    hold(20, {.move = 1});
    EXPECT_EQ(velocity().x, 120);
    EXPECT_FALSE(state().stunned);
}

TEST_P(Abilities, ItGoesOnWithItsJumpInAnotherWorld) {
    spawn(0, 64);
    Body marked = *world.body(hero().body());
    marked.surface.user = 7;
    world.set_body(hero().body(), marked);
    hold(12, {.jump = true});
    const BodyId before = hero().body();
    World other;
    ASSERT_TRUE(hero().transfer(world, other, {500, hero().box().bottom()}));
    EXPECT_FALSE(world.body(before));
    world = other;
    EXPECT_EQ(highest_feet(30, {.jump = true}), 8);
    EXPECT_EQ(world.surface(hero().body())->user, 7);
}

TEST_P(Abilities, UnusableChangesChangeNothing) {
    constexpr double nan = std::numeric_limits<double>::quiet_NaN();
    spawn(0, 64);
    hold(3, {.move = 1});
    const auto hash = [&] {
        Hash all;
        world.hash_into(all);
        hero().hash_into(all);
        return all.value();
    };
    const std::uint64_t before = hash();
    World other;
    EXPECT_FALSE(hero().set_velocity({nan, 0}) || hero().set_velocity({0, 1e9}) ||
                 hero().launch(-1) || hero().launch(nan) || hero().knock_back({1, 1}, nan) ||
                 hero().set_settings(world, {.dash_time = -1}) ||
                 hero().teleport(world, {nan, 0}) || hero().transfer(world, other, {1e9, 0}));
    EXPECT_EQ(hash(), before);
}

} // namespace
} // namespace ledge::test
