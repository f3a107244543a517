#include "draw/blend.hpp"
#include "draw/pixels.hpp"
#include "image/compose.hpp"

#include <ledge/draw/raster.hpp>

#include <array>

namespace ledge {
namespace {

using detail::clamp_to_int;

/// A quad's source: the only pixels that it may read.
class Texels {
public:
    Texels(const Image& image, const Box& source)
        : first_(&image.pixels()[static_cast<std::size_t>(source.y * image.width() + source.x)]),
          stride_(image.width()), width_(static_cast<int>(source.w)),
          height_(static_cast<int>(source.h)) {}

    [[nodiscard]] bool contains(double u, double v) const {
        return u >= 0 && u < width_ && v >= 0 && v < height_;
    }

    [[nodiscard]] const Color* nearest(double u, double v) const {
        return first_ + clamp_to_int(v, 0, height_ - 1) * stride_ + clamp_to_int(u, 0, width_ - 1);
    }

    /// Weighs the four nearest by their alpha too, so that clear pixels lend no colour.
    [[nodiscard]] Color smooth(double u, double v) const {
        const double left = std::floor(u - 0.5);
        const double top = std::floor(v - 0.5);
        const double across = u - 0.5 - left;
        const double down = v - 0.5 - top;
        std::array<double, 4> sum{};
        const auto add = [&](Color color, double weight) {
            weight *= color.a;
            sum = {sum[0] + color.r * weight, sum[1] + color.g * weight, sum[2] + color.b * weight,
                   sum[3] + weight};
        };
        add(*nearest(left, top), (1 - across) * (1 - down));
        add(*nearest(left + 1, top), across * (1 - down));
        add(*nearest(left, top + 1), (1 - across) * down);
        add(*nearest(left + 1, top + 1), across * down);
        const auto byte = [](double value) {
            return static_cast<std::uint8_t>(clamp_to_int(value + 0.5, 0, 255));
        };
        if (byte(sum[3]) == 0) return clear_color;
        return {byte(sum[0] / sum[3]), byte(sum[1] / sum[3]), byte(sum[2] / sum[3]), byte(sum[3])};
    }

    [[nodiscard]] std::ptrdiff_t stride() const { return stride_; }

private:
    const Color* first_;
    std::ptrdiff_t stride_;
    int width_;
    int height_;
};

/// Lays a quad's colours on pixels.
class Brush {
public:
    explicit Brush(const Quad& quad)
        : tint_(quad.tint), tinted_(quad.tint != white_color), mode_(quad.blend) {}

    void paint(Color color, Color& pixel) const {
        if (color.a == 0) return;
        if (tinted_) color = detail::times(color, tint_);
        if (mode_ != LayerBlend::normal) {
            pixel = detail::blend(mode_, color, pixel);
        } else {
            pixel = color.a == 255 ? color : detail::over(color, pixel);
        }
    }

private:
    Color tint_;
    bool tinted_;
    LayerBlend mode_;
};

Placement inverse(const Placement& placement) {
    const auto& [x_axis, y_axis, origin] = placement;
    const double area = x_axis.x * y_axis.y - x_axis.y * y_axis.x;
    Placement back{{y_axis.y / area, -x_axis.y / area}, {-y_axis.x / area, x_axis.x / area}, {}};
    back.origin = back.apply(origin * -1);
    return back;
}

bool is_unit(Vec2 axis) {
    return std::abs(axis.x) + std::abs(axis.y) == 1;
}

/// Whether smoothing would only blur it: it is at its own size, and is either on whole pixels or
/// not even flipped, in which case Tiled rounds it onto them too.
bool is_crisp(const Quad& quad, const Placement& exact) {
    if (quad.picture == PictureId::plain) return true;
    if (!quad.upright() || !is_unit(exact.x_axis) || !is_unit(exact.y_axis)) return false;
    return (exact.x_axis.x == 1 && exact.y_axis.y == 1) ||
           Viewport{}.snap(exact.origin) == exact.origin;
}

/// Narrows a row's pixels to those at which `start + x * step` may be from 0 to `length`.
void narrow(double start, double step, double length, int& left, int& right) {
    if (step == 0) return;
    const auto [low, high] = std::minmax({-start / step, (length - start) / step});
    left = clamp_to_int(low, left, right);
    right = clamp_to_int(high + 1, left, right);
}

void draw_quad(const Quad& quad, const Image& image, const Viewport& viewport, Sampling sampling,
               Image& target) {
    const double zoom = viewport.zoom;
    const Placement exact =
        Placement{{zoom, 0}, {0, zoom}, viewport.snap(viewport.origin) * -zoom}.apply(
            quad.placement);
    const bool smooth = sampling == Sampling::smooth && !is_crisp(quad, exact);
    const bool upright = quad.upright();
    const Placement back = inverse(smooth ? exact : viewport.to_screen(quad));
    const bool one_to_one = upright && !smooth && is_unit(back.x_axis);

    const Box pixels = detail::grown(viewport.to_screen(quad.bounds()), upright ? 0 : 1);
    const int width = std::min(viewport.width, target.width());
    const int height = std::min(viewport.height, target.height());
    const int bottom = clamp_to_int(pixels.bottom(), 0, height);
    const Texels texels(image, quad.source);
    const Brush brush(quad);
    const Vec2 step = back.x_axis;

    for (int y = clamp_to_int(pixels.y, 0, height); y < bottom; ++y) {
        const Vec2 start = back.apply(Vec2{0.5, y + 0.5});
        int left = clamp_to_int(pixels.x, 0, width);
        int right = clamp_to_int(pixels.right(), 0, width);
        Color* const row = &target.at(0, y);
        if (one_to_one) {
            const Color* first = texels.nearest(start.x + left * step.x, start.y + left * step.y);
            const auto stride = std::lround(step.x) + std::lround(step.y) * texels.stride();
            for (int x = left; x < right; ++x) brush.paint(first[(x - left) * stride], row[x]);
            continue;
        }
        if (!upright) {
            narrow(start.x, step.x, quad.source.w, left, right);
            narrow(start.y, step.y, quad.source.h, left, right);
        }
        for (int x = left; x < right; ++x) {
            const double u = start.x + x * step.x;
            const double v = start.y + x * step.y;
            if (!upright && !texels.contains(u, v)) continue;
            brush.paint(smooth ? texels.smooth(u, v) : *texels.nearest(u, v), row[x]);
        }
    }
}

} // namespace

void rasterise(std::span<const Quad> quads, const Pictures& pictures, const Viewport& viewport,
               Image& target, Sampling sampling) {
    for (const Quad& quad : quads) {
        const Image& image = *pictures[quad.picture];
        if (const auto part = detail::visible_part(quad, image, viewport)) {
            draw_quad(*part, image, viewport, sampling, target);
        }
    }
}

} // namespace ledge
