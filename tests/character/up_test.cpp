// Every ability works the same whichever way is up.
#include "character/side_view.hpp"
#include "pinned/playground.hpp"

namespace ledge::test {
namespace {

constexpr Layers wet = 1U << 20U;

/// A quarter turn clockwise, so many times.
Vec2 spun(Vec2 point, int quarters) {
    for (int i = 0; i < quarters; ++i) point = {0 - point.y, point.x};
    return point;
}

constexpr std::array ups{Direction::up, Direction::right, Direction::down, Direction::left};

/// One random level and one random player, with the level turned. It gives the feet at each tick,
/// turned back.
std::vector<Vec2> played(std::uint64_t seed, int quarters, unsigned& seen) {
    Dice dice(seed);
    World world;
    // With the level turned so, the character's right is the world's left or up.
    const double hand = quarters >= 2 ? -1 : 1;
    const auto add = [&](std::vector<Vec2> points, const Surface& surface = {}) {
        for (Vec2& point : points) point = spun(point, quarters);
        return world.add_shape(*Shape::polygon(points), surface);
    };
    const auto block = [&](const Box& b, const Surface& surface = {}) {
        return add({{b.x, b.y}, {b.right(), b.y}, {b.right(), b.bottom()}, {b.x, b.bottom()}},
                   surface);
    };
    const auto somewhere = [&](double w, double h) {
        return Box{20.0 + dice.roll(200), 60.0 + dice.roll(100), w, h};
    };
    add({{0, -99},
         {0, 200},
         {90, 200},
         {130, 170},
         {170, 200},
         {280, 200},
         {280, -99},
         {299, -99},
         {299, 220},
         {-9, 220},
         {-9, -99}});
    for (int i = 0; i < 3; ++i) block(somewhere(20, 50));
    block(somewhere(50, 4), {.one_way = ups.at(quarters)});
    block(somewhere(50, 8), {.conveyor = 40 * hand});
    block(somewhere(16, 90), {.layers = ladder_layer});
    block({200, 150, 80, 50}, {.layers = wet});
    const ShapeId lift = block(somewhere(40, 6));

    PlatformerSettings settings = PlatformerSettings::preset(PlatformerPreset::agile);
    settings.up = ups.at(quarters);
    settings.ledge_pull_speed = settings.swim_speed = 60;
    settings.wall_climb_speed = 50;
    settings.water = wet;
    Platformer hero(world, spun({140, 40}, quarters), settings);
    hero.step(world, {.move = hand});
    PlatformerInput input;
    std::vector<Vec2> path;
    for (int tick = 0; tick < 500; ++tick) {
        const ShapeMove move{lift,
                             spun(Vec2{0.75, -0.5} * (tick / 40 % 2 == 0 ? 1 : -1), quarters)};
        world.move_shapes({&move, 1});
        if (dice.one_in(14))
            input = {hand * (dice.roll(3) - 1), dice.roll(3) - 1.0, dice.one_in(3), dice.one_in(8)};
        if (dice.one_in(200)) hero.launch(50);
        hero.step(world, input);
        path.push_back(spun(hero.box().centre(), (4 - quarters) % 4));
        const PlatformerState& s = hero.state();
        unsigned flags = 0;
        for (const bool flag : {s.climbing, s.hanging, s.wall_climbing, s.swimming, s.wall_sliding,
                                s.crouching, s.dashing, s.wall_jumped})
            flags = 2 * flags + (flag ? 1 : 0);
        seen |= flags;
    }
    return path;
}

TEST(Up, ATurnedLevelPlaysTheSame) {
    unsigned seen = 0;
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        const std::vector<Vec2> upright = played(seed, 0, seen);
        for (const int quarters : {1, 2, 3}) {
            const std::vector<Vec2> turned = played(seed, quarters, seen);
            EXPECT_EQ(std::ranges::mismatch(turned, upright).in1 - turned.begin(), 500)
                << "seed " << seed << ", quarters " << quarters;
        }
    }
    EXPECT_EQ(seen, 255U);
}

TEST(Up, ChangesInPlay) {
    World world;
    for (const Box& wall : {Box{0, 100, 100, 9}, Box{0, -9, 100, 9}, Box{100, 0, 9, 100}})
        world.add_shape(*Shape::rectangle(wall));
    Platformer hero(world, {50, 100});
    const auto fall = [&](Direction way) {
        EXPECT_TRUE(hero.set_settings(world, {.up = way}));
        for (int tick = 0; tick < 60; ++tick) hero.step(world, {});
        EXPECT_TRUE(hero.state().grounded);
        return hero.box();
    };
    EXPECT_EQ(fall(Direction::down), (Box{44, 0, 12, 16}));
    EXPECT_EQ(fall(Direction::left), (Box{84, 2, 16, 12}));
    hero.step(world, {.move = 1, .jump = true});
    EXPECT_LT(hero.state().velocity.x, 0);
    EXPECT_GT(hero.state().velocity.y, 0);
    EXPECT_EQ(hero.state().facing, Direction::down);
}

} // namespace
} // namespace ledge::test
