#include "support/sketch.hpp"

#include <gmock/gmock.h>

namespace ledge::test {
namespace {

using testing::HasSubstr;

Origin origin_below(const Level& level, double x) {
    return level.origin(level.world.ray({x, -8}, {0, 100}).contact.part);
}

TEST(Origin, LeadsFromAContactToItsTileOrObjectAndTheirProperties) {
    Sketch map;
    map.tile(2, "", property("friction", "0.1"))
        .layer("Ground", {"12."}, "", property("friction", "0.9"));
    const Level level =
        map.objects("Walls", object("id='5' name='door' x='32' width='16' height='16'",
                                    property("key", "red")))
            .load();
    EXPECT_EQ(origin_below(level, 8).property("friction")->text, "0.9");
    EXPECT_EQ(origin_below(level, 24).property("friction")->text, "0.1");
    EXPECT_EQ(origin_below(level, 24).gid, 2U);
    EXPECT_EQ(origin_below(level, 24).layer->name, "Ground");
    EXPECT_EQ(origin_below(level, 40).object, level.object(5)->object);
    EXPECT_EQ(origin_below(level, 40).property("key")->text, "red");
    EXPECT_EQ(origin_below(level, 40).property("friction"), nullptr);
    EXPECT_TRUE(level.origin(level.world.ray({8, -8}, {-100, 0}).contact.part).edge);
    EXPECT_EQ(level.origin({}).layer, nullptr);
}

TEST(LevelObjects, FindTheirShapesToSwitchThemOff) {
    Level level = Sketch(2, 1)
                      .objects("o", object("id='5' type='solid' width='16' height='16'") +
                                        object("id='6' type='Goblin' x='16' width='8' height='8'"))
                      .load();
    EXPECT_EQ(level.object(6)->box, (Box{16, 0, 8, 8}));
    EXPECT_TRUE(level.object(6)->shapes.empty());
    EXPECT_EQ(level.object(7), nullptr);
    EXPECT_EQ(seen(level), Rows{"#."});
    level.world.set_surface(level.object(5)->shapes.at(0), {.layers = 0});
    EXPECT_EQ(seen(level), Rows{".."});
}

TEST(SetTile, ChangesPictureAndCollisionTogetherAndLeavesCopiesAlone) {
    Level level =
        Sketch().tile(2, "type='ladder'").layer("Ground", {"##."}).layer("Coins", {"..."}).load();
    const Level before = level;
    const MapLayer& ground = *level.map().find_layer("Ground");
    EXPECT_TRUE(level.set_tile(ground, {0, 0}, 0));
    EXPECT_TRUE(level.set_tile(ground, {1, 0}, 2));
    EXPECT_TRUE(level.set_tile(*level.map().find_layer("Coins"), {2, 0}, 3));
    EXPECT_EQ(seen(level), Rows{".Ho"});
    EXPECT_EQ(level.map().layers[0].cells.at(0, 0), 0U);
    EXPECT_EQ(level.map().layers[0].cells.at(1, 0), 2U);
    EXPECT_EQ(level.origin(*level.world.part_at({24, 8}, {.mask = ladder_layer})).gid, 2U);
    EXPECT_EQ(seen(before), Rows{"##."});
    EXPECT_EQ(before.map().layers[0].cells.at(0, 0), 1U);
}

TEST(SetTile, RefusesWhatIsNotThere) {
    Level level = Sketch().layer("Ground", {"#."}).player(24, 16).load();
    EXPECT_FALSE(level.set_tile(level.map().layers[0], {2, 0}, 1));
    EXPECT_FALSE(level.set_tile(level.map().layers[0], {1, 0}, 99));
    EXPECT_FALSE(level.set_tile(level.map().layers[0], {1, 0}, 1, 3));
    EXPECT_FALSE(level.set_tile(level.map().layers[1], {0, 0}, 1));
    EXPECT_FALSE(level.set_tile(MapLayer{.name = "Other"}, {0, 0}, 1));
    EXPECT_EQ(seen(level), Rows{"#."});
}

TEST(Links, ThatLeadNowhereGetAWarning) {
    Sketch map(8, 8);
    map.objects("o", object("name='a' type='portal'", property("target", "b")) +
                         object("name='b' type='portal'", property("target", "nobody")) +
                         object("name='c' type='elevator' width='8' height='8'") +
                         object("name='d' type='exit'", property("map", "a.tmx")) +
                         object("name='e' type='exit'", property("map", "gone.tmx")));
    const std::string warnings = warnings_of(map.load());
    EXPECT_THAT(warnings, HasSubstr(R"("b" in layer "o" is a portal with no target)"));
    EXPECT_THAT(warnings, HasSubstr(R"("c" in layer "o" is a moving platform with no path)"));
    EXPECT_THAT(warnings, HasSubstr(R"("e" in layer "o" leads to the map "gone.tmx")"));
    EXPECT_THAT(warnings, testing::Not(testing::ContainsRegex(R"("[ad]" in layer)")));
}

TEST(Worlds, StartInTheMapWithTheSpawnAndGiveItsNeighbours) {
    const MemoryFiles files{
        {"west.tmx", Sketch().layer("Ground", {"..", "##"}).tmx()},
        {"east.tmx", Sketch().layer("Ground", {"..", "##"}).player(8, 16).tmx()},
        {"a.world", R"({"type": "world", "maps": [
            {"fileName": "west.tmx", "x": 0, "y": 8, "width": 32, "height": 32},
            {"fileName": "east.tmx", "x": 32, "y": 0, "width": 32, "height": 32}]})"}};
    const Result<Level> east = load_level("a.world", {.load = {.files = &files}});
    ASSERT_TRUE(east);
    EXPECT_EQ(east->map().name, "east");
    ASSERT_EQ(east->neighbours().size(), 1U);
    EXPECT_EQ(east->neighbours()[0].box, (Box{-32, 8, 32, 32}));
    EXPECT_EQ(
        load_level("a.world", {.load = {.files = &files}, .level = east->neighbours()[0].name})
            ->map()
            .name,
        "west");
    EXPECT_THAT(
        load_level("a.world", {.load = {.files = &files}, .level = "north"}).error().message,
        HasSubstr("no level \"north\""));
}

Map infinite_map() {
    Map map{
        .tile_width = 16, .tile_height = 16, .infinite = true, .bounds = {-16, -16, 3'200'032, 32}};
    MapLayer& layer =
        map.layers.emplace_back(MapLayer{.name = "Ground", .cell_width = 16, .cell_height = 16});
    layer.cells.set(-1, -1, 1);
    layer.cells.set(200'000, 0, 1);
    return map;
}

TEST(InfiniteMaps, CollideLeftOfTheOriginAndFarFromItWithoutWalls) {
    const Result<Level> level = make_level(infinite_map());
    ASSERT_TRUE(level);
    EXPECT_TRUE(is_at(*level, {-0.5, -0.5}));
    EXPECT_TRUE(is_at(*level, {3'200'008, 8}));
    EXPECT_FALSE(is_at(*level, {0.5, -0.5}));
    EXPECT_FALSE(is_at(*level, {-16.5, -0.5}));
    EXPECT_EQ(level->spawn, (Vec2{-8, -16}));
}

TEST(InfiniteMaps, LeaveOutCellsThatAreOutOfRange) {
    Map map = infinite_map();
    map.layers[0].cells.set(300'000, 0, 1);
    EXPECT_THAT(warnings_of(*make_level(map)), HasSubstr("which do not collide"));
}

TEST(OtherOrientations, AreRefusedPlainly) {
    Map map = infinite_map();
    map.orientation = Orientation::isometric;
    EXPECT_THAT(make_level(map).error().message, HasSubstr("isometric maps are not supported"));
}

} // namespace
} // namespace ledge::test
