// The decoders behind decode_image.
#pragma once

#include "image/image_size.hpp"

#include <ledge/image/image.hpp>

namespace ledge::detail {

[[nodiscard]] ImageSize size_by_stb(std::string_view bytes); ///< Zero if it is unknown.
[[nodiscard]] Result<Image> decode_with_stb(std::string_view bytes, ImageSize size);

[[nodiscard]] bool is_aseprite(std::string_view bytes);
[[nodiscard]] ImageSize aseprite_size(std::string_view bytes);
[[nodiscard]] Result<Image> decode_aseprite(std::string_view bytes, int max_side);

/// Inflates a zlib stream. False unless it fills `out` exactly.
[[nodiscard]] bool inflate_exactly(std::string_view stream, std::span<char> out);

} // namespace ledge::detail
