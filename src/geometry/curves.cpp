// Ellipses and capsules as polygons. Both are a rectangle with its corners rounded.
#include "geometry/lattice.hpp"

#include <ledge/geometry/angle.hpp>
#include <ledge/geometry/shape.hpp>

#include <numbers>

namespace ledge {
namespace {

/// How many chords a quarter of the curve needs.
int chords_for(double radius, double tolerance) {
    // A chord over an angle a lies r(1 - cos(a/2)) inside its arc, which is less than r a² / 8.
    const double angle = std::sqrt(8 * tolerance / radius);
    return static_cast<int>(std::max(2.0, std::ceil(std::numbers::pi / 2 / angle)));
}

std::vector<Vec2> rounded_rectangle(const Box& box, Vec2 radius, double tolerance) {
    if (!detail::to_rect(box) || !(tolerance >= lattice_step)) return {};
    const int chords = chords_for(std::max(radius.x, radius.y), tolerance);
    const Vec2 straight{box.w / 2 - radius.x, box.h / 2 - radius.y};
    std::vector<Vec2> points;
    for (const Vec2 quarter : {Vec2{1, 1}, Vec2{-1, 1}, Vec2{-1, -1}, Vec2{1, -1}}) {
        for (int i = 0; i <= chords; ++i) {
            const int step = quarter.x == quarter.y ? i : chords - i;
            const Vec2 way = direction_at(90.0 * step / chords);
            const Vec2 point = box.centre() + Vec2{quarter.x * (straight.x + radius.x * way.x),
                                                   quarter.y * (straight.y + radius.y * way.y)};
            if (points.empty() || points.back() != point) points.push_back(point);
        }
    }
    if (points.front() == points.back()) points.pop_back();
    return points;
}

} // namespace

std::vector<Vec2> ellipse_points(const Box& box, double tolerance) {
    return rounded_rectangle(box, {box.w / 2, box.h / 2}, tolerance);
}

std::vector<Vec2> capsule_points(const Box& box, double tolerance) {
    const double radius = std::min(box.w, box.h) / 2;
    return rounded_rectangle(box, {radius, radius}, tolerance);
}

} // namespace ledge
