// Bouncing, and filters that ask the game.
#include "collision/stage.hpp"

#include <ledge/collision/batch.hpp>
#include <ledge/collision/bounce.hpp>

namespace ledge::test {
namespace {

class Bouncing : public Stage {};
LEDGE_BOTH_HANDS(Bouncing);

TEST_P(Bouncing, TheRestOfTheTickIsSpentAfterEachBounce) {
    block({-100, 20, 200, 8});
    block({30, -100, 8, 200});
    const Bounce flown = bounce(world, flip(Box{0, 0, 10, 10}), flip(Vec2{40, 40}), 1, {1, 0});
    EXPECT_EQ(flip(flown.motion.box), (Box{0, -20, 10, 10}));
    EXPECT_EQ(flip(flown.velocity), (Vec2{-40, -40}));
    ASSERT_EQ(flown.motion.contacts.size(), 2U);
    EXPECT_EQ(flown.motion.contacts[1].fraction, 0.5);
}

TEST_P(Bouncing, AGrenadeBouncesDownASlopeAndComesToRest) {
    polygon({{0, 0}, {100, 50}, {900, 50}, {900, 90}, {0, 90}});
    const BodyId grenade = body({.box = {10, -40, 4, 4}});
    Bounce flown;
    for (int tick = 0; tick < 400; ++tick)
        flown = bounce_body(world, grenade, flown.velocity + Vec2{0, 10}, 1.0 / 60);
    EXPECT_TRUE(flown.motion.floor);
    EXPECT_EQ(flown.velocity, Vec2{});
    EXPECT_GT(box_of(grenade).x, 100);
    EXPECT_TRUE(bounce_body(world, {}, {1, 1}, 1).motion.refused);
    EXPECT_TRUE(bounce_body(world, grenade, {1, 1}, 1, {.restitution = 2}).motion.refused);
}

class AskingFilters : public Stage {};
LEDGE_BOTH_HANDS(AskingFilters);

TEST_P(AskingFilters, LeaveOutBodiesAndSingleCellsInEveryKindOfQuery) {
    draw({"..###"});
    const PartTest test =
        all_parts_but({body({.box = {10, 0, 4, 16}}), body({.box = {20, 0, 4, 16}}), cell(2, 0)});
    const Filter filter{.mask = solid_layer | body_layer, .accepts = &test};
    EXPECT_EQ(move(at(0, 16), {60, 0}, filter).box, at(40, 16));
    EXPECT_EQ(flip(world.ray(flip(Vec2{0, 8}), flip(Vec2{60, 0}), filter).point), (Vec2{48, 8}));
    EXPECT_FALSE(world.overlap(flip(at(8, 16, 38)), filter));
    std::vector boxes(32, flip(at(22, 16)));
    const std::vector by(32, flip(Vec2{6, 0}));
    std::vector<Stop> stops(32);
    ASSERT_TRUE(move_all(world, {boxes, by, stops}, filter));
    EXPECT_EQ(flip(boxes[0]), at(28, 16));
    EXPECT_EQ(move(body({.box = at(0, 16), .blocked_by = filter}), {60, 0}).box, at(40, 16));
}

} // namespace
} // namespace ledge::test
