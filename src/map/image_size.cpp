#include "map/image_size.hpp"

#include <algorithm>

namespace ledge::detail {
namespace {

/// Both give zero past the end.
std::uint32_t big_endian(std::string_view bytes, std::size_t at, std::size_t size) {
    std::uint32_t value = 0;
    for (std::size_t i = 0; i < size && at + size <= bytes.size(); ++i)
        value = value << 8 | static_cast<unsigned char>(bytes[at + i]);
    return value;
}

std::uint32_t little_endian(std::string_view bytes, std::size_t at, std::size_t size) {
    std::uint32_t value = 0;
    for (std::size_t i = 0; i < size; ++i) value |= big_endian(bytes, at + i, 1) << (8 * i);
    return value;
}

ImageSize jpeg_size(std::string_view bytes) {
    for (std::size_t at = 2; big_endian(bytes, at, 1) == 0xFF;) {
        const std::uint32_t marker = big_endian(bytes, at + 1, 1);
        const bool starts_frame =
            marker >> 4 == 0xC && marker != 0xC4 && marker != 0xC8 && marker != 0xCC;
        if (starts_frame) return {big_endian(bytes, at + 7, 2), big_endian(bytes, at + 5, 2)};
        at += marker == 0xFF ? 1 : 2 + big_endian(bytes, at + 2, 2);
    }
    return {};
}

ImageSize bmp_size(std::string_view bytes) {
    if (little_endian(bytes, 14, 4) == 12)
        return {little_endian(bytes, 18, 2), little_endian(bytes, 20, 2)};
    // The height is negative when rows run from the top.
    const std::uint32_t height = little_endian(bytes, 22, 4);
    return {little_endian(bytes, 18, 4), std::min(height, 0 - height)};
}

} // namespace

std::optional<ImageSize> image_size(std::string_view bytes) {
    ImageSize size;
    if (bytes.starts_with("\x89PNG") && big_endian(bytes, 12, 4) == big_endian("IHDR", 0, 4))
        size = {big_endian(bytes, 16, 4), big_endian(bytes, 20, 4)};
    else if (little_endian(bytes, 4, 2) == 0xA5E0)
        size = {little_endian(bytes, 8, 2), little_endian(bytes, 10, 2)};
    else if (bytes.starts_with("\xFF\xD8"))
        size = jpeg_size(bytes);
    else if (bytes.starts_with("GIF8"))
        size = {little_endian(bytes, 6, 2), little_endian(bytes, 8, 2)};
    else if (bytes.starts_with("BM"))
        size = bmp_size(bytes);
    if (size.width == 0 || size.height == 0) return std::nullopt;
    return size;
}

} // namespace ledge::detail
