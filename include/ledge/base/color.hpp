// A colour as a map gives it: sRGB, with alpha that is not premultiplied.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace ledge {

struct MapColor {
    std::uint8_t r = 255;
    std::uint8_t g = 255;
    std::uint8_t b = 255;
    std::uint8_t a = 255;

    /// Reads "#rgb", "#rrggbb" or "#aarrggbb", with or without the "#".
    [[nodiscard]] static std::optional<MapColor> parse(std::string_view text);

    bool operator==(const MapColor&) const = default;
};

} // namespace ledge
