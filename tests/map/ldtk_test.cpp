#include "map/samples.hpp"

#include <ledge/map/placement.hpp>

namespace ledge::test {
namespace {

TEST(Ldtk, LayersRunFromBackToFrontEachWithItsOwnGrid) {
    const Map map = load("game.ldtk");
    EXPECT_THAT(warnings(map), IsEmpty());
    EXPECT_EQ(map.name, "Start");
    EXPECT_EQ(map.bounds, (Box{0, 0, 48, 32}));
    EXPECT_EQ(map.tile_width, 16);
    EXPECT_EQ(map.background, (Color{0x10, 0x20, 0x30, 255}));
    ASSERT_EQ(map.layers.size(), 4U);
    EXPECT_EQ(map.layers[0].image_source, (Box{4, 8, 24, 16}));
    EXPECT_EQ(map.layers[0].image_size, (Vec2{48, 32}));
    EXPECT_EQ(map.layers[1].look, (LayerLook{{3, -2}, {0.75, 1}, 0.5, white_color, false}));
    EXPECT_EQ(map.layers[2].name, "Walls");
    EXPECT_EQ(map.layers[3].cell_width, 8);
}

TEST(Ldtk, AnIntGridHasValuesWithNamesAndGroups) {
    const MapLayer walls = *load("game.ldtk").find_layer("Walls");
    EXPECT_THAT(cells_of(walls.int_grid), ElementsAre(0, 0, 3, 1, 1, 1));
    const IntGridValue& water = walls.int_values.at(0);
    EXPECT_TRUE(water.value == 3 && water.name == "water" && water.group == "wet");
}

TEST(Ldtk, TilesThatAreStackedOffTheGridOrTranslucentKeepTheirOrder) {
    const Map map = load("game.ldtk");
    const MapLayer& walls = *map.find_layer("Walls");
    const Gid first = map.tilesets.at(1).first_gid;
    EXPECT_THAT(cells_of(walls.cells), ElementsAre(0, 0, 0, first, 0, 0));
    // The third is on the grid, but must be drawn over the second.
    EXPECT_THAT(walls.loose_tiles,
                ElementsAre(LooseTile{{0, 16}, gid_flip_x | (first + 1)},
                            LooseTile{{20, 16}, first + 2}, LooseTile{{32, 16}, first + 3},
                            LooseTile{{32, 0}, first + 4, 0.5}));
    EXPECT_EQ(place_loose_tile(map, walls, walls.loose_tiles[0]).apply(Vec2{0, 0}), (Vec2{16, 16}));
}

TEST(Ldtk, TilesHaveFlipsTagsAndCustomData) {
    const Map map = load("game.ldtk");
    const Gid gid = map.find_layer("Back")->cells.at(1, 0);
    EXPECT_EQ(gid - without_flags(gid), gid_flip_x | gid_flip_y);
    EXPECT_EQ(map.tile(gid).picture.source, (Box{16, 16, 16, 16}));
    EXPECT_THAT(map.tile(gid).tile->tags, ElementsAre("Ladder"));
    EXPECT_EQ(map.tile(gid).tile->properties.text("data"), "slippery");
}

TEST(Ldtk, ATileBeyondItsTilesetIsStrayAndNotTheNextTilesets) {
    const Map map = load_text(replaced(sample("game.ldtk"), R"("t": 5)", R"("t": 500)"));
    EXPECT_THAT(warnings(map),
                ElementsAre(HasSubstr(R"(layer "Back" has a tile that no tileset has)")));
}

TEST(Ldtk, AnEntityIsABoxPlacedByItsPivot) {
    const Map map = load("game.ldtk");
    const MapObject& player = *map.find_object(1);
    EXPECT_EQ(player.class_name, "Player");
    EXPECT_EQ(player.position, (Vec2{20, 12}));
    EXPECT_EQ(player.size, (Vec2{8, 20}));
    EXPECT_THAT(player.tags, ElementsAre("actor"));
    EXPECT_EQ(player.picture, (EntityPicture{1, {16, 0, 16, 16}, {0, 12, 8, 8}}));
    EXPECT_FALSE(map.find_object(2)->picture); // One of the editor's own icons.
    const Map cropped = load_text(replaced(sample("game.ldtk"), "FitInside", "FullSizeCropped"));
    EXPECT_EQ(cropped.find_object(1)->picture, (EntityPicture{1, {20, 0, 8, 16}, {0, 4, 8, 16}}));
}

TEST(Ldtk, FieldsBecomeProperties) {
    const Map map = load("game.ldtk");
    EXPECT_EQ(map.properties.flag("dark"), true);
    EXPECT_FALSE(map.properties.find("unset"));
    const Properties& fields = map.find_object(1)->properties;
    EXPECT_EQ(fields.number("speed"), 1.5);
    const Property& item = fields.find("bag")->members.items.at(1);
    EXPECT_TRUE(item.text == "Map" && item.type_name == "Item");
    EXPECT_EQ(fields.find("home")->members.number("x"), 20);
    EXPECT_EQ(fields.find("home")->members.number("row"), 1);
    EXPECT_EQ(fields.find("script")->type, PropertyType::file);
    EXPECT_EQ(fields.find("icon")->members.number("y"), 16);
    EXPECT_EQ(fields.number("near"), 2);
    EXPECT_EQ(fields.text("far"), "exit");
    EXPECT_EQ(fields.find("far")->members.text("level"), "Hall");
}

TEST(Ldtk, AFieldOfAnUnknownTypeIsAWarning) {
    const Map map = load_text(replaced(sample("game.ldtk"), R"("Point")", R"("Curve")"));
    EXPECT_THAT(warnings(map), ElementsAre(HasSubstr(R"(unknown type "Curve")")));
}

TEST(Ldtk, SeveralWorldsKeepTheirOwnNeighbours) {
    const MemoryFiles files = samples();
    const Project project = must(load_project("game.ldtk", {&files}));
    ASSERT_EQ(project.maps.size(), 4U);
    EXPECT_EQ(project.maps[1].box, (Box{48, 0, 32, 16}));
    EXPECT_THAT(project.maps[0].neighbours, IsEmpty()) << "its layout is linear";
    const ProjectMap& pit = project.maps[must(project.find("Depths/Pit"))];
    ASSERT_EQ(pit.neighbours.size(), 1U);
    EXPECT_EQ(project.maps[pit.neighbours[0].map].depth, 1);
}

TEST(Ldtk, ALevelInItsOwnFileIsReadOnlyWhenAskedFor) {
    const MemoryFiles files = samples();
    const Project project = must(load_project("game.ldtk", {&files}));
    const Map hall = must(load_map(project, must(project.find("level-b")), {&files}));
    EXPECT_THAT(hall.files, ElementsAre("hall.ldtkl", "game.ldtk", "tiles.png"));
    EXPECT_EQ(hall.layers.at(0).int_grid.at(1, 1), 1U);

    const MemoryFiles without{{"game.ldtk", sample("game.ldtk")}};
    EXPECT_TRUE(load_map(project, 0, {&without}));
    EXPECT_THAT(load_map(project, 1, {&without}).error().text(),
                HasSubstr(R"(level "Hall": the level's file "hall.ldtkl" is missing)"));
}

TEST(Ldtk, AnIntGridOfTheWrongSizeIsRefused) {
    EXPECT_THAT(refusal(replaced(sample("game.ldtk"), "[0,0,3,", "[0,3,")),
                HasSubstr(R"(a.tmx:34: layer "Walls" has 5 cells, expected 6)"));
}

} // namespace
} // namespace ledge::test
