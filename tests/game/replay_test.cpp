#include "support/corpus.hpp"
#include "support/sketch.hpp"
#include "support/temp_folder.hpp"

#include <ledge/game/replay.hpp>

#include <gmock/gmock.h>

#include <filesystem>
#include <limits>
#include <random>

namespace ledge::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

std::string replaced(std::string text, const std::string& from, const std::string& to) {
    return text.replace(text.find(from), from.size(), to);
}

/// The first difference, or "" if there is none.
std::string play_through(const Replay& replay, Game& game) {
    while (!replay.difference(game)) {
        const std::optional<GameInput> input = replay.next_input(game);
        if (!input) return "";
        game.step(*input);
    }
    return replay.difference(game).value_or(Diagnostic{}).text();
}

class Replays : public testing::Test {
protected:
    Replays() { files.add("a.tmx", map.tmx()); }

    [[nodiscard]] LevelOptions options(LevelOptions more = {}) const {
        more.load = {.files = &files, .read_images = false};
        return more;
    }

    [[nodiscard]] std::string record(const std::string& script,
                                     const LevelOptions& more = {}) const {
        const Result<Replay> bare = Replay::read(script, "");
        return Replay::record(*bare->start("a.tmx", options(more)), bare->script()).text();
    }

    /// The error or the first difference.
    [[nodiscard]] std::string outcome(const std::string& text, const std::string& path = "a.tmx") {
        const Result<Replay> replay = Replay::read(text, "r");
        if (!replay) return replay.error().text();
        Result<Game> game = replay->start(path, options());
        if (!game) return game.error().text();
        warnings.clear();
        for (const Diagnostic& warning : replay->warnings(*game)) warnings += warning.text();
        return play_through(*replay, *game);
    }

    Sketch map = Sketch()
                     .layer("Ground", {"....................", "....................",
                                       "..............#.....", "####################"})
                     .player(24, 48);
    MemoryFiles files;
    std::string warnings;
};

TEST_F(Replays, HoldTheScriptAndAHashEverySixtyTicksAndAtTheEnd) {
    const std::string text = record("30\n40 right\n5 right\n0 up\n50 jump right");
    EXPECT_THAT(text, StartsWith("ledge replay 1\nsimulation 2\nlevel "));
    EXPECT_THAT(text, HasSubstr("\nset character.run_speed = 120\n"));
    EXPECT_THAT(text,
                testing::ContainsRegex("\n30\n45 right\n50 right jump\n\nhash 60 [0-9a-f]{16}\n"
                                       "hash 120 [0-9a-f]{16}\nend 125 [0-9a-f]{16}\n$"));
    EXPECT_EQ(Replay::read(text, "")->text(), text);
    for (const char* script : {"", "59", "60 right", "61 right", "120 left"})
        EXPECT_EQ(outcome(record(script)) + warnings, "") << script;
}

TEST_F(Replays, PlayTheSameWhateverTheSettingsFileSaysLater) {
    files.add("ledge.toml", "character.run_speed = 33.3");
    const std::string text = record("100 right");
    for (const char* toml : {"tick_rate = 30", "rule = [{layer = 'Ground', role = 'none'}]", "["}) {
        files.add("ledge.toml", toml);
        EXPECT_EQ(outcome(text), "") << toml;
    }
}

TEST_F(Replays, KeepEverySettingAndRuleExactly) {
    const std::string odd = "森 \"#\\\t', {x}";
    files.add("a.tmx", map.layer("森 &quot;#\\&#9;&apos;, {x}", {"#"}).tmx());
    Settings settings{
        .tick_rate = 50, .spawn = Vec2{0.1, -1.0 / 3}, .solid = {odd}, .guess = false};
    settings.edges.top = Edge::pit;
    settings.character.jump_time = 0.1 + 0.2;
    settings.rules.push_back({Role::one_way, odd, "l", "c", "p", "", "t", 2, 5, 7, 0x8000'0002,
                              Direction::left, true, Rule::Rank::weak});
    for (int i = 0; i < 40; ++i) settings.rules.push_back({Role::exit, "e" + std::to_string(i)});

    const Result<Replay> replay = Replay::read(record("1", {.settings = settings}), "r");
    ASSERT_TRUE(replay) << replay.error().text();
    const Level level = replay->start("a.tmx", options())->level();
    const Level first = *load_level("a.tmx", options({.settings = settings}));
    EXPECT_EQ(level.platformer(), first.platformer());
    Settings expected = first.settings();
    expected.character = level.settings().character;
    expected.settled = {"a"};
    EXPECT_EQ(level.settings(), expected);
}

TEST_F(Replays, KeepAStickToTheBit) {
    std::mt19937 random(5);
    const auto axis = [&] { return (static_cast<int>(random() % 65535) - 32767) / 32767.0; };
    std::vector<ScriptRun> script;
    script.reserve(200);
    for (int i = 0; i < 200; ++i) script.push_back({1, {.stick = {axis(), axis()}}});
    const Game game(map.load());
    const std::string text = Replay::record(game, script).text();
    EXPECT_THAT(Replay::read(text, "")->script(), testing::ElementsAreArray(script));
    EXPECT_EQ(outcome(text), "");

    using Limits = std::numeric_limits<double>;
    script = {{9, {.stick = {Limits::quiet_NaN(), 7}}},
              {9, {.stick = {-Limits::infinity(), Limits::denorm_min()}}}};
    EXPECT_THAT(Replay::record(game, script).text(), HasSubstr("9 stick=0,1\n9 stick=-1,0\n"));
}

TEST_F(Replays, SayWhenTheyFirstDiffer) {
    const std::string text = record("70\n20 right\n100");
    EXPECT_THAT(outcome(replaced(text, "20 right", "20 left")),
                testing::MatchesRegex("r:[0-9]+: .* at tick 120: .* ticks 61 to 120"));
    EXPECT_THAT(outcome(replaced(text, "\n100\n", "\n99\n1 jump\n")), HasSubstr("at tick 190"));
}

TEST_F(Replays, WarnOfAnotherMapButNotOfAnotherPathOrLineEnd) {
    const std::string text = record("200 right");
    files.add("else/where.tmx", replaced(map.tmx(), "\n", "\r\n\r\n"));
    EXPECT_EQ(outcome(text, "else/where.tmx") + warnings, "");
    files.add("a.tmx", replaced(map.tmx(), "0,1,0", "0,0,0"));
    EXPECT_THAT(outcome(text), HasSubstr("differs"));
    EXPECT_EQ(warnings, R"(r:3: the map "a" has changed since this was recorded)");
}

TEST_F(Replays, RememberWhichMapOfAWorldEvenIfTwoShareAName) {
    files.add("b/a.tmx", replaced(map.tmx(), "x='24'", "x='90'"));
    files.add("c.tmx", replaced(map.tmx(), "x='24'", "x='60'"));
    files.add("w.world", R"({"type": "world", "maps": [{"fileName": "a.tmx", "x": 0, "y": 0},
        {"fileName": "b/a.tmx", "x": 0, "y": 500}, {"fileName": "c.tmx", "x": 0, "y": 900}]})");
    for (const char* name : {"a", "b/a.tmx", "c"}) {
        const Game game(*load_level("w.world", options({.level = name})));
        const std::string text = Replay::record(game, {{{9, {.right = true}}}}).text();
        EXPECT_EQ(outcome(text, "w.world"), "") << name;
        EXPECT_EQ(warnings, "");
    }
}

TEST_F(Replays, EndAtTheExit) {
    const std::string early = record("100 right");
    files.add("a.tmx",
              map.objects("Doors", object("type='exit' x='99' y='0' width='9' height='48'")).tmx());
    const std::string text = record("100 right\n500");
    EXPECT_LT(Replay::read(text, "")->ticks(), 60);
    EXPECT_EQ(outcome(text), "");
    EXPECT_THAT(outcome(early),
                HasSubstr("it reaches the exit, and the replay goes on to tick 100"));
}

TEST_F(Replays, FollowAPortalToAMapThatWouldScaleTheCharacterOtherwise) {
    files.add("a.tmx",
              map.objects("Doors", object("type='portal' x='60' y='0' width='9' height='48'",
                                          property("map", "b.tmx")))
                  .tmx());
    files.add(
        "b.tmx",
        replaced(Sketch().layer("Ground", {"....", "....", "#...", "####"}).player(44, 96).tmx(),
                 "tilewidth='16' tileheight='16'", "tilewidth='32' tileheight='32'"));
    const Result<Replay> replay = Replay::read(record("100 right"), "r");
    Game game = *replay->start("a.tmx", options());
    EXPECT_EQ(play_through(*replay, game), "");
    EXPECT_EQ(game.level().map().name, "b");
}

TEST_F(Replays, OfAnOlderSimulationPlayUnchecked) {
    const std::string text = replaced(record("90 right"), "90 right", "90 left");
    EXPECT_EQ(outcome(replaced(text, "simulation 2", "simulation 1")), "");
    EXPECT_THAT(warnings, HasSubstr("hashes are not checked"));
}

TEST_F(Replays, ThatAreDamagedAreRefusedByLineAndCause) {
    const std::string text = record("130 right");
    const std::string hash = text.substr(text.find("hash 120"), 26);
    const std::vector<std::array<std::string, 3>> cases{
        {"replay 1", "replay 2", "reads replays of version 1, not 2"},
        {"simulation 2", "simulation 3", "use a newer Ledge"},
        {"simulation 2", "simulation 2 2", R"(should end before "2")"},
        {"simulation", "simile", R"(expected "simulation")"},
        {"level ", "level x", "fingerprint must be 16 hex digits"},
        {"\"a\"", "a", "a name in quotes"},
        {"tick_rate", "tick_rat", R"(did you mean "tick_rate"?)"},
        {"tick_rate = 60", "tick_rate = 0", "tick_rate must be"},
        {"tick_rate = 60", "tick_rate", "not TOML"},
        {"rank = ", "rang = ", R"(did you mean "rank"?)"},
        {"130 right", "130 rihgt", "no button"},
        {"130 right", "130 stick=2,0", "stick=X,Y"},
        {"hash 60 ", "hash 61 ", "expected the hash of tick 60"},
        {"hash 60 ", "hash 60 0", "16 hex digits"},
        {hash, "", "the hash of tick 120 is missing"},
        {"end 130", "end 131", "adds up to 130"},
    };
    for (const auto& [from, to, cause] : cases) {
        const std::string before = text.substr(0, text.find(from));
        const std::string error = outcome(replaced(text, from, to));
        EXPECT_THAT(error,
                    StartsWith("r:" + std::to_string(std::ranges::count(before, '\n') + 1) + ":"));
        EXPECT_THAT(error, HasSubstr(cause));
    }
    EXPECT_THAT(outcome(text + "5 left\n"), HasSubstr("nothing may follow"));
}

TEST_F(Replays, ThatAreCutShortAnywhereAreRefused) {
    const std::string text =
        record("130 right", {.settings = {.rules = {{Role::solid, "Ground"}}}});
    for (std::size_t length = 1; length + 1 < text.size(); length += length % 7 + 1) {
        const Result<Replay> replay = Replay::read(text.substr(0, length), "r");
        ASSERT_FALSE(replay) << length;
        EXPECT_GT(replay.error().line, 0);
    }
    EXPECT_THAT(outcome(text.substr(0, text.find("hash 60"))), HasSubstr("cut short"));
}

TEST_F(Replays, ReadAsWindowsSavesThem) {
    std::string text = "\xef\xbb\xbf# mine\r\n";
    for (const char c : record("70 right")) text += c == '\n' ? " # note\r\n" : std::string(1, c);
    EXPECT_EQ(outcome(text), "");
}

// Every later Ledge must open these files. Never write them anew: raise `simulation_version`.
class Version1 : public testing::Test {
protected:
    const std::string folder = LEDGE_GAME_FILES "/version_1/";
};

TEST_F(Version1, AReplayStillPlays) {
    const Result<Replay> replay = Replay::read(read_file(folder + "run.replay"), "r");
    ASSERT_TRUE(replay) << replay.error().text();
    Result<Game> game = replay->start(folder + "room.tmx");
    ASSERT_TRUE(game) << game.error().text();
    EXPECT_EQ(replay->warnings(*game).size(), simulation_version == 1 ? 0U : 1U);
    EXPECT_EQ(game->level().platformer().run_speed, 101.5);
    EXPECT_EQ(play_through(*replay, *game), "");
    EXPECT_EQ(game->pickups(), 1);
    EXPECT_TRUE(game->finished());
}

TEST_F(Version1, ASettingsFileWithEveryKeyStillMeansTheSame) {
    const Result<Level> level = load_level(folder + "room.tmx");
    ASSERT_TRUE(level) << level.error().text();
    const Result<Game> game =
        Replay::read(read_file(folder + "run.replay"), "r")->start(folder + "room.tmx");
    EXPECT_EQ(level->platformer(), game->level().platformer());
    EXPECT_EQ(level->settings().edges, game->level().settings().edges);
    EXPECT_EQ(level->settings().rules.back(), game->level().settings().rules.back());
    EXPECT_EQ(level->settings().sprite.crawl, std::vector{8});
    EXPECT_EQ(level->settings().buttons.dash.pressed, folder + "b.png");
}

TEST(RealReplays, PlayAsRecordedOnEveryMap) {
    LEDGE_NEEDS_CORPUS();
    const std::vector<ScriptRun> script{{40, {.right = true}}, {30, {.left = true, .jump = true}}};
    int played = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(corpus_folder())) {
        const std::string path = entry.path().string();
        const bool is_map =
            path.ends_with(".tmx") || path.ends_with(".ldtk") || path.ends_with(".tmj");
        if (!is_map || entry.file_size() > 100'000) continue;
        const Result<Level> level = load_level(path);
        if (!level) continue;
        const Result<Replay> replay =
            Replay::read(Replay::record(Game(*level), script).text(), path);
        ASSERT_TRUE(replay) << replay.error().text();
        Result<Game> game = replay->start(path);
        ASSERT_TRUE(game) << game.error().text();
        EXPECT_THAT(replay->warnings(*game), testing::IsEmpty());
        EXPECT_EQ(play_through(*replay, *game), "");
        ++played;
    }
    EXPECT_GT(played, 20);
}

} // namespace
} // namespace ledge::test
