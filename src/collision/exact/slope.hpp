// Tells floors from walls from ceilings.
#pragma once

#include "geometry/lattice.hpp"

#include <ledge/collision/motion.hpp>
#include <ledge/geometry/angle.hpp>

namespace ledge::detail {

constexpr bool is_usable_slope(double degrees) {
    return degrees >= 0 && degrees <= 85;
}

class SlopeLimit {
public:
    explicit SlopeLimit(double degrees) : degrees_(degrees) {}

    [[nodiscard]] bool is_floor(Point normal) const { return normal.y < 0 && is_gentle(normal); }
    [[nodiscard]] bool is_ceiling(Point normal) const { return normal.y > 0 && is_gentle(normal); }
    [[nodiscard]] bool is_wall(Point normal) const { return !is_gentle(normal); }

private:
    [[nodiscard]] bool is_gentle(Point normal) const {
        if (normal.x == 0 || normal.y == 0) return normal.x == 0;
        // A 45° face under the usual limits is by far the commonest slope, and needs no tangent.
        if (degrees_ >= 45 && std::abs(normal.x) <= std::abs(normal.y)) return true;
        if (limit_ == Vec2{}) limit_ = direction_at(degrees_);
        return static_cast<double>(std::abs(normal.x)) * limit_.x <=
               static_cast<double>(std::abs(normal.y)) * limit_.y;
    }

    double degrees_;
    mutable Vec2 limit_; // Worked out when first needed.
};

} // namespace ledge::detail
