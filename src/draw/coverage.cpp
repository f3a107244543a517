#include "draw/coverage.hpp"

#include "draw/pixels.hpp"
#include "image/compose.hpp"

namespace ledge::detail {
namespace {

/// For each pixel of a block, how much more of it is covered than of its left neighbour.
class Coverage {
public:
    Coverage(int width, int height)
        : width_(width), height_(height),
          changes_(static_cast<std::size_t>(width + 1) * static_cast<std::size_t>(height)) {}

    void add_edge(Vec2 a, Vec2 b) {
        if (a.y == b.y) return;
        const double sign = a.y < b.y ? 1 : -1;
        if (b.y < a.y) std::swap(a, b);
        const double slope = (b.x - a.x) / (b.y - a.y);
        const int end = clamp_to_int(std::ceil(b.y), 0, height_);
        for (int y = clamp_to_int(a.y, 0, height_); y < end; ++y) {
            const double top = std::max<double>(a.y, y);
            const double bottom = std::min<double>(b.y, y + 1);
            const auto [left, right] =
                std::minmax({a.x + (top - a.y) * slope, a.x + (bottom - a.y) * slope});
            add_in_row(y, left, right, sign * (bottom - top));
        }
    }

    [[nodiscard]] float& change(int x, int y) {
        return changes_[static_cast<std::size_t>(y) * static_cast<std::size_t>(width_ + 1) +
                        static_cast<std::size_t>(x)];
    }

private:
    /// A piece of an edge, `height` tall, that runs between `left` and `right` within one row.
    void add_in_row(int y, double left, double right, double height) {
        const auto add = [&](double x, double share) {
            if (x >= width_) return;
            const int column = clamp_to_int(x, 0, width_ - 1);
            const double beyond = std::max(0.0, x - column);
            change(column, y) += static_cast<float>(share * (1 - beyond));
            change(column + 1, y) += static_cast<float>(share * beyond);
        };
        if (right - left < 1e-9) {
            add(left, height);
            return;
        }
        const double rate = height / (right - left);
        for (double x = left; x < std::min<double>(right, width_);) {
            const double next = std::min(right, x < 0 ? 0 : std::floor(x) + 1);
            add((x + next) / 2, (next - x) * rate);
            x = next;
        }
    }

    int width_;
    int height_;
    std::vector<float> changes_;
};

/// Tiled's vertices lie on sixty-fourths of a pixel.
Vec2 on_subpixels(Vec2 point) {
    return Viewport{.zoom = 64}.snap(point);
}

} // namespace

void fill_contours(std::span<const Contour> contours, FillRule rule, Color color, Image& target) {
    std::optional<Box> bounds;
    for (const Contour& contour : contours) {
        for (const Vec2 point : contour) {
            if (!std::isfinite(point.x * point.x + point.y * point.y)) return;
            const Box dot{point.x, point.y, 0, 0};
            bounds = around(bounds.value_or(dot), dot);
        }
    }
    if (!bounds) return;
    const int left = clamp_to_int(bounds->x - 1, 0, target.width());
    const int top = clamp_to_int(bounds->y - 1, 0, target.height());
    const int width = clamp_to_int(bounds->right() + 2, left, target.width()) - left;
    const int height = clamp_to_int(bounds->bottom() + 2, top, target.height()) - top;

    Coverage coverage(width, height);
    const Vec2 corner{static_cast<double>(left), static_cast<double>(top)};
    for (const Contour& contour : contours) {
        for (std::size_t i = 0; i < contour.size(); ++i) {
            coverage.add_edge(on_subpixels(contour[i]) - corner,
                              on_subpixels(contour[(i + 1) % contour.size()]) - corner);
        }
    }
    for (int y = 0; y < height; ++y) {
        double winding = 0;
        for (int x = 0; x < width; ++x) {
            winding += coverage.change(x, y);
            if (std::abs(winding) < 1e-3) continue;
            const double share = rule == FillRule::non_zero ? std::min(1.0, std::abs(winding))
                                                            : std::abs(std::remainder(winding, 2));
            Color& pixel = target.at(left + x, top + y);
            pixel = over(faded(color, share), pixel);
        }
    }
}

} // namespace ledge::detail
