#include "check/checked.hpp"
#include "support/mechanic_scenes.hpp"

#include <ledge/check/overlay.hpp>
#include <ledge/draw/raster.hpp>

#include <gmock/gmock.h>

namespace ledge::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// With a character that has few states: it steers at once, and cannot jump up a tile.
CheckReport explored(const Rows& rows) {
    return checked(
        load_drawn(drawn_level(rows), {"character.preset=tight", "character.jump_height=8",
                                       "character.jump_time=0.15"}),
        {.explore = true});
}

TEST(Explore, ListsWhatIsNotReached) {
    const CheckReport report = explored({"o#C#E", "#####", "SoC.E", "#####"});
    EXPECT_EQ(report.verdict, Verdict::beatable);
    EXPECT_TRUE(report.complete);
    EXPECT_THAT(report.unreached, ElementsAre(Unreached{Role::exit, {64, 0, 16, 16}},
                                              Unreached{Role::checkpoint, {32, 0, 16, 16}},
                                              Unreached{Role::pickup, {0, 0, 16, 16}}));
    EXPECT_THAT(report.traps, IsEmpty());
}

TEST(Explore, WithoutItThereAreNoLists) {
    const CheckReport report = checked(load_drawn(drawn_level({"o#SE", "####"})));
    EXPECT_THAT(report.unreached, IsEmpty());
    EXPECT_FALSE(report.complete);
}

TEST(Explore, AFlagOfSeveralCellsIsOneThing) {
    Sketch sketch;
    sketch.tile(1, "type='solid'").tile(2, "type='exit'").tile(3, "type='pickup'");
    sketch.layer("Ground", {"#2#23", "#2#23", ".2#23", "#####"}).player(8, 48);
    const CheckReport report =
        checked(load_drawn(sketch, {"character.jump_height=4"}), {.explore = true});
    ASSERT_EQ(report.unreached.size(), 4U);
    EXPECT_EQ(report.unreached[0], (Unreached{Role::exit, {48, 0, 16, 48}}));
}

TEST(Explore, AHoleIsATrapUnlessItKillsOrHasAWayOut) {
    const auto traps_with = [](const std::string& bottom) {
        const CheckReport report = explored({"S..E", "#.##", bottom, "####"});
        EXPECT_TRUE(report.complete);
        return report.traps;
    };
    const std::vector<Trap> traps = traps_with("#..#");
    ASSERT_EQ(traps.size(), 1U);
    EXPECT_EQ(traps[0].box, (Box{16, 32, traps[0].box.w, 16}));
    EXPECT_NEAR(traps[0].box.w, 32, 4);
    EXPECT_NEAR(traps[0].feet.x, 32, 4);
    EXPECT_EQ(traps[0].feet.y, 48);
    EXPECT_THAT(traps_with("#.^#"), IsEmpty());
    EXPECT_THAT(traps_with("#.E#"), IsEmpty());
}

TEST(Explore, AHoleThatIsOnlyJustTooDeepIsATrap) {
    LEDGE_NEEDS_OPTIMISED();
    const auto traps_with = [](const std::string& jump) {
        const Sketch sketch =
            drawn_level({"S......E", "###..###", "###..###", "###..###", "###..###", "########"});
        return checked(load_drawn(sketch, {"character.jump_height=" + jump}), {.explore = true})
            .traps.size();
    };
    EXPECT_EQ(traps_with("63"), 1U);
    EXPECT_EQ(traps_with("65"), 0U);
}

TEST(Explore, ACrateThatIsPushedIntoACornerMakesATrap) {
    LEDGE_NEEDS_OPTIMISED();
    const Level level = load_mechanics(
        {".....E", ".....#", ".c.S.#", "######"},
        {"character.preset=tight", "character.jump_height=20", "character.jump_time=0.2"});
    const CheckReport report = checked(level, {.explore = true});
    EXPECT_EQ(report.verdict, Verdict::beatable);
    EXPECT_TRUE(report.complete);
    EXPECT_EQ(report.traps.size(), 1U);
}

TEST(Explore, WithNoExitATrapIsWhereThereIsNoWayBack) {
    const CheckReport report = explored({"S.o#o", "#.###", "#.###", "#####"});
    EXPECT_EQ(report.verdict, Verdict::no_exit);
    EXPECT_TRUE(report.complete);
    EXPECT_THAT(report.unreached, ElementsAre(Unreached{Role::pickup, {64, 0, 16, 16}}));
    ASSERT_EQ(report.traps.size(), 1U);
    EXPECT_EQ(report.traps[0].feet.y, 48);
}

TEST(Explore, EndsWhereTheMapIsOpenAllRound) {
    const Level level = load_drawn(drawn_level({"S", "#"}), {"edges.bottom=open", "edges.left=open",
                                                             "character.run_speed=10"});
    LEDGE_NEEDS_OPTIMISED();
    EXPECT_TRUE(checked(level, {.explore = true}).complete);
}

TEST(CheckOverlay, ShowsTheRouteTheGroundAndWhatIsWrong) {
    const CheckReport report = explored({"S..E#o", "#.####", "#..###", "######"});
    const Viewport viewport{{0, 0}, 96, 64};
    std::vector<Quad> quads;
    draw_check(report, viewport, quads);
    Image image(96, 64);
    rasterise(quads, Pictures{}, viewport, image);
    const Vec2 start = report.trail[0][0];
    EXPECT_EQ(image.at(static_cast<int>(start.x), static_cast<int>(start.y)),
              (Color{64, 224, 255}));
    EXPECT_GT(image.at(8, 14).g, 200);
    EXPECT_GT(image.at(32, 38).r, 200);
    EXPECT_EQ(image.at(77, 8), (Color{255, 0, 220}));
    EXPECT_EQ(image.at(80, 50), clear_color);

    quads.clear();
    draw_check(report, {{500, 0}, 96, 64}, quads);
    EXPECT_THAT(quads, IsEmpty());
}

} // namespace
} // namespace ledge::test
