#include <ledge/image/image.hpp>

#include <gmock/gmock.h>

#include <random>

namespace ledge {
namespace {

using testing::HasSubstr;

Image noise(int width, int height) {
    std::mt19937 random(1);
    Image image(width, height);
    const auto next = [&] { return static_cast<std::uint8_t>(random()); };
    for (Color& pixel : image.pixels()) pixel = {next(), next(), next(), next()};
    return image;
}

/// stb does not check a PNG's checksums, so the header alone can be changed.
std::string with_declared_size(std::string png, unsigned width, unsigned height) {
    for (unsigned i = 0; i < 4; ++i) {
        png[19 - i] = static_cast<char>(width >> (8 * i));
        png[23 - i] = static_cast<char>(height >> (8 * i));
    }
    return png;
}

TEST(Image, SurvivesEncodingAndDecoding) {
    const Image image = noise(37, 11);
    const auto back = decode_image(*encode_png(image));
    ASSERT_TRUE(back);
    EXPECT_EQ(*back, image);
}

TEST(Image, WithNoAreaIsEmptyAndIsNoPng) {
    EXPECT_TRUE(Image(-3, 4).empty());
    EXPECT_EQ(Image(5, 0).width(), 0);
    EXPECT_FALSE(encode_png(Image()));
}

TEST(Image, ClearsItsKeyColourOnly) {
    Image image(2, 1, {255, 0, 255});
    image.at(1, 0) = {255, 1, 255};
    image.clear_where({255, 0, 255});
    EXPECT_EQ(image.at(0, 0), clear_color);
    EXPECT_EQ(image.at(1, 0), (Color{255, 1, 255}));
}

TEST(Image, OverTheLimitIsRefusedByItsHeader) {
    const std::string png = *encode_png(noise(8, 4));
    EXPECT_TRUE(decode_image(png, 8));
    EXPECT_THAT(decode_image(png, 7).error().message, HasSubstr("8 by 4 px"));
    EXPECT_THAT(decode_image(with_declared_size(png, 20'000, 9)).error().message,
                HasSubstr("20000 by 9 px"));
}

TEST(Image, DoesNotInflateFarBeyondItsDeclaredSize) {
    const std::string png = *encode_png(Image(1024, 1024));
    EXPECT_FALSE(decode_image(with_declared_size(png, 1, 1)));
}

TEST(Image, CutShortOrOfAnotherKindIsAnError) {
    const std::string png = *encode_png(noise(8, 8));
    for (std::size_t size = 0; size + 20 < png.size(); ++size) {
        EXPECT_FALSE(decode_image(png.substr(0, size))) << size;
    }
    EXPECT_THAT(decode_image("<svg/>").error().message, HasSubstr("not a readable PNG"));
}

} // namespace
} // namespace ledge
