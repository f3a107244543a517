#include "support/sketch.hpp"

#include <ledge/image/image.hpp>

#include <gmock/gmock.h>

namespace ledge::test {
namespace {

using testing::HasSubstr;

/// The y at which a ray from above the map meets something solid.
double top_at(const Level& level, double x) {
    return level.world.ray({x, -100}, {0, 1000}).point.y;
}

Sketch ramp_tile() {
    return Sketch().tile(1, "", shapes(object("", "<polygon points='0,16 16,16 16,0'/>")));
}

TEST(TileShapes, TakeTheirTilesFlips) {
    const auto corners = [](Gid flags) {
        const Level level = ramp_tile().layer("Ground", {"#"}, "", "", flags).load();
        std::string solid; // Top, right, bottom, left.
        for (const Vec2 side : {Vec2{8, 2}, Vec2{14, 8}, Vec2{8, 14}, Vec2{2, 8}})
            solid += is_at(level, side) ? '#' : '.';
        return solid;
    };
    EXPECT_EQ(corners(0), ".##.");
    EXPECT_EQ(corners(gid_flip_x), "..##");
    EXPECT_EQ(corners(gid_flip_y), "##..");
    EXPECT_EQ(corners(gid_flip_x | gid_flip_y), "#..#");
    EXPECT_EQ(corners(gid_flip_diagonal | gid_flip_x), "..##");
    EXPECT_EQ(corners(gid_hex_turn), ".##.");
}

TEST(TileShapes, MoveWithTheTilesetsOffsetAndWholeCellsDoNot) {
    Sketch map;
    map.in_tileset("<tileoffset x='0' y='3'/>")
        .tile(2, "", shapes(object("y='8' width='16' height='8'")));
    map.raw("<group offsety='1'>").layer("Ground", {"12"}, "offsety='0.5'").raw("</group>");
    const Level level = map.load();
    EXPECT_EQ(top_at(level, 8), 1.5);
    EXPECT_EQ(top_at(level, 24), 12.5);
}

TEST(TileShapes, MayOverhangTheirCell) {
    Sketch map;
    map.tile(1, "", shapes(object("x='-20' y='-30' width='40' height='5'")));
    EXPECT_EQ(top_at(map.layer("Ground", {"...", "..#"}).load(), 13), -14);
}

TEST(TileShapes, EachMayHaveItsOwnRole) {
    Sketch map;
    map.tile(1, "",
             shapes(object("type='spike' width='16' height='8'") +
                    object("y='8' width='16' height='8'")));
    const Level level = map.layer("Ground", {"#"}).load();
    EXPECT_EQ(top_at(level, 8), 8);
    EXPECT_TRUE(is_at(level, {8, 4}, layer_of(Role::hazard)));
    EXPECT_FALSE(is_at(level, {8, 12}, layer_of(Role::hazard)));
}

TEST(TileShapes, ThatAreEmptyLeaveAWholeCellAndAWarning) {
    const Level level =
        Sketch().tile(1, "", shapes(object("id='4' x='3' y='3'"))).layer("Ground", {"#"}).load();
    EXPECT_EQ(top_at(level, 8), 0);
    EXPECT_THAT(warnings_of(level), HasSubstr(R"(object 4 of tile 0 in tileset "tiles" is empty)"));
}

Level solid_object(const std::string& attributes, const std::string& inside = "") {
    return ramp_tile()
        .layer("Sky", Rows(8, "........"))
        .objects("Collision", object(attributes, inside), "offsetx='10' offsety='20'")
        .load();
}

TEST(Objects, ARotatedRectangleTurnsAboutItsCorner) {
    const Level level = solid_object("x='40' y='0' width='30' height='10' rotation='90'");
    EXPECT_EQ(level.world.bounds(level.objects()[0].shapes[0]), (Box{40, 20, 10, 30}));
    EXPECT_NEAR(top_at(solid_object("x='40' width='30' height='10' rotation='45'"), 60), 30, 0.01);
}

TEST(Objects, AConcavePolygonKeepsItsHollow) {
    const Level level =
        solid_object("", "<polygon points='0,0 10,0 10,20 30,20 30,0 40,0 40,30 0,30'/>");
    EXPECT_EQ(top_at(level, 15), 20);
    EXPECT_EQ(top_at(level, 30), 40);
}

TEST(Objects, APolylineIsSolidFromBothSidesAndHasNoInside) {
    const Level level = solid_object("", "<polyline points='0,0 40,0 40,40'/>");
    EXPECT_EQ(top_at(level, 30), 20);
    EXPECT_EQ(level.world.sweep({30, 30, 4, 4}, {0, -50}).box.y, 20);
    EXPECT_FALSE(is_at(level, {45, 25}));
}

TEST(Objects, EllipsesAndCapsulesAreRound) {
    const Level ellipse = solid_object("width='100' height='50'", "<ellipse/>");
    EXPECT_EQ(top_at(ellipse, 60), 20);
    EXPECT_NEAR(top_at(ellipse, 30), 25, 2 * curve_tolerance);
    const Level capsule = solid_object("width='100' height='50'", "<capsule/>");
    EXPECT_EQ(top_at(capsule, 36), 20);
    EXPECT_NEAR(top_at(capsule, 20), 25, 2 * curve_tolerance);
}

TEST(Objects, ATileObjectScalesAndFlipsItsShapes) {
    const Level level = solid_object("gid='2147483649' y='32' width='64' height='32'");
    EXPECT_EQ(top_at(level, 26), 28);
    EXPECT_EQ(top_at(solid_object("gid='2' y='32' width='64' height='32'"), 26), 20);
}

TEST(Objects, FaultyOnesAreNamedInAWarning) {
    const Level bow = solid_object("name='bow'", "<polygon points='0,0 40,40 40,0 0,40'/>");
    EXPECT_THAT(warnings_of(bow), HasSubstr(R"(object "bow" in layer "Collision" crosses itself)"));
    EXPECT_TRUE(is_at(bow, {14, 40}));

    const Level line = solid_object("id='7' width='40'");
    EXPECT_THAT(warnings_of(line), HasSubstr(R"(object 7 in layer "Collision" has no area)"));
    EXPECT_EQ(top_at(line, 20), 20);

    for (const char* attributes : {"id='7'", "id='7' x='5e6' width='4' height='4'"}) {
        const Level level = solid_object(attributes);
        EXPECT_THAT(warnings_of(level), testing::ContainsRegex("object 7 .* is left out"));
        EXPECT_TRUE(level.objects()[0].shapes.empty());
    }
}

TEST(Objects, APickupMarkedWithAPointIsATileAcross) {
    const Level level = solid_object("type='coin' x='30'", "<point/>");
    EXPECT_EQ(level.world.bounds(level.objects()[0].shapes[0]), (Box{32, 12, 16, 16}));
}

TEST(OneWays, BlockFromTheirDirectionOnly) {
    const auto blocked = [](const std::string& direction, Gid flags) {
        Sketch map;
        map.tile(1, "type='one_way'", direction.empty() ? "" : property("direction", direction));
        const Level level = map.layer("a", {"...", ".#.", "..."}, "", "", flags).load();
        std::string sides; // From the top, right, bottom and left.
        for (const Vec2 from : {Vec2{0, -16}, Vec2{16, 0}, Vec2{0, 16}, Vec2{-16, 0}})
            sides += level.world.sweep(Box{22, 22, 4, 4} + from, from * -1).hit() ? '#' : '.';
        return sides;
    };
    EXPECT_EQ(blocked("", 0), "#...");
    EXPECT_EQ(blocked("right", 0), ".#..");
    EXPECT_EQ(blocked("Down", 0), "..#.");
    EXPECT_EQ(blocked("left", 0), "...#");
    EXPECT_EQ(blocked("left", gid_flip_x), ".#..");
    EXPECT_EQ(blocked("up", gid_flip_diagonal | gid_flip_x), ".#..");
    EXPECT_EQ(blocked("", gid_flip_y), "#...");
    EXPECT_EQ(blocked("sideways", 0), "#...");
}

/// A slope tile whose picture is solid where `solid` says, on a ground of `air`.
Level pictured_slope(bool (*solid)(int x, int y), Color air = clear_color) {
    Image image(144, 16, air);
    for (int y = 0; y < 16; ++y) {
        for (int x = 0; x < 16; ++x) {
            if (solid(x, y)) image.at(x, y) = {static_cast<std::uint8_t>(100 + x * y % 7), 90, 0};
        }
    }
    return Sketch()
        .picture(*encode_png(image))
        .tile(1, "", property("slope", "0_1"))
        .layer("a", {"#"})
        .load();
}

TEST(Slopes, TakeTheirInclineFromTheirPicture) {
    const Level steep = pictured_slope([](int x, int y) { return y >= 15 - x; });
    EXPECT_EQ(top_at(steep, 4), 12);
    const Level upper_half = pictured_slope([](int x, int y) { return y >= x / 2; });
    EXPECT_EQ(top_at(upper_half, 8), 4);
    const Level wall_like = pictured_slope([](int x, int y) { return y >= 2 * x; });
    EXPECT_EQ(top_at(wall_like, 4), 8);
    EXPECT_FALSE(is_at(wall_like, {12, 15}));
}

TEST(Slopes, IgnoreTuftsOfGrass) {
    EXPECT_EQ(
        top_at(pictured_slope([](int x, int y) { return y >= 15 - x - (x % 4 == 0 ? 2 : 0); }), 4),
        12);
}

TEST(Slopes, MayHangFromACeilingOrStandBeforeAPaintedWall) {
    const Level ceiling = pictured_slope([](int x, int y) { return y <= x; });
    EXPECT_EQ(ceiling.world.ray({4, 15}, {0, -16}).point.y, 4);
    EXPECT_EQ(top_at(pictured_slope([](int x, int y) { return y >= x; }, {20, 20, 40}), 4), 4);
}

TEST(Slopes, WithNoInclineAreBlocksWithAWarning) {
    const Level level = pictured_slope([](int, int) { return true; });
    EXPECT_EQ(top_at(level, 4), 0);
    EXPECT_THAT(warnings_of(level), HasSubstr("its picture shows no incline"));
}

} // namespace
} // namespace ledge::test
