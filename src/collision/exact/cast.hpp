// The exact time and face of a moving box's first contact.
#pragma once

#include "collision/exact/scene.hpp"

#include <ledge/collision/motion.hpp>

#include <optional>

namespace ledge::detail {

struct Hit {
    Fraction time;
    Point normal; ///< Upright where two mirror-image faces are met together.
    Face face;    ///< One of those met, with its depth at the start.
    Part part;

    [[nodiscard]] Contact contact(double fraction) const {
        return {unit_vector(normal), fraction, part};
    }
};

/// The box starts free. Arriving in touch at the very end is no contact.
std::optional<Hit> cast(const Scene& scene, const Rect& box, Point by);

/// The first contact no more than `reach` away along a unit step. The time is the distance.
std::optional<Hit> feel(const Scene& scene, const Rect& box, Point step, Units reach = flush_gap);

/// Twice the distance from the middle of a box to a rectangle, along a face with this normal.
inline Units distance_along_face(const Rect& box, const Rect& rect, Point normal) {
    const Point centre = box.double_centre();
    return std::abs(normal.y) >= std::abs(normal.x)
               ? std::max({Units{0}, 2 * rect.left - centre.x, centre.x - 2 * rect.right})
               : std::max({Units{0}, 2 * rect.top - centre.y, centre.y - 2 * rect.bottom});
}

} // namespace ledge::detail
