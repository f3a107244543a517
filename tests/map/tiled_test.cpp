#include "map/describe.hpp"
#include "map/samples.hpp"

namespace ledge::test {
namespace {

TEST(Tiled, XmlAndJsonGiveTheSameMap) {
    const Map map = load("features.tmx");
    EXPECT_EQ(describe(map), describe(load("features.tmj")));
    EXPECT_THAT(warnings(map), IsEmpty());
    EXPECT_THAT(map.files, ElementsAre("features.tmx", "game.tiled-project", "atlas.tsx",
                                       "tiles.png", "crate.tx"));
    EXPECT_EQ(map.name, "features");
    EXPECT_EQ(map.bounds, (Box{0, 0, 48, 32}));
    EXPECT_EQ(map.background, (Color{0x10, 0x20, 0x30, 0x80}));
    EXPECT_EQ(map.render_order, RenderOrder::left_up);
    EXPECT_EQ(map.parallax_origin, (Vec2{4, 6}));
}

TEST(Tiled, AMapMayUseATilesetAndTemplateOfTheOtherFormat) {
    const std::string mixed = replaced(replaced(sample("features.tmx"), "atlas.tsx", "atlas.tsj"),
                                       "crate.tx", "crate.tj");
    EXPECT_EQ(describe(load_text(mixed)), describe(load("features.tmx")));
}

TEST(Tiled, GroupsAccumulate) {
    const Map map = load("features.tmx");
    const MapLayer& glow = *map.find_layer("Glow");
    EXPECT_EQ(glow.look, (LayerLook{{11.5, 22}, {0.25, 1}, 0.25, {128, 64, 0, 255}, false}));
    EXPECT_EQ(glow.own, (LayerLook{{0.5, 0}, {0.5, 1}, 0.5, {128, 128, 128, 255}, true}));
    EXPECT_EQ(glow.blend, LayerBlend::add);
    EXPECT_EQ(map.layers.at(static_cast<std::size_t>(glow.parent)).name, "Farther");
    EXPECT_EQ(glow.line, 38);
    EXPECT_EQ(map.layers.back().parent, -1);
}

TEST(Tiled, AnImageLayerHasItsTrueSizeAndTransparentColour) {
    const MapLayer sky = *load("features.tmx").find_layer("Sky");
    EXPECT_EQ(sky.image_size, (Vec2{64, 32}));
    EXPECT_EQ(sky.image->transparent, (Color{255, 0, 255, 255}));
    EXPECT_EQ(*sky.image->bytes, sample("tiles.png"));
    EXPECT_TRUE(sky.repeat_x && !sky.repeat_y);
}

TEST(Tiled, TilesHaveShapesAnimationsAndWangColours) {
    const Map map = load("features.tmx");
    EXPECT_EQ(map.tile(6).picture.source, (Box{16, 16, 16, 16}));
    EXPECT_THAT(map.tile(5).tile->shapes.at(0).points,
                ElementsAre(Vec2{0, 16}, Vec2{16, 16}, Vec2{16, 0}));
    EXPECT_THAT(map.tile(2).tile->animation, ElementsAre(TileFrame{1, 100}, TileFrame{2, 50}));
    const WangSet& paths = map.tilesets[0].wang_sets.at(0);
    EXPECT_EQ(paths.colors.at(0).name, "Road");
    EXPECT_THAT(paths.tiles.at(0).colors, ElementsAre(1, 0, 0, 0, 1, 0, 0, 0));
}

TEST(Tiled, ACollectionHasGapsPartsOfImagesAndEmbeddedImages) {
    const Map map = load("features.tmx");
    EXPECT_EQ(map.tile(110).picture.source, (Box{8, 4, 20, 10}));
    EXPECT_EQ(map.tile(102).picture.source, (Box{0, 0, 3, 2}));
    EXPECT_THAT(*map.tile(102).picture.image->bytes, StartsWith("\x89PNG"));
    EXPECT_FALSE(map.tile(103));
    EXPECT_FALSE(map.tile(9));
}

TEST(Tiled, TheImageDecidesTheColumnsWhateverIsDeclared) {
    const Map map = load_text(tmx(
        R"(<tileset firstgid="1" tilewidth="10" tileheight="10" margin="2" spacing="3" columns="9" tilecount="81">
        <image source="tiles.png" width="999" height="999"/></tileset>)"));
    EXPECT_EQ(map.tilesets[0].columns, 5);
    EXPECT_EQ(map.tilesets[0].tile_count, 10);
    EXPECT_EQ(map.tile(8).picture.source, (Box{28, 15, 10, 10}));
}

TEST(Tiled, AnInfiniteMapHasChunksOnBothSidesOfTheOrigin) {
    const Map map = load("infinite.tmx");
    EXPECT_THAT(cells_of(map.layers[0].cells, {-2, -1, 4, 2}), ElementsAre(1, 0, 0, 2, 0, 0, 3, 0));
    EXPECT_EQ(map.layers[1].cells.at(1, 4), 5U);
    EXPECT_EQ(map.bounds, (Box{-32, -16, 34 * 16, 6 * 16}));
    EXPECT_THAT(warnings(map), IsEmpty());
}

TEST(Tiled, AChunkFarAwayCostsOneChunk) {
    const auto chunk = [](const std::string& at) {
        return "<chunk " + at + R"( width="16" height="16">)" + repeated("0,", 255) + "1</chunk>";
    };
    const Map map =
        load_text(tmx(atlas + ground(chunk(R"(x="-16" y="-16")") + chunk(R"(x="200000" y="0")")),
                      R"(infinite="1")"));
    const TileGrid& cells = map.layers.at(0).cells;
    EXPECT_EQ(cells.at(-1, -1), 1U);
    EXPECT_EQ(cells.at(200'015, 15), 1U);
    EXPECT_EQ(cells.count(), 2U);
    EXPECT_EQ(cells.chunks().size(), 2U);
}

TEST(Tiled, JsonFromBefore2018Loads) {
    const Map map = load("old.json");
    EXPECT_EQ(map.properties.number("speed"), 2.5);
    EXPECT_EQ(map.properties.find("lives")->type, PropertyType::integer);
    EXPECT_EQ(map.tile(6).tile->properties.flag("collides"), true);
    EXPECT_THAT(map.tile(3).tile->animation, ElementsAre(TileFrame{3, 40}));
    EXPECT_EQ(map.find_layer("Sky")->look.offset, (Vec2{5, 7}));
    const std::vector<WangSet>& sets = map.tilesets[0].wang_sets;
    EXPECT_THAT(sets.at(0).tiles.at(0).colors, ElementsAre(0, 2, 0, 1, 0, 0, 0, 1));
    EXPECT_THAT(sets.at(1).tiles.at(0).colors, ElementsAre(1, 2, 0, 0, 0, 0, 0, 0));
}

TEST(Tiled, TerrainsAndHexadecimalWangIdsInOldXmlBecomeWangSets) {
    const Map map = load_text(tmx(R"(<tileset firstgid="1"><image source="tiles.png"/>
        <terraintypes><terrain name="Grass"/><terrain name="Sand"/></terraintypes><tile id="2" terrain="0,1,,0"/>
        <wangsets><wangset><wangcornercolor name="Mud"/><wangtile tileid="0" wangid="0x10000010"/></wangset></wangsets></tileset>)"));
    const std::vector<WangSet>& sets = map.tilesets[0].wang_sets;
    EXPECT_THAT(sets.at(0).tiles.at(0).colors, ElementsAre(0, 2, 0, 1, 0, 0, 0, 1));
    EXPECT_THAT(sets.at(1).tiles.at(0).colors, ElementsAre(0, 1, 0, 0, 0, 0, 0, 1));
}

TEST(Tiled, MapsThatAreNotOrthogonalLoadInFull) {
    const Map hex = load_text(tmx(
        "", R"(orientation="hexagonal" hexsidelength="6" staggeraxis="x" staggerindex="even")"));
    EXPECT_TRUE(hex.orientation == Orientation::hexagonal && hex.hex_side == 6 && hex.stagger_x &&
                hex.stagger_even);
    EXPECT_EQ(load_text(tmx("", R"(orientation="oblique" skewx="16" skewy="8")")).skew,
              (Vec2{16, 8}));
    EXPECT_EQ(load_text(tmx(atlas, R"(orientation="isometric")")).tilesets[0].object_alignment,
              Alignment::bottom);
}

TEST(Tiled, AStrayTileIsKeptAndNamed) {
    const Map map = load_text(
        tmx(atlas + ("\n" + ground("1,2,3,4,77,77")) + objects(R"(<object id="3" gid="9"/>)")));
    EXPECT_EQ(map.layers[0].cells.at(1, 1), 77U);
    EXPECT_THAT(
        warnings(map),
        ElementsAre(
            StartsWith(
                R"(a.tmx:2: layer "Ground" has 2 tiles that no tileset has (gid 77 in cell (1, 1)))"),
            HasSubstr("gid 9 in object 3")));
    const Map animated =
        load("features.tmx",
             samples_with("atlas.tsx",
                          replaced(sample("atlas.tsx"), R"(tileid="2")", R"(tileid="50")")));
    EXPECT_THAT(warnings(animated), ElementsAre(HasSubstr("tile 1 shows tile 50")));
}

TEST(Tiled, ATintWithoutItsHashIsIgnoredAsInTheEditor) {
    const Map map = load_text(tmx(R"(<imagelayer name="L" tintcolor="123456"/>)"));
    EXPECT_EQ(map.layers[0].own.tint, white_color);
    EXPECT_THAT(warnings(map), ElementsAre(HasSubstr(R"(the tint "123456")")));
}

TEST(Tiled, WhatIsNotUnderstoodIsSkippedWithAWarning) {
    const Map map = load_text(tmx("<lights/><lights/><layer name=\"L\"><data/></layer>",
                                  R"(backgroundcolor="blue" renderorder="spiral")"));
    EXPECT_THAT(warnings(map),
                ElementsAre(HasSubstr(R"(unknown element "lights")"), HasSubstr("spiral"),
                            HasSubstr("no colour"), HasSubstr("has no data")));
}

} // namespace
} // namespace ledge::test
