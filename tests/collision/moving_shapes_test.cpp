#include "collision/stage.hpp"

namespace ledge::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class MovingShapes : public Stage {
protected:
    BodyId crate(const Box& box) {
        return body({.box = box, .blocked_by = {.mask = solid_layer | body_layer}});
    }
};
LEDGE_BOTH_HANDS(MovingShapes);

TEST_P(MovingShapes, ARisingOneWayLiftCatchesAFallingBody) {
    const ShapeId lift = block({0, 64, 32, 4}, one_way_up);
    const BodyId player = body({at(8, 62)});
    move_shapes({{lift, {0, -6}}});
    EXPECT_TRUE(walk_body(player, {0, 1}).floor);
    EXPECT_EQ(box_of(player), at(8, 58));
}

TEST_P(MovingShapes, ARiderNeverLagsWhicheverCameFirst) {
    const BodyId early = body({at(2, 64)});
    const ShapeId lift = block({0, 64, 32, 4});
    const BodyId late = body({at(20, 64)});
    for (int tick = 0; tick < 40; ++tick) {
        move_shapes({{lift, tick < 20 ? Vec2{1, 5} : Vec2{-1, -5}}});
        const Box top = box_of(lift);
        for (const auto& [rider, offset] : {std::pair(early, 2), std::pair(late, 20)}) {
            ASSERT_TRUE(walk_body(rider, {0, 0.1}).floor);
            ASSERT_EQ(box_of(rider), at(top.x + offset, top.y));
        }
        ASSERT_THAT(finish_tick(), IsEmpty());
    }
}

TEST_P(MovingShapes, ASlopedLiftCarriesWithoutSliding) {
    for (const Surface& surface : {Surface{}, one_way_up}) {
        const ShapeId lift = polygon({{0, 64}, {70, 31}, {70, 64}}, surface);
        const BodyId rider = body({at(20, 0)});
        const Box start = walk_body(rider, {0, 99}).box;
        for (const Vec2 by : {Vec2{3, -7}, Vec2{-40, 0}, Vec2{0.5, 90}, Vec2{36.5, -83}})
            move_shapes({{lift, by}});
        EXPECT_EQ(box_of(rider), start);
        world.remove_shape(lift);
    }
}

TEST_P(MovingShapes, ASlabCrushesOnlyWhenThereIsNoRoomLeft) {
    draw({"", "", "", "", "######"});
    const ShapeId slab = block({0, 28, 96, 16});
    const BodyId player = body({at(40, 64)});
    for (int tick = 1; tick <= 2; ++tick) {
        move_shapes({{slab, {0, 2}}});
        ASSERT_THAT(finish_tick(), IsEmpty());
    }
    for (int tick = 3; tick <= 4; ++tick) {
        move_shapes({{slab, {0, 2}}});
        EXPECT_THAT(finish_tick(), ElementsAre(Event{Event::Type::crush, player, slab, 0, down}));
        EXPECT_EQ(box_of(player), at(40, 64));
    }
}

TEST_P(MovingShapes, AFastBareLinePushesAndNeverPassesThrough) {
    const ShapeId blade = line({{0, 0}, {0, 64}});
    const BodyId player = body({at(100, 40)});
    move_shapes({{blade, {5000, 0}}});
    EXPECT_EQ(box_of(player), at(5000, 40));

    block({5100, 0, 16, 64});
    move_shapes({{blade, {5000, 0}}});
    EXPECT_EQ(box_of(player), at(5092, 40));
    EXPECT_THAT(finish_tick(), ElementsAre(Event{Event::Type::crush, player, blade, 0, {1, 0}}));
}

TEST_P(MovingShapes, AWallScrapesARiderOffWithoutCrushingIt) {
    block({40, 0, 16, 60});
    const ShapeId lift = block({0, 64, 40, 4});
    const BodyId rider = body({at(30, 64)});
    move_shapes({{lift, {10, 0}}});
    EXPECT_EQ(box_of(rider), at(32, 64));
    EXPECT_THAT(finish_tick(), IsEmpty());
}

TEST_P(MovingShapes, AOneWayLiftLeavesItsRiderUnderACeiling) {
    block({0, 0, 32, 44});
    const ShapeId lift = block({0, 64, 32, 4}, one_way_up);
    const BodyId rider = body({at(8, 64)});
    move_shapes({{lift, {0, -10}}});
    EXPECT_EQ(box_of(rider), at(8, 60));
    EXPECT_THAT(finish_tick(), IsEmpty());
}

TEST_P(MovingShapes, AOneWayLiftPassesABodyFromAboveAndFromTheSide) {
    const ShapeId lift = block({0, 0, 32, 4}, one_way_up);
    const BodyId player = body({at(8, 40)});
    move_shapes({{lift, {0, 30}}});
    move_shapes({{lift, {60, 0}}});
    EXPECT_EQ(box_of(player), at(8, 40));
}

TEST_P(MovingShapes, ADescendingLiftLeavesItsRiderOnTheFloor) {
    block({0, 64, 16, 16});
    const ShapeId lift = block({16, 60, 32, 4});
    const BodyId rider = body({at(14, 60)});
    move_shapes({{lift, {0, 10}}});
    EXPECT_EQ(box_of(rider), at(14, 64));
}

TEST_P(MovingShapes, APushGoesUpAStillRamp) {
    draw({"", "", "", "../###", "######"});
    const ShapeId ram = block({-16, 0, 16, 64});
    const BodyId player = body({at(4, 64)});
    for (int tick = 0; tick < 10; ++tick) move_shapes({{ram, {3, 0}}});
    EXPECT_EQ(box_of(player), at(30, 58));
    EXPECT_THAT(finish_tick(), IsEmpty());
}

TEST_P(MovingShapes, AWedgeScoopsABodyUpAndASlantedSlabSqueezesItOut) {
    block({-200, 64, 400, 16});
    const ShapeId wedge = polygon({{-32, 32}, {0, 64}, {-32, 64}});
    const BodyId scooped = body({at(2, 64)});
    const ShapeId slab = polygon({{60, -8}, {124, -8}, {124, 56}});
    const BodyId squeezed = body({at(108, 64)});
    move_shapes({{wedge, {10, 0}}, {slab, {0, 6}}});
    EXPECT_EQ(box_of(scooped), at(2, 56));
    EXPECT_EQ(box_of(squeezed), at(102, 64));
    EXPECT_THAT(finish_tick(), IsEmpty());
}

TEST_P(MovingShapes, TwoWallsMovingTogetherCrushNobodyBetweenThem) {
    const ShapeId left = block({0, 0, 16, 64});
    const ShapeId right = block({24, 0, 16, 64});
    const BodyId player = body({at(16, 40)});
    move_shapes({{left, {30, 0}}, {right, {30, 0}}});
    EXPECT_EQ(box_of(player), at(46, 40));
    EXPECT_THAT(finish_tick(), IsEmpty());
}

TEST_P(MovingShapes, ARiderOnTwoLiftsGoesWithTheHigher) {
    const ShapeId rising = block({0, 64, 16, 4});
    const ShapeId sinking = block({16, 64, 16, 4});
    const BodyId rider = body({at(15, 64)});
    move_shapes({{sinking, {0, 3}}, {rising, {0, -2}}});
    EXPECT_EQ(box_of(rider), at(15, 62));
}

TEST_P(MovingShapes, AStackRidesAsOne) {
    const ShapeId lift = block({0, 64, 64, 4});
    const std::array riders{crate(at(10, 32)), crate(at(8, 64)), crate(at(16, 64)),
                            crate(at(12, 48))};
    for (const Vec2 by : {Vec2{5, -7}, Vec2{-9, 20}, Vec2{14, 0}}) move_shapes({{lift, by}});
    EXPECT_EQ(box_of(riders[0]), at(20, 45));
    EXPECT_EQ(box_of(riders[1]), at(18, 77));
    EXPECT_EQ(box_of(riders[2]), at(26, 77));
    EXPECT_EQ(box_of(riders[3]), at(22, 61));
    EXPECT_THAT(finish_tick(), IsEmpty());
}

TEST_P(MovingShapes, ARowOfBodiesIsPushedAlongAndThenCrushed) {
    block({60, 0, 16, 64});
    const ShapeId ram = block({-16, 0, 16, 64});
    const std::array row{crate(at(22, 40)), crate(at(2, 40)), crate(at(12, 40))};
    move_shapes({{ram, {30, 0}}});
    EXPECT_EQ(box_of(row[1]).x, 30);
    EXPECT_EQ(box_of(row[2]).x, 38);
    EXPECT_EQ(box_of(row[0]).x, 46);
    EXPECT_THAT(finish_tick(), IsEmpty());
    move_shapes({{ram, {8, 0}}});
    EXPECT_EQ(box_of(row[0]).x, 52);
    const auto crush = [&](BodyId id) { return Event{Event::Type::crush, id, ram, 0, {1, 0}}; };
    EXPECT_THAT(finish_tick(), ElementsAre(crush(row[0]), crush(row[1]), crush(row[2])));
}

TEST_P(MovingShapes, ABodyWhoseMaskOmitsTheShapeIsLeftAlone) {
    const ShapeId lift = block({0, 64, 32, 4}, {.layers = 8});
    const BodyId ghost = body({at(8, 64)});
    move_shapes({{lift, {3, -9}}});
    EXPECT_EQ(box_of(ghost), at(8, 64));
}

TEST_P(MovingShapes, AnUnusableMoveChangesNothing) {
    const ShapeId lift = block({0, 64, 32, 4});
    const auto accepts = [&](std::vector<ShapeMove> moves) { return world.move_shapes(moves); };
    EXPECT_FALSE(accepts({{lift, {1, 0}}, {lift, {1, 0}}}));
    EXPECT_FALSE(accepts({{lift, {1, 0}}, {ShapeId{}, {1, 0}}}));
    EXPECT_FALSE(accepts({{lift, {0, 4'000'000}}}));
    EXPECT_EQ(box_of(lift), (Box{0, 64, 32, 4}));
}

} // namespace
} // namespace ledge::test
