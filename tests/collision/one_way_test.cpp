#include "collision/stage.hpp"

namespace ledge::test {
namespace {

using OneWays = Stage;
LEDGE_BOTH_HANDS(OneWays);

TEST_P(OneWays, ARampDoesNotLeakAtItsJoint) {
    polygon({{32, 64}, {48, 48}, {48, 64}}, one_way_up);
    polygon({{48, 48}, {64, 32}, {64, 48}}, one_way_up);
    Box box = at(40, 48);
    for (int step = 0; step < 1000; ++step) {
        const Motion motion = walk(box, {step % 2 == 0 ? 1.0 : -1.0, 0.5});
        box = motion.box;
        ASSERT_EQ(box.bottom(), step % 2 == 0 ? 47 : 48);
        ASSERT_TRUE(motion.floor);
    }
    EXPECT_FALSE(walk(at(44, 90), {0, -70}).hit());
}

TEST_P(OneWays, ARampsJointIsNoLedgeForABoxStillInsideTheRamp) {
    line({{32, 64}, {48, 48}}, one_way_up);
    line({{48, 48}, {64, 32}}, one_way_up);
    EXPECT_FALSE(walk(at(44, 46), {0, 30}).hit());
    EXPECT_EQ(walk(at(44, 43), {0, 30}).box, at(44, 44));
    EXPECT_EQ(walk(at(60, 30), {0, 30}).box, at(60, 32));
}

TEST_P(OneWays, APlatformNeverReachedIsNotStoodOn) {
    draw({"", "", "--", "", "##"});
    EXPECT_EQ(walk(walk(at(4, 64), {0, -28}).box, {0, 99}).box, at(4, 64));
    EXPECT_EQ(walk(walk(at(4, 64), {0, -33}).box, {0, 99}).box, at(4, 32));
}

TEST_P(OneWays, AStackDoesNotBendThePath) {
    for (const double y : {32, 36, 40, 48}) block({0, y, 64 - y, 2}, one_way_up);
    block({16, 40, 64, 2}, one_way_up);
    block({16, 48, 64, 2}, one_way_up);
    Box box = at(0, 64);
    for (int tick = 1; tick <= 15; ++tick) {
        const Motion motion = walk(box, {0, -3});
        box = motion.box;
        ASSERT_EQ(box, at(0, 64 - 3 * tick));
        ASSERT_FALSE(motion.floor);
    }
    EXPECT_EQ(walk(at(0, 0), {0, 100}).box, at(0, 32));
    EXPECT_EQ(walk(at(0, 48), {60, 1}).box, at(60, 48));
}

TEST_P(OneWays, EdgesAndJointsHold) {
    draw({"", "", "--"});
    for (const double x : {12.0, 31.75}) {
        for (int jump = 0; jump < 1000; ++jump) {
            const Box top = walk(at(x, 32), {0, -1 - jump / 37.0}).box;
            ASSERT_EQ(walk(top, {0, 40 + jump / 7.0}).box, at(x, 32));
        }
    }
}

TEST_P(OneWays, DroppingThroughIsForOneBodyAndOnePlatform) {
    block({0, 32, 64, 2}, one_way_up);
    block({0, 36, 64, 2}, one_way_up);
    for (const int rate : {30, 60, 1000}) {
        const BodyId player = body({at(0, 32)});
        const BodyId crate = body({at(20, 32)});
        ASSERT_TRUE(world.drop_through(player));
        for (int tick = 0; tick < rate / 4; ++tick)
            for (const BodyId id : {player, crate}) walk_body(id, {0, 1000.0 * tick / rate / rate});
        EXPECT_EQ(box_of(player), at(0, 36));
        EXPECT_EQ(box_of(crate), at(20, 32));
    }
}

TEST_P(OneWays, NobodyDropsWithOneFootOnSolidGroundOrInTheAir) {
    draw({"", "#-"});
    EXPECT_FALSE(world.drop_through(body({at(15, 16)})));
    EXPECT_FALSE(world.drop_through(body({at(20, 10)})));
    EXPECT_TRUE(world.drop_through(body({at(16, 16)})));
}

TEST_P(OneWays, ARampCanBeDroppedThrough) {
    line({{0, 64}, {70, 21}}, one_way_up);
    const BodyId player = body({at(20, 0)});
    ASSERT_TRUE(walk_body(player, {0, 90}).floor);
    ASSERT_TRUE(world.drop_through(player));
    EXPECT_FALSE(walk_body(player, {0, 90}).hit());
}

TEST_P(OneWays, ABoxAstrideAFaceIsNotThrownBack) {
    block({32, 0, 16, 64}, {.one_way = Direction::right});
    EXPECT_EQ(move(at(44, 32), {-1, 0}).box, at(43, 32));
    EXPECT_EQ(move(at(50, 32), {-9, 0}).box, at(48, 32));
}

TEST_P(OneWays, EachDirectionBlocksOnlyItsOwnSide) {
    const std::array<std::pair<Direction, Vec2>, 4> ways{{{Direction::up, up},
                                                          {Direction::down, down},
                                                          {Direction::left, {-1, 0}},
                                                          {Direction::right, {1, 0}}}};
    for (const auto& [direction, normal] : ways) {
        const ShapeId id = polygon(ellipse_points({-16, -16, 32, 32}), {.one_way = direction});
        for (const auto& [from, side] : ways) {
            const Motion motion = sweep(Box{-20, -20, 40, 40} + side * 50, side * -100);
            EXPECT_EQ(motion.hit() && motion.contacts[0].normal == normal, from == direction);
            EXPECT_EQ(motion.hit(), from == direction);
        }
        world.remove_shape(id);
    }
}

TEST_P(OneWays, TheSolidBehindOneIsNotBuried) {
    draw({"", "", "#", "-"});
    const Motion motion = move({4, 70, 8, 16}, {0, -40});
    EXPECT_EQ(motion.box.y, 48);
    EXPECT_TRUE(motion.ceiling);
}

TEST_P(OneWays, ARampIsClimbedFromItsFootAndPassedFromBehind) {
    draw({"....#", "....#", "....#", "....#", "########"});
    line({{32, 64}, {64, 32}}, one_way_up);
    EXPECT_EQ(walk(at(0, 64), {90, 1}).box, at(56, 32));
    EXPECT_EQ(walk(at(56, 64), {-50, 1}).box, at(6, 64));
}

TEST_P(OneWays, TheyNeverOverlapAndAFilterCanPassThem) {
    draw({"", "-"});
    EXPECT_FALSE(world.overlap(flip(at(4, 24))));
    EXPECT_FALSE(move(at(4, 16), {0, 9}, {.one_ways = false}).hit());
}

} // namespace
} // namespace ledge::test
