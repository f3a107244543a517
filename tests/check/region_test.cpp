// A proof of no must never be false, and should be found for any level that is plainly broken.
#include "check/checked.hpp"
#include "check/leaps.hpp"
#include "check/scenes.hpp"
#include "check/staying_in.hpp"

namespace ledge::test {
namespace {

bool is_proved_impossible(const Game& game) {
    return !Bounded(game).region.may_finish();
}

bool is_proved_impossible(const Level& level) {
    return is_proved_impossible(Game(level));
}

TEST(Region, NoPlayAndNoSearchEverLeavesIt) {
    const int seeds = is_optimised ? 120 : 8;
    for (int seed = 0; seed < seeds; ++seed)
        EXPECT_EQ(escapes_with(seed, is_optimised ? 4000 : 400), "");
}

TEST(Region, LetsOutOneWhoComesBackToLifeInsideAHazard) {
    Sketch sketch = drawn_level({"........", "........", "..S....E", "########"});
    sketch.objects("More", object("type='hazard' x='0' y='-200'",
                                  "<polygon points='0,0 90,0 80,260 0,260'/>"));
    Game game(load_drawn(sketch));
    EXPECT_FALSE(is_proved_impossible(game));
    for (int tick = 0; tick < 120; ++tick) game.step({.right = true});
    EXPECT_TRUE(game.finished());
}

TEST(Region, IsKnownForRandomWorldsAndRulesOutManyExits) {
    int proved = 0;
    for (int seed = 0; seed < 40; ++seed) {
        const Bounded bounded{Game(RandomWorld(seed).load())};
        EXPECT_TRUE(bounded.region.is_known()) << seed;
        proved += bounded.region.may_finish() ? 0 : 1;
    }
    EXPECT_GE(proved, 4);
}

TEST(Region, HoldsTheWidestLeapAndLittleMore) {
    LEDGE_NEEDS_OPTIMISED();
    for (const std::string preset : {"standard", "tight", "heavy", "floaty"}) {
        const std::vector<std::string> set{"character.preset=" + preset};
        for (const double rise : {0.0, 32.0, -16.0}) {
            const double widest = widest_leap(130, rise, set);
            EXPECT_FALSE(is_proved_impossible(leap(130, widest, rise, set))) << preset << rise;
            EXPECT_TRUE(is_proved_impossible(leap(130, widest + 8, rise, set))) << preset << rise;
        }
    }
    EXPECT_FALSE(is_proved_impossible(leap(16, 0, 56, {})));
    EXPECT_TRUE(is_proved_impossible(leap(16, 0, 56.25, {})));
}

TEST(Region, ProvesLongLevelsImpossibleWithNoSearch) {
    for (const Level& level :
         {load_drawn(drawn_level(chasm_level())), load_drawn(drawn_level(chasm_level(true))),
          load_drawn(drawn_level(chasm_level()), {"character.preset=agile"}),
          load_drawn(drawn_level(wall_level()))}) {
        const CheckReport report = checked(level);
        EXPECT_EQ(report.verdict, Verdict::no_route);
        EXPECT_TRUE(report.proved);
        EXPECT_EQ(report.states, 0U);
    }
}

TEST(Region, OpensOnlyWhatCanBeOpened) {
    const auto is_shut = [](const std::string& row) {
        return is_proved_impossible(
            load_mechanics({row, std::string(row.size(), '#')}, {"edges.top=wall"}));
    };
    for (const char* open : {"kSDE", "1SDE", "1ShE", "SBxE", "SB.B.xE", "oSN", "SP#TE", "SP#Tk.DE"})
        EXPECT_FALSE(is_shut(open)) << open;
    for (const char* shut :
         {"KSDE", "SDkE", "k#SDE", "Sh1E", "B#SxE", "SB.....xE", "o#SN", "P#S#TE"})
        EXPECT_TRUE(is_shut(shut)) << shut;
}

TEST(Region, AnEnemyThatFallsAtTheStartIsNoSteppingStoneFarAway) {
    const auto is_shut = [](std::size_t run_up) {
        const std::string air(run_up, '.');
        return is_proved_impossible(
            load_mechanics({air + "......e.......", "S" + air + "............E",
                            std::string(run_up, '#') + "#............#"}));
    };
    EXPECT_FALSE(is_shut(0));
    EXPECT_TRUE(is_shut(30));
}

struct Silent {
    static constexpr std::string_view name = "silent";
};

struct Promising {
    static constexpr std::string_view name = "promising";
    static constexpr Role role = Role::checkpoint;
    Layers opens = 0;
    double launches = 0;
    bool finishes = false;

    [[nodiscard]] MechanicEffects effects() const { return {opens, launches, finishes}; }
};

template <class Mechanic>
bool is_proved_under(Mechanic mechanic, const Rows& rows) {
    Game game(load_mechanics(rows, {"edges.top=wall"}));
    game.add(mechanic);
    return is_proved_impossible(game);
}

TEST(Region, TakesAMechanicOfTheGamesOwnAtItsWord) {
    const Rows walled{"C.SxE", "#####"};
    EXPECT_FALSE(is_proved_under(Silent{}, walled));
    EXPECT_TRUE(is_proved_under(Promising{}, walled));
    EXPECT_FALSE(is_proved_under(Promising{layer_of(Role::breakable)}, walled));
    EXPECT_FALSE(is_proved_under(Promising{solid_layer}, {"C.S#E", "#####"}));
    EXPECT_FALSE(is_proved_under(Promising{.finishes = true}, walled));
    EXPECT_TRUE(is_proved_under(Promising{solid_layer, 0, true}, {"S#CE", "####"}))
        << "it is never touched";

    const Rows shelf{"..E", "..#", "..#", "..#", "..#", "..#", "..#", "SC#", "###"};
    EXPECT_TRUE(is_proved_under(Promising{.launches = 70}, shelf));
    EXPECT_FALSE(is_proved_under(Promising{.launches = 100}, shelf));
}

TEST(Region, ProvesNothingOfAGameThatHasBegun) {
    Game game(load_drawn(drawn_level(shut_room())));
    EXPECT_TRUE(is_proved_impossible(game));
    game.step({});
    EXPECT_FALSE(is_proved_impossible(game));
}

} // namespace
} // namespace ledge::test
