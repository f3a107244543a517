// The size of a picture, from its header alone. The size that a map declares is often wrong.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace ledge::detail {

struct ImageSize {
    std::uint32_t width = 0;
    std::uint32_t height = 0;
};

/// For PNG, JPEG, GIF, BMP and Aseprite files. Nothing for another kind, or a side of zero.
[[nodiscard]] std::optional<ImageSize> image_size(std::string_view bytes);

} // namespace ledge::detail
