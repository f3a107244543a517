// What a check says beyond its verdict: where the way ends, and how tight a route is.
#include "check/checked.hpp"
#include "check/leaps.hpp"
#include "check/scenes.hpp"
#include "support/mechanic_scenes.hpp"

#include <ledge/check/overlay.hpp>

namespace ledge::test {
namespace {

DeadEnd dead_end_of(const Level& level) {
    const CheckReport report = checked(level);
    EXPECT_EQ(report.verdict, Verdict::no_route);
    return report.dead_end.value_or(DeadEnd{});
}

TEST(DeadEnd, IsTheGapOrTheWallThatCannotBeJumped) {
    const DeadEnd chasm = dead_end_of(load_drawn(drawn_level(chasm_level())));
    EXPECT_EQ(chasm, (DeadEnd{DeadEnd::Cause::gap,
                              {},
                              {2694, 192},
                              {2688, 192, 384, 32},
                              "the gap from there is 384 px wide, to a place 32 px lower"}));
    const DeadEnd wall = dead_end_of(load_drawn(drawn_level(wall_level())));
    EXPECT_EQ(wall.feet, (Vec2{3002, 224}));
    EXPECT_EQ(wall.text, "the way on is 64 px higher, and it jumps 56 px");
    EXPECT_FALSE(checked(leap(16, 0, 16, {})).dead_end);
}

TEST(DeadEnd, NamesWhatStaysShut) {
    const auto cause_in = [](const std::string& row) {
        const DeadEnd end =
            dead_end_of(load_mechanics({row, std::string(row.size(), '#')}, {"edges.top=wall"}));
        return std::string(name_of(end.cause)) + " at " +
               std::to_string(static_cast<int>(end.box.x / 16));
    };
    EXPECT_EQ(cause_in("D.SDkE"), "door at 3");
    EXPECT_EQ(cause_in("S.xE"), "breakable at 2");
    EXPECT_EQ(cause_in("o#SoN"), "pickup at 0");
    EXPECT_EQ(cause_in("DS^E"), "walls at 3");
}

TEST(DeadEnd, IsFoundWithoutAProofToo) {
    LEDGE_NEEDS_OPTIMISED();
    // The ceiling cuts every jump short, which the region does not reckon with.
    const CheckReport report = checked(load_drawn(drawn_level({"######", "S....E", "#....#"})));
    EXPECT_FALSE(report.proved);
    ASSERT_TRUE(report.dead_end);
    EXPECT_EQ(report.dead_end.value_or(DeadEnd{}).cause, DeadEnd::Cause::gap);
    EXPECT_NEAR(report.dead_end.value_or(DeadEnd{}).box.w, 64, 4);
}

TEST(DeadEnd, InAnotherMapIsPlacedThereAndIsNotDrawn) {
    const Sketch first =
        drawn_level({"S..", "###"})
            .objects("More", object("type='portal' x='32' y='0' width='16' height='16'",
                                    property("map", "b.tmx")));
    const MemoryFiles files{{"a.tmx", first.tmx()}, {"b.tmx", drawn_level(shut_room()).tmx()}};
    CheckReport report =
        checked(*load_level("a.tmx", {.load = {.files = &files}, .set = {"view=side"}}));
    DeadEnd end = report.dead_end.value_or(DeadEnd{});
    EXPECT_EQ(end.map.value_or(MapAddress{}).file, "b.tmx");
    EXPECT_EQ(end.feet, (Vec2{342, 112}));

    const auto quads_for = [](const DeadEnd& shown) {
        std::vector<Quad> quads;
        draw_check({.dead_end = shown}, {{0, 0}, 480, 176}, quads);
        return quads.size();
    };
    EXPECT_EQ(quads_for(end), 0U);
    end.map.reset();
    EXPECT_GT(quads_for(end), 0U);
}

Margin margin_of(const Level& level) {
    return checked(level, {.forgiving = true}).margin.value_or(Margin{});
}

/// On how many ticks of a run from the spawn a jump gets there.
int ticks_to_leap(const Level& level) {
    int ticks = 0;
    for (Game running(level); running.deaths() == 0; running.step({.right = true})) {
        Game game = running;
        for (int tick = 0; tick < 200 && game.deaths() == 0; ++tick)
            game.step({.right = true, .jump = true});
        ticks += game.finished() ? 1 : 0;
    }
    return ticks;
}

TEST(Margin, OfOneLeapIsTheTicksOnWhichItCanBeMade) {
    LEDGE_NEEDS_OPTIMISED();
    const double widest = widest_leap(96, 0, {});
    for (const double spare : {3.0, 7.0, 13.0, 21.0}) {
        const Level level = leap(96, widest - spare, 0, {});
        const Margin margin = margin_of(level);
        // From another start, the ticks fall at other places.
        EXPECT_NEAR(margin.ticks, ticks_to_leap(level), 1) << spare;
        EXPECT_NEAR(margin.feet.x, 104, 16) << spare;
    }
    EXPECT_EQ(margin_of(leap(96, 32, 0, {})).ticks, 15);
    EXPECT_FALSE(checked(leap(96, 32, 0, {})).margin);
}

TEST(Margin, IsThatOfTheLongWayRoundIfThatIsEasier) {
    LEDGE_NEEDS_OPTIMISED();
    const auto margin_with = [](const std::string& above) {
        return margin_of(load_drawn(drawn_level({"....................", //
                                                 above,                  //
                                                 "....................", //
                                                 "....................", //
                                                 "--..................", //
                                                 "....................", //
                                                 "....S..............E", //
                                                 "#######.......######"})))
            .ticks;
    };
    EXPECT_LE(margin_with("...................."), 5);
    EXPECT_GE(margin_with("----------------...."), 12);
}

} // namespace
} // namespace ledge::test
