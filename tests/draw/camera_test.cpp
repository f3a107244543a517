#include <ledge/draw/camera.hpp>

#include <gtest/gtest.h>

namespace ledge::test {
namespace {

TEST(Camera, KeepsItsTargetInTheMiddle) {
    EXPECT_EQ(Camera{}.follow({500, 300}, {{}, 320, 180, 2}).box(), (Box{420, 255, 160, 90}));
}

TEST(Camera, StaysWithinTheLevel) {
    Camera camera{.bounds = Box{-100, 0, 1000, 400}};
    EXPECT_EQ(camera.follow({-90, -50}, {{}, 320, 180}).origin, (Vec2{-100, 0}));
    EXPECT_EQ(camera.follow({890, 900}, {{}, 320, 180}).origin, (Vec2{580, 220}));
}

TEST(Camera, CentresALevelThatIsSmallerThanTheScreen) {
    Camera camera{.bounds = Box{0, 0, 100, 400}};
    EXPECT_EQ(camera.follow({5, 200}, {{}, 320, 180}).origin, (Vec2{-110, 110}));
}

TEST(Camera, IgnoresMotionWithinItsSlack) {
    Camera camera{.slack = {0, 20}};
    const Viewport screen{{}, 100, 100};
    EXPECT_EQ(camera.follow({50, 50}, screen).origin, (Vec2{0, 0}));
    EXPECT_EQ(camera.follow({51, 30}, screen).origin, (Vec2{1, 0}));
    EXPECT_EQ(camera.follow({51, 25}, screen).origin, (Vec2{1, -5}));
    camera.focus.reset();
    EXPECT_EQ(camera.follow({51, 25}, screen).origin, (Vec2{1, -25}));
}

TEST(Camera, TheFollowedSpriteDoesNotShiver) {
    for (const double zoom : {1.0, 1.5, 2.37, 3.0}) {
        Camera camera;
        std::optional<Box> sprite;
        double background = 1e9;
        for (int frame = 0; frame < 1440; ++frame) {
            const Vec2 target{1.3 * 60 * frame / 144, 0};
            const Viewport viewport = camera.follow(target, {{}, 321, 181, zoom});
            const Box now = viewport.to_screen(Box{0, 0, 15, 15} + viewport.snap(target));
            ASSERT_EQ(now, sprite.value_or(now)) << "zoom " << zoom << ", frame " << frame;
            const double tile = viewport.to_screen(Box{160, 0, 16, 16}).x;
            ASSERT_LE(tile, background);
            sprite = now;
            background = tile;
        }
    }
}

TEST(Camera, LooksAheadByDegrees) {
    Camera camera{.look_ahead = {0.5, 0}};
    const auto left_after = [&](int frames) {
        double left = 0;
        while (frames-- > 0)
            left = camera.track({500, 0}, {100, 100}, 1.0 / 60, {{}, 200, 200}).origin.x;
        return left;
    };
    EXPECT_EQ(left_after(1), 402);
    EXPECT_EQ(left_after(300), 450);
}

TEST(Camera, GlidesFromRoomToRoomAndCutsWhenItsFocusIsReset) {
    Camera camera{.bounds = Box{0, 0, 200, 200}};
    const auto frame = [&] { return camera.track({5, 100}, {}, 0.1, {{}, 200, 200}).origin.x; };
    EXPECT_EQ(frame(), 0);
    camera.shift({-200, 0});
    camera.bounds = Box{0, 0, 200, 200};
    for (const double left : {-169, -100, -31, 0, 0}) EXPECT_EQ(frame(), left);
    camera.bounds = Box{600, 0, 200, 200};
    camera.focus.reset();
    EXPECT_EQ(frame(), 600);
}

} // namespace
} // namespace ledge::test
