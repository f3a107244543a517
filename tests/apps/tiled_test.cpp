// Runs the extension in the real Tiled, in a project from `ledge new`. See tiled_driver.js.
#include "apps/starter_project.hpp"

#include <gmock/gmock.h>

namespace ledge::test {
namespace {

class TiledExtension : public testing::Test {
protected:
    void SetUp() override {
        if (!is_installed("tiled")) GTEST_SKIP() << "Tiled is not installed";
        ASSERT_EQ(run_ledge_in(folder, {"new", "a game"}).status, 0);
        folder.write("home/mapeditor.org/tiled.conf",
                     "[Install]\nCheckForUpdates=false\nDisplayNews=false\n"
                     "[Scripting]\nEnabledProjects=" +
                         project + "\n");
        // Scripts are run in the order of their names.
        folder.write("a game/tiled/0_driver.js",
                     read_file(LEDGE_SOURCE_DIR "/tests/apps/tiled_driver.js"));
    }

    /// What the user is shown.
    [[nodiscard]] std::vector<std::string>
    perform(const std::string& steps, const std::string& program = LEDGE_EXECUTABLE) const {
        const std::string home = folder.path("home");
        const Process tiled({"sh", "-c", R"(exec timeout 100 tiled "$0" 2>&1)", project},
                            {"QT_QPA_PLATFORM=offscreen", "QT_MESSAGE_PATTERN=%{message}",
                             "XDG_CONFIG_HOME=" + home, "XDG_DATA_HOME=" + home,
                             "XDG_CACHE_HOME=" + home, "LEDGE_PROGRAM=" + program,
                             "LEDGE_STEPS=" + steps});
        std::vector<std::string> shown;
        for (auto line = tiled.read_line(); line && *line != "> done"; line = tiled.read_line()) {
            if (line->starts_with("> ")) shown.push_back(line->substr(2));
        }
        return shown;
    }

    [[nodiscard]] std::string script(const std::string& body) const {
        std::string path = folder.write("script", "#!/bin/sh\n" + body + "\n");
        std::filesystem::permissions(path, std::filesystem::perms::owner_all);
        return path;
    }

    TempFolder folder;
    std::string project = folder.path("a game/game.tiled-project");
};

TEST_F(TiledExtension, SaysThatTheStarterLevelCanBeFinished) {
    EXPECT_THAT(perform(R"([["trigger", "LedgeCheck"]])"),
                testing::ElementsAre(testing::MatchesRegex(
                    "alert The level can be finished: a run of [0-9]+ ticks .* No problems.")));
}

TEST_F(TiledExtension, ListsTheDeadEndAtItsPlaceAndSaysWhatWouldHelp) {
    folder.write("a game/ledge.toml",
                 "view = 'side'\n[[rule]]\nrole = 'solid'\nbox = [170, 720, 48, 240]\n");
    EXPECT_THAT(
        perform(R"([["trigger", "LedgeCheck"]])"),
        testing::ElementsAre(
            testing::MatchesRegex(R"(error \[1\] level.tmx at [0-9]+, [0-9]+: .*no further: .*)"),
            testing::MatchesRegex("alert .*no route.*It can be finished .*")));
}

TEST_F(TiledExtension, SavesAnEditAndListsItsProblemAtItsPlace) {
    // The first coin, in column 7 of row 17, becomes a portal that leads nowhere.
    const auto shown =
        perform(R"([["retype", 3, "portal"], ["trigger", "LedgeCheck"], ["visit", 0]])");
    EXPECT_THAT(
        shown, testing::ElementsAre(testing::MatchesRegex(R"(error \[1\] level.tmx at .*portal.*)"),
                                    testing::HasSubstr("Problems: 1."), "selected 7 17"));
}

TEST_F(TiledExtension, PlaysFromTheCursorOnlyWhileItIsOnTheMap) {
    const std::string recorder = script(R"(echo "$@" >>"$0.calls")");
    EXPECT_THAT(perform(R"([["click", 600.4, 840], ["hover", -20, 30], ["trigger", "LedgePlay"],
                            ["leave"], ["trigger", "LedgePlay"]])",
                        recorder),
                testing::IsEmpty());
    const std::string play = "play " + folder.path("a game/level.tmx");
    EXPECT_EQ(read_file(recorder + ".calls"),
              play + " --set spawn=600,840\n" + play + " --set spawn=-20,30\n" + play + "\n");
}

TEST_F(TiledExtension, PassesTheProjectAndTheWorldThatHasTheMap) {
    const std::string recorder = script(R"(echo "$@" >>"$0.calls")");
    EXPECT_THAT(perform(R"([["project", "p.tiled-project"], ["world", "far.world", "cave.tmx"],
                            ["world", "near.world", "level.tmx"], ["trigger", "LedgePlay"]])",
                        recorder),
                testing::IsEmpty());
    EXPECT_EQ(read_file(recorder + ".calls"), "play near.world --level " +
                                                  folder.path("a game/level.tmx") +
                                                  " --project p.tiled-project\n");
}

TEST_F(TiledExtension, ShowsWhyALevelCannotBeRead) {
    folder.write("a game/ledge.toml", "[character]\nrun_sped = 3\n");
    EXPECT_THAT(perform(R"([["trigger", "LedgeCheck"]])"),
                testing::ElementsAre(testing::MatchesRegex("error .*ledge.toml:2.*run_sped.*"),
                                     testing::MatchesRegex("alert .*run_speed.*")));
}

TEST_F(TiledExtension, SaysWhatToDoIfLedgeIsNotThere) {
    EXPECT_THAT(perform(R"([["trigger", "LedgePlay"]])", folder.path("absent")),
                testing::ElementsAre(testing::HasSubstr("set LEDGE_PROGRAM")));
}

} // namespace
} // namespace ledge::test
