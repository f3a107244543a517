// A colour in sRGB, with alpha that is not premultiplied.
#pragma once

#include <cstdint>

namespace ledge {

struct Color {
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;
    std::uint8_t a = 255;

    bool operator==(const Color&) const = default;
};

inline constexpr Color clear_color{0, 0, 0, 0};
inline constexpr Color white_color{255, 255, 255, 255};

} // namespace ledge
