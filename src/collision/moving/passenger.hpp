// One body while shapes are moving.
//
// The shapes stay where they were until every body's motion is known, and that motion is tested
// against each shape in the shape's own frame, so nothing lags and nothing tunnels.
#pragma once

#include "collision/exact/cast.hpp"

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

struct Passenger {
    std::uint32_t body;
    Point carry{};                 ///< The motion of what it stands on.
    std::uint32_t base = no_index; ///< The body that it stands on, if it is a body.
    Bounds shoved;                 ///< By other bodies that need the room.
    Bounds hemmed;                 ///< By what cannot give way. This wins over all else.
    Point moved{};
    Sides forced = 0; ///< The directions in which it goes because it is pushed.
    bool queued = false;

    /// Sets `carry` or `base` from what it stands on. False if that is neither.
    bool find_support(const WorldState& world);

    /// Works out `moved`, given the still world and the shapes, none faster than `fastest`.
    void solve(const WorldState& world, Units fastest);

    /// The shape that it could not get away from, if any, and the direction of the squeeze.
    [[nodiscard]] std::optional<std::pair<Part, Point>> crusher(const WorldState& world,
                                                                Units fastest) const;
};

} // namespace ledge::detail
