#include "player/shared/clock.hpp"
#include "player/shared/layout.hpp"
#include "player/shared/scalable.hpp"

#include <gmock/gmock.h>

#include <cmath>

namespace ledge::player {
namespace {

TEST(Layout, AGivenViewIsEnlargedByAWholeNumberAndCentred) {
    const Layout layout = lay_out({1001, 777}, {480, 336}, 0);
    EXPECT_EQ(layout.screen, (Viewport{{}, 960, 672, 2}));
    EXPECT_EQ(layout.place, (Box{20, 52, 960, 672}));
}

TEST(Layout, AWindowSmallerThanTheViewShowsAllOfItShrunk) {
    const Layout layout = lay_out({240, 500}, {480, 336}, 0);
    EXPECT_EQ(layout.screen, (Viewport{{}, 480, 336, 1}));
    EXPECT_EQ(layout.place, (Box{0, 166, 240, 168}));
}

TEST(Layout, ASideThatIsNotGivenFillsTheWindow) {
    EXPECT_EQ(lay_out({1001, 700}, {0, 336}, 0).screen, (Viewport{{}, 1001, 672, 2}));
    EXPECT_EQ(lay_out({1001, 700}, {}, 224).screen, (Viewport{{}, 1001, 700, 3}));
}

TEST(Layout, HugeTilesAreSeenFromFurtherOff) {
    const Layout layout = lay_out({1280, 720}, {}, 1440);
    EXPECT_EQ(layout.screen, (Viewport{{}, 2560, 1440, 1}));
    EXPECT_EQ(layout.place, (Box{0, 0, 1280, 720}));
}

TEST(Layout, EveryWindowSizeGetsAWholeZoomAndAPictureThatFits) {
    for (int width = 1; width < 4000; width += 97) {
        for (int height = 1; height < 2200; height += 89) {
            for (const CameraSettings camera : {CameraSettings{}, {480, 336}, {320, 0}}) {
                const auto [screen, place] = lay_out({width, height}, camera, 500);
                ASSERT_TRUE(screen.zoom >= 1 && screen.zoom == std::floor(screen.zoom));
                ASSERT_TRUE(place.x >= 0 && place.right() <= width && place.y >= 0 &&
                            place.bottom() <= height)
                    << width << " by " << height;
            }
        }
    }
}

TEST(Layout, TheFirstWindowHasNoBarsAndFitsTheDesktop) {
    EXPECT_EQ(first_window({1920, 1080}, {480, 336}), (Size{960, 672}));
    EXPECT_EQ(first_window({1024, 600}, {480, 336}), (Size{480, 336}));
    EXPECT_EQ(first_window({1920, 1080}, {}), (Size{1280, 720}));
}

TEST(TickClock, ASecondHasTheSameTicksAtAnyRefreshRate) {
    for (const int rate : {24, 30, 60, 75, 144, 240}) {
        TickClock clock(60);
        int ticks = 0;
        for (int frame = 0; frame < rate; ++frame) ticks += clock.advance(1.0 / rate);
        EXPECT_EQ(ticks, 60) << rate;
    }
}

TEST(TickClock, AStallOrATimeThatIsNoNumberDoesNotRunAway) {
    TickClock clock(60);
    EXPECT_EQ(clock.advance(3600), 15);
    EXPECT_EQ(clock.advance(std::nan("")), 0);
    EXPECT_EQ(clock.advance(-5), 0);
    EXPECT_EQ(clock.advance(0.025), 1);
    EXPECT_NEAR(clock.share(), 0.5, 1e-9);
}

TEST(Resampling, AveragesColoursByTheirAlpha) {
    Image image(4, 2);
    image.at(0, 0) = {200, 0, 0};
    image.at(1, 1) = {0, 100, 0};
    EXPECT_THAT(resampled(image, {2, 1}).pixels(),
                testing::ElementsAre(Color{100, 50, 0, 128}, clear_color));
}

} // namespace
} // namespace ledge::player
