#include "player/shared/scalable.hpp"

#include "draw/pixels.hpp"

namespace ledge::player {
namespace {

/// Resamples the rows to a new length, and returns them as columns. Twice does both axes.
Image rows_to_columns(const Image& image, int length) {
    Image out(image.height(), length);
    const double step = static_cast<double>(image.width()) / length;
    // Every old pixel counts for the share of the new one that it covers.
    const double half = std::max(step, 1.0) / 2;
    const auto byte = [](double value) {
        return static_cast<std::uint8_t>(detail::clamp_to_int(value + 0.5, 0, 255));
    };
    for (int i = 0; i < length; ++i) {
        const double low = std::max(0.0, (i + 0.5) * step - half);
        const double high = std::min<double>(image.width(), (i + 0.5) * step + half);
        for (int row = 0; row < image.height(); ++row) {
            double r = 0;
            double g = 0;
            double b = 0;
            double a = 0;
            for (int x = static_cast<int>(low); x < high; ++x) {
                const Color color = image.at(x, row);
                if (color.a == 0) continue;
                const double weight = color.a * (std::min(high, x + 1.0) - std::max(low, x + 0.0));
                r += color.r * weight;
                g += color.g * weight;
                b += color.b * weight;
                a += weight;
            }
            if (a > 0)
                out.at(row, i) = {byte(r / a), byte(g / a), byte(b / a), byte(a / (high - low))};
        }
    }
    return out;
}

} // namespace

Image resampled(const Image& image, Size size) {
    if (image.empty() || size.width <= 0 || size.height <= 0) return {};
    return rows_to_columns(rows_to_columns(image, size.width), size.height);
}

void ScalablePicture::resize(Size size, Pictures& pictures) const {
    if (size == Size{pictures[id_]->width(), pictures[id_]->height()}) return;
    pictures.replace(id_, resampled(*original_, size));
}

} // namespace ledge::player
