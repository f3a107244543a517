#include "draw/coverage.hpp"

#include "draw/pixels.hpp"
#include "image/compose.hpp"

#include <array>
#include <numbers>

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

/// Appends a cubic curve, less its first point, halving it until it is flat to a quarter pixel.
void add_curve(Contour& contour, const std::array<Vec2, 4>& curve, int halvings_left = 9) {
    const auto& [a, b, c, d] = curve;
    const Vec2 chord = d - a;
    const auto off_chord = [&, start = a](Vec2 point) {
        return std::abs(chord.x * (point.y - start.y) - chord.y * (point.x - start.x));
    };
    const double length = std::abs(chord.x) + std::abs(chord.y);
    if (halvings_left == 0 || off_chord(b) + off_chord(c) <= length / 4) {
        contour.push_back(d);
        return;
    }
    const Vec2 middle = (a + d + (b + c) * 3) * 0.125;
    add_curve(contour, {a, (a + b) * 0.5, (a + c + b * 2) * 0.25, middle}, halvings_left - 1);
    add_curve(contour, {middle, (b + d + c * 2) * 0.25, (c + d) * 0.5, d}, halvings_left - 1);
}

/// The sector that fills the outside of a turn, or ends a line when it is a half turn.
Contour sector(Vec2 centre, double radius, double heading, double turn) {
    constexpr double quarter = std::numbers::pi / 2;
    const double from = turn > 0 ? heading - quarter : heading + quarter + turn;
    Contour contour{centre};
    add_arc(contour, centre, radius, from, from + std::abs(turn));
    return contour;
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

std::vector<Contour> stroke(const Contour& points, bool closed, double width) {
    constexpr double half_turn = std::numbers::pi;
    const double radius = width / 2;
    Contour path = points;
    if (closed && !path.empty()) path.push_back(path.front());
    path.erase(std::ranges::unique(path).begin(), path.end());
    if (path.empty()) return {};
    if (path.size() == 1) return {ellipse_contour(grown({path[0].x, path[0].y, 0, 0}, radius))};

    const auto heading = [&](std::size_t i) {
        return std::atan2(path[i + 1].y - path[i].y, path[i + 1].x - path[i].x);
    };
    const std::size_t last = path.size() - 2;
    std::vector<Contour> pieces;
    if (!closed) pieces.push_back(sector(path[0], radius, heading(0) + half_turn, half_turn));
    for (std::size_t i = 0; i <= last; ++i) {
        const Vec2 side = Vec2{std::sin(heading(i)), -std::cos(heading(i))} * radius;
        pieces.push_back({path[i] + side, path[i + 1] + side, path[i + 1] - side, path[i] - side});
        double turn = half_turn;
        if (i < last || closed) {
            turn = std::remainder(heading(i < last ? i + 1 : 0) - heading(i), 2 * half_turn);
        }
        pieces.push_back(sector(path[i + 1], radius, heading(i), turn));
    }
    return pieces;
}

Contour ellipse_contour(const Box& box) {
    Contour contour;
    const Vec2 centre = box.centre();
    const std::array<Vec2, 4> radii{
        {{box.w / 2, 0}, {0, box.h / 2}, {-box.w / 2, 0}, {0, -box.h / 2}}};
    constexpr double handle = 4 * (std::numbers::sqrt2 - 1) / 3;
    for (std::size_t i = 0; i < 4; ++i) {
        const Vec2 from = radii[i];
        const Vec2 to = radii[(i + 1) % 4];
        add_curve(contour, {centre + from, centre + from + to * handle, centre + to + from * handle,
                            centre + to});
    }
    return contour;
}

void add_arc(Contour& contour, Vec2 centre, double radius, double from, double to) {
    const auto spoke = [&](double angle) {
        return Vec2{std::cos(angle), std::sin(angle)} * radius;
    };
    const int pieces =
        clamp_to_int(std::ceil(std::abs(to - from) / (std::numbers::pi / 2) - 1e-9), 1, 4);
    const double step = (to - from) / pieces;
    const double handle = 4 * std::tan(step / 4) / 3;
    contour.push_back(centre + spoke(from));
    for (int i = 0; i < pieces; ++i) {
        const Vec2 a = spoke(from + i * step);
        const Vec2 b = spoke(from + (i + 1) * step);
        add_curve(contour, {centre + a, centre + a + Vec2{-a.y, a.x} * handle,
                            centre + b - Vec2{-b.y, b.x} * handle, centre + b});
    }
}

} // namespace ledge::detail
