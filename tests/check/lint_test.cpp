#include "support/mechanic_scenes.hpp"

#include <ledge/check/lint.hpp>
#include <ledge/image/image.hpp>

#include <gmock/gmock.h>

namespace ledge::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

/// Its problems, a line each: "error portal_into_wall 16,0: the message".
std::string linted(const Level& level) {
    std::string text;
    for (const Problem& problem : lint_level(level)) {
        EXPECT_FALSE(problem.diagnostic.file.empty());
        text += (problem.severity == Severity::error ? "error " : "warning ") + problem.code;
        if (problem.at) {
            text += " " + std::to_string(static_cast<int>(problem.at->x)) + "," +
                    std::to_string(static_cast<int>(problem.at->y));
        }
        text += ": " + problem.diagnostic.message + "\n";
    }
    return text;
}

std::string linted(const Rows& rows) {
    return linted(load_drawn(drawn_level(rows)));
}

/// A sound level, with these objects too.
std::string linted_with(const std::string& objects) {
    Sketch sketch = drawn_level({"........", "........", "S......E", "########"});
    // The linter loads other maps, so the files must outlast the loading.
    const MemoryFiles files{{"a.tmx", sketch.objects("More", objects).tmx()}};
    LevelOptions options{.set = {"view=side"}};
    options.load.files = &files;
    options.load.read_images = false;
    return linted(*load_level("a.tmx", options));
}

auto is_one(const std::string& start) {
    return AllOf(testing::StartsWith(start),
                 testing::ResultOf(
                     [](const std::string& text) { return std::ranges::count(text, '\n'); }, 1));
}

TEST(Lint, ASoundLevelHasNoProblems) {
    EXPECT_EQ(linted({"L..M..-H..o.", "S.P./#xH.TBE", "##~<########"}), "");
}

TEST(Lint, ASpawnInsideASolid) {
    const auto sunk_by = [](int depth) {
        return linted(load_drawn(drawn_level({"..", "##", "##"}).player(8, 16 + depth)));
    };
    EXPECT_EQ(sunk_by(1), "");
    EXPECT_THAT(sunk_by(5), is_one("warning spawn_in_solid 8,21"));
    EXPECT_EQ(sunk_by(16),
              "error spawn_in_solid 8,32: object \"player\" in layer \"Start here\" at 8, 32 is a "
              "spawn inside something solid, so the character starts at 8, 16 instead; move it "
              "to where 12 by 16 px are free\n");
    EXPECT_THAT(sunk_by(500), is_one("error spawn_over_pit"));
}

TEST(Lint, ASpawnOverAPitOrAHazard) {
    EXPECT_THAT(linted({"S.", ".#"}), is_one("error spawn_over_pit 8,16"));
    EXPECT_THAT(linted(load_drawn(drawn_level({"S.", ".#"}), {"edges.bottom=open"})),
                is_one("error spawn_over_pit"));
    EXPECT_THAT(linted({"S.", "..", "^.", "##"}), is_one("error spawn_on_hazard 8,16"));
    EXPECT_EQ(linted({"S.", "..", "..", "##"}), "");
}

TEST(Lint, DoorsAndLiftsThatLeadNowhere) {
    const std::string place = "x='32' y='16' width='16' height='16' ";
    EXPECT_THAT(linted({"SP", "##"}), is_one("error portal_to_nowhere 16,0"));
    EXPECT_THAT(linted_with(object(place + "type='portal'", property("map", "gone.tmx"))),
                AllOf(is_one("error portal_to_nowhere 32,16"), HasSubstr("gone.tmx")));
    EXPECT_THAT(linted_with(object(place + "type='exit'", property("map", "gone.tmx"))),
                is_one("error exit_to_nowhere 32,16"));
    EXPECT_THAT(linted_with(object(place + "type='moving_platform'")),
                is_one("error platform_without_path 32,16"));
}

TEST(Lint, APortalIntoAWall) {
    EXPECT_THAT(linted_with(object("x='32' y='16' width='16' height='16' type='portal'",
                                   property("target", "in")) +
                            object("name='in' x='64' y='48' width='16' height='16'")),
                AllOf(is_one("error portal_into_wall 32,16"), HasSubstr("to 72, 64")));
}

TEST(Lint, AnExitThatIsWalledIn) {
    EXPECT_THAT(linted({"...##.", "S.#.E#", "######"}), is_one("warning exit_walled_in 64,16"));
    EXPECT_THAT(linted({"...##", "S.#.E", "#####"}), is_one("warning exit_walled_in"));
    EXPECT_EQ(linted({"....#.", "S.#.E#", "######"}), "");
    EXPECT_EQ(linted({"...##.", "S.x.E#", "######"}), "");
    EXPECT_EQ(linted({"...##.", "SP#TE#", "######"}), "");
    EXPECT_EQ(linted({"...##.", "SE#.E#", "######"}), "");
    EXPECT_EQ(linted({"#####", "#S.E#", "#####"}), "");
}

TEST(Lint, GapsAndStepsOfAPixelOrLess) {
    const auto beside = [](const std::string& x, const std::string& y,
                           const std::string& type = "solid") {
        const std::string size = "' width='16' height='8' type='" + type + "'";
        return linted_with(object("name='a' x='32' y='8" + size) +
                           object("name='b' x='" + x + "' y='" + y + size));
    };
    EXPECT_EQ(beside("48", "8"), "");
    EXPECT_EQ(beside("47.5", "8"), "");
    EXPECT_EQ(beside("49.25", "8"), "");
    EXPECT_EQ(beside("48", "9.25"), "");
    EXPECT_THAT(beside("49", "8"),
                AllOf(is_one("warning hairline_gap 48,8"), HasSubstr("of 1 px")));
    EXPECT_THAT(beside("48.25", "8"),
                AllOf(HasSubstr("\"a\""), HasSubstr("\"b\""), HasSubstr("0.25 px")));
    EXPECT_THAT(beside("48.5", "8", "one_way"), is_one("warning hairline_gap"));
    EXPECT_THAT(beside("48", "7"), is_one("warning hairline_step 48,7"));
    EXPECT_THAT(beside("40", "8.5"), is_one("warning hairline_step 48,8"));
    EXPECT_THAT(beside("80", "39.5"), is_one("warning hairline_gap"));
}

TEST(Lint, ASlipInATilesShapeIsToldOnce) {
    Sketch sketch = drawn_level({"S.......", "########"});
    sketch.tile(9, "type='solid'", shapes(object("x='0' y='0.5' width='16' height='15.5'")));
    EXPECT_THAT(linted(load_drawn(sketch.layer("Wall", {".#9#9#9#", "........"}))),
                is_one("warning hairline_step"));
}

TEST(Lint, BrokenPolygons) {
    const auto polygon = [](const std::string& points) {
        return linted_with(
            object("type='solid' name='p' x='40' y='4'", "<polygon points='" + points + "'/>"));
    };
    EXPECT_EQ(polygon("0,0 16,0 16,16"), "");
    EXPECT_THAT(
        polygon("0,0 16,16 16,0 0,16"),
        AllOf(
            is_one("warning broken_polygon 40,4: object \"p\" in layer \"More\" at 40, 4 crosses"),
            HasSubstr("move its points")));
    EXPECT_THAT(polygon("0,0 8,8 16,16"), is_one("warning broken_polygon 40,4"));
    EXPECT_THAT(polygon("0,0 0,0 0,0"), is_one("warning broken_polygon 40,4"));
}

TEST(Lint, MissingAndMisplacedFiles) {
    const auto beside = [](const std::string& picture) {
        const MemoryFiles files{{"a.tmx", drawn_level({"S.", "##"}).tmx()},
                                {picture, *encode_png(Image(144, 16))}};
        LevelOptions options{.set = {"view=side"}};
        options.load.files = &files;
        return linted(*load_level("a.tmx", options));
    };
    EXPECT_EQ(beside("tiles.png"), "");
    EXPECT_THAT(beside("Tiles.png"), is_one("warning misplaced_file"));
    EXPECT_THAT(beside("other.png"),
                AllOf(is_one("warning missing_file 0,16: image \"tiles.png\""),
                      HasSubstr("by tile 0 in layer \"Ground\" at 0, 16; put the file there")));
}

TEST(Lint, RoleNamesThatAreNearlyRight) {
    const auto of_class = [](const std::string& name) {
        return linted_with(object("x='32' y='0' width='16' height='16' type='" + name + "'"));
    };
    for (const auto& [typed, meant] : {std::pair{"checkpiont", "checkpoint"},
                                       {"Hazzard", "hazard"},
                                       {"exti", "exit"},
                                       {"lader", "ladder"},
                                       {"MovingPlatfrom", "moving_platform"}}) {
        EXPECT_THAT(of_class(typed),
                    AllOf(is_one("warning misspelled_role 32,0"),
                          HasSubstr("did you mean \"" + std::string(meant) + "\"?")));
    }
    for (const char* word : {"star", "string", "edit", "ball", "layer", "enemy", "exit2", "Coins"})
        EXPECT_EQ(of_class(word), "") << word;
}

TEST(Lint, ListsTheClassesThatHaveNoRole) {
    Sketch sketch = drawn_level({"L.M.....", "S.P.T..E", "########"});
    sketch.objects("More", object("type='key'") + object("type='door' name='red'") +
                               object("type='key'") + object("name='sign'") + object("x='1'"));
    EXPECT_THAT(ignored_classes(load_drawn(sketch)),
                testing::ElementsAre(IgnoredClass{"door", 1}, IgnoredClass{"key", 2},
                                     IgnoredClass{"sign", 1}));
}

TEST(Lint, FindsADoorThatNothingOpensAndASwitchThatDoesNothing) {
    EXPECT_THAT(linted(load_mechanics({"SKD5E", "#####"})),
                AllOf(HasSubstr("warning door_never_opens 32,0"), HasSubstr(R"(with the id "a")"),
                      HasSubstr("warning switch_without_target 48,0")));
    for (const char* row : {"Sk.DE", "S1.DE"})
        EXPECT_EQ(linted(load_mechanics({row, "#####"})), "");
}

} // namespace
} // namespace ledge::test
