// The size of a picture, from its header alone. The size that a map declares is often wrong.
#pragma once

#include <optional>
#include <string_view>

namespace ledge::detail {

struct ImageSize {
    int width = 0;
    int height = 0;
};

/// Nothing for a file that `decode_image` cannot read, or a side of zero.
[[nodiscard]] std::optional<ImageSize> image_size(std::string_view bytes);

} // namespace ledge::detail
