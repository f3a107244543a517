#include "map/samples.hpp"

namespace ledge::test {
namespace {

TEST(TiledObjects, EveryShapeIsRead) {
    const Map map = load("features.tmx");
    std::vector<ObjectShape> shapes;
    for (const MapObject& object : map.layers.back().objects) shapes.push_back(object.shape);
    using enum ObjectShape;
    EXPECT_THAT(shapes, ElementsAre(rectangle, ellipse, capsule, point, polygon, polyline, text,
                                    tile, tile));
    const MapObject& box = *map.find_object("box");
    EXPECT_TRUE(box.position == (Vec2{1.5, 2.25}) && box.rotation == 30 && box.opacity == 0.25);
    EXPECT_EQ(box.line, 45);
    EXPECT_FALSE(map.find_object(3)->visible);
    EXPECT_EQ(map.find_object("sign")->text,
              (ObjectText{
                  "Keep <out>", "Mono", 9, {0x11, 0x22, 0x33, 255}, "center", "top", true, true}));
}

TEST(TiledObjects, ATileObjectWithNoSizeHasItsTiles) {
    const MapObject coin = *load("features.tmx").find_object("coin");
    EXPECT_EQ(coin.size, (Vec2{16, 16}));
    EXPECT_EQ(coin.gid, gid_flip_x | 2);
}

TEST(TiledObjects, ClassOrTypeOrTheTilesClass) {
    const Map map = load_text(
        tmx(atlas + objects(R"(<object type="Coin"/><object class="Coin"/><object gid="2"/>)")));
    ASSERT_EQ(map.layers[0].objects.size(), 3U);
    for (const MapObject& object : map.layers[0].objects) {
        EXPECT_EQ(object.class_name, "Coin");
        EXPECT_EQ(object.properties.number("worth"), 10);
    }
}

TEST(TiledObjects, ObjectsWithNoIdOrARepeatedOneGetUnusedIds) {
    const Map old = load("old.json");
    EXPECT_EQ(old.find_object("a")->id, 5);
    EXPECT_EQ(old.find_object("b")->id, 4);
    const Map twice = load_text(tmx(objects(R"(<object id="1"/><object id="1" name="second"/>)")));
    EXPECT_EQ(twice.find_object("second")->id, 2);
    EXPECT_THAT(warnings(twice), ElementsAre(HasSubstr("a second object has the id 1")));
}

constexpr const char* crate_with_7_hp =
    R"(<object id="1" template="crate.tx"><properties><property name="hp" type="int" value="7"/></properties></object>)";

TEST(Templates, ATemplatesTileIsRenumberedForTheMap) {
    const Map map = load_text(tmx(
        R"(<tileset firstgid="1" source="atlas.tsj"/><tileset firstgid="101" source="atlas.tsx"/>)" +
        objects(crate_with_7_hp)));
    EXPECT_EQ(map.find_object(1)->gid, 105U);
    EXPECT_EQ(map.find_object(1)->properties.number("hp"), 7);
    EXPECT_EQ(map.tilesets.size(), 2U);
}

TEST(Templates, TheMapNeedNotListATemplatesTilesetAndStrayTilesStayStray) {
    const Map map = load_text(tmx(ground("0,0,0,0,0,3") + objects(crate_with_7_hp)));
    const TileRef tile = map.tile(map.find_object(1)->gid);
    ASSERT_TRUE(tile);
    EXPECT_EQ(tile.tileset->name, "atlas");
    EXPECT_EQ(tile.id, 4U);
    EXPECT_FALSE(map.tile(3));
}

TEST(Templates, OnlyWhatTheInstanceSetsOverridesAndItsGidIsTheMaps) {
    const Map map = load_text(
        tmx(R"(<tileset firstgid="101" source="atlas.tsx"/>)" +
            objects(R"(<object template="crate.tx" gid="103" width="5" height="6" x="1"/>)")));
    const MapObject& crate = *map.find_object("crate");
    EXPECT_EQ(crate.gid, 103U);
    EXPECT_EQ(crate.size, (Vec2{5, 6}));
    EXPECT_EQ(crate.class_name, "Crate");
}

TEST(Templates, ATemplateHasItsOwnFolder) {
    MemoryFiles files =
        samples_with("parts/box.tx", replaced(sample("crate.tx"), "atlas.tsx", "../atlas.tsx"));
    files.add("a.tmx", tmx(atlas + objects(R"(<object template="parts/box.tx"/>)")));
    const Map map = load("a.tmx", files);
    EXPECT_EQ(map.find_object("crate")->gid, 5U);
    EXPECT_THAT(warnings(map), IsEmpty());
}

TEST(Templates, ATemplateAndATilesetThatNameEachOtherLoad) {
    const std::string circular =
        replaced(sample("atlas.tsx"), R"(type="slope")", R"(template="crate.tx")");
    const Map map = load("features.tmx", samples_with("atlas.tsx", circular));
    EXPECT_EQ(map.tile(5).tile->shapes.at(0).shape, ObjectShape::polygon);
}

TEST(Properties, LookupGoesObjectTemplateTileClass) {
    const Properties crate = load("features.tmx").find_object("crate")->properties;
    EXPECT_EQ(crate.number("hp"), 7);
    EXPECT_EQ(crate.text("label"), "fragile");
    EXPECT_EQ(crate.flag("wood"), true);
    EXPECT_EQ(crate.number("weight"), 2.5);
    EXPECT_EQ(crate.items.size(), 4U);
}

TEST(Properties, AnObjectOfAnotherClassLacksItsTilesClassDefaults) {
    const Map map = load_text(tmx(atlas + objects(R"(<object id="1" type="Door" gid="2"/>)")));
    EXPECT_THAT(map.find_object(1)->properties.items, IsEmpty());
    EXPECT_EQ(map.tile(2).tile->properties.number("worth"), 10);
}

TEST(Properties, EveryTypeIsRead) {
    const Properties all = load("features.tmj").properties;
    EXPECT_EQ(all.text("title"), "Zoë & 森");
    EXPECT_EQ(all.text("note"), "one\ntwo");
    EXPECT_EQ(all.number("gravity"), 9.5);
    EXPECT_EQ(all.flag("dark"), true);
    EXPECT_EQ(all.color("fog"), (Color{0x33, 0x66, 0x99, 255}));
    EXPECT_EQ(all.find("boss")->type, PropertyType::object);
    EXPECT_EQ(all.number("lives"), 3);
    EXPECT_EQ(all.number("title"), std::nullopt);
    EXPECT_EQ(all.find("loot")->members.items.at(1).members.items.at(0).text, "key");
}

TEST(Properties, AClassValueTakesTypesAndUnsetMembersFromTheProject) {
    const Properties body = load("features.tmj").properties.find("body")->members;
    EXPECT_EQ(body.find("mass")->type, PropertyType::real);
    EXPECT_EQ(body.number("mass"), 3);
    EXPECT_EQ(body.find("side")->type_name, "Side");
    EXPECT_EQ(body.find("filter")->members.number("mask"), 6);
    EXPECT_EQ(body.find("filter")->members.number("group"), 2);
}

TEST(Properties, AnEnumStoredAsANumberHasItsNames) {
    const MemoryFiles files{
        {"p.tiled-project",
         R"({"propertyTypes": [{"type": "enum", "name": "One", "values": ["a", "b"]},
            {"type": "enum", "name": "Many", "values": ["a", "b", "c"], "valuesAsFlags": true}]})"},
        {"a.tmx", tmx(R"(<properties><property name="one" type="int" propertytype="One" value="1"/>
            <property name="many" type="int" propertytype="Many" value="5"/></properties>)")}};
    const Properties all = load("a.tmx", files).properties;
    EXPECT_EQ(all.text("one"), "b");
    EXPECT_EQ(all.text("many"), "a,c");
    EXPECT_EQ(all.number("many"), 5);
}

TEST(Properties, TheProjectIsFoundAboveTheMapOrGiven) {
    MemoryFiles files{
        {"game/maps/a.tmx", tmx(objects(R"(<object id="1" type="Coin"/>)"))},
        {"game/p.tiled-project", sample("game.tiled-project")},
        {"other/old.tiled-project", R"({"objectTypesFile": "types.xml"})"},
        {"other/types.xml",
         R"(<objecttypes><objecttype name="Coin"><property name="worth" type="int" default="4"/></objecttype></objecttypes>)"}};
    EXPECT_EQ(load("game/maps/a.tmx", files).find_object(1)->properties.number("worth"), 10);
    const Map map = must(
        load_map("game/maps/a.tmx", {.files = &files, .tiled_project = "other/old.tiled-project"}));
    EXPECT_EQ(map.find_object(1)->properties.number("worth"), 4);

    files.add("game/p.tiled-project", "{");
    EXPECT_THAT(warnings(load("game/maps/a.tmx", files)),
                ElementsAre(HasSubstr("defaults are not used")));
    EXPECT_FALSE(
        load_map("game/maps/a.tmx", {.files = &files, .tiled_project = "game/p.tiled-project"}));
}

TEST(Properties, AClassThatContainsItselfEnds) {
    const std::string project = replaced(
        sample("game.tiled-project"), R"("propertyType": "Filter")", R"("propertyType": "Body")");
    const Map map = load("features.tmx", samples_with("game.tiled-project", project));
    EXPECT_EQ(map.properties.find("body")->members.number("mass"), 3);
}

TEST(Properties, AValueThatDoesNotFitItsTypeIsKeptAsText) {
    const Map map = load_text(
        tmx(R"(<properties><property name="hp" type="float" value="1,5"/></properties>)"));
    EXPECT_EQ(map.properties.text("hp"), "1,5");
    EXPECT_EQ(map.properties.number("hp"), std::nullopt);
    EXPECT_THAT(warnings(map), ElementsAre(HasSubstr(R"(property "hp" is "1,5")")));
}

} // namespace
} // namespace ledge::test
