// Whole games, saved and loaded.
#include "game/playing.hpp"
#include "game/random_level.hpp"
#include "support/temp_folder.hpp"

#include <ledge/game/replay.hpp>

namespace ledge::test {
namespace {

/// Loads a save into `start` every so often, and plays that beside the game until the next.
/// Returns the size of the largest.
std::size_t expect_saves_to_hold(const Game& start, int ticks, int every, const auto& next_input) {
    Game game = start;
    Game loaded = start;
    std::size_t largest = 0;
    for (int tick = 0; tick < ticks; ++tick) {
        if (tick % every == 0) {
            const std::string bytes = save_state(game);
            largest = std::max(largest, bytes.size());
            loaded = start;
            EXPECT_EQ(load_state(bytes, loaded), std::nullopt);
        }
        const GameInput input = next_input(game);
        game.step(input);
        loaded.step(input);
        if (hash_state(loaded) == hash_state(game) &&
            std::ranges::equal(loaded.events(), game.events()))
            continue;
        ADD_FAILURE() << "they differ at tick " << tick;
        break;
    }
    return largest;
}

TEST(SavedGames, HaveTheSameFutureOnRandomLevels) {
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        RandomLevel random(seed);
        const Game start(seed % 2 == 0 ? random.load() : random.load_in_rooms());
        expect_saves_to_hold(start, 300, 23, [&](const Game&) { return random.next_input(); });
    }
}

TEST(SavedGames, OfIslandsAreUnderTwoKilobytesAllTheWay) {
    const std::string root = LEDGE_GAME_FILES "/../../..";
    const Result<Replay> replay = Replay::read(read_file(root + "/tests/apps/islands.replay"), "");
    const Result<Game> start = replay->start(root + "/assets/islands/islands.tmx");
    EXPECT_LT(expect_saves_to_hold(*start, static_cast<int>(replay->ticks()), 97,
                                   [&](const Game& game) { return *replay->next_input(game); }),
              2000U);
}

TEST(SavedGames, AreRefusedAtAnotherTickRate) {
    Game slow(corridor("").load({.set = {"tick_rate=30"}}));
    const auto error = load_state(save_state(Game(corridor("").load())), slow);
    EXPECT_EQ(error.value_or(Diagnostic{}).message, "the save was made at another tick_rate");
}

TEST(SavedGames, OfVersionOneOpenWhole) {
    const std::string folder = LEDGE_GAME_FILES "/save_1/";
    Game game(*load_level(folder + "mine.world", {.load = {.read_images = false}}));
    ASSERT_EQ(load_state(read_file(folder + "halfway.save"), game), std::nullopt);
    EXPECT_EQ(game.tick(), 1200);
    EXPECT_EQ(game.level().address().level, "vault");
    EXPECT_THAT(game.looks().keys, testing::ElementsAre("gold"));
    EXPECT_FALSE(game.rooms()
                     .as_now({folder + "mine.world", "gate"})
                     ->offset_of(*game.rooms().load({folder + "mine.world", "gate"})->object(5)));
}

} // namespace
} // namespace ledge::test
