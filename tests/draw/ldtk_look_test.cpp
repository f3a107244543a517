// What LDtk's definitions say of how layers and entities are drawn.
#include "draw/pictures.hpp"

namespace ledge::test {
namespace {

/// A level of 8 by 4 px with one layer. Its tileset's tiles are 4 px, and there is one.
Map ldtk_level(const std::string& layer_definition, const std::string& entity_definition,
               const std::string& instance) {
    const MemoryFiles files{{"t.png", png_of({"RGGB", "YWWM", "YWWM", "KGGR"})},
                            {"a.ldtk", R"({"jsonVersion": "1.5.3", "defaultGridSize": 4, "defs": {
          "tilesets": [{"uid": 1, "relPath": "t.png", "pxWid": 4, "pxHei": 4, "tileGridSize": 4}],
          "layers": [{"uid": 2, )" + layer_definition +
                                           R"(}],
          "entities": [{"uid": 3, )" + entity_definition +
                                           R"(}]},
          "levels": [{"identifier": "L", "pxWid": 8, "pxHei": 4, "layerInstances": [
            {"__identifier": "A", "layerDefUid": 2, "__tilesetDefUid": 1, )" +
                                           instance + "}]}]}"}};
    Result<Map> map = load_map("a.ldtk", {.files = &files});
    if (!map) throw std::runtime_error(map.error().text());
    return *std::move(map);
}

Image entity_drawn(const std::string& definition) {
    return rendered(ldtk_level(R"("type": "Entities")", definition,
                               R"("__type": "Entities", "__gridSize": 4, "__cWid": 2, "__cHei": 1,
        "entityInstances": [{"__identifier": "E", "defUid": 3, "px": [0, 0], "__pivot": [0, 0],
          "width": 8, "height": 4, "__tile": {"tilesetUid": 1, "x": 0, "y": 0, "w": 4, "h": 4}}])"));
}

TEST(LdtkLook, AnEntitysTileIsRepeatedOrNineSliced) {
    EXPECT_EQ(rows_of(entity_drawn(R"("tileRenderMode": "Repeat")")).front(), "RGGBRGGB");
    EXPECT_EQ(
        rows_of(entity_drawn(R"("tileRenderMode": "NineSlice", "nineSliceBorders": [1,1,1,1])")),
        (Rows{"RGGGGGGB", "YWWWWWWM", "YWWWWWWM", "KGGGGGGR"}));
}

TEST(LdtkLook, AnEntitysTileHasItsOpacity) {
    EXPECT_NEAR(entity_drawn(R"("tileOpacity": 0.5)").at(0, 0).a, 127.5, 0.5);
}

TEST(LdtkLook, ALayersPivotPlacesATileInALargerCell) {
    const Map map = ldtk_level(R"("tilePivotX": 1)", R"("tags": [])",
                               R"("__type": "Tiles", "__gridSize": 8, "__cWid": 1, "__cHei": 1,
        "gridTiles": [{"px": [0, 0], "src": [0, 0], "t": 0, "f": 0}])");
    EXPECT_EQ(rows_of(rendered(map)).front(), "....RGGB");
}

TEST(LdtkLook, ParallaxScalesALayerUnlessThatIsTurnedOff) {
    const auto pixels_drawn = [](const std::string& scaling) {
        const Map map = ldtk_level(
            R"("parallaxFactorX": 0.5, "parallaxFactorY": 0.5, "parallaxScaling": )" + scaling,
            R"("tags": [])", R"("__type": "Tiles", "__gridSize": 4, "__cWid": 2, "__cHei": 1,
            "gridTiles": [{"px": [0, 0], "src": [0, 0], "t": 0, "f": 0}])");
        const Image image = rendered(map);
        return std::ranges::count(image.pixels(), 255, &Color::a);
    };
    EXPECT_EQ(pixels_drawn("true"), 4);
    EXPECT_EQ(pixels_drawn("false"), 16);
}

TEST(Scene, APictureThatIsNotDrawnIsNotDecoded) {
    const auto warnings = [](const std::string& gid) {
        const Map map = small_map(1, 1,
                                  "<tileset firstgid='9' tilewidth='2' tileheight='2'>"
                                  "<image source='cut.png'/></tileset>" +
                                      cells(1, 1, gid),
                                  "", {{"cut.png", png_of({"RG", "BY"}).substr(0, 45)}});
        return render_map(map)->warnings.size();
    };
    EXPECT_EQ(warnings("1"), 0U);
    EXPECT_EQ(warnings("9"), 1U);
}

} // namespace
} // namespace ledge::test
