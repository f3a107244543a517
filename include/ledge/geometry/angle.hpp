// Sine and cosine with the same bits on every platform, which the C library's do not have.
#pragma once

#include <ledge/geometry/box.hpp>

namespace ledge {

/// {cos, sin} of an angle. With y down, a positive angle turns clockwise. Multiples of 90 are
/// exact, and angles that mirror each other in an axis or a diagonal give mirrored results.
/// An angle that is not finite counts as 0.
[[nodiscard]] Vec2 direction_at(double degrees);

[[nodiscard]] inline double sin_degrees(double degrees) {
    return direction_at(degrees).y;
}

[[nodiscard]] inline double cos_degrees(double degrees) {
    return direction_at(degrees).x;
}

/// Turned about the origin, clockwise with y down.
[[nodiscard]] Vec2 rotated_by_degrees(Vec2 point, double degrees);

} // namespace ledge
