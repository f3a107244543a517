#include "image/codecs.hpp"

#include <ledge/image/image.hpp>

#include <new>

namespace ledge {

static_assert(sizeof(Color) == 4);

Image::Image(int width, int height, Color fill) {
    if (width <= 0 || height <= 0) return;
    pixels_.assign(static_cast<std::size_t>(width) * static_cast<std::size_t>(height), fill);
    width_ = width;
    height_ = height;
}

void Image::clear_where(Color key) {
    for (Color& pixel : pixels_) {
        if (pixel.r == key.r && pixel.g == key.g && pixel.b == key.b) pixel = clear_color;
    }
}

std::optional<Diagnostic> detail::size_problem(int width, int height, int max_side) {
    if (width > 0 && height > 0 && width <= max_side && height <= max_side) return std::nullopt;
    return Diagnostic{.message = "the image is " + std::to_string(width) + " by " +
                                 std::to_string(height) + " px; a side must be from 1 to " +
                                 std::to_string(max_side)};
}

Result<Image> decode_image(std::string_view bytes, int max_side) {
    try {
        if (detail::is_aseprite(bytes)) return detail::decode_aseprite(bytes, max_side);
        return detail::decode_with_stb(bytes, max_side);
    } catch (const std::bad_alloc&) {
        return Diagnostic{.message = "there is not enough memory for the image"};
    }
}

} // namespace ledge
