// Pictures in memory, and their files. Pixels are sRGB with alpha that is not premultiplied, four
// bytes each in the order red, green, blue, alpha: any renderer can upload them as they are.
#pragma once

#include <ledge/base/color.hpp>
#include <ledge/base/moved.hpp>
#include <ledge/base/result.hpp>

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace ledge {

class Image {
public:
    Image() = default;
    /// With a side of zero or less, it is empty.
    Image(int width, int height, Color fill = clear_color);

    [[nodiscard]] int width() const { return width_; }
    [[nodiscard]] int height() const { return height_; }
    [[nodiscard]] bool empty() const { return pixels_.empty(); }

    /// The pixel must exist.
    [[nodiscard]] Color at(int x, int y) const { return pixels_[index(x, y)]; }
    [[nodiscard]] Color& at(int x, int y) { return pixels_[index(x, y)]; }

    /// Row after row from the top, with no padding.
    [[nodiscard]] std::span<const Color> pixels() const { return pixels_; }
    [[nodiscard]] std::span<Color> pixels() { return pixels_; }

    /// Clears every pixel that has the red, green and blue of `key`.
    void clear_where(Color key);

    bool operator==(const Image&) const = default;

private:
    [[nodiscard]] std::size_t index(int x, int y) const {
        return static_cast<std::size_t>(y) * static_cast<std::size_t>(width_) +
               static_cast<std::size_t>(x);
    }

    detail::LeftAt<0> width_;
    detail::LeftAt<0> height_;
    std::vector<Color> pixels_;
};

inline constexpr int default_image_side = 16'384;

/// Decodes a PNG, JPEG, BMP, GIF or Aseprite file; of an animation, the first frame. One with a
/// side over `max_side` is refused before its memory is taken. The error names no file.
[[nodiscard]] Result<Image> decode_image(std::string_view bytes, int max_side = default_image_side);

/// The bytes of a PNG file. An empty image is an error, and so is one of over 256 million pixels.
[[nodiscard]] Result<std::string> encode_png(const Image& image);

} // namespace ledge
