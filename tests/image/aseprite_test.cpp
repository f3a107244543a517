#include <ledge/image/image.hpp>

#include <gmock/gmock.h>

namespace ledge {
namespace {

std::string field(std::size_t value, std::size_t size) {
    std::string bytes(size, '\0');
    for (std::size_t i = 0; i < size && i < 4; ++i) bytes[i] = static_cast<char>(value >> (8 * i));
    return bytes;
}

std::string chunk(std::size_t type, const std::string& body) {
    return field(body.size() + 6, 4) + field(type, 2) + body;
}

std::string layer(bool visible, std::size_t depth = 0, std::size_t opacity = 255) {
    return chunk(0x2004, field(visible ? 1 : 0, 2) + field(0, 2) + field(depth, 2) + field(0, 6) +
                             field(opacity, 1) + field(0, 5));
}

/// One pixel at (x, 0).
std::string cel(std::size_t layer_index, std::size_t x, const std::string& pixel,
                std::size_t type = 0, std::size_t z_index = 0) {
    return chunk(0x2005, field(layer_index, 2) + field(x, 2) + field(0, 2) + field(255, 1) +
                             field(type, 2) + field(z_index, 2) + field(0, 5) + field(1, 2) +
                             field(1, 2) + pixel);
}

/// Two pixels wide and one tall.
std::string sprite(std::size_t bits, const std::string& chunks) {
    std::string header = field(0, 4) + field(0xA5E0, 2) + field(1, 2) + field(2, 2) + field(1, 2) +
                         field(bits, 2) + field(1, 4);
    header.resize(128);
    return header + field(chunks.size() + 16, 4) + field(0xF1FA, 2) + field(0, 10) + chunks;
}

std::string red() {
    return field(0xFF0000FF, 4);
}

TEST(Aseprite, LayersAreLaidOverEachOtherWithTheirOpacity) {
    const auto image = decode_image(sprite(
        32, layer(true) + layer(true, 0, 51) + cel(1, 0, field(0xFFFF0000, 4)) + cel(0, 0, red())));
    ASSERT_TRUE(image);
    EXPECT_EQ(image->at(0, 0), (Color{204, 0, 51}));
    EXPECT_EQ(image->at(1, 0), clear_color);
}

TEST(Aseprite, ACelsZIndexMovesItAmongTheLayers) {
    const std::string blue = field(0xFFFF0000, 4);
    const auto image = decode_image(
        sprite(32, layer(true) + layer(true) + cel(0, 0, red(), 0, 1) + cel(1, 0, blue)));
    EXPECT_EQ(image->at(0, 0), (Color{255, 0, 0}));
    const auto lowered = decode_image(
        sprite(32, layer(true) + layer(true) + cel(0, 0, red()) + cel(1, 0, blue, 0, 0xFFFF)));
    EXPECT_EQ(lowered->at(0, 0), (Color{255, 0, 0}));
}

TEST(Aseprite, AHiddenGroupHidesItsLayersAndNoOthers) {
    const auto image = decode_image(sprite(32, layer(false) + layer(true, 1) + layer(true) +
                                                   cel(1, 0, red()) + cel(2, 1, red())));
    ASSERT_TRUE(image);
    EXPECT_EQ(image->at(0, 0), clear_color);
    EXPECT_EQ(image->at(1, 0), (Color{255, 0, 0}));
}

TEST(Aseprite, IndexedPixelsComeFromThePalette) {
    const std::string palette =
        chunk(0x2019, field(2, 4) + field(1, 4) + field(1, 4) + field(0, 10) + red());
    const auto image = decode_image(
        sprite(8, palette + layer(true) + cel(0, 0, field(1, 1)) + cel(0, 1, field(0, 1))));
    ASSERT_TRUE(image);
    EXPECT_EQ(image->at(0, 0), (Color{255, 0, 0}));
    EXPECT_EQ(image->at(1, 0), clear_color);
}

TEST(Aseprite, CompressedPixelsAreInflated) {
    const std::string stored =
        "\x78\x01\x01" + field(4, 2) + field(0xFFFB, 2) + red() + field(0, 4);
    const auto image = decode_image(sprite(32, layer(true) + cel(0, 1, stored, 2)));
    ASSERT_TRUE(image);
    EXPECT_EQ(image->at(1, 0), (Color{255, 0, 0}));
}

TEST(Aseprite, DamageAndTileMapsAreErrors) {
    const std::string file = sprite(32, layer(true) + cel(0, 0, red()));
    for (std::size_t size = 0; size < file.size(); ++size) {
        EXPECT_FALSE(decode_image(file.substr(0, size))) << size;
    }
    EXPECT_FALSE(decode_image(sprite(32, cel(4, 0, red()))));
    EXPECT_FALSE(decode_image(file, 1));
    EXPECT_THAT(decode_image(sprite(32, layer(true) + cel(0, 0, red(), 3))).error().message,
                testing::HasSubstr("export it as a PNG"));
}

} // namespace
} // namespace ledge
