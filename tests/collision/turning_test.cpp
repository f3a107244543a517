// Shapes that turn.
#include "collision/stage.hpp"

#include <ledge/geometry/angle.hpp>

namespace ledge::test {
namespace {

class Turning : public Stage {
protected:
    /// True if anybody was crushed.
    bool turn(ShapeId shape, double degrees, Vec2 pivot = {}) {
        const ShapeMove move{shape, {}, GetParam() ? -degrees : degrees, flip(pivot)};
        EXPECT_TRUE(world.move_shapes({&move, 1}));
        events = finish_tick();
        return std::ranges::count(events, Event::Type::crush, &Event::type) > 0;
    }
    [[nodiscard]] bool is_free(BodyId id) const { return !world.overlap(*world.bounds(id)); }

    std::vector<Event> events;
};
LEDGE_BOTH_HANDS(Turning);

TEST_P(Turning, AWholeTurnInSmallStepsComesBackExactly) {
    const ShapeId plank = block({10, 20, 100, 8});
    for (int i = 0; i < 900; ++i) turn(plank, 0.1, {30, 24});
    EXPECT_EQ(box_of(plank), (Box{26, 4, 8, 100}));
    EXPECT_NEAR(std::abs(*world.angle(plank)), 90, 1e-9);
    for (int i = 0; i < 2700; ++i) turn(plank, 0.1, {30, 24});
    EXPECT_EQ(box_of(plank), (Box{10, 20, 100, 8}));
}

TEST_P(Turning, ASeeSawCarriesThoseOnBothEndsWithTheirLoads) {
    const ShapeId plank = block({-80, 0, 160, 8});
    const Filter all{solid_layer | body_layer};
    const BodyId rising = body({.box = at(-64, 0), .blocked_by = all});
    const BodyId on_top = body({.box = at(-64, -16), .blocked_by = all});
    const BodyId sinking = body({.box = at(60, 0)});
    for (int i = 0; i < 20; ++i) {
        ASSERT_FALSE(turn(plank, 1.5));
        for (const BodyId id : {rising, sinking})
            ASSERT_TRUE(is_free(id) && walk(box_of(id), {}).floor) << i;
    }
    EXPECT_NEAR(box_of(sinking).x, 60 * cos_degrees(30), 0.5);
    EXPECT_NEAR(box_of(sinking).bottom(), 60 * sin_degrees(30), 0.5);
    EXPECT_EQ(box_of(on_top), box_of(rising) + (Vec2{0, -16}));
}

TEST_P(Turning, AThinFastArmPassesThroughNobody) {
    const ShapeId arm = line({{0, 0}, {100, 0}});
    const BodyId ball = body({.box = {60, 10, 4, 4}});
    EXPECT_FALSE(turn(arm, 30));
    EXPECT_TRUE(is_free(ball));
    EXPECT_GT(box_of(ball).y, box_of(ball).x * sin_degrees(30) / cos_degrees(30));
}

TEST_P(Turning, ADrawbridgePushesAlongTheGroundOrCrushes) {
    block({-100, 0, 300, 16});
    const ShapeId bridge = block({-4, -80, 4, 80});
    const BodyId under = body({.box = at(30, 0)});
    bool crushed = false;
    int degrees = 0;
    for (; degrees < 90 && !crushed; ++degrees) {
        crushed = turn(bridge, 1);
        ASSERT_TRUE(crushed || is_free(under));
    }
    EXPECT_TRUE(crushed || box_of(under).x >= 79);
    EXPECT_GT(box_of(under).x, 30);

    const ShapeId lid = block({120, -30, 60, 4});
    block({170, -10, 4, 10});
    block({158, -10, 4, 10});
    const BodyId boxed = body({.box = at(162, 0)});
    EXPECT_TRUE(turn(lid, 20, {120, -30}));
    EXPECT_EQ(box_of(boxed), at(162, 0));
}

TEST_P(Turning, AWheelTakesRoundWhatRidesIt) {
    const ShapeId wheel = block({-4, -4, 8, 8});
    const BodyId seat = body({.box = {46, -4, 8, 8}, .rides = wheel});
    for (int i = 0; i < 45; ++i) turn(wheel, 2);
    EXPECT_LT((box_of(seat).centre() - Vec2{0, 50}).length(), 0.2);
}

TEST_P(Turning, ABladeThatBlocksNothingIsSensedEvenBetweenTicks) {
    constexpr Layers blades = 1U << 20U;
    const ShapeId blade = block({0, -1, 100, 2}, {.layers = blades});
    body({.box = {60, 20, 8, 8}, .senses = blades});
    turn(blade, 60);
    ASSERT_EQ(events.size(), 2U);
    EXPECT_EQ(events[0].type, Event::Type::enter);
    EXPECT_EQ(events[1].type, Event::Type::exit);
}

TEST_P(Turning, ASnapshotKeepsItsAngleAndUnusableTurnsAreRefused) {
    const ShapeId plank = block({0, 0, 100, 8});
    const World before = world;
    turn(plank, 45);
    EXPECT_EQ(before.angle(plank), 0);
    for (const ShapeMove& move :
         {ShapeMove{plank, {1, 0}, 361}, ShapeMove{plank, {1, 0}, std::nan("")},
          ShapeMove{plank, {1, 0}, 1, {3e6, 3e6}}})
        EXPECT_FALSE(world.move_shapes({&move, 1}));
    EXPECT_EQ(world.position(plank), Vec2{});
}

} // namespace
} // namespace ledge::test
