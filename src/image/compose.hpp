// Arithmetic on 8-bit colours whose alpha is not premultiplied.
#pragma once

#include <ledge/image/image.hpp>

namespace ledge::detail {

/// The product of two fractions of 255, to the nearest.
constexpr std::uint8_t times(unsigned a, unsigned b) {
    return static_cast<std::uint8_t>((a * b + 127) / 255);
}

constexpr Color times(Color a, Color b) {
    return {times(a.r, b.r), times(a.g, b.g), times(a.b, b.b), times(a.a, b.a)};
}

/// `top` laid over `under`.
constexpr Color over(Color top, Color under) {
    if (top.a == 0) return under;
    if (top.a == 255 || under.a == 0) return top;
    const unsigned top_share = top.a * 255U;
    const unsigned under_share = under.a * (255U - top.a);
    const unsigned total = top_share + under_share;
    const auto mix = [&](unsigned a, unsigned b) {
        return static_cast<std::uint8_t>((a * top_share + b * under_share + total / 2) / total);
    };
    return {mix(top.r, under.r), mix(top.g, under.g), mix(top.b, under.b),
            static_cast<std::uint8_t>((total + 127) / 255)};
}

} // namespace ledge::detail
