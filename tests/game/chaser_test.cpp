#include "game/playing.hpp"

#include <array>
#include <random>
#include <thread>

namespace ledge::test {
namespace {

/// The chaser is behind a wall that it has to jump, or to walk round.
Sketch kennel(const std::string& range, const std::string& more = "") {
    return corridor(
        thing("chaser", 9, 3, {{"range", range}}) + more,
        {"............", "............", "......#.....", "......#.....", "############"});
}

TEST(Chasers, SleepUntilTheCharacterIsInRangeAndGoHomeWhenItLeaves) {
    Game game(kennel("64").load());
    EXPECT_EQ(play(game, 30), "");
    EXPECT_TRUE(game.chasers().empty());
    play(game, 40, {.right = true});
    play(game, 15);
    ASSERT_EQ(game.chasers().size(), 1);
    const Chaser chaser = game.chasers()[0];
    EXPECT_LT(chaser.box.x, 144);
    EXPECT_EQ(game.level().offset_of(*chaser.object),
              chaser.box.feet() - chaser.object->box.feet());

    ASSERT_TRUE(game.teleport({8, 64}));
    play(game, 200);
    EXPECT_TRUE(game.chasers().empty());
    EXPECT_EQ(game.level().offset_of(*chaser.object), Vec2{});
}

TEST(Chasers, GetPastAWallAndKnockTheCharacterBackInEitherView) {
    for (const std::string view : {"view=side", "view=top"}) {
        Game game(kennel("200").load({.set = {view, "spawn=60,40"}}));
        ASSERT_GT(play_until(game, GameEvent::Type::hit), 0) << view;
        const Box before = game.box();
        EXPECT_THAT(play(game, 40), testing::Not(testing::HasSubstr("hit"))) << "it rests";
        EXPECT_GT(std::abs(game.box().x - before.x) + std::abs(game.box().y - before.y), 16);
    }
}

/// The chaser is behind a wall with bomb 405 before it.
Sketch walled_kennel(const std::string& range) {
    return Sketch()
        .tile(2, "type='breakable'")
        .layer("Ground",
               {"############", "......2.....", "......2.....", "......2.....", "############"})
        .player(8, 64)
        .objects("Things", thing("chaser", 9, 3, {{"range", range}}) + thing("bomb", 5, 3));
}

TEST(Chasers, FindTheWayThatABombOpens) {
    Game game(walled_kennel("200").load());
    EXPECT_EQ(play(game, 200), "");
    ASSERT_TRUE(game.light(game.level().object(405)->shapes[0]));
    EXPECT_GT(play_until(game, GameEvent::Type::hit), 60);
}

TEST(Chasers, KnowOfABlastOnlyInTheCopyOfTheGameThatHadIt) {
    const Level level = walled_kennel("200").load();
    Game calm(level);
    Game blasted = calm;
    ASSERT_TRUE(blasted.light(level.object(405)->shapes[0]));
    ASSERT_GT(play_until(blasted, GameEvent::Type::hit), 0);
    Game alone(level);
    EXPECT_EQ(play(calm, 100), play(alone, 100));
    EXPECT_EQ(state_hash(calm), state_hash(alone));
}

TEST(Chasers, PlayAlikeInCopiesOnSeveralThreads) {
    const auto play_from = [](Game game, std::size_t seed) {
        std::mt19937 random(static_cast<unsigned>(seed));
        Hash hash;
        for (int round = 0; round < 30; ++round) {
            if (round == 5) game.light(game.level().object(405)->shapes[0]);
            play(
                game, 15,
                {.left = random() % 3 == 0, .right = random() % 2 == 0, .jump = random() % 2 == 0});
            game.hash_into(hash);
        }
        return hash.value();
    };
    for (const std::string view : {"view=side", "view=top"}) {
        const Level level = walled_kennel("120").load({.set = {view}});
        const Game shared(level);
        std::array<std::uint64_t, 4> hashes{};
        std::vector<std::thread> threads;
        threads.reserve(hashes.size());
        for (std::size_t i = 0; i < hashes.size(); ++i)
            threads.emplace_back([&, i] { hashes[i] = play_from(shared, i); });
        for (std::thread& thread : threads) thread.join();
        for (std::size_t i = 0; i < hashes.size(); ++i)
            EXPECT_EQ(hashes[i], play_from(Game(level), i)) << view;
    }
}

TEST(Chasers, ArePartOfASnapshot) {
    Game game(kennel("200").load());
    Game saved = game;
    for (int round = 0; round < 10; ++round) {
        saved = game;
        const GameInput input{.right = round % 3 == 0, .jump = round % 2 == 0};
        const std::string events = play(game, 40, input);
        EXPECT_EQ(play(saved, 40, input), events);
        ASSERT_EQ(state_hash(saved), state_hash(game));
    }
}

} // namespace
} // namespace ledge::test
