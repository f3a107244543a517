// Points and rays. Having no size, they need rules of their own at seams: a point is inside where
// there is solid all round it, and a ray stops where there is solid on both sides of it.
#pragma once

#include "collision/exact/scene.hpp"

#include <ledge/collision/motion.hpp>

namespace ledge::detail {

/// Where a ray is on one axis at some time. The whole steps and the rest are kept apart, so that a
/// point on a face is exactly on it.
struct RayPlace {
    Units whole;
    double rest; ///< Less than a step, the way that the ray goes.

    static RayPlace at(Units start, Units length, Fraction time) {
        constexpr Units small = Units{1} << 25;
        if ((std::abs(length) | time.num | time.den) < small) [[likely]] {
            const Units gone = length * time.num;
            const auto steps = static_cast<Units>(Fraction{gone, time.den}.value());
            return {start + steps, Fraction{gone - steps * time.den, time.den}.value()};
        }
        const auto [steps, remainder] = scale(length, time.num, time.den);
        return {start + sign(length) * static_cast<Units>(steps),
                sign(length) * Fraction{static_cast<Units>(remainder), time.den}.value()};
    }

    [[nodiscard]] double in_pixels() const { return to_pixels(whole) + rest * lattice_step; }

    /// The last point of the lattice that is less than it.
    [[nodiscard]] Units just_before() const { return whole - static_cast<Units>(rest <= 0); }
};

std::optional<Part> part_at(const Scene& scene, Point point);

RayHit cast_ray(const Scene& scene, Point from, Point by);

} // namespace ledge::detail
