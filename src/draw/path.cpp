// The tolerances here are those of Tiled's painter, so that the edges of curves match its own.
#include "draw/path.hpp"

#include "draw/pixels.hpp"

#include <numbers>

namespace ledge::detail {
namespace {

constexpr double half_turn = std::numbers::pi;
constexpr double quarter_turn = half_turn / 2;

double taxicab(Vec2 v) {
    return std::abs(v.x) + std::abs(v.y);
}

double heading(Vec2 from, Vec2 to) {
    return std::atan2(to.y - from.y, to.x - from.x);
}

Vec2 unit(double angle) {
    return {std::cos(angle), std::sin(angle)};
}

bool is_flat(const Curve& curve) {
    constexpr double tolerance = 0.25;
    const Vec2 first = curve[1] - curve[0];
    const Vec2 second = curve[2] - curve[0];
    const Vec2 chord = curve[3] - curve[0];
    if (taxicab(chord) <= 1) return taxicab(first) + taxicab(second) < tolerance;
    const auto off_chord = [&](Vec2 v) { return std::abs(chord.x * v.y - chord.y * v.x); };
    return off_chord(first) + off_chord(second) < tolerance * taxicab(chord);
}

/// Appends a curve's points, less the first.
void add_curve(Contour& contour, const Curve& curve, int halvings_left = 9) {
    const auto& [a, b, c, d] = curve;
    if (halvings_left == 0 || is_flat(curve)) {
        contour.push_back(d);
        return;
    }
    const Vec2 middle = (a + d + (b + c) * 3) * 0.125;
    add_curve(contour, {a, (a + b) * 0.5, (a + c + b * 2) * 0.25, middle}, halvings_left - 1);
    add_curve(contour, {middle, (b + d + c * 2) * 0.25, (c + d) * 0.5, d}, halvings_left - 1);
}

/// The curve beside this one, on its left, made by moving each leg of its control polygon.
Curve beside(const Curve& curve, double distance) {
    std::array<Vec2, 3> normals;
    for (std::size_t i = 0; i < 3; ++i) {
        normals[i] = unit(heading(curve[i], curve[i + 1]) - quarter_turn);
    }
    const auto mitre = [&](Vec2 a, Vec2 b) {
        return (a + b) * (distance / (1 + a.x * b.x + a.y * b.y));
    };
    return {curve[0] + normals[0] * distance, curve[1] + mitre(normals[0], normals[1]),
            curve[2] + mitre(normals[1], normals[2]), curve[3] + normals[2] * distance};
}

/// The sector that fills the outside of a turn, or ends a line when it is a half turn.
Contour sector(Vec2 centre, double radius, double direction, double turn) {
    const double from = turn > 0 ? direction - quarter_turn : direction + quarter_turn + turn;
    Contour contour = flatten(arc_path(centre, radius, from, from + std::abs(turn)));
    contour.push_back(centre);
    return contour;
}

} // namespace

Path line_path(const std::vector<Vec2>& points, bool closed) {
    Path path;
    for (std::size_t i = closed ? 0 : 1; i < points.size(); ++i) {
        const Vec2 from = points[(i + points.size() - 1) % points.size()];
        const Vec2 run = points[i] - from;
        if (run != Vec2{}) path.push_back({from, from + run * 0.25, from + run * 0.75, points[i]});
    }
    return path;
}

Path ellipse_path(const Box& box) {
    Path path = arc_path({}, 0.5, 0, 2 * half_turn);
    for (Curve& curve : path) {
        for (Vec2& point : curve) point = box.centre() + Vec2{point.x * box.w, point.y * box.h};
    }
    return path;
}

Path arc_path(Vec2 centre, double radius, double from, double to) {
    constexpr double tiny = 1e-9;
    Path path;
    // One curve for each quadrant that the arc enters.
    while (to - from > tiny) {
        const double next =
            std::min(to, (std::floor(from / quarter_turn + tiny) + 1) * quarter_turn);
        const double handle = 4 * std::tan((next - from) / 4) / 3;
        const Vec2 a = unit(from) * radius;
        const Vec2 b = unit(next) * radius;
        path.push_back({centre + a, centre + a + Vec2{-a.y, a.x} * handle,
                        centre + b - Vec2{-b.y, b.x} * handle, centre + b});
        from = next;
    }
    return path;
}

Contour flatten(const Path& path) {
    if (path.empty()) return {};
    Contour contour{path.front().front()};
    for (const Curve& curve : path) add_curve(contour, curve);
    return contour;
}

std::vector<Contour> stroke(const Path& path, bool closed, double width) {
    const double radius = width / 2;
    const auto setting_out = [](const Curve& curve) { return heading(curve[0], curve[1]); };
    std::vector<Contour> pieces;
    if (!closed && !path.empty()) {
        pieces.push_back(sector(path[0][0], radius, setting_out(path[0]) + half_turn, half_turn));
    }
    for (std::size_t i = 0; i < path.size(); ++i) {
        const Curve& curve = path[i];
        const Curve back = beside({curve[3], curve[2], curve[1], curve[0]}, radius);
        Contour sides = flatten({beside(curve, radius)});
        sides.push_back(back.front());
        add_curve(sides, back);
        pieces.push_back(std::move(sides));

        const double arriving = heading(curve[2], curve[3]);
        const double leaving = setting_out(path[(i + 1) % path.size()]);
        const bool joined = closed || i + 1 < path.size();
        const double turn = joined ? std::remainder(leaving - arriving, 2 * half_turn) : half_turn;
        pieces.push_back(sector(curve[3], radius, arriving, turn));
    }
    return pieces;
}

} // namespace ledge::detail
