// The world as seen by a body whose up is some other way.
//
// Every result is the same in a mirror, so this takes the simplest mirror that brings up on top.
// Along the floor, +x is then the world's right, or on a wall its down.
#pragma once

#include "collision/storage/collider.hpp"

#include <ledge/collision/motion.hpp>

namespace ledge::detail {

/// Swaps the axes or not, and mirrors either.
class Turn {
public:
    constexpr Turn(bool swaps, bool mirrors_x, bool mirrors_y)
        : swaps_(swaps), mirrors_x_(mirrors_x), mirrors_y_(mirrors_y) {}

    [[nodiscard]] constexpr bool changes() const { return swaps_ || mirrors_x_ || mirrors_y_; }

    constexpr Point operator()(Point point) const { return apply(point); }
    constexpr Vec2 operator()(Vec2 vector) const { return apply(vector); }
    constexpr Rect operator()(const Rect& rect) const {
        return rect_around(apply(rect.corner()), apply(Point{rect.right, rect.bottom}));
    }
    constexpr Box operator()(const Box& box) const {
        const Box swapped = swaps_ ? Box{box.y, box.x, box.h, box.w} : box;
        return {mirrors_x_ ? 0 - swapped.right() : swapped.x,
                mirrors_y_ ? 0 - swapped.bottom() : swapped.y, swapped.w, swapped.h};
    }
    constexpr Direction operator()(Direction direction) const {
        const Point step = apply(step_toward(direction));
        if (step.x != 0) return step.x < 0 ? Direction::left : Direction::right;
        return step.y < 0 ? Direction::up : Direction::down;
    }
    constexpr Obstacle operator()(Obstacle obstacle) const {
        obstacle.bounds = (*this)(obstacle.bounds);
        if (obstacle.slant != Slant::none && mirrors_x_ != mirrors_y_)
            obstacle.slant = obstacle.slant == Slant::rising ? Slant::falling : Slant::rising;
        obstacle.exposed = sides(obstacle.exposed);
        obstacle.blocking = sides(obstacle.blocking);
        return obstacle;
    }
    constexpr Contact operator()(Contact contact) const {
        contact.normal = apply(contact.normal);
        return contact;
    }
    /// Its flags stay as they are.
    Motion operator()(const Motion& motion) const;

private:
    template <class Pair>
    [[nodiscard]] constexpr Pair apply(Pair pair) const {
        if (swaps_) pair = {pair.y, pair.x};
        return {mirrors_x_ ? 0 - pair.x : pair.x, mirrors_y_ ? 0 - pair.y : pair.y};
    }

    [[nodiscard]] constexpr Sides sides(Sides set) const {
        Sides turned = 0;
        for (const Point step : {Point{0, -1}, Point{0, 1}, Point{-1, 0}, Point{1, 0}})
            if ((set & sides_of(step)) != 0) turned |= sides_of(apply(step));
        return turned;
    }

    bool swaps_;
    bool mirrors_x_;
    bool mirrors_y_;
};

constexpr bool is_sideways(Direction direction) {
    return direction == Direction::left || direction == Direction::right;
}

/// From the world's coordinates to those in which `up` is up.
constexpr Turn to_upright(Direction up) {
    return {is_sideways(up), false, up == Direction::down || up == Direction::right};
}

constexpr Turn from_upright(Direction up) {
    return {is_sideways(up), up == Direction::right, up == Direction::down};
}

} // namespace ledge::detail
