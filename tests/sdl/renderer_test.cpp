// SDL's software renderer needs no display. Ledge's own rasteriser says what it should draw.
#include "draw/pictures.hpp"
#include "sdl/owned.hpp"

#include <ledge/sdl/renderer.hpp>

#include <random>

namespace ledge::test {
namespace {

constexpr Color ground{40, 120, 200};

class SoftwareScreen {
public:
    SoftwareScreen(int width, int height)
        : image_(width, height),
          surface_(SDL_CreateRGBSurfaceWithFormatFrom(image_.pixels().data(), width, height, 32,
                                                      width * 4, SDL_PIXELFORMAT_RGBA32)),
          renderer_(SDL_CreateSoftwareRenderer(surface_.get())), quads_(renderer_.get()) {}

    const Image& draw(std::span<const Quad> quads, const Pictures& pictures,
                      const Viewport& viewport) {
        SDL_SetRenderDrawColor(renderer_.get(), ground.r, ground.g, ground.b, 255);
        SDL_RenderClear(renderer_.get());
        EXPECT_TRUE(quads_.draw(quads, pictures, viewport)) << SDL_GetError();
        SDL_RenderFlush(renderer_.get());
        return image_;
    }

private:
    Image image_;
    detail::Owned<SDL_Surface> surface_;
    detail::Owned<SDL_Renderer> renderer_;
    SdlRenderer quads_;
};

/// How many pixels SDL and the rasteriser disagree on by more than `levels`.
int disagreements(const std::vector<Quad>& quads, const Pictures& pictures,
                  const Viewport& viewport, int levels) {
    Image expected(viewport.width, viewport.height, ground);
    rasterise(quads, pictures, viewport, expected);
    SoftwareScreen screen(viewport.width, viewport.height);
    const Image& image = screen.draw(quads, pictures, viewport);
    int count = 0;
    for (std::size_t i = 0; i < image.pixels().size(); ++i) {
        const Color a = image.pixels()[i];
        const Color b = expected.pixels()[i];
        if (std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b)}) > levels)
            ++count;
    }
    return count;
}

Image speckled(bool translucent) {
    std::mt19937 random(4);
    const auto byte = [&] { return static_cast<std::uint8_t>(random()); };
    Image image(9, 9);
    for (Color& pixel : image.pixels())
        pixel = {byte(), byte(), byte(), translucent ? byte() : std::uint8_t{255}};
    return image;
}

TEST(SdlRenderer, NoHairlinesShowBetweenTiles) {
    const Map map = green_on_magenta();
    Pictures pictures;
    const Scene scene = *Scene::make(map, pictures);
    const Image green(321, 181, color_named('G'));
    SoftwareScreen screen(321, 181);
    for (const double zoom : {1.0, 1.5, 2.37}) {
        for (int step = -5; step <= 5; ++step) {
            const Viewport viewport{{step * 0.1, step * 0.1}, 321, 181, zoom};
            std::vector<Quad> quads;
            scene.draw(map, viewport, {}, quads);
            ASSERT_TRUE(screen.draw(quads, pictures, viewport) == green)
                << "zoom " << zoom << ", step " << step;
        }
    }
}

TEST(SdlRenderer, EveryFlipIsExactAtAWholeZoomAndOverTheScreensEdge) {
    Pictures pictures;
    const PictureId id = pictures.add(speckled(false));
    for (unsigned flags = 0; flags < 8; ++flags) {
        Placement placed{
            {(flags & 1U) != 0 ? -1.0 : 1.0, 0}, {0, (flags & 2U) != 0 ? -1.0 : 1.0}, {}};
        if ((flags & 4U) != 0) std::swap(placed.x_axis, placed.y_axis);
        for (const double zoom : {1.0, 3.0}) {
            for (const double corner : {-6.0, -1.0 / 3}) {
                EXPECT_EQ(disagreements({{id, {2, 1, 5, 4}, placed}}, pictures,
                                        {{corner, corner}, 29, 29, zoom}, 0),
                          0)
                    << "flags " << flags << ", zoom " << zoom << ", corner " << corner;
            }
        }
    }
}

TEST(SdlRenderer, TintOpacityAddAndMultiplyMatchTheRasteriser) {
    Pictures pictures;
    const PictureId id = pictures.add(speckled(true));
    for (const LayerBlend blend : {LayerBlend::normal, LayerBlend::add, LayerBlend::multiply}) {
        for (Quad quad : {Quad{id, {0, 0, 9, 9}}, box_quad({1, 1, 5, 5}, {})}) {
            quad.tint = {250, 128, 60, 180};
            quad.blend = blend;
            EXPECT_EQ(disagreements({quad}, pictures, {{}, 9, 9}, 3), 0) << static_cast<int>(blend);
        }
    }
}

TEST(SdlRenderer, AQuadAtAnAngleIsInPlaceToWithinItsEdges) {
    Pictures pictures;
    const PictureId id = pictures.add(image_of({"RG", "BY"}));
    for (const double mirror : {1.0, -1.0}) {
        const Quad quad{id, {0, 0, 2, 2}, {Vec2{40, 30} * mirror, {-24, 32}, {130, 70}}};
        // Of its 8,000 pixels, about 540 lie along an edge.
        EXPECT_LT(disagreements({quad}, pictures, {{}, 220, 220}, 0), 540) << mirror;
    }
    EXPECT_LT(disagreements({line_quad({20, 20}, {100, 80}, 20, white_color)}, pictures,
                            {{}, 120, 120}, 0),
              280);
}

TEST(SdlRenderer, APictureStretchedFarBeyondTheScreenIsStillDrawn) {
    Pictures pictures;
    const PictureId id = pictures.add(Image(1000, 1000, color_named('R')));
    const Quad quad = picture_quad(id, {0, 0, 1000, 1000}, {-40'000, -40'000, 100'000, 100'000});
    EXPECT_EQ(disagreements({quad}, pictures, {{}, 50, 50}, 0), 0);
}

TEST(SdlRenderer, AReplacedPictureIsUploadedAgain) {
    Pictures pictures;
    const Quad quad{pictures.add(image_of({"R"}))};
    SoftwareScreen screen(1, 1);
    EXPECT_EQ(rows_of(screen.draw({&quad, 1}, pictures, {{}, 1, 1})), Rows{"R"});
    pictures.replace(quad.picture, image_of({"G"}));
    EXPECT_EQ(rows_of(screen.draw({&quad, 1}, pictures, {{}, 1, 1})), Rows{"G"});
}

} // namespace
} // namespace ledge::test
