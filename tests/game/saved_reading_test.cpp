// A save holds what was guessed about its maps. Here the guesses change because a picture does.
#include "game/playing.hpp"
#include "support/spiky_tiles.hpp"
#include "support/temp_folder.hpp"

#include <ledge/game/replay.hpp>

#include <set>

namespace ledge::test {
namespace {

using testing::HasSubstr;

/// Three rooms in a row. The last is not awake at the start.
class SavedReading : public testing::Test {
protected:
    SavedReading() {
        Sketch room;
        room.layer("Rocks", {"........", "........", "......2.", "########"});
        files.add("b.tmx", room.tmx());
        files.add("c.tmx", room.tmx());
        files.add("a.tmx", room.player(8, 48).tmx());
        files.add("w.world", R"({"maps": [{"fileName": "a.tmx", "x": 0, "y": 0},
            {"fileName": "b.tmx", "x": 128, "y": 0}, {"fileName": "c.tmx", "x": 256, "y": 0}]})");
        files.add("tiles.png", spiky_tiles());
    }

    void blunt_the_spikes() { files.add("tiles.png", *encode_png(Image(144, 16, white_color))); }

    [[nodiscard]] Result<Level> load(const std::string& path, const std::string& saved = "") const {
        return load_level(path,
                          {.load = {.files = &files}, .settings = {.version = 2}, .saved = saved});
    }

    /// The game that a save gives, which must be that which was saved.
    [[nodiscard]] Game reopened(const Game& game, const std::string& path = "w.world") const {
        const std::string bytes = save_state(game);
        Game again(*load(path, bytes));
        EXPECT_EQ(load_state(bytes, again), std::nullopt);
        EXPECT_EQ(hash_state(again), hash_state(game));
        return again;
    }

    static bool has_spikes(const Level& level) {
        return is_at(level, {104, 40}, layer_of(Role::hazard));
    }

    MemoryFiles files;
};

TEST_F(SavedReading, HoldsForTheRoomsThatHaveBeenAwakeAndNoOthers) {
    Game game(*load("w.world"));
    play(game, 10, {.right = true});
    blunt_the_spikes();
    Game guessed_afresh(*load("w.world"));
    ASSERT_NE(load_state(save_state(game), guessed_afresh), std::nullopt);

    Game again = reopened(reopened(game));
    EXPECT_TRUE(has_spikes(*again.rooms().load({"w.world", "b"})));
    EXPECT_FALSE(has_spikes(*again.rooms().load({"w.world", "c"})));
    EXPECT_EQ(warnings_of(again.level()), "");
    EXPECT_THAT(play(again, 90, {.right = true}), HasSubstr("die"));
}

TEST_F(SavedReading, HoldsInARoomWithItsOwnSettingsAndAfterTheGameHasMoved) {
    for (const std::string folder : {"old/", "new/"}) {
        files.add(folder + "a.tmx", corridor(thing("portal", 2, 3, {{"map", "deep/b.tmx"}})).tmx());
        files.add(folder + "deep/b.tmx", *files.read("a.tmx", 1 << 20));
        files.add(folder + "deep/ledge.toml", "edges.left = 'open'");
    }
    files.add("old/deep/tiles.png", spiky_tiles());
    Game game(*load("old/a.tmx"));
    play(game, 30, {.right = true});
    ASSERT_EQ(game.level().address().file, "old/deep/b.tmx");
    ASSERT_FALSE(has_spikes(*load("new/deep/b.tmx")));
    EXPECT_TRUE(has_spikes(reopened(game, "new/a.tmx").level()));
}

TEST_F(SavedReading, HoldsForAGameThatAReplayBegan) {
    const Replay replay = Replay::record(Game(*load("w.world")), {});
    blunt_the_spikes();
    EXPECT_TRUE(
        has_spikes(reopened(*replay.start("w.world", {.load = {.files = &files}})).level()));
}

TEST_F(SavedReading, HoldsTheLevelThatTheGameBeganIn) {
    const Game game(
        *load_level("w.world", {.load = {.files = &files}, .level = "c", .set = {"version=2"}}));
    EXPECT_EQ(load("w.world", save_state(game))->address().level, "c");
}

TEST_F(SavedReading, HoldsForALevelAfterOtherState) {
    const Level level = *load("a.tmx");
    int score = 7;
    const std::string bytes = save_state(score, level);
    blunt_the_spikes();
    Level again = *load_level("a.tmx", {.load = {.files = &files}, .saved = bytes});
    EXPECT_EQ(load_state(bytes, score, again), std::nullopt);
    EXPECT_TRUE(has_spikes(again));
    EXPECT_FALSE(has_spikes(*load("a.tmx", save_state(score))));
}

TEST_F(SavedReading, GivesWayToTheSettingsRules) {
    const std::string bytes = save_state(Game(*load("a.tmx")));
    files.add("ledge.toml", "rule = [{layer = 'Rocks', tiles = 1, role = 'solid'}]");
    Game game(*load("a.tmx", bytes));
    EXPECT_FALSE(has_spikes(game.level()));
    EXPECT_EQ(load_state(bytes, game).value_or(Diagnostic{}).message,
              "the map or its settings have changed since this was saved");
}

TEST_F(SavedReading, ThatIsDamagedIsAnErrorOrStillALevel) {
    const std::string bytes = save_state(*load("a.tmx"));
    EXPECT_EQ(load("a.tmx", "nonsense").error().message, "this is not a saved game");
    constexpr std::size_t start = 9;
    const std::size_t end = start + static_cast<unsigned char>(bytes[start]);
    std::set<std::string> causes;
    for (std::size_t i = start; i <= end; ++i) {
        std::string damaged = bytes;
        damaged[i] = static_cast<char>(damaged[i] ^ 0x44);
        EXPECT_THAT(load("a.tmx", damaged).error().message, HasSubstr("checksum is wrong"));
        detail::ArchiveJob forger{.written = damaged.substr(0, damaged.size() - 8)};
        if (const Result<Level> level = load("a.tmx", forger.finish_saving()); !level)
            causes.insert(level.error().message);
    }
    EXPECT_THAT(causes, testing::Each(testing::ContainsRegex("the save|it holds more")));
    EXPECT_THAT(causes, testing::Contains(HasSubstr("made by a newer Ledge")));
}

TEST(SavedGames, OfVersionOneKeepAReadingThatNoDetectorGives) {
    const std::string folder = LEDGE_GAME_FILES "/save_1_guessed/";
    const std::string bytes = read_file(folder + "raft.save");
    Game game(*load_level(folder + "raft.tmx", {.load = {.read_images = false}, .saved = bytes}));
    ASSERT_EQ(load_state(bytes, game), std::nullopt);
    EXPECT_EQ(game.tick(), 30);
    EXPECT_EQ(game.level().moving_platforms().size(), 1U);
    EXPECT_EQ(game.level().spawn, (Vec2{24, 48}));
}

} // namespace
} // namespace ledge::test
