#include "draw/pictures.hpp"

namespace ledge::test {
namespace {

using testing::HasSubstr;

std::string tall_tileset(const std::string& attributes = "", const std::string& body = "") {
    return "<tileset firstgid='9' tilewidth='2' tileheight='4' " + attributes + ">" + body +
           "<image source='tall.png'/></tileset>";
}

std::string objects(const std::string& body, const std::string& attributes = "") {
    return "<objectgroup " + attributes + ">" + body + "</objectgroup>";
}

TEST(Render, EachOfTheEightFlipsTurnsThePicture) {
    std::string csv;
    for (Gid flags = 0; flags < 8; ++flags) csv += std::to_string(flags << 29U | 4U) + ",";
    EXPECT_EQ(rows_of(rendered(small_map(8, 1, cells(8, 1, csv)))),
              (Rows{"RGRBBYGYGRBRYBYG", "BYGYRGRBYBYGGRBR"}));
}

TEST(Render, ATallTileStandsOnItsCellAndMovesByItsTilesetsOffset) {
    const Map map =
        small_map(2, 2, tall_tileset("", "<tileoffset x='1' y='0'/>") + cells(2, 2, "0,0,9,0"));
    EXPECT_EQ(rows_of(rendered(map)), (Rows{".RG.", ".BY.", ".WW.", ".WW."}));
}

TEST(Render, TheRenderOrderDecidesWhichOverlappingTileIsInFront) {
    const std::string body = tall_tileset() + cells(1, 2, "3,9");
    EXPECT_EQ(rows_of(rendered(small_map(1, 2, body))).front(), "RG");
    EXPECT_EQ(rows_of(rendered(small_map(1, 2, body, "renderorder='right-up'"))).front(), "BB");

    // Turned on its side, the tile reaches into the next chunk.
    std::string csv;
    for (int column = 0; column < 15; ++column) csv += "0,";
    const std::string wide =
        tall_tileset() + cells(17, 1, csv + std::to_string(gid_flip_diagonal | 9U) + ",3");
    EXPECT_EQ(rows_of(rendered(small_map(17, 1, wide))).front().substr(30), "RBBB");
    EXPECT_EQ(
        rows_of(rendered(small_map(17, 1, wide, "renderorder='left-down'"))).front().substr(30),
        "RBWW");
}

TEST(Render, TheGroundIsClearUnlessTheMapHasAColour) {
    EXPECT_EQ(rows_of(rendered(small_map(2, 1, cells(2, 1, "1,0")))).front(), "RR..");
    EXPECT_EQ(
        rows_of(rendered(small_map(2, 1, cells(2, 1, "1,0"), "backgroundcolor='#0000ff'"))).front(),
        "RRBB");
}

TEST(Render, ThePictureGrowsToHoldAnOffsetLayer) {
    const auto picture = render_map(
        small_map(1, 1, cells(1, 1, "1") + cells(1, 1, "2", "offsetx='-1' offsety='1'")));
    EXPECT_EQ(rows_of(picture->image), (Rows{".RR", "GGR", "GG."}));
    EXPECT_EQ(picture->origin, (Vec2{-1, 0}));
}

TEST(Render, AGroupPassesDownOpacityTintAndHiding) {
    const std::string layer = cells(1, 1, "4", "opacity='0.5' tintcolor='#ff80ff'");
    const Image image =
        rendered(small_map(1, 1, "<group opacity='0.4' tintcolor='#33ffff'>" + layer + "</group>"));
    EXPECT_EQ(image.at(1, 1), (Color{51, 128, 0, 51}));
    EXPECT_EQ(rows_of(rendered(small_map(1, 1, "<group visible='0'>" + layer + "</group>"))),
              (Rows{"..", ".."}));
}

TEST(Render, LayersAddAndMultiply) {
    EXPECT_EQ(rows_of(rendered(small_map(1, 1, cells(1, 1, "1") + cells(1, 1, "4", "mode='add'")))),
              (Rows{"RY", "MY"}));
    EXPECT_EQ(
        rows_of(rendered(small_map(1, 1, cells(1, 1, "1") + cells(1, 1, "4", "mode='multiply'")))),
        (Rows{"RK", "KR"}));
}

TEST(Render, ATransparentColourHoldsOnlyWhereItIsAskedFor) {
    const Map map = small_map(2, 1,
                              "<tileset firstgid='9' tilewidth='2' tileheight='2'>"
                              "<image source='tiles.png' trans='00ff00'/></tileset>" +
                                  cells(2, 1, "4,12"));
    EXPECT_EQ(rows_of(rendered(map)), (Rows{"RGR.", "BYBY"}));
}

TEST(Render, AnImageLayerRepeatsBothWaysFromItsOffset) {
    const auto layer = [](const std::string& attributes) {
        return small_map(2, 2,
                         "<imagelayer offsetx='1' " + attributes +
                             "><image source='dot.png'/></imagelayer>",
                         "", {{"dot.png", png_of({"RG", "B."})}});
    };
    EXPECT_EQ(rows_of(rendered(layer("repeatx='1'"))), (Rows{"GRGRG", ".B.B.", ".....", "....."}));
    EXPECT_EQ(rows_of(rendered(layer("repeaty='1'"))), (Rows{".RG..", ".B...", ".RG..", ".B..."}));
}

TEST(Render, ATileMayBePartOfItsImage) {
    const Map map = small_map(1, 1,
                              "<tileset firstgid='9'><tile id='0' x='0' y='1' width='2' height='2'>"
                              "<image source='tall.png'/></tile></tileset>" +
                                  cells(1, 1, "9"));
    EXPECT_EQ(rows_of(rendered(map)), (Rows{"BY", "WW"}));
}

TEST(Render, ATileFittedToTheGridStretchesOrKeepsItsShape) {
    const auto fitted = [](const std::string& mode) {
        return small_map(
            1, 1, tall_tileset("tilerendersize='grid' fillmode='" + mode + "'") + cells(1, 1, "9"));
    };
    EXPECT_EQ(rows_of(shown(fitted("stretch"), {{}, 4, 4, 2})),
              (Rows{"RRGG", "BBYY", "WWWW", "WWWW"}));
    EXPECT_EQ(rows_of(shown(fitted("preserve-aspect-fit"), {{}, 4, 4, 2})),
              (Rows{".RG.", ".BY.", ".WW.", ".WW."}));
}

TEST(Render, ATileObjectTurnsAboutItsAnchorAndHasItsOwnOpacity) {
    EXPECT_EQ(
        rows_of(rendered(small_map(2, 1, objects("<object gid='4' x='1' y='0' rotation='90'/>")))),
        (Rows{".BR.", ".YG."}));
    EXPECT_EQ(rendered(small_map(1, 1, objects("<object gid='1' y='2' opacity='0.2'/>"))).at(0, 0),
              (Color{255, 0, 0, 51}));
}

TEST(Render, ObjectsGoByYUnlessTheLayerSaysByIndex) {
    const std::string two = "<object gid='1' y='3'/><object gid='2' y='2'/>";
    EXPECT_EQ(rows_of(rendered(small_map(1, 2, objects(two)))), (Rows{"GG", "RR", "RR", ".."}));
    EXPECT_EQ(rows_of(rendered(small_map(1, 2, objects(two, "draworder='index'")))),
              (Rows{"GG", "GG", "RR", ".."}));
}

TEST(Render, AShapeIsOutlinedInItsLayersColourUnlessOutlinesAreOff) {
    const Map map = small_map(
        10, 10, objects("<object x='4' y='4' width='10' height='10'/>", "color='#00ff00'"));
    const Image image = rendered(map);
    EXPECT_EQ(rows_of(image)[9], "...GG????????GGK....");
    EXPECT_EQ(image.at(9, 9), (Color{0, 255, 0, 50}));
    EXPECT_EQ(rendered(map, {.outlines = false}), Image(20, 20));
}

TEST(Render, ACapsuleIsOutlinedWithRoundEnds) {
    const Image image =
        rendered(small_map(20, 10, objects("<object width='40' height='20'><capsule/></object>")));
    EXPECT_EQ(image.at(1, 1), clear_color);
    EXPECT_EQ(image.at(20, 0), (Color{160, 160, 164}));
    EXPECT_EQ(image.at(5, 10).a, 50);
}

TEST(Render, TextIsWrittenInItsBoxAndWhatIsNotAsciiIsAQuestionMark) {
    const auto text = [](const std::string& words, const std::string& attributes = "") {
        return rendered(small_map(
            20, 15,
            objects("<object width='20' height='26'><text pixelsize='12' color='#ff0000' " +
                    attributes + ">" + words + "</text></object>")));
    };
    EXPECT_EQ(rows_of(text("T"))[2].substr(0, 8), "RRRRR...");
    EXPECT_EQ(rows_of(text("T", "halign='right'"))[2].substr(12, 8), ".RRRRR..");
    EXPECT_EQ(text("\xE6\xA3\xAE"), text("?"));
    EXPECT_EQ(text("TT TT", "wrap='1'"), text("TT\nTT"));
    for (const std::string& row : rows_of(text(std::string(50'000, 'W')))) {
        EXPECT_EQ(row.substr(25), std::string(15, '.'));
    }
}

TEST(Render, AMissingImageAStrayIdAndADamagedImageAreAllPlaceholders) {
    const Map map = small_map(
        3, 1,
        "<tileset firstgid='9' tilewidth='2' tileheight='2'><image source='gone.png' width='2' "
        "height='2'/></tileset>"
        "<tileset firstgid='10' tilewidth='2' tileheight='2'><image source='cut.png'/></tileset>" +
            cells(3, 1, "9,7,10"),
        "", {{"cut.png", png_of({"RR", "RR"}).substr(0, 45)}});
    const auto picture = render_map(map);
    for (const int x : {0, 2, 4})
        EXPECT_EQ(picture->image.at(x, 0), (Color{255, 0, 255, 176})) << x;
    ASSERT_EQ(picture->warnings.size(), 1U);
    EXPECT_THAT(picture->warnings[0].text(), HasSubstr("cut.png: the image is damaged"));
}

TEST(Render, AnInfiniteMapRunsToItsOutermostChunks) {
    const Map map = small_map(1, 1,
                              "<layer><data encoding='csv'><chunk x='-1' y='-1' width='2' "
                              "height='1'>1,2</chunk></data></layer>",
                              "infinite='1'");
    const auto picture = render_map(map);
    EXPECT_EQ(picture->origin, (Vec2{-32, -32}));
    ASSERT_EQ(picture->image.height(), 32);
    EXPECT_EQ(rows_of(picture->image)[31].substr(29, 6), ".RRGG.");
}

TEST(Render, StripsOfALargePictureMeetWithoutASeam) {
    Map map = small_map(1, 1, tall_tileset() + cells(1, 1, "0"));
    map.bounds = {0, 0, 1 << 16, 18};
    map.layers[0].cells.set(0, 8, 9);
    const Image image = rendered(map);
    EXPECT_EQ(image.at(0, 15), color_named('B'));
    EXPECT_EQ(image.at(0, 16), color_named('W'));
}

TEST(Render, APictureOverTheLimitIsRefusedWithItsSize) {
    EXPECT_THAT(render_map(small_map(30, 20, ""), {.max_pixels = 2399}).error().text(),
                HasSubstr("a.tmx: the picture would be 60 by 40 px"));
}

TEST(Render, AMapThatIsNotOrthogonalIsPlainlyRefused) {
    const Map map = small_map(1, 1, cells(1, 1, "1"), "orientation='isometric'");
    Pictures pictures;
    EXPECT_THAT(render_map(map).error().text(),
                HasSubstr("a.tmx: the map is isometric, which is not supported"));
    EXPECT_EQ(Scene::make(map, pictures).error(), render_map(map).error());
}

TEST(Render, LdtkShowsBareIntGridsLooseTilesAndEntityPictures) {
    Map map = small_map(3, 1,
                        cells(3, 1, "0,0,0") + cells(3, 1, "0,1,0") +
                            objects("<object x='4' width='2' height='2'/>"));
    map.format = MapFormat::ldtk;
    map.layers[0].int_values = {{.value = 2, .color = {255, 255, 0, 255}}};
    map.layers[0].int_grid.set(0, 0, 2);
    map.layers[1].int_values = map.layers[0].int_values;
    map.layers[1].int_grid.set(0, 0, 2);
    map.layers[1].loose_tiles = {{{2, 1}, 2}, {{3, 1}, 3}};
    map.layers[2].objects[0].picture = EntityPicture{0, {7, 0, 1, 2}, {1, 0, 1, 2}};
    EXPECT_EQ(rows_of(rendered(map)), (Rows{"YYRR.G", "YYGBBY"}));
}

} // namespace
} // namespace ledge::test
