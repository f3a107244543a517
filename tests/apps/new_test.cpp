#include "apps/starter_project.hpp"

#include <ledge/level/level.hpp>

#include <gmock/gmock.h>

#include <map>

namespace ledge::test {
namespace {

namespace fs = std::filesystem;

/// Each file's bytes, and "" for each folder and link.
std::map<fs::path, std::string> contents_of(const TempFolder& folder) {
    std::map<fs::path, std::string> contents;
    for (const auto& entry : fs::recursive_directory_iterator(from_utf8(folder.path())))
        contents[entry.path()] = entry.is_regular_file() ? read_file(entry.path().string()) : "";
    return contents;
}

TEST(NewProject, HasOneLevelThatPassesAStrictCheck) {
    const TempFolder folder;
    ASSERT_EQ(run_ledge_in(folder, {"new", "my games/关卡"}).status, 0);
    EXPECT_EQ(
        std::ranges::count_if(contents_of(folder),
                              [](const auto& file) { return file.first.extension() == ".tmx"; }),
        1);
    const Printed check =
        run_ledge_in(folder, {"check", "my games/关卡/level.tmx", "--strict", "--json"});
    EXPECT_EQ(check.status, 0) << check.text;
    EXPECT_THAT(check.text, testing::HasSubstr("\"beatable\""));
}

TEST(NewProject, FindsAllItsPicturesWithinItself) {
    for (const bool classic : {false, true}) {
        const TempFolder folder;
        std::vector<std::string> arguments{"new", "game"};
        if (classic) arguments.emplace_back("--classic");
        ASSERT_EQ(run_ledge_in(folder, arguments).status, 0);
        const Result<Level> level = load_level(folder.path("game/level.tmx"));
        ASSERT_TRUE(level) << level.error().text();
        EXPECT_THAT(level->report().warnings, testing::IsEmpty());
        EXPECT_EQ(level->settings().sprite.sheet, folder.path("game/art/hero.png"));
        EXPECT_TRUE(fs::exists(level->settings().sprite.sheet));
    }
}

TEST(NewProject, ClassicIsTheBuiltInScene) {
    const TempFolder folder;
    ASSERT_EQ(run_ledge_in(folder, {"new", "--classic", "."}).status, 0);
    ASSERT_EQ(run_ledge_in(folder, {"render", "level.tmx", "-o", "ours.png"}).status, 0);
    ASSERT_EQ(run_ledge_in(folder, {"render", "classic", "-o", "built_in.png"}).status, 0);
    EXPECT_TRUE(read_file(folder.path("ours.png")) == read_file(folder.path("built_in.png")));
    EXPECT_EQ(run_ledge_in(folder, {"check", "level.tmx"}).status, 0);
}

TEST(NewProject, SharesAFolderWithOtherFiles) {
    const TempFolder folder;
    folder.write("art/mine.png", "mine");
    EXPECT_EQ(run_ledge_in(folder, {"new", "./"}).status, 0);
    EXPECT_EQ(read_file(folder.path("art/mine.png")), "mine");
    EXPECT_TRUE(fs::exists(folder.path("art/tiles.png")));
}

TEST(NewProject, ChangesNothingIfAnythingIsInTheWay) {
    // The last is found only after other files have been written.
    for (const std::string obstacle :
         {"game", "game/README.md", "game/art/sky.png", "game/tiled"}) {
        const TempFolder folder;
        folder.write(obstacle, "mine");
        const auto before = contents_of(folder);
        const Printed printed = run_ledge_in(folder, {"new", "game"});
        EXPECT_EQ(printed.status, 2);
        EXPECT_THAT(printed.text, testing::StartsWith("error: " + obstacle + ": "));
        EXPECT_TRUE(contents_of(folder) == before) << obstacle;
    }
}

TEST(NewProject, DoesNotWriteThroughALinkThatLeadsNowhere) {
    const TempFolder folder;
    fs::create_symlink("elsewhere.cpp", folder.path("main.cpp"));
    EXPECT_EQ(run_ledge_in(folder, {"new", "."}).status, 2);
    EXPECT_EQ(contents_of(folder).size(), 1U);
}

TEST(NewProject, RefusesAnEmptyName) {
    const TempFolder folder;
    EXPECT_EQ(run_ledge_in(folder, {"new", ""}).status, 2);
    EXPECT_TRUE(contents_of(folder).empty());
}

TEST(NewProject, HasATiledTypeForEveryRole) {
    const TempFolder folder;
    ASSERT_EQ(run_ledge_in(folder, {"new", "."}).status, 0);
    const std::string types = read_file(folder.path("tiled/ledge-types.xml"));
    for (const Rule& rule : default_rules()) {
        if (rule.role == Role::none) continue;
        EXPECT_THAT(types, testing::HasSubstr("<objecttype name=\"" +
                                              std::string(name_of(rule.role)) + "\""));
    }
}

} // namespace
} // namespace ledge::test
