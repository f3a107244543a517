// Bodies that push, carry and ride.
#include "collision/stage.hpp"
#include "pinned/playground.hpp"

namespace ledge::test {
namespace {

class Pushing : public Stage {
protected:
    static constexpr Filter all{solid_layer | body_layer};

    BodyId crate(double x, double feet) {
        return body({.box = at(x, feet, 16), .blocked_by = all});
    }
    BodyId pusher(double x, double feet) {
        return body({.box = at(x, feet), .blocked_by = all, .pushes = body_layer, .carries = true});
    }
    [[nodiscard]] std::vector<BodyId> crushed() {
        std::vector<BodyId> bodies;
        for (const Event& event : finish_tick())
            if (event.type == Event::Type::crush) bodies.push_back(event.body);
        return bodies;
    }
};
LEDGE_BOTH_HANDS(Pushing);

TEST_P(Pushing, ARowGoesSmoothlyWithWhatIsOnTopUntilAWallStopsAll) {
    block({0, 64, 200, 16});
    block({100, 48, 16, 16});
    const BodyId hero = pusher(0, 64);
    const std::array crates{crate(8, 64), crate(24, 64), crate(18, 48)};
    for (int tick = 1; tick <= 40; ++tick) {
        EXPECT_FALSE(walk_body(hero, {1.5, 1}).wall);
        ASSERT_EQ(box_of(crates[1]).x, 24 + 1.5 * tick);
        ASSERT_EQ(box_of(crates[2]).x, 18 + 1.5 * tick);
    }
    const Motion stopped = walk_body(hero, {1.5, 1});
    EXPECT_TRUE(stopped.wall && stopped.floor);
    EXPECT_EQ(stopped.box, at(60, 64));
    EXPECT_EQ(box_of(crates[2]), at(78, 48, 16));
}

TEST_P(Pushing, ACrateThatIsFreeIsNotPushedAwayFromOneThatIsStuck) {
    block({0, 64, 200, 16});
    block({24, 60, 16, 4});
    const BodyId tall = body({.box = at(0, 64, 8, 32), .blocked_by = all, .pushes = body_layer});
    const BodyId top = crate(8, 48);
    crate(8, 64);
    EXPECT_EQ(walk_body(tall, {2, 1}).unspent.x, 2);
    EXPECT_EQ(box_of(top).x, 8);
}

TEST_P(Pushing, GoesUpAndDownSlopesWithTheLoadInPlace) {
    polygon({{0, 64}, {40, 64}, {104, 32}, {130, 32}, {194, 64}, {300, 64}, {300, 80}, {0, 80}});
    const BodyId hero = pusher(0, 64);
    const BodyId low = crate(8, 64);
    const BodyId high = crate(8, 48);
    for (int tick = 1; tick <= 220; ++tick) {
        walk_body(hero, {1, 1});
        ASSERT_EQ(box_of(low).x, 8 + tick);
        ASSERT_EQ(box_of(high), box_of(low) + (Vec2{0, -16})) << tick;
    }
    EXPECT_EQ(box_of(low).bottom(), 64);
}

TEST_P(Pushing, ABodyIsToldWhatMovedIt) {
    block({0, 64, 200, 16});
    const BodyId hero = pusher(0, 64);
    const BodyId low = crate(8, 64);
    const BodyId high = crate(9, 48);
    walk_body(hero, {2, 1});
    EXPECT_EQ(world.influence(low), (Influence{.pushed = flip(Vec2{2, 0}), .pushed_by = hero}));
    EXPECT_EQ(world.influence(high), (Influence{.carried = flip(Vec2{2, 0}), .carried_by = low}));
    finish_tick();
    EXPECT_EQ(world.influence(low), Influence{});

    const ShapeId piston = block({-6, 50, 8, 8});
    move_shapes({{piston, {1, 0}}});
    EXPECT_EQ(world.influence(hero), (Influence{.pushed = flip(Vec2{1, 0}), .pushed_by = piston}));
}

TEST_P(Pushing, ACarrierLiftsItsRiderUntilThatMeetsACeiling) {
    block({0, 64, 200, 16});
    block({0, 0, 200, 22});
    const BodyId carrier = pusher(20, 64);
    const BodyId rider = crate(16, 48);
    EXPECT_FALSE(walk_body(carrier, {1, -6}).ceiling);
    EXPECT_EQ(box_of(rider), at(17, 42, 16));
    const Motion bumped = walk_body(carrier, {1, -6});
    EXPECT_TRUE(bumped.ceiling);
    EXPECT_EQ(bumped.box, at(22, 54));
    walk_body(carrier, {0, 20});
    EXPECT_EQ(box_of(rider), at(18, 48, 16));
    EXPECT_THAT(crushed(), testing::IsEmpty());
}

TEST_P(Pushing, AWallScrapesARiderOff) {
    block({0, 64, 200, 16});
    block({40, 30, 8, 10});
    const BodyId enemy = body({.box = at(20, 64, 16), .carries = true});
    const BodyId rider = crate(20, 48);
    for (int tick = 0; tick < 30; ++tick) walk_body(enemy, {1, 1});
    EXPECT_EQ(box_of(enemy).x, 50);
    EXPECT_EQ(box_of(rider), at(24, 48, 16));
}

TEST_P(Pushing, SeenFromAboveItPushesEitherWayAndCarriesNothing) {
    const BodyId hero = body({.box = {0, 0, 16, 16}, .pushes = body_layer});
    const BodyId east = crate(16, 16);
    const BodyId beside = crate(16, 0);
    const BodyId south = crate(0, 32);
    move(hero, {3, 0});
    move(hero, {0, 5});
    EXPECT_EQ(box_of(east), (Box{19, 0, 16, 16}));
    EXPECT_EQ(box_of(beside).x, 16);
    EXPECT_EQ(box_of(south), (Box{0, 21, 16, 16}));
}

TEST_P(Pushing, ABodyGoesWithWhatItRides) {
    const ShapeId wall = block({8, 0, 16, 100});
    const BodyId giant = body({.box = {108, 0, 16, 100}});
    const BodyId climber = body({.box = at(0, 50), .rides = wall});
    const BodyId flea = body({.box = at(100, 50), .blocked_by = all, .rides = giant});
    move_shapes({{wall, {3, -2}}});
    move(giant, {-3, 2});
    EXPECT_EQ(box_of(climber), at(3, 48));
    EXPECT_EQ(box_of(flea), at(97, 52));
    EXPECT_EQ(world.body(climber)->rides, Part(wall));
}

TEST_P(Pushing, AllOfACrushedStackAreTold) {
    block({0, 0, 100, 16});
    const ShapeId lift = block({0, 64, 100, 8});
    const std::array stack{crate(0, 64), crate(0, 48), crate(0, 32)};
    crate(40, 64);
    move_shapes({{lift, {0, -1}}});
    EXPECT_THAT(crushed(), testing::UnorderedElementsAreArray(stack));
}

TEST_P(Pushing, LeewayTakesABodyOverALipAndOutFromUnderACorner) {
    block({0, 64, 300, 16});
    block({8, 62, 30, 2});
    const ShapeId piston = block({-8, 40, 8, 20});
    const ShapeId press = block({105, 40, 30, 8});
    const BodyId lifted = body({.box = at(0, 64), .leeway = 4});
    const BodyId spared = body({.box = at(100, 64), .leeway = 4});
    const BodyId caught = body({.box = at(129, 64), .leeway = 4});
    move_shapes({{piston, {1, 0}}, {press, {0, 1}}});
    EXPECT_EQ(box_of(lifted), at(1, 62));
    EXPECT_EQ(box_of(spared), at(97, 64));
    EXPECT_THAT(crushed(), testing::ElementsAre(caught));
}

/// Where a heap ends up, with one body pushing about in it.
std::vector<Box> heap_after_play(std::uint64_t seed, bool reversed) {
    const Filter all{solid_layer | body_layer};
    Dice dice(seed);
    World world;
    world.add_shape(*Shape::polygon(std::vector<Vec2>{
        {-60, 0}, {-50, 100}, {90, 100}, {150, 80}, {190, 80}, {190, 0}, {200, 120}, {-70, 120}}));
    std::vector<Box> boxes;
    for (int i = 0; i < 9; ++i)
        boxes.push_back({i % 3 * 24.0 + dice.roll(5), 80 - std::floor(i / 3.0) * 20,
                         12.0 + dice.roll(8), 12.0 + dice.roll(8)});
    std::vector<BodyId> ids(boxes.size());
    for (std::size_t i = 0; i < ids.size(); ++i) {
        const std::size_t next = reversed ? ids.size() - 1 - i : i;
        ids[next] = world.add_body({.box = boxes[next],
                                    .blocked_by = all,
                                    .pushes = next == 0 ? body_layer : 0,
                                    .carries = next == 0});
    }
    Vec2 by;
    for (int tick = 0; tick < 150; ++tick) {
        if (tick % 15 == 0) by = {dice.roll(6) - 2.0, dice.one_in(4) ? -1.5 : 2};
        for (const BodyId id : ids) world.walk_body(id, id == ids[0] ? by : Vec2{0, 2});
        for (const BodyId id : ids) EXPECT_FALSE(world.overlap(*world.bounds(id), {all.mask, id}));
    }
    for (std::size_t i = 0; i < ids.size(); ++i) boxes[i] = *world.bounds(ids[i]);
    return boxes;
}

TEST(PushingHeaps, NothingOverlapsAndTheOrderOfCreationDoesNotMatter) {
    for (std::uint64_t seed = 0; seed < 12; ++seed)
        EXPECT_EQ(heap_after_play(seed, false), heap_after_play(seed, true)) << seed;
}

TEST(Pushers, AShapeOnALayerThatIsPushedIsNotInTheWay) {
    constexpr Layers things = 1U << 20U;
    World world;
    world.add_shape(*Shape::rectangle({30, 0, 4, 8}), {things});
    const BodyId pusher = world.add_body({.box = {0, 0, 8, 8}, .pushes = things});
    const BodyId crate = world.add_body({.box = {10, 0, 8, 8}, .surface = {things}});
    EXPECT_EQ(world.move_body(pusher, {50, 0}).box.x, 50);
    EXPECT_EQ(world.bounds(crate)->x, 58);
}

} // namespace
} // namespace ledge::test
