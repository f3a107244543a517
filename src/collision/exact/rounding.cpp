#include "collision/exact/rounding.hpp"

#include <numeric>
#include <utility>

namespace ledge::detail {
namespace {

/// The whole numbers on either side of a length that has been scaled.
struct Choice {
    Units nearer;
    Units further;      ///< The same, if the length is whole.
    std::uint64_t cost; ///< Grows with how much further off the second is.
};

Choice choices(Units length, Fraction time) {
    const auto [whole, remainder] = scale(length, time.num, time.den);
    const Units shorter = sign(length) * static_cast<Units>(whole);
    const Units longer = remainder == 0 ? shorter : shorter + sign(length);
    const std::uint64_t rest = static_cast<std::uint64_t>(time.den) - remainder;
    return remainder <= rest ? Choice{shorter, longer, rest - remainder}
                             : Choice{longer, shorter, remainder - rest};
}

struct Path {
    const Scene& scene;
    const Rect& box;
    Point by;

    /// Whether a lattice point beside the path at this time can be stepped to.
    [[nodiscard]] bool is_free(Point offset, Fraction time) const {
        const Rect there = box + offset;
        Beam beam(there);
        scene.each_obstacle(beam, [&](const Obstacle& obstacle) {
            if (overlaps(obstacle, there) && (!obstacle.one_way() || is_before(obstacle, time)))
                beam.stop();
        });
        return !beam.stopped();
    }

    [[nodiscard]] bool is_before(const Obstacle& one_way, Fraction time) const {
        return std::ranges::any_of(Faces(one_way, box), [&](const Face& face) {
            return one_way.blocks(face.normal) && std::is_lteq(face.depth_at(by, time));
        });
    }

    [[nodiscard]] std::optional<Point> free_corner(Fraction time) const {
        if (time.num == 0) return Point{};
        const Choice x = choices(by.x, time);
        const Choice y = choices(by.y, time);
        const bool whole_x = x.nearer == x.further;
        const bool whole_y = y.nearer == y.further;
        if ((whole_x && whole_y) || is_free({x.nearer, y.nearer}, time))
            return Point{x.nearer, y.nearer};
        Point second{x.further, y.nearer};
        Point third{x.nearer, y.further};
        if (whole_x || (!whole_y && y.cost < x.cost)) std::swap(second, third);
        if (is_free(second, time)) return second;
        if (whole_x || whole_y) return std::nullopt;
        if (is_free(third, time)) return third;
        const Point last{x.further, y.further};
        return is_free(last, time) ? std::optional(last) : std::nullopt;
    }

    /// Goes back along the path one step at a time, of the `steps` that make up the whole of it.
    [[nodiscard]] Point retreat(Fraction time, Units steps) const {
        // 16 px. Only a wedge thinner than a millionth of a radian is likely to be empty so far.
        constexpr Units patience = 4096;
        const Units first = time.of(steps);
        for (Units step = first; step >= 0 && step > first - patience; --step)
            if (const auto corner = free_corner({step, steps})) return *corner;
        const Units whole_points = std::gcd(by.x, by.y);
        return Point{by.x / whole_points, by.y / whole_points} * time.of(whole_points);
    }
};

} // namespace

Point round_contact(const Scene& scene, const Rect& box, Point by, Fraction time) {
    const Path path{scene, box, by};
    const auto corner = path.free_corner(time);
    return corner ? *corner : path.retreat(time, span_of(by));
}

Point round_contact_back(const Scene& scene, const Rect& box, Point by, Fraction time) {
    return Path{scene, box, by}.retreat(time, std::abs(by.x));
}

Point slide_along(Point motion, Point normal) {
    if (normal.x == 0) return {motion.x, 0};
    if (normal.y == 0) return {0, motion.y};
    // The longer component is cut short, and the other is rounded away from the face.
    const bool steep = std::abs(normal.x) > std::abs(normal.y);
    if (steep) {
        std::swap(motion.x, motion.y);
        std::swap(normal.x, normal.y);
    }
    const Units along = cross(motion, normal);
    const Units major = static_cast<Units>(scale(along, normal.y, dot(normal, normal)).whole) *
                        sign(along) * sign(normal.y);
    const Units minor = sign(normal.y) * ceil_divide(-normal.x * major, std::abs(normal.y));
    return steep ? Point{minor, major} : Point{major, minor};
}

} // namespace ledge::detail
