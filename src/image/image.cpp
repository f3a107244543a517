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

std::optional<detail::ImageSize> detail::image_size(std::string_view bytes) {
    const ImageSize size = is_aseprite(bytes) ? aseprite_size(bytes) : size_by_stb(bytes);
    return size.width > 0 && size.height > 0 ? std::optional(size) : std::nullopt;
}

Result<Image> decode_image(std::string_view bytes, int max_side) {
    const std::optional<detail::ImageSize> size = detail::image_size(bytes);
    if (!size) {
        return Diagnostic{.message = "it is not a readable PNG, JPEG, BMP, GIF or Aseprite image, "
                                     "or is over 1 GB in memory"};
    }
    if (size->width > max_side || size->height > max_side) {
        return Diagnostic{.message = "the image is " + std::to_string(size->width) + " by " +
                                     std::to_string(size->height) +
                                     " px; a side must be from 1 to " + std::to_string(max_side)};
    }
    try {
        if (detail::is_aseprite(bytes)) return detail::decode_aseprite(bytes, max_side);
        return detail::decode_with_stb(bytes, *size);
    } catch (const std::bad_alloc&) {
        return Diagnostic{.message = "there is not enough memory for the image"};
    }
}

} // namespace ledge
