#include "draw/blend.hpp"

#include "draw/pixels.hpp"

namespace ledge::detail {
namespace {

double screen(double a, double b) {
    return a + b - a * b;
}

double hard_light(double top, double under) {
    return top <= 0.5 ? 2 * top * under : screen(2 * top - 1, under);
}

double soft_light(double top, double under) {
    if (top <= 0.5) return under - (1 - 2 * top) * under * (1 - under);
    const double lifted =
        under <= 0.25 ? ((16 * under - 12) * under + 4) * under : std::sqrt(under);
    return under + (2 * top - 1) * (lifted - under);
}

double dodge(double top, double under) {
    if (under <= 0) return 0;
    return top >= 1 ? 1 : std::min(1.0, under / (1 - top));
}

/// One channel, where both colours are opaque. All are from 0 to 1.
double mix(LayerBlend mode, double top, double under) {
    switch (mode) {
    case LayerBlend::normal: return top;
    case LayerBlend::add: return top + under;
    case LayerBlend::multiply: return top * under;
    case LayerBlend::screen: return screen(top, under);
    // NOLINTNEXTLINE(readability-suspicious-call-argument): overlay is hard light turned round
    case LayerBlend::overlay: return hard_light(under, top);
    case LayerBlend::darken: return std::min(top, under);
    case LayerBlend::lighten: return std::max(top, under);
    case LayerBlend::color_dodge: return dodge(top, under);
    case LayerBlend::color_burn: return 1 - dodge(1 - top, 1 - under);
    case LayerBlend::hard_light: return hard_light(top, under);
    case LayerBlend::soft_light: return soft_light(top, under);
    case LayerBlend::difference: return std::abs(top - under);
    case LayerBlend::exclusion: return top + under - 2 * top * under;
    }
    return top;
}

std::uint8_t to_byte(double fraction) {
    return static_cast<std::uint8_t>(clamp_to_int(fraction * 255 + 0.5, 0, 255));
}

} // namespace

Color blend(LayerBlend mode, Color top, Color under) {
    if (top.a == 0) return under;
    const double top_alpha = top.a / 255.0;
    const double under_alpha = under.a / 255.0;
    const double both = top_alpha * under_alpha;
    const double sum = top_alpha + under_alpha;
    const double alpha = mode == LayerBlend::add ? std::min(1.0, sum) : sum - both;
    const auto channel = [&](std::uint8_t a, std::uint8_t b) {
        const double mixed = mix(mode, a / 255.0, b / 255.0);
        return to_byte(
            ((top_alpha - both) * a / 255 + (under_alpha - both) * b / 255 + both * mixed) / alpha);
    };
    return {channel(top.r, under.r), channel(top.g, under.g), channel(top.b, under.b),
            to_byte(alpha)};
}

} // namespace ledge::detail
