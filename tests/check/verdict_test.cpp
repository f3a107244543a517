#include "check/checked.hpp"
#include "check/exhaustive.hpp"
#include "check/leaps.hpp"
#include "check/scenes.hpp"

#include <gmock/gmock.h>

namespace ledge::test {
namespace {

/// Two levels that differ only in the tile marked "?".
struct Pair {
    std::string name;
    char beatable;
    char unbeatable;
    Rows rows;
    std::vector<std::string> set;

    friend std::ostream& operator<<(std::ostream& out, const Pair& pair) {
        return out << pair.name;
    }

    [[nodiscard]] Level with(char tile) const {
        Rows drawn = rows;
        for (std::string& row : drawn) std::ranges::replace(row, '?', tile);
        return load_drawn(drawn_level(drawn), set);
    }
};

// clang-format off
std::vector<Pair> pairs() {
    const std::string low_jump = "character.jump_height=20";
    return {
        {"Jump", '.', '#', {"..E",
                            "..?",
                            "..#",
                            "..#",
                            "S.#",
                            "###"}, {"character.height=8"}},
        {"Gap", '#', '.', {"S.........E",
                           "#?.......##"}},
        {"RunUp", '#', '.', {"..S......E",
                             ".?#.....##"}, {"character.acceleration_time=1", "character.air_acceleration_time=100", "character.coyote_time=0"}},
        {"Ladder", 'H', '.', {"E.",
                              "#H",
                              "#H",
                              "#?",
                              "..",
                              "S.",
                              "##"}, {low_jump}},
        {"UpThroughAOneWay", '-', '#', {"E.",
                                        "#?",
                                        "S.",
                                        "##"}},
        {"DownThroughAOneWay", '-', '#', {"S.",
                                          "#?",
                                          "E.",
                                          "##"}},
        {"Slope", '/', '#', {"..E",
                             "S?#",
                             "###"}, {"character.jump_height=8"}},
        {"Hazard", '.', '^', {"###",
                              "S?E",
                              "###"}},
        {"Belt", '#', '<', {"####",
                            "S..E",
                            "#?##"}, {"character.run_speed=60", "character.air_acceleration_time=9", "character.jump_height=1"}},
        {"Spring", 's', '.', {"E..",
                              "#..",
                              "#..",
                              "#S?",
                              "###"}, {"character.jump_height=28"}},
        {"ExtraJump", '.', '#', {".E",
                                 ".?",
                                 ".#",
                                 "S#",
                                 "##"}, {low_jump, "character.height=8", "character.extra_jumps=1"}},
        {"WallJump", '#', '.', {"E.",
                                "..",
                                "..",
                                ".?",
                                ".#",
                                "S#",
                                "##"}, {low_jump, "character.wall_jump_speed=60"}},
        {"Dash", '#', '.', {"########",
                            "S......E",
                            "#?.....#"}, {"character.dash_distance=64", "character.run_speed=60", "character.coyote_time=0"}},
        {"Crouch", '.', '#', {".#.",
                              "S?E",
                              "###"}, {"character.height=24", "character.crouch_height=12", "character.jump_height=4"}},
        {"Lift", '#', '.', {"#########",
                            "S.......E",
                            "#L.M..?.#"}, {"character.jump_height=2", "character.jump_time=0.05", "character.run_speed=100"}},
        {"Portal", 'P', '.', {"S?#TE",
                              "#####"}, {"character.jump_height=8"}},
        {"Bomb", 'x', '#', {"#####",
                            "SB.?E",
                            "#####"}},
        {"DeathAfterABlast", '^', '.', {"##.SxE",
                                        "##.###",
                                        "?.B###",
                                        "######"}, {"character.jump_height=8", "character.jump_time=0.1"}},
        {"AwayFromTheExit", '.', '#', {"#############",
                                       "...........S#",
                                       "?############",
                                       "............E",
                                       "#############"}},
        {"FromAbove", '.', '#', {"S.#E",
                                 "..#.",
                                 "..?."}, {"view=top"}},
    };
}
// clang-format on

class OneTileApart : public testing::TestWithParam<Pair> {};

TEST_P(OneTileApart, OneIsBeatable) {
    EXPECT_EQ(name_of(checked(GetParam().with(GetParam().beatable)).verdict), "beatable");
}

TEST_P(OneTileApart, TheOtherHasNoRoute) {
    LEDGE_NEEDS_OPTIMISED();
    EXPECT_EQ(name_of(checked(GetParam().with(GetParam().unbeatable)).verdict), "no_route");
}

INSTANTIATE_TEST_SUITE_P(Check, OneTileApart, testing::ValuesIn(pairs()),
                         [](const auto& pair) { return pair.param.name; });

TEST(Check, FindsLeapsWithTwoPixelsToSpare) {
    LEDGE_NEEDS_OPTIMISED();
    for (const std::string preset : {"standard", "tight", "heavy", "floaty"}) {
        const std::vector<std::string> set{"character.preset=" + preset};
        for (const auto& [edge, rise] : {std::pair{48.0, 0.0}, {37.0, 32.0}, {90.5, -16.0}}) {
            const double widest = widest_leap(edge, rise, set);
            SCOPED_TRACE(preset + ", " + std::to_string(widest));
            EXPECT_EQ(checked(leap(edge, widest - 2, rise, set)).verdict, Verdict::beatable);
        }
    }
}

TEST(Check, FindsAWallWithTwoPixelsToSpareAndNoneHigher) {
    EXPECT_EQ(checked(leap(16, 0, 54, {})).verdict, Verdict::beatable);
    LEDGE_NEEDS_OPTIMISED();
    EXPECT_EQ(checked(leap(16, 0, 58, {})).verdict, Verdict::no_route);
}

TEST(Check, FindsAFallBetweenHazardsWithTwoPixelsToSpare) {
    LEDGE_NEEDS_OPTIMISED();
    const auto fall = [](double left, double width) {
        const std::string things = block(0, 32, 24, 8) + block(0, 80, left, 32, "hazard") +
                                   block(left + width, 80, 99, 32, "hazard") +
                                   block(0, 120, 96, 8, "exit");
        return checked(load_drawn(Sketch(6, 8).objects("o", things).player(8, 32))).verdict;
    };
    for (const double left : {40.0, 40.7, 41.3, 55.9})
        EXPECT_EQ(fall(left, 14), Verdict::beatable) << left;
    EXPECT_EQ(fall(40, 11.5), Verdict::no_route);
}

TEST(Check, DiesToComeBackAtACheckpointThatItCanOnlyTouch) {
    // The flag's top can be touched, and its foot is below the floor.
    const auto verdict_with = [](const std::string& marker) {
        Sketch sketch = drawn_level({"S.^", "###", "..E", "###"});
        sketch.objects("More", block(16, 8, 8, 40, marker));
        return checked(load_drawn(sketch, {"character.jump_height=4"}), {.max_states = 3000})
            .verdict;
    };
    EXPECT_EQ(verdict_with("checkpoint"), Verdict::beatable);
    EXPECT_EQ(verdict_with("pickup"), Verdict::no_route);
}

TEST(Check, GetsPastAChaser) {
    LEDGE_NEEDS_OPTIMISED();
    Sketch sketch = drawn_level({"........", "S......E", "#####.##"});
    const Level level = load_drawn(sketch.objects("More", block(48, 16, 16, 16, "chaser")));
    Game running(level);
    for (int tick = 0; tick < 50; ++tick) running.step({.right = true});
    ASSERT_LT(running.box().x, 64) << "the chaser is in the way";
    EXPECT_EQ(checked(level).verdict, Verdict::beatable);
}

TEST(Check, IsNotStalledByWhatIsSlow) {
    const Sketch corridor = drawn_level({"#####", "S...E", "#~~~#"});
    for (const std::string slow :
         {"character.run_speed=3", "character.acceleration_time=20", "tick_rate=480"})
        EXPECT_EQ(checked(load_drawn(corridor, {slow})).verdict, Verdict::beatable) << slow;
}

TEST(Check, AgreesWithAnExhaustiveSearchOnRandomLevels) {
    LEDGE_NEEDS_OPTIMISED();
    std::map<Verdict, int> verdicts;
    for (unsigned seed = 0; seed < 36; ++seed) {
        const Level level = small_level(seed);
        const Verdict verdict = checked(level).verdict;
        ++verdicts[verdict];
        // A route has been played, and needs no second opinion.
        if (verdict == Verdict::beatable) continue;
        EXPECT_EQ(verdict, Verdict::no_route) << seed;
        EXPECT_EQ(can_be_finished(level), false) << seed;
    }
    EXPECT_GE(verdicts[Verdict::beatable], 10);
    EXPECT_GE(verdicts[Verdict::no_route], 10);
}

TEST(Check, WinsARaceThroughPlacesThatItKnowsWell) {
    LEDGE_NEEDS_OPTIMISED();
    // The door is open for a second, in which the character runs 60 tiles.
    const std::string way(50, '.');
    const Level level =
        load_mechanics({"...." + way + "##", "6S.." + way + "DE", std::string(56, '#')},
                       {"character.run_speed=960", "character.jump_time=0.1",
                        "character.jump_height=10", "edges.top=wall"});
    EXPECT_EQ(checked(level).verdict, Verdict::beatable);
}

TEST(Check, ProvesALongLevelInFewStatesAndAlwaysAlike) {
    LEDGE_NEEDS_OPTIMISED();
    const Level level = load_drawn(drawn_level(long_level()));
    const CheckReport report = checked(level, {.max_states = 50'000});
    EXPECT_EQ(report.verdict, Verdict::beatable);
    LevelCheck sliced(Game(level), {.max_bytes = 8U << 20U});
    while (sliced.advance(33)) {
    }
    EXPECT_EQ(sliced.report().route, report.route);
}

TEST(Check, ABudgetThatRunsOutLeavesItUndecided) {
    const Level level = load_drawn(drawn_level(long_level()));
    const CheckReport few = checked(level, {.explore = true, .max_states = 100});
    EXPECT_EQ(few.verdict, Verdict::undecided);
    EXPECT_EQ(few.status, SearchStatus::out_of_states);
    EXPECT_FALSE(few.complete);
    const CheckReport small = checked(level, {.max_bytes = 100'000});
    EXPECT_EQ(small.verdict, Verdict::undecided);
    EXPECT_EQ(small.status, SearchStatus::out_of_memory);
    EXPECT_EQ(LevelCheck(Game(level)).report().verdict, Verdict::undecided);
}

TEST(Check, TakesNoTimeOverTheEmptinessOfAnInfiniteMap) {
    Sketch sketch(4, 4);
    sketch.raw("<layer name='Ground' width='4' height='4'><data encoding='csv'>"
               "<chunk x='0' y='2' width='4' height='1'>1,1,1,1</chunk>"
               "<chunk x='200000' y='200000' width='4' height='1'>1,1,1,1</chunk></data></layer>");
    std::string text = sketch.objects("o", block(48, 16, 16, 16, "exit")).player(8, 32).tmx();
    const MemoryFiles files{{"a.tmx", text.insert(5, "infinite='1' ")}};
    LevelOptions options{.set = {"view=side"}};
    options.load.files = &files;
    LEDGE_NEEDS_OPTIMISED();
    EXPECT_EQ(checked(*load_level("a.tmx", options)).verdict, Verdict::beatable);
}

TEST(Check, FollowsAPortalToAnExitInAnotherMap) {
    const Sketch first =
        drawn_level({"S..", "###"})
            .objects("More", object("type='portal' x='32' y='0' width='16' height='16'",
                                    property("map", "b.tmx")));
    const auto verdict_with = [&](const Rows& second) {
        const MemoryFiles files{{"a.tmx", first.tmx()}, {"b.tmx", drawn_level(second).tmx()}};
        LevelOptions options{.set = {"view=side"}};
        options.load.files = &files;
        return checked(*load_level("a.tmx", options)).verdict;
    };
    EXPECT_EQ(verdict_with({"S.E", "###"}), Verdict::beatable);
    EXPECT_EQ(verdict_with({"S..", "###"}), Verdict::no_exit);
}

TEST(Check, UsesLedgesWallsAndWater) {
    LEDGE_NEEDS_OPTIMISED();
    const Rows rows{"......", "....E.", "...###", "...###", "...###", "...###", "S..###", "######"};
    Sketch sketch = drawn_level(rows);
    sketch.objects("Pool", object("x='16' y='24' width='32' height='88'"));
    const auto verdict = [&](const std::string& ability) {
        return checked(sketch.load({.set = {"view=side", "character.jump_height=70",
                                            "character.swim_speed=0", "character." + ability}},
                                   "[[rule]]\nlayer = 'Pool'\nrole = 'water'\n"))
            .verdict;
    };
    EXPECT_EQ(verdict("keep_speed=1"), Verdict::no_route);
    for (const char* ability : {"ledge_pull_speed=60", "wall_climb_speed=60", "swim_speed=60"})
        EXPECT_EQ(verdict(ability), Verdict::beatable) << ability;
}

} // namespace
} // namespace ledge::test
