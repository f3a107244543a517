#include "collision/stage.hpp"

namespace ledge::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using Type = Event::Type;

constexpr Layers zone_layer = 8;
constexpr Surface zone{.layers = zone_layer};

using Bodies = Stage;
LEDGE_BOTH_HANDS(Bodies);

TEST_P(Bodies, TwoWalkersMeetAndStayStill) {
    draw({"", "", "", "", "######"});
    const Filter all{.mask = solid_layer | body_layer};
    const BodyId a = body({.box = at(0, 64), .blocked_by = all});
    const BodyId b = body({.box = at(40, 64), .blocked_by = all});
    for (int tick = 0; tick < 60; ++tick) {
        const Motion motion = walk_body(a, {3, 1});
        walk_body(b, {-3, 1});
        ASSERT_LE(box_of(a).right(), box_of(b).x);
        if (tick < 10) continue;
        ASSERT_EQ(motion.contacts[1].part.body(), b);
        ASSERT_EQ(box_of(a), at(17, 64));
        ASSERT_EQ(box_of(b), at(25, 64));
    }
}

TEST_P(Bodies, OneBornInTheGroundIsFreedWithinItsLimit) {
    draw({"", "", "", "", "########", "########", "########", "########", "########"});
    const BodyId shallow = body({at(60, 67)});
    const Motion freed = walk_body(shallow, {});
    EXPECT_EQ(freed.box, at(60, 64));
    EXPECT_TRUE(freed.floor && !freed.embedded);
    EXPECT_EQ(freed.unspent, Vec2{});

    const BodyId deep = body({at(60, 104)});
    EXPECT_TRUE(walk_body(deep, {1, 1}).embedded);
    EXPECT_EQ(box_of(deep), at(60, 104));
}

TEST_P(Bodies, AStaleHandleIsDetectedEvenWhenItsSlotIsUsedAgain) {
    const BodyId gone = body({at(0, 0)});
    const ShapeId removed = block({0, 0, 8, 8});
    ASSERT_TRUE(world.remove_body(gone) && world.remove_shape(removed));
    EXPECT_EQ(body({at(50, 0)}).index, gone.index);
    EXPECT_EQ(block({50, 50, 8, 8}).index, removed.index);
    EXPECT_FALSE(world.body(gone) || world.remove_body(gone) || world.surface(gone));
    EXPECT_TRUE(move(gone, {1, 0}).refused);
    EXPECT_FALSE(world.position(removed) || world.set_surface(removed, {}) ||
                 world.bounds(removed));
    EXPECT_FALSE(world.overlap(flip(Box{0, -16, 8, 24}), {.mask = all_layers}));
}

TEST_P(Bodies, AnUnusableBodyIsRefused) {
    EXPECT_FALSE(body({{0, 0, 0, 8}}));
    EXPECT_FALSE(body({.box = at(0, 0), .max_slope = 90}));
    const BodyId id = body({at(0, 0)});
    EXPECT_FALSE(world.set_body(id, {.box = at(9, 9), .recovery = -1}));
    EXPECT_EQ(box_of(id), at(0, 0));
}

TEST_P(Bodies, AContactLeadsToTheUsersValue) {
    draw({"#"});
    world.grid()->define('#', {{.user = 1}});
    block({32, 0, 16, 16}, {.user = 2});
    body({.box = {64, 0, 16, 16}, .surface = {.user = 3}});
    for (const int i : {0, 1, 2})
        EXPECT_EQ(world.surface(move(at(4 + 32 * i, -2), {0, 5}).contacts[0].part)->user, i + 1U);
}

TEST_P(Bodies, AShapeCanBeSwitchedOffMovedAndReshaped) {
    const ShapeId door = block({16, 0, 4, 32});
    ASSERT_TRUE(world.set_surface(door, {.layers = 0}));
    EXPECT_FALSE(move(at(0, 20), {40, 0}).hit());
    ASSERT_TRUE(world.set_surface(door, {}) && world.set_position(door, flip(Vec2{10, 0})));
    EXPECT_EQ(move(at(0, 20), {40, 0}).box.x, 18);
    ASSERT_TRUE(world.set_shape(door, *Shape::rectangle(flip(Box{2, 0, 4, 32}))));
    EXPECT_EQ(move(at(0, 20), {40, 0}).box.x, 4);
}

using Triggers = Stage;
LEDGE_BOTH_HANDS(Triggers);

TEST_P(Triggers, AThinZoneIsEnteredAndLeftInOneTick) {
    const ShapeId thin = block({100, -50, 2, 100}, zone);
    const BodyId player = body({.box = at(0, 0), .senses = zone_layer});
    move(player, {200, 0});
    EXPECT_THAT(finish_tick(), ElementsAre(Event{Type::enter, player, thin, 0.46, {-1, 0}},
                                           Event{Type::exit, player, thin, 0.51, {}}));
    block({150, -50, 2, 100});
    move(player, {-200, 0});
    EXPECT_THAT(finish_tick(), IsEmpty());
}

TEST_P(Triggers, TheyFollowThePathRoundACornerNotTheChord) {
    draw({"", "", "", "", "##########"});
    block({50, 20, 4, 4}, zone);
    const ShapeId coin = block({50, 60, 4, 4}, zone);
    const BodyId player = body({.box = at(0, 0), .senses = zone_layer});
    move(player, {100, 640});
    const std::vector<Event> events = finish_tick();
    ASSERT_EQ(events.size(), 2U);
    EXPECT_EQ(events[0].other, Part(coin));
}

TEST_P(Triggers, TheyFollowAWalkOverAHill) {
    line({{0, 64}, {20, 64}, {60, 24}, {100, 64}, {140, 64}});
    const ShapeId summit = block({58, 10, 4, 4}, zone);
    const BodyId player = body({.box = at(0, 64), .senses = zone_layer});
    walk_body(player, {120, 1});
    EXPECT_THAT(finish_tick(), ElementsAre(testing::Field(&Event::other, summit),
                                           testing::Field(&Event::type, Type::exit)));
}

TEST_P(Triggers, AConcaveZoneIsLeftInItsBayButNotInItsMiddle) {
    const ShapeId cup = polygon(
        {{0, 0}, {50, 0}, {50, 60}, {100, 60}, {100, 0}, {150, 0}, {150, 99}, {0, 99}}, zone);
    const BodyId player = body({.box = at(-28, 40), .senses = zone_layer});
    move(player, {160, 0});
    EXPECT_THAT(finish_tick(), ElementsAre(Event{Type::enter, player, cup, 0.125, {-1, 0}},
                                           Event{Type::exit, player, cup, 0.4875, {}},
                                           Event{Type::enter, player, cup, 0.75, {-1, 0}}));
    move(player, {1, 0});
    EXPECT_THAT(finish_tick(), IsEmpty());
}

TEST_P(Triggers, CellsAreSensedInOrderAndTouchingIsNotEntering) {
    draw({".H.H", "HHHH"});
    const BodyId player = body({.box = at(0, 16), .senses = ladder_layer});
    move(player, {50, 0});
    const auto is = [](Type type, Part part) {
        return testing::AllOf(testing::Field(&Event::type, type),
                              testing::Field(&Event::other, part));
    };
    EXPECT_THAT(finish_tick(), ElementsAre(is(Type::enter, cell(1, 0)), is(Type::exit, cell(1, 0)),
                                           is(Type::enter, cell(3, 0))));
}

TEST_P(Triggers, EveryEnterGetsOneExitWhateverEndsTheOverlap) {
    const BodyId player = body({.box = at(0, 16), .senses = zone_layer});
    const ShapeId mist = block({0, 0, 16, 16}, zone);
    const Event enter{Type::enter, player, mist, 0, {}};
    const Event exit{Type::exit, player, mist, 0, {}};
    EXPECT_THAT(finish_tick(), ElementsAre(enter));
    EXPECT_THAT(finish_tick(), IsEmpty());
    for (const double x : {100, 0}) {
        world.set_body(player, {.box = flip(at(x, 16)), .senses = zone_layer});
        EXPECT_THAT(finish_tick(), ElementsAre(x == 0 ? enter : exit));
    }
    world.remove_shape(mist);
    EXPECT_THAT(finish_tick(), ElementsAre(exit));
}

TEST_P(Triggers, ABodyThatIsPutDownAgainstAZoneThatItWasInEntersItAnew) {
    const BodyId player = body({.box = at(20, 16), .senses = zone_layer});
    const ShapeId mist = block({8, 0, 32, 16}, zone);
    EXPECT_EQ(finish_tick().size(), 1U);
    world.set_body(player, {.box = flip(at(0, 16)), .senses = zone_layer});
    move(player, {4, 0});
    EXPECT_THAT(finish_tick(), ElementsAre(Event{Type::exit, player, mist, 0, {}},
                                           Event{Type::enter, player, mist, 0, {-1, 0}}));
}

TEST_P(Triggers, AStompIsToldFromABump) {
    const BodyId enemy = body({{0, 32, 16, 16}});
    const BodyId falling = body({.box = at(4, 30), .surface = {0}, .senses = body_layer});
    const BodyId rising = body({.box = at(4, 66), .surface = {0}, .senses = body_layer});
    move(falling, {0, 4});
    move(rising, {0, -4});
    EXPECT_THAT(finish_tick(), ElementsAre(Event{Type::enter, falling, enemy, 0.5, up},
                                           Event{Type::enter, rising, enemy, 0.5, down}));
}

TEST_P(Triggers, TheNormalComesFromTheMotionOfBoth) {
    const BodyId player = body({.box = at(0, 30), .senses = body_layer});
    const BodyId enemy = body({{28, 32, 16, 16}});
    // The player is level with the enemy before the enemy arrives: a bump, not a stomp.
    move(enemy, {-25, 0});
    move(player, {0, 4});
    EXPECT_THAT(finish_tick(), ElementsAre(Event{Type::enter, player, enemy, 0.8, {-1, 0}}));
}

TEST_P(Triggers, PathsThatCrossAtDifferentTimesDoNotMeet) {
    const BodyId player = body({.box = {-100, 0, 8, 8}, .senses = body_layer});
    const BodyId early = body({{0, -20, 8, 8}});
    const BodyId on_time = body({{0, -500, 8, 8}});
    for (int i = 0; i < 20; ++i) body({{1000.0 * i, 900, 8, 8}});
    move(player, {200, 0});
    move(early, {0, 1000});
    move(on_time, {0, 1000});
    const std::vector<Event> events = finish_tick();
    ASSERT_EQ(events.size(), 2U);
    EXPECT_EQ(events[0].other, Part(on_time));
}

TEST_P(Triggers, AMovingZoneSweepsAStillBody) {
    const ShapeId saw = polygon(ellipse_points({0, 0, 16, 16}), zone);
    const BodyId player = body({.box = at(116, 16), .senses = zone_layer});
    move_shapes({{saw, {400, 0}}});
    EXPECT_THAT(finish_tick(), ElementsAre(Event{Type::enter, player, saw, 0.25, {1, 0}},
                                           Event{Type::exit, player, saw, 0.31, {}}));
}

TEST_P(Triggers, ARestoredSnapshotRepeatsItsEventsAndHashes) {
    draw({"", "", "", "", "", "", "", "", "########"});
    const ShapeId lift = block({0, 64, 64, 4}, one_way_up);
    block({0, 0, 40, 60}, zone);
    const BodyId player = body({.box = at(8, 64), .senses = zone_layer});
    const auto play = [&](int first, int last) {
        std::vector<std::pair<std::uint64_t, std::vector<Event>>> record;
        for (int tick = first; tick < last; ++tick) {
            move_shapes({{lift, {0, tick % 40 < 20 ? -0.5 : 0.5}}});
            walk_body(player, {tick > 100 ? 1.5 : 0, 2});
            if (tick == 120) world.grid()->set(flip(Cell{6, 8}), 0);
            const std::vector<Event> events = finish_tick();
            Hash hash;
            world.hash_into(hash);
            record.emplace_back(hash.value(), events);
        }
        return record;
    };
    play(0, 100);
    const World saved = world;
    const auto first = play(100, 160);
    world = saved;
    EXPECT_EQ(world.grid()->at(flip(Cell{6, 8})), TileId{'#'});
    EXPECT_EQ(play(100, 160), first);
    EXPECT_NE(first[0].first, first[1].first);
    EXPECT_EQ(std::ranges::count_if(first, [](const auto& tick) { return !tick.second.empty(); }),
              1);
}

} // namespace
} // namespace ledge::test
