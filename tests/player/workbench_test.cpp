// The designer's tools, on real files and without a window.
#include "player/levels.hpp"
#include "support/temp_folder.hpp"

#include <gmock/gmock.h>

namespace ledge::test {
namespace {

using player::Workbench;
using testing::HasSubstr;
using Command = Workbench::Command;

class Bench : public testing::Test {
protected:
    Bench() {
        save("tiles.png", white_tiles());
        save("a.tmx", corridor(thing("exit", 256)).tmx());
    }

    void open(std::vector<std::string> set = {}) {
        const auto write = [&](const std::string& path,
                               std::string_view bytes) -> std::optional<Diagnostic> {
            if (path == "locked") return Diagnostic{path, 0, "cannot write it"};
            folder.write(path, bytes);
            return std::nullopt;
        };
        bench_ = std::make_unique<Workbench>(
            *Workbench::open({folder.path("a.tmx"),
                              {.load = {.files = &disk_}, .set = std::move(set)},
                              false,
                              false,
                              write}));
        bench_->player().resize({320, 200});
    }

    /// Each save is a second after the last, however coarse the disk's clock.
    void save(const std::string& name, const std::string& bytes) {
        std::filesystem::last_write_time(from_utf8(folder.write(name, bytes)),
                                         clock_ += std::chrono::seconds(1));
    }

    void play(int ticks, const GameInput& input = {}) {
        for (int i = 0; i < ticks; ++i) bench_->play(1 / 60.0, [&] { return player::Held{input}; });
    }

    void turn(std::string_view name, double value) {
        const std::vector<player::Dial> dials = player::dials_of(game());
        bench_->turn(*std::ranges::find(dials, name, &player::Dial::name), value);
        bench_->settle_tuning();
    }

    [[nodiscard]] Workbench& bench() { return *bench_; }
    [[nodiscard]] const Game& game() { return bench_->player().game(); }
    [[nodiscard]] const PlatformerSettings& hero() { return game().platformer()->settings(); }

    [[nodiscard]] std::uint64_t hash() {
        Hash hash;
        game().hash_into(hash);
        return hash.value();
    }

    TempFolder folder;

private:
    DiskFiles disk_;
    std::filesystem::file_time_type clock_ = std::filesystem::file_time_type::clock::now();
    std::unique_ptr<Workbench> bench_;
};

TEST_F(Bench, ASavedMapIsPlayedOnFromTheSamePlace) {
    open();
    play(30, {.right = true});
    play(10);
    const Box box = game().box();
    save("a.tmx", corridor(thing("solid", 128)).tmx());
    play(30);
    EXPECT_EQ(game().box(), box);
    play(60, {.right = true});
    EXPECT_EQ(game().box().right(), 128);

    save("a.tmx", corridor(thing("solid", 112)).tmx());
    play(30);
    EXPECT_FALSE(game().level().world.overlap(game().box()));
    EXPECT_NEAR(game().box().x, 116, 16);
}

TEST_F(Bench, EveryKindOfFileIsWatchedAndABrokenOneLeavesTheLastGoodLevel) {
    std::string map = corridor(object("template='t.tx' x='200' y='48'")).tmx();
    map.insert(map.find("<layer"), "<tileset firstgid='20' source='more.tsx'/>");
    const std::map<std::string, std::string> good{
        {"a.tmx", map},
        {"more.tsx",
         "<tileset name='m' tilewidth='16' tileheight='16'><image source='tiles.png'/></tileset>"},
        {"t.tx", "<template><object type='coin' width='8' height='8'/></template>"},
        {"tiles.png", white_tiles()},
        {"hero.png", white_tiles()},
        {"ledge.toml", "sprite.sheet = 'hero.png'"}};
    for (const auto& [name, bytes] : good) save(name, bytes);
    open();
    for (const auto& [name, bytes] : good) {
        play(5, {.right = true});
        const std::int64_t tick = game().tick();
        save(name, bytes.substr(0, bytes.size() / 2));
        play(30);
        EXPECT_THAT(bench().error(), HasSubstr(name));
        EXPECT_EQ(game().tick(), tick + 30);
        const Box box = game().box();
        save(name, bytes);
        play(30);
        EXPECT_EQ(bench().error(), "");
        EXPECT_EQ(game().box(), box);
    }
}

TEST_F(Bench, FilesThatWereNotThereAreWatchedToo) {
    std::filesystem::remove(from_utf8(folder.path("tiles.png")));
    open();
    save("ledge.toml", "character.run_speed = 33");
    play(30);
    EXPECT_EQ(hero().run_speed, 33);
    EXPECT_THAT(warnings_of(game().level()), HasSubstr("tiles.png"));
    save("tiles.png", white_tiles());
    play(30);
    EXPECT_EQ(warnings_of(game().level()), "");
}

TEST_F(Bench, AReloadKeepsTheCharacterInTheMapThatAPortalLedTo) {
    save("a.tmx", corridor(thing("portal", 48, property("map", "b.tmx"))).tmx());
    save("b.tmx", corridor().tmx());
    open();
    play(40, {.right = true});
    save("b.tmx", corridor(thing("solid", 160)).tmx());
    play(120, {.right = true});
    EXPECT_EQ(game().level().map().name, "b");
    EXPECT_EQ(game().box().right(), 160);
    bench().obey(Command::restart);
    EXPECT_EQ(game().level().map().name, "a");
}

TEST_F(Bench, RewindingAndPlayingOnGivesTheSameGame) {
    open();
    play(20, {.right = true});
    play(20, {.jump = true});
    const std::uint64_t first = hash();
    bench().set_rewinding(true);
    play(10);
    bench().set_rewinding(false);
    EXPECT_EQ(game().tick(), 20);
    play(20, {.jump = true});
    EXPECT_EQ(hash(), first);
}

TEST_F(Bench, ARecordingLeavesOutWhatWasRewoundAndCanBeWatched) {
    open();
    play(9, {.left = true});
    bench().obey(Command::record);
    play(30, {.stick = {0.3, 0}});
    play(1, {.jump = true});
    bench().obey(Command::step_back);
    bench().obey(Command::pause);
    play(300, {.right = true});
    const std::uint64_t recorded = hash();
    const std::string text = read_file(folder.path("a-1.replay"));
    EXPECT_THAT(text, testing::ContainsRegex("\n\n30 stick=0.3,0\n[0-9]+ right\n\n"));

    bench().obey(Command::watch);
    play(300, {.left = true});
    EXPECT_EQ(hash(), recorded);
    EXPECT_FALSE(bench().differed());

    const std::string other = std::string(text).replace(text.find("stick=0.3"), 9, "stick=0.2");
    ASSERT_FALSE(bench().watch(*Replay::read(other, "r")));
    play(61);
    EXPECT_THAT(bench().error(), HasSubstr("differs from the replay at tick 60"));
}

TEST_F(Bench, ARecordingIsNotLostToAReloadOrToAFileThatCannotBeWritten) {
    open();
    bench().record("locked");
    play(20, {.right = true});
    save("a.tmx", corridor().tmx());
    play(30);
    EXPECT_THAT(read_file(folder.path("a-1.replay")), HasSubstr("\n20 right\n"));
    EXPECT_FALSE(bench().stop_recording());
}

TEST_F(Bench, TuningLastsThroughRewindRestartAndReloadUntilItIsReverted) {
    open();
    play(10);
    turn("jump_height", 200);
    EXPECT_GT(hero().max_fall_speed, 400);
    bench().obey(Command::step_back);
    EXPECT_EQ(hero().jump_height, 200);
    bench().obey(Command::restart);
    save("ledge.toml", "character.run_speed = 33");
    play(30);
    EXPECT_EQ(hero().run_speed, 33);
    EXPECT_EQ(hero().jump_height, 200);
    bench().revert_tuning();
    EXPECT_EQ(hero().jump_height, 56);
}

TEST_F(Bench, AClickedThingIsGivenAnotherRoleInTheSettingsFile) {
    save("ledge.toml", "# Mine\r\nversion = 1");
    open();
    const player::Frame& frame = bench().frame();
    const Box cell = frame.viewport.to_screen(Box{96, 64, 16, 16});
    bench().inspect(cell.centre() + Vec2{frame.place.x, frame.place.y});
    ASSERT_EQ(bench().inspected().size(), 2U);
    EXPECT_EQ(bench().inspected()[0].box, (Box{96, 64, 16, 16}));
    bench().give_role(0, Role::one_way);
    EXPECT_THAT(read_file(folder.path("ledge.toml")),
                testing::StartsWith("# Mine\r\nversion = 1\r\n\r\n[[rule]]\r\n"));
    EXPECT_EQ(bench().inspected()[0].role, Role::one_way);
    EXPECT_FALSE(game().level().world.overlap({100, 68, 4, 4}));
}

TEST_F(Bench, SavingWritesOnlyWhatWasChanged) {
    open({"character.run_speed=50"});
    turn("run_speed", 77);
    turn("width", 9);
    turn("width", 12);
    turn("extra_jumps", 2);
    bench().save_tuning();
    EXPECT_EQ(read_file(folder.path("ledge.toml")),
              "version = 1\n\n[character]\nextra_jumps = 2\nrun_speed = 77\n");
    bench().obey(Command::restart);
    EXPECT_EQ(hero().run_speed, 77);

    bench().choose_preset("agile");
    EXPECT_EQ(hero().dash_distance, 48);
    save("ledge.toml", "[half");
    bench().save_tuning();
    EXPECT_THAT(bench().error(), HasSubstr("not TOML"));
    EXPECT_EQ(read_file(folder.path("ledge.toml")), "[half");
    save("ledge.toml", "# Mine");
    bench().save_tuning();
    EXPECT_EQ(read_file(folder.path("ledge.toml")), "# Mine\n\n[character]\npreset = \"agile\"\n");
}

TEST_F(Bench, TheCheckRunsBesideThePlayAndItsRouteCanBeWatched) {
    save("a.tmx", Sketch()
                      .layer("Ground", {"....", "####"})
                      .player(8, 16)
                      .objects("Doors", object("type='exit' x='32' y='0' width='16' height='16'"))
                      .tmx());
    open({"edges.top=wall"});
    const std::size_t plain = bench().frame().level.size();
    bench().obey(Command::check);
    for (int i = 0; i < 100'000 && bench().status().find("beatable") == std::string::npos; ++i)
        play(1);
    EXPECT_GT(bench().frame().level.size(), plain);
    bench().obey(Command::watch_route);
    bench().obey(Command::check);
    play(100);
    EXPECT_TRUE(game().finished());
    EXPECT_FALSE(bench().differed());
}

TEST_F(Bench, AQuickSaveIsLoadedAgainAndAMissingOneChangesNothing) {
    open();
    play(30, {.right = true});
    const std::uint64_t saved = hash();
    const std::filesystem::path before = std::filesystem::current_path();
    std::filesystem::current_path(from_utf8(folder.path()));
    bench().obey(Command::quick_load);
    EXPECT_THAT(bench().error(), HasSubstr("a.ledge-save"));
    EXPECT_EQ(hash(), saved);
    bench().obey(Command::quick_save);
    play(30, {.left = true});
    bench().obey(Command::quick_load);
    std::filesystem::current_path(before);
    EXPECT_EQ(bench().error(), "");
    EXPECT_EQ(hash(), saved);
}

TEST_F(Bench, AQuickSaveIsLoadedInTheLevelThatAnExitLedTo) {
    const std::filesystem::path before = std::filesystem::current_path();
    std::filesystem::current_path(from_utf8(folder.path()));
    save("a.tmx", corridor(thing("exit", 16, property("map", "b.tmx"))).tmx());
    save("b.tmx", corridor(thing("KillingZone", 128)).tmx());
    open({"version=2"});
    play(300);
    const std::uint64_t saved = hash();
    bench().obey(Command::quick_save);
    play(10, {.right = true});
    bench().obey(Command::quick_load);
    std::filesystem::current_path(before);
    EXPECT_EQ(bench().error(), "");
    EXPECT_EQ(game().level().map().name, "b");
    EXPECT_EQ(hash(), saved);
}

TEST_F(Bench, AQuickSaveKeepsItsReadingUntilARestart) {
    const std::filesystem::path before = std::filesystem::current_path();
    std::filesystem::current_path(from_utf8(folder.path()));
    save("a.tmx", corridor(thing("KillingZone", 128)).tmx());
    open({"version=2"});
    play(10, {.right = true});
    const std::uint64_t saved = hash();
    bench().obey(Command::quick_save);
    open();
    const std::uint64_t start = hash();
    bench().obey(Command::quick_load);
    std::filesystem::current_path(before);
    EXPECT_EQ(bench().error(), "");
    EXPECT_EQ(hash(), saved);
    EXPECT_TRUE(is_at(game().level(), game().level().objects().back().box.centre(),
                      layer_of(Role::hazard)));
    EXPECT_FALSE(bench().frame().level.empty());
    bench().obey(Command::restart);
    EXPECT_EQ(hash(), start);
}

} // namespace
} // namespace ledge::test
