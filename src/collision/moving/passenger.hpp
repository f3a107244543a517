// One body while shapes are moving.
//
// The shapes stay where they were until every body's motion is known, and that motion is tested
// against each shape in the shape's own frame, so nothing lags and nothing tunnels.
#pragma once

#include "collision/exact/cast.hpp"

#include <tuple>

namespace ledge::detail {

/// Bounds on how far a body moves in each of the four directions.
class Bounds {
public:
    /// The direction is a unit step.
    [[nodiscard]] Units toward(Point direction) const {
        if (direction.x != 0) return direction.x > 0 ? range_.right : -range_.left;
        return direction.y > 0 ? range_.bottom : -range_.top;
    }

    void limit(Point direction, Units distance) {
        if (direction.x > 0) range_.right = std::min(range_.right, distance);
        if (direction.x < 0) range_.left = std::max(range_.left, -distance);
        if (direction.y > 0) range_.bottom = std::min(range_.bottom, distance);
        if (direction.y < 0) range_.top = std::max(range_.top, -distance);
    }

    [[nodiscard]] Point clamp(Point motion) const {
        return {std::max(range_.left, std::min(range_.right, motion.x)),
                std::max(range_.top, std::min(range_.bottom, motion.y))};
    }

private:
    Rect range_ = whole_range.grown(max_units);
};

/// Something moving that would run into a body.
struct Push {
    Hit hit;
    Units depth; ///< How far behind the face the body would end, times the normal's length.
    bool one_way;
};

/// `relative` is the box's motion less the mover's. Nothing if they overlap already.
std::optional<Push> push_from(const Collider& mover, const Rect& box, Point relative);

/// What a body goes with.
struct Support {
    Part part;
    Point step{}; ///< Of a shape.
};

/// What it rides, if that may be moving, or else what it stands on. It may be nothing.
[[nodiscard]] Support support_of(const WorldState& world, const BodySlot& body);

/// A strip along the side of a box that looks up.
[[nodiscard]] inline Rect head_of(const Rect& box, Direction up) {
    const Rect upright = to_upright(up)(box);
    return from_upright(up)(
        Rect{upright.left, upright.top - flush_gap, upright.right, upright.top});
}

/// For taking bodies in order of place, never of creation. The lowest comes first.
[[nodiscard]] inline std::tuple<Units, Units, Units, Units, std::uint32_t>
place_of(const BodySlot& body) {
    const Rect r = to_upright(body.up)(body.box);
    return {-r.bottom, r.left, r.top, r.right, body.id.index};
}

struct Passenger {
    std::uint32_t body;
    Point carry{}; ///< The motion of its support.
    Part support;
    Bounds shoved;    ///< By other bodies that need the room.
    Bounds hemmed;    ///< By what cannot give way. This wins over all else.
    Point aside{};    ///< The step that it takes first, within its leeway, so as not to be crushed.
    Point moved{};    ///< With that step.
    Sides forced = 0; ///< The directions in which it goes because it is pushed.
    Part pusher;
    bool queued = false;

    /// Works out `moved`, given the still world and the shapes, none faster than `fastest`.
    void solve(const WorldState& world, Units fastest);

    /// The shape that it could not get away from, if any, and the direction of the squeeze.
    [[nodiscard]] std::optional<std::pair<Part, Point>> crusher(const WorldState& world,
                                                                Units fastest) const;
};

} // namespace ledge::detail
