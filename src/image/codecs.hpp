// The decoders behind decode_image.
#pragma once

#include <ledge/image/image.hpp>

#include <optional>

namespace ledge::detail {

[[nodiscard]] std::optional<Diagnostic> size_problem(int width, int height, int max_side);

[[nodiscard]] Result<Image> decode_with_stb(std::string_view bytes, int max_side);

[[nodiscard]] bool is_aseprite(std::string_view bytes);
[[nodiscard]] Result<Image> decode_aseprite(std::string_view bytes, int max_side);

/// Inflates a zlib stream. False unless it fills `out` exactly.
[[nodiscard]] bool inflate_exactly(std::string_view stream, std::span<char> out);

} // namespace ledge::detail
