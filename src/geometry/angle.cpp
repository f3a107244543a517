// Only exact reduction and IEEE arithmetic are used; compile without fused multiply-add.
#include <ledge/geometry/angle.hpp>

#include <cmath>

namespace ledge {
namespace {

/// {cos, sin} for 0 to 45 degrees, by Taylor series whose first omitted term is below 1e-19.
Vec2 direction_in_first_octant(double degrees) {
    // Equal halves keep a diagonal symmetric; an exact half keeps 30° on the lattice.
    if (degrees == 45) return {0.70710678118654752440, 0.70710678118654752440};
    if (degrees == 30) return {0.86602540378443864676, 0.5};
    const double x = degrees * 0.017453292519943295769;
    const double square = x * x;
    double cosine = 1;
    double sine = 1;
    for (int n = 18; n > 0; n -= 2) {
        cosine = 1 - cosine * square / (n * (n - 1));
        sine = 1 - sine * square / (n * (n + 1));
    }
    return {cosine, sine * x};
}

} // namespace

Vec2 direction_at(double degrees) {
    if (!std::isfinite(degrees)) return {1, 0};
    // fmod is exact, and so is each subtraction: its operands are within a factor of two.
    double angle = std::fmod(std::fabs(degrees), 360.0);
    bool negate_sine = degrees < 0;
    if (angle > 180) {
        angle = 360 - angle;
        negate_sine = !negate_sine;
    }
    const bool negate_cosine = angle > 90;
    if (negate_cosine) angle = 180 - angle;
    const bool swapped = angle > 45;
    Vec2 result = direction_in_first_octant(swapped ? 90 - angle : angle);
    if (swapped) result = {result.y, result.x};
    // Subtracting from zero, unlike negating, never gives -0.
    return {negate_cosine ? 0 - result.x : result.x, negate_sine ? 0 - result.y : result.y};
}

Vec2 rotated_by_degrees(Vec2 point, double degrees) {
    const auto [cosine, sine] = direction_at(degrees);
    return {point.x * cosine - point.y * sine, point.x * sine + point.y * cosine};
}

} // namespace ledge
