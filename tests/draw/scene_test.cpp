#include "draw/pictures.hpp"

namespace ledge::test {
namespace {

Sprite white_sprite(const Box& box, int layer, std::optional<double> y = std::nullopt) {
    return {box_quad(box, white_color), layer, y};
}

TEST(Scene, ABigTileShowsWhileItsCellIsOffTheScreen) {
    Map map = small_map(
        1, 1,
        "<tileset firstgid='9' tilewidth='64' tileheight='64'><image source='big.png'/></tileset>" +
            cells(1, 1, "0"),
        "", {{"big.png", *encode_png(Image(64, 64, color_named('G')))}});
    map.layers[0].cell_width = map.layers[0].cell_height = 16;
    map.layers[0].cells.set(0, 4, 9);
    Image expected(320, 48);
    for (int i = 0; i < 16 * 32; ++i) expected.at(i % 16, 16 + i / 16) = color_named('G');
    EXPECT_TRUE(shown(map, {{48, 0}, 320, 48}) == expected);
}

TEST(Scene, OnlyWhatIsInViewBecomesQuads) {
    std::string objects = "<objectgroup>";
    for (int i = 0; i < 2500; ++i) {
        objects += "<object gid='2' x='" + std::to_string(i % 50 * 10) + "' y='" +
                   std::to_string(i / 50 * 10 + 2) + "'/>";
    }
    Map map = small_map(1, 1, cells(1, 1, "0") + objects + "</objectgroup>");
    for (int i = 0; i < 200 * 200; ++i) map.layers[0].cells.set(i % 200, i / 200, 1);
    Pictures pictures;
    const Scene scene = *Scene::make(map, pictures);
    for (const double corner : {0.0, 130.0, 370.0}) {
        std::vector<Quad> quads;
        scene.draw(map, {{corner, 370 - corner}, 30, 20}, {}, quads);
        EXPECT_EQ(quads.size(), 15U * 10 + 3 * 2) << corner;
    }
}

TEST(Scene, AViewOfMillionsOfPixelsCostsOnlyTheCellsThatExist) {
    Map map = small_map(1, 1, cells(1, 1, "1"));
    map.layers[0].cells.set(200'000, -200'000, 2);
    Pictures pictures;
    std::vector<Quad> quads;
    Scene::make(map, pictures)->draw(map, {{-4e6, -4e6}, 800, 800, 1e-4}, {}, quads);
    EXPECT_EQ(quads.size(), 2U);
}

TEST(Scene, AnEditedCopyOfTheMapIsDrawnAsItNowIs) {
    const Map map = small_map(2, 1, cells(2, 1, "1,0"));
    Pictures pictures;
    const Scene scene = *Scene::make(map, pictures);
    Map edited = map;
    edited.layers[0].cells.set(0, 0, 0);
    edited.layers[0].cells.set(1, 0, 3);
    std::vector<Quad> quads;
    scene.draw(edited, {{}, 4, 1}, {}, quads);
    Image image(4, 1);
    rasterise(quads, pictures, {{}, 4, 1}, image);
    EXPECT_EQ(rows_of(image), Rows{"..BB"});
}

TEST(Scene, AnimatedCellsAndObjectsLoopAndKeepTheirFlips) {
    const Map map = small_map(2, 1,
                              "<tileset firstgid='9' tilewidth='2' tileheight='2'><image "
                              "source='tiles.png'/><tile id='0'><animation>"
                              "<frame tileid='2' duration='100'/><frame tileid='3' "
                              "duration='200'/></animation></tile></tileset>" +
                                  cells(2, 1, std::to_string(gid_flip_x | 9U) + ",0") +
                                  "<objectgroup><object gid='9' x='2' y='2'/></objectgroup>");
    const auto at = [&](double seconds) { return rows_of(shown(map, {{}, 4, 1}, {seconds}))[0]; };
    EXPECT_EQ(at(0), "BBBB");
    EXPECT_EQ(at(0.099), "BBBB");
    EXPECT_EQ(at(0.1), "GRRG");
    EXPECT_EQ(at(0.299), "GRRG");
    EXPECT_EQ(at(0.3), "BBBB");
}

TEST(Scene, ParallaxShiftsALayerByTheViewsDistanceFromTheOrigin) {
    const Map map = small_map(1, 1, cells(1, 1, "1", "parallaxx='0.5'"), "parallaxoriginx='4'");
    EXPECT_EQ(rows_of(shown(map, {{0, 0}, 8, 1})), Rows{"RR......"});
    EXPECT_EQ(rows_of(shown(map, {{-6, 0}, 8, 1})), Rows{"...RR..."});
    EXPECT_EQ(rows_of(shown(map, {{-6, 0}, 8, 1}, {.parallax = false})), Rows{"......RR"});
}

TEST(Scene, ALayerThatStaysWithTheViewIsNotCulledFarFromHome) {
    const Map map = small_map(1, 1, cells(1, 1, "1", "parallaxx='0' parallaxy='0'"));
    EXPECT_EQ(rows_of(shown(map, {{50'000, -7'000}, 4, 2})), (Rows{"....", "..RR"}));
}

TEST(Scene, ASpriteGoesInFrontOfTheLayerThatItNames) {
    const Map map = small_map(3, 1, cells(3, 1, "1,1,0") + cells(3, 1, "2,0,0"));
    const auto with_sprite_on = [&](int layer) {
        const std::array sprites{white_sprite({0, 0, 6, 1}, layer)};
        return rows_of(shown(map, {{}, 6, 1}, {.sprites = sprites}))[0];
    };
    EXPECT_EQ(with_sprite_on(Sprite::behind_all), "GGRRWW");
    EXPECT_EQ(with_sprite_on(0), "GGWWWW");
    EXPECT_EQ(with_sprite_on(1), "WWWWWW");
    EXPECT_EQ(with_sprite_on(Sprite::before_all), "WWWWWW");
}

TEST(Scene, ASpriteWithAYWalksBehindAndInFrontOfObjectsAndRows) {
    for (const std::string& layer :
         {cells(1, 2, "1,2"),
          std::string(
              "<objectgroup><object gid='2' y='4'/><object gid='1' y='2'/></objectgroup>")}) {
        const Map map = small_map(1, 2, layer);
        const auto with_feet_at = [&](double y) {
            const std::array sprites{white_sprite({0, 0, 1, 4}, 0, y)};
            return rows_of(shown(map, {{0, 1}, 1, 2}, {.sprites = sprites}));
        };
        EXPECT_EQ(with_feet_at(1.9), (Rows{"R", "G"}));
        EXPECT_EQ(with_feet_at(2), (Rows{"W", "G"}));
        EXPECT_EQ(with_feet_at(4), (Rows{"W", "W"}));
    }
}

TEST(Scene, SpritesOfOneLayerAreSortedByYAmongThemselves) {
    const std::array sprites{white_sprite({0, 0, 1, 1}, 0, 9),
                             Sprite{box_quad({0, 0, 2, 1}, color_named('B')), 0, 5}};
    EXPECT_EQ(rows_of(shown(small_map(1, 1, cells(1, 1, "1")), {{}, 2, 1}, {.sprites = sprites})),
              Rows{"WB"});
}

TEST(Scene, AMovedObjectIsDrawnWhereItNowIsAndAHiddenOneIsNot) {
    const Map map = small_map(
        3, 1,
        "<objectgroup><object id='1' gid='1' x='900' y='2'/><object id='2' gid='2' x='2' y='2'/>"
        "<object id='3' gid='3' x='4' y='2'/></objectgroup>");
    const std::array changes{ObjectChange{1, {-900, 0}}, ObjectChange{2, {500, 0}},
                             ObjectChange{.id = 3, .hidden = true}, ObjectChange{77}};
    EXPECT_EQ(rows_of(shown(map, {{}, 6, 1})), Rows{"..GGBB"});
    EXPECT_EQ(rows_of(shown(map, {{}, 6, 1}, {.changes = changes})), Rows{"RR...."});
}

} // namespace
} // namespace ledge::test
