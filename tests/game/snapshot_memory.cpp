// Part of the program that counts allocations.
#include "game/playing.hpp"
#include "support/allocations.hpp"

namespace ledge::test {
namespace {

/// A level with a lift, a bomb and a breakable wall, and a long row of coins that have been taken.
Game well_into_a_level() {
    std::string things = thing("checkpoint", 1, 3) + thing("bomb", 60, 3) +
                         thing("breakable", 62, 3) +
                         thing("moving_platform", 3, 0, {{"path", "rail"}}) +
                         object("name='rail' x='0' y='0'", "<polyline points='0,0 90,0'/>");
    for (int column = 2; column < 52; ++column) things += thing("coin", column, 3);
    const std::string air(200, '.');
    Game game(corridor(things, {air, air, air, air, std::string(200, '#')}).load());
    play(game, 700, {.right = true});
    return game;
}

TEST(GameSnapshots, AreUnderAKilobyteAndAllocateNothingOnceWarm) {
    Game game = well_into_a_level();
    ASSERT_EQ(game.pickups(), 50);
    ASSERT_GT(game.box().x, 63 * 16);
    std::optional<Game> saved;
    EXPECT_LT(sizeof(Game) + bytes_allocated_by([&] { saved.emplace(game); }), 1024);

    const auto roll_back = [&] {
        for (int tick = 0; tick < 100; ++tick) {
            *saved = game;
            game.step({.left = true, .jump = tick % 2 == 0});
            game = *saved;
            game.step({.right = true, .jump = tick % 50 < 25});
        }
    };
    roll_back();
    EXPECT_EQ(bytes_allocated_by(roll_back), 0);
}

/// Making paths, or mending them, takes far more memory than anything else in a tick.
TEST(Chasers, WakeWithoutMakingPathsAndMendThemOnceAfterABlast) {
    const std::string air(40, '.');
    const std::string ledges = "....................##...##...##...##...";
    Game game(corridor(thing("chaser", 30, 3) + thing("bomb", 27, 0) + thing("breakable", 28, 1),
                       {air, air, ledges, air, std::string(40, '#')})
                  .load());
    const auto bytes_to_wake = [&] {
        game.teleport({8, 64});
        play(game, 300);
        EXPECT_TRUE(game.chasers().empty());
        game.teleport({400, 64});
        const std::size_t bytes = bytes_allocated_by([&] { game.step({}); });
        EXPECT_EQ(game.chasers().size(), 1);
        return bytes;
    };
    const std::size_t before_blast = bytes_to_wake();
    game.teleport({8, 64});
    play(game, 300);
    ASSERT_TRUE(game.light(game.level().object(127)->shapes[0]));
    const std::size_t mending = bytes_to_wake();
    EXPECT_LT(before_blast, mending / 4);
    EXPECT_LT(bytes_to_wake(), mending / 4);
}

} // namespace
} // namespace ledge::test
