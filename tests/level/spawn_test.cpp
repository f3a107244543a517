#include "support/sketch.hpp"

#include <gmock/gmock.h>

namespace ledge::test {
namespace {

using testing::HasSubstr;

Sketch room(const std::string& objects) {
    Rows rows(11, "............");
    rows.emplace_back("############");
    return Sketch().tile(2, "type='hero'").layer("Ground", rows).objects("Things", objects);
}

TEST(Spawn, IsTheMiddleOfItsMarkersBottomEdge) {
    EXPECT_EQ(room(object("name='Player' x='16' y='32' width='16' height='32'")).load().spawn,
              (Vec2{24, 64}));
    EXPECT_EQ(room(object("type='player_start' x='40' y='50'", "<point/>")).load().spawn,
              (Vec2{40, 50}));
    EXPECT_EQ(room(object("gid='2' x='32' y='48'")).load().spawn, (Vec2{40, 48}));
    EXPECT_EQ(room(object("name='mario' x='40' y='-50'")).load().spawn, (Vec2{40, -50}));
    EXPECT_EQ(Sketch().tile(2, "type='start'").layer("Ground", {".2.", "###"}).load().spawn,
              (Vec2{24, 16}));
}

TEST(Spawn, PrefersTheSpellingsThatSayPlayer) {
    const Level level =
        room(object("type='spawn' x='20' y='20'") + object("name='start' x='30' y='20'") +
             object("name='hero' x='40' y='20'"))
            .load();
    EXPECT_EQ(level.spawn, (Vec2{40, 20}));
    EXPECT_EQ(level.spawn_marker()->object->name, "hero");
    EXPECT_EQ(warnings_of(level), "");
}

TEST(Spawn, OfAnEnemyIsNotThePlayers) {
    const Level level = room(object("type='spawn' name='enemy1' x='100' y='20'") +
                             object("type='spawn' x='40' y='20'"))
                            .load();
    EXPECT_EQ(level.spawn, (Vec2{40, 20}));
}

TEST(Spawn, IsTheOnlyObjectIfThatHasNoOtherRole) {
    EXPECT_EQ(room(object("name='Bob' x='100' y='20'")).load().spawn, (Vec2{100, 20}));
    EXPECT_EQ(room(object("name='coin' x='100' y='20'")).load().spawn, (Vec2{24, 176}));
}

TEST(Spawn, InTheGroundIsReportedAsMarkedAndThenFreed) {
    const Level level = room(object("name='player' x='40' y='179'")).load();
    EXPECT_EQ(level.report().spawn, (Vec2{40, 179}));
    EXPECT_EQ(level.spawn, (Vec2{40, 176}));
}

TEST(Spawn, FarOutsideTheWallsGivesWayToAPlaceToStand) {
    const Level level = room(object("name='player' x='-900' y='20'")).load();
    EXPECT_EQ(level.spawn, (Vec2{24, 176}));
    EXPECT_THAT(warnings_of(level), HasSubstr("starts elsewhere"));
}

TEST(Spawn, OnGroundThatIsDrawnOutsideTheMapMovesTheWalls) {
    const Level level = room(object("name='player' x='-100' y='20'") +
                             object("type='solid' x='-200' y='20' width='200' height='8'"))
                            .load();
    EXPECT_EQ(level.spawn, (Vec2{-100, 20}));
    EXPECT_EQ(level.bounds().x, -200);
}

TEST(Spawn, UnmarkedIsNearTheLeftOfTheLargestSpaceAndOffTheSpikes) {
    Sketch map;
    map.tile(2, "type='spike'")
        .layer("Ground", {"##############", "#..#.........#", "#..#22.......#", "##############"});
    const Level level = map.load();
    EXPECT_EQ(level.report().spawn, (Vec2{120, 48}));
    EXPECT_THAT(warnings_of(level), HasSubstr("--set spawn=X,Y"));
    EXPECT_EQ(map.load({.set = {"spawn=24,48"}}).spawn, (Vec2{24, 48}));
}

TEST(Spawn, IsNothingWhereThereIsNowhereToStand) {
    const Level level = Sketch(4, 4).load();
    EXPECT_FALSE(level.report().spawn);
    EXPECT_THAT(warnings_of(level), HasSubstr("nowhere to stand"));
}

Vec2 size_for(const std::string& marker, const LevelOptions& options = {}) {
    const PlatformerSettings settings = room(marker).load(options).platformer();
    return {settings.width, settings.height};
}

TEST(Character, IsScaledToItsMarker) {
    EXPECT_EQ(room(object("name='player' x='40' y='20'")).load().platformer(),
              PlatformerSettings{});
    EXPECT_EQ(size_for(object("gid='2' x='32' y='176' width='64' height='80'")), (Vec2{48, 80}));
    EXPECT_EQ(size_for(object("name='player' x='32' width='16' height='32'")), (Vec2{12, 32}));
    EXPECT_EQ(size_for(object("name='player' x='32' width='24' height='24'")), (Vec2{12, 16}));
    EXPECT_EQ(size_for(object("name='player' width='160' height='160'")), (Vec2{12, 16}));
    EXPECT_EQ(size_for(object("gid='2' x='32' y='176' width='64' height='80'"),
                       {.set = {"character.width=5"}}),
              (Vec2{5, 80}));
}

TEST(Character, HasItsTilesHitboxIfThereIsOne) {
    Sketch map = room(object("gid='3' name='player' x='32' y='100' width='32' height='32'"));
    const Level level = map.tile(3, "", shapes(object("x='4' y='5' width='7' height='11'"))).load();
    EXPECT_EQ(level.platformer().width, 14);
    EXPECT_EQ(level.platformer().height, 22);
}

TEST(Character, ThatWouldNotFitAtItsSpawnIsOneTileTall) {
    Sketch map;
    map.layer("Ground", {"######", "######", "######", "......", "######", "######", "######"});
    EXPECT_EQ(map.objects("o", object("name='player' x='32' y='32' width='32' height='32'"))
                  .load()
                  .platformer()
                  .height,
              16);
}

TEST(Edges, AreWallsSkyAndAPitUnlessSetOtherwise) {
    const Level level = room("").load();
    EXPECT_EQ(level.world.sweep({8, -5000, 4, 4}, {-100, 0}).box.x, 0);
    EXPECT_EQ(level.world.sweep({8, 8, 4, 4}, {1000, 0}).box.right(), 192);
    EXPECT_FALSE(level.world.sweep({8, 8, 4, 4}, {0, -1000}).hit());
    EXPECT_FALSE(level.in_pit({8, 192, 4, 4}));
    EXPECT_TRUE(level.in_pit({8, 193, 4, 4}));

    const Level other =
        room("").load({.set = {"edges.left=pit", "edges.top=wall", "edges.bottom=open"}});
    EXPECT_FALSE(other.world.sweep({8, 8, 4, 4}, {-100, 0}).hit());
    EXPECT_TRUE(other.in_pit({-5, 8, 4, 4}));
    EXPECT_EQ(other.world.sweep({8, 8, 4, 4}, {0, -1000}).box.y, 0);
    EXPECT_FALSE(other.in_pit({8, 193, 4, 4}));
}

} // namespace
} // namespace ledge::test
