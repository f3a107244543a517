#include "draw/pictures.hpp"

#include <cmath>
#include <limits>

namespace ledge::test {
namespace {

Image rasterised(std::vector<Quad> quads, const Rows& picture, const Viewport& viewport,
                 Sampling sampling = Sampling::nearest) {
    Pictures pictures;
    const PictureId id = pictures.add(image_of(picture));
    for (Quad& quad : quads) quad.picture = id;
    Image image(viewport.width, viewport.height);
    rasterise(quads, pictures, viewport, image, sampling);
    return image;
}

Color blended(LayerBlend mode, Color top, Color under) {
    Quad quad = box_quad({0, 0, 1, 1}, top);
    quad.blend = mode;
    Image image(1, 1, under);
    rasterise({&quad, 1}, Pictures(), {{}, 1, 1}, image);
    return image.at(0, 0);
}

TEST(Raster, NoHairlinesShowBetweenTiles) {
    const Map map = green_on_magenta();
    Pictures pictures;
    const Scene scene = *Scene::make(map, pictures);
    const Image green(321, 181, color_named('G'));
    for (const double zoom : {1.0, 1.5, 2.37}) {
        for (int step = -5; step <= 5; ++step) {
            const Viewport viewport{{step * 0.1, step * 0.1}, 321, 181, zoom};
            std::vector<Quad> quads;
            scene.draw(map, viewport, {}, quads);
            Image image(321, 181);
            rasterise(quads, pictures, viewport, image,
                      step % 5 == 0 ? Sampling::smooth : Sampling::nearest);
            ASSERT_TRUE(image == green) << "zoom " << zoom << ", step " << step;
        }
    }
}

TEST(Raster, TranslucentTilesDoNotOverlapAtAnOddZoom) {
    std::vector<Quad> quads;
    quads.reserve(9);
    for (int i = 0; i < 9; ++i) quads.push_back(box_quad({i * 3.0, 0, 3, 3}, {0, 0, 0, 100}));
    Image image(50, 1);
    rasterise(quads, Pictures(), {{0.3, 0}, 50, 1, 2.37}, image);
    EXPECT_THAT(image.pixels(), testing::Each(Color{0, 0, 0, 100}));
}

TEST(Raster, AWholeZoomMakesEveryPixelTheSameSquare) {
    const Quad quad = picture_quad({}, {0, 0, 2, 1}, {10, 10, 2, 1});
    EXPECT_EQ(rows_of(rasterised({quad}, {"RG"}, {{10 - 1.0 / 3, 10}, 8, 4, 3})),
              (Rows{".RRRGGG.", ".RRRGGG.", ".RRRGGG.", "........"}));
}

TEST(Raster, ATurnedQuadCoversThePixelsWhoseMiddlesItHolds) {
    const Quad diamond{.placement = {{2.1, 2.1}, {-2.1, 2.1}, {2.5, 0.4}}};
    EXPECT_EQ(rows_of(rasterised({diamond}, {"R"}, {{}, 5, 5})),
              (Rows{"..R..", ".RRR.", "RRRRR", ".RRR.", "..R.."}));
}

TEST(Raster, SmoothingTakesNoColourFromClearPixels) {
    const Quad quad = picture_quad({}, {0, 0, 2, 1}, {0, 0, 4, 1});
    const Image image = rasterised({quad}, {"R."}, {{}, 4, 1}, Sampling::smooth);
    EXPECT_THAT(image.pixels(), testing::ElementsAre(Color{255, 0, 0}, Color{255, 0, 0, 191},
                                                     Color{255, 0, 0, 64}, clear_color));
}

TEST(Raster, ASourceThatLeavesItsPictureIsCutOff) {
    const Quad quad = picture_quad({}, {-1, 0, 4, 2}, {0, 0, 4, 2});
    EXPECT_EQ(rows_of(rasterised({quad}, {"RG"}, {{}, 4, 2})), (Rows{".RG.", "...."}));
}

TEST(Raster, UnusableNumbersDrawNothing) {
    for (const double bad : {std::nan(""), std::numeric_limits<double>::infinity(), 0.0}) {
        const std::vector<Quad> quads{picture_quad({}, {0, 0, bad, 1}, {0, 0, 1, 1}),
                                      picture_quad({}, {0, 0, 1, 1}, {0, 0, 1, bad}),
                                      {.placement = {{bad, bad}, {bad, bad}, {}}}};
        EXPECT_EQ(rows_of(rasterised(quads, {"R"}, {{}, 1, 1})), Rows{"."}) << bad;
        EXPECT_EQ(rows_of(rasterised({Quad{}}, {"R"}, {{}, 1, 1, bad})), Rows{"."}) << bad;
    }
}

TEST(Raster, AQuadFarLargerThanTheScreenIsClipped) {
    const Quad quad = picture_quad({}, {0, 0, 2, 1}, {1 - 1e12, -1e12, 2e12, 2e12});
    EXPECT_EQ(rows_of(rasterised({quad}, {"RG"}, {{}, 2, 1})), Rows{"RG"});
}

TEST(Raster, EachBlendModeGivesItsFormula) {
    // The channels are 0.2 over 0.6, 0.8 over 0.4, and 1 over 0.
    const std::vector<std::pair<LayerBlend, Color>> results{
        {LayerBlend::normal, {51, 204, 255}},     {LayerBlend::add, {204, 255, 255}},
        {LayerBlend::multiply, {31, 82, 0}},      {LayerBlend::screen, {173, 224, 255}},
        {LayerBlend::overlay, {92, 163, 0}},      {LayerBlend::darken, {51, 102, 0}},
        {LayerBlend::lighten, {153, 204, 255}},   {LayerBlend::color_dodge, {191, 255, 0}},
        {LayerBlend::color_burn, {0, 64, 0}},     {LayerBlend::hard_light, {61, 194, 255}},
        {LayerBlend::soft_light, {116, 138, 0}},  {LayerBlend::difference, {102, 102, 255}},
        {LayerBlend::exclusion, {143, 143, 255}},
    };
    for (const auto& [mode, result] : results) {
        EXPECT_EQ(blended(mode, {51, 204, 255}, {153, 102, 0}), result) << static_cast<int>(mode);
        EXPECT_EQ(blended(mode, {51, 204, 255, 90}, clear_color), (Color{51, 204, 255, 90}));
    }
}

TEST(Raster, OpacityWeakensAddAndMultiply) {
    EXPECT_EQ(blended(LayerBlend::add, {100, 0, 255, 51}, {100, 100, 250}), (Color{120, 100, 255}));
    EXPECT_EQ(blended(LayerBlend::multiply, {0, 255, 0, 51}, {100, 100, 0}), (Color{80, 100, 0}));
}

} // namespace
} // namespace ledge::test
