#include "draw/pictures.hpp"

#include <ledge/draw/sprite.hpp>

namespace ledge::test {
namespace {

Result<SpriteSheet> six_frames(SpriteSettings settings, Pictures& pictures) {
    settings.sheet = "hero.png";
    settings.frame_width = 2;
    settings.frame_height = 1;
    return SpriteSheet::make(settings, image_of({"RRGGBB", "YYRGKK"}), pictures);
}

TEST(SpriteSheet, FramesLoopInTheOrderGiven) {
    Pictures pictures;
    const auto sheet = six_frames({.frame_time = 0.1, .run = {5, 1, 3, 1}}, pictures);
    std::vector<int> frames;
    for (int tick = 0; tick < 30; tick += 3) frames.push_back(sheet->frame(Pose::run, tick / 60.0));
    EXPECT_EQ(frames, (std::vector{5, 5, 1, 1, 3, 3, 1, 1, 5, 5}));
}

TEST(SpriteSheet, AMissingAnimationFallsBack) {
    Pictures pictures;
    const auto sheet = six_frames({.idle = {1}, .run = {2}, .jump = {3}}, pictures);
    EXPECT_EQ(sheet->frame(Pose::fall, 0), 3);
    EXPECT_EQ(sheet->frame(Pose::run_up, 0), 2);
    EXPECT_EQ(sheet->frame(Pose::climb, 0), 1);
    EXPECT_EQ(six_frames({.idle = {4}}, pictures)->frame(Pose::fall, 0), 4);
    EXPECT_EQ(six_frames({}, pictures)->frame(Pose::run_down, 7), 0);
}

TEST(SpriteSheet, FacingLeftMirrorsTheFrameAndItsOffset) {
    Pictures pictures;
    const auto sheet = six_frames({.offset = {2, -1}, .idle = {4}}, pictures);
    const auto drawn = [&](bool mirrored) {
        const Quad quad = sheet->quad(Pose::idle, 0, {4, 2}, mirrored);
        Image image(8, 2);
        rasterise({&quad, 1}, pictures, {{}, 8, 2}, image);
        return rows_of(image);
    };
    EXPECT_EQ(drawn(false), (Rows{".....RG.", "........"}));
    EXPECT_EQ(drawn(true), (Rows{".GR.....", "........"}));
}

TEST(SpriteSheet, WithNoFrameSizeItIsAStripOfSquares) {
    Pictures pictures;
    const auto sheet = SpriteSheet::make({.idle = {2}}, Image(24, 8), pictures);
    EXPECT_EQ(sheet->quad(Pose::idle, 0, {}, false).source, (Box{16, 0, 8, 8}));
}

TEST(SpriteSheet, AFrameOutsideTheSheetIsAnErrorThatNamesTheSetting) {
    Pictures pictures;
    EXPECT_EQ(six_frames({.run = {0, 6}}, pictures).error().text(),
              "hero.png: sprite.run has frame 6, but at 2 by 1 px the sheet's frames are 0 to 5");
    EXPECT_THAT(SpriteSheet::make({.frame_width = 9}, Image(8, 8), pictures).error().message,
                testing::HasSubstr("sprite.frame_width"));
}

} // namespace
} // namespace ledge::test
