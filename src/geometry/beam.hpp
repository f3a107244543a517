// The region that a moving box passes over: what a search for nearby things has to cover.
#pragma once

#include "geometry/lattice.hpp"
#include "geometry/wide.hpp"

namespace ledge::detail {

/// A visitor may shorten or stop the beam that it is being searched with, to end the search early.
class Beam {
public:
    constexpr explicit Beam(const Rect& box, Point by = {})
        : box_(box), by_(by), bounds_(unite(box, box + by)) {}

    [[nodiscard]] constexpr const Rect& bounds() const { return bounds_; }
    [[nodiscard]] constexpr bool stopped() const { return bounds_.left > bounds_.right; }

    /// With its rectangles and its motion passed through a function that turns or mirrors them.
    template <class Turn>
    [[nodiscard]] constexpr Beam turned(const Turn& turn) const {
        Beam beam(turn(box_), turn(by_));
        beam.bounds_ = stopped() ? nowhere : turn(bounds_);
        return beam;
    }

    constexpr void stop() { bounds_ = nowhere; }

    /// Gives up on what lies beyond this time.
    constexpr void shorten(Fraction time) {
        const Point reach{time.of(by_.x) + sign(by_.x), time.of(by_.y) + sign(by_.y)};
        bounds_ = intersect(bounds_, unite(box_, box_ + reach));
    }

    [[nodiscard]] constexpr bool touches(const Rect& rect) const {
        if (!detail::touches(bounds_, rect)) return false;
        if (by_.x == 0 || by_.y == 0) return true;
        // The line of motion has to pass between two corners of the rect grown by the box.
        const Units left = rect.left - box_.right;
        const Units right = rect.right - box_.left;
        const Units top = rect.top - box_.bottom;
        const Units bottom = rect.bottom - box_.top;
        const Point first{by_.y > 0 ? left : right, by_.x > 0 ? bottom : top};
        const Point second{by_.y > 0 ? right : left, by_.x > 0 ? top : bottom};
        return by_.x * first.y >= by_.y * first.x && by_.x * second.y <= by_.y * second.x;
    }

    /// Covers the beam with overlapping rectangles, in the order of travel. Their total area is in
    /// proportion to the beam's own, given that `grain` is the smallest length worth a visit.
    template <class Visit>
    void each_slice(Units grain, const Rect& within, const Visit& visit) const {
        const Units length = std::max(grain, std::min(box_.width(), box_.height()));
        if (span_of(by_) <= length) {
            if (detail::touches(bounds_, within)) visit(intersect(bounds_, within));
            return;
        }
        const Units count = ceil_divide(span_of(by_), length);
        for (Units i = 0; i < count && detail::touches(bounds_, within); ++i) {
            const Rect from = box_ + Point{by_.x * i / count, by_.y * i / count};
            const Rect to = box_ + Point{by_.x * (i + 1) / count, by_.y * (i + 1) / count};
            const Rect slice = unite(from, to).grown(1);
            if (!detail::touches(slice, bounds_)) return;
            const Rect wanted = intersect(intersect(slice, bounds_), within);
            if (wanted.width() >= 0 && wanted.height() >= 0) visit(wanted);
        }
    }

private:
    Rect box_;
    Point by_;
    Rect bounds_;
};

} // namespace ledge::detail
