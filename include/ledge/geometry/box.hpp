// Points and boxes, in pixels, with y down and the origin at the map's top-left.
//
// You pass and read ordinary doubles. Inside, every position is a whole number of 1/256 px, so
// all results are exact and the same on every machine. A double holds each such position without
// loss: a box that Ledge returns can be stored, compared with == and passed back.
#pragma once

#include <cmath>

namespace ledge {

/// The step between neighbouring positions, in pixels. Input is rounded to the nearest one.
inline constexpr double lattice_step = 1.0 / 256;

/// Every edge of every box and shape lies within this many pixels of the origin.
inline constexpr double max_coordinate = 4'000'000;

/// A point, a motion or a size.
struct Vec2 {
    double x = 0;
    double y = 0;

    [[nodiscard]] constexpr double dot(Vec2 other) const { return x * other.x + y * other.y; }
    /// The same on every platform, which `std::hypot` is not.
    [[nodiscard]] double length() const { return std::sqrt(dot(*this)); }

    /// A template, so that a game's own operator wins over it.
    template <class = void>
    constexpr Vec2 operator-() const {
        return {0 - x, 0 - y};
    }
    bool operator==(const Vec2&) const = default;
    friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec2 operator*(Vec2 v, double k) { return {v.x * k, v.y * k}; }
};

/// An upright rectangle, from its top-left corner.
struct Box {
    double x = 0;
    double y = 0;
    double w = 0;
    double h = 0;

    [[nodiscard]] constexpr double right() const { return x + w; }
    [[nodiscard]] constexpr double bottom() const { return y + h; }
    [[nodiscard]] constexpr Vec2 centre() const { return {x + w / 2, y + h / 2}; }
    /// The middle of the bottom edge.
    [[nodiscard]] constexpr Vec2 feet() const { return {x + w / 2, y + h}; }
    /// Touching is not overlapping.
    [[nodiscard]] constexpr bool overlaps(const Box& other) const {
        return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
    }

    bool operator==(const Box&) const = default;
    friend constexpr Box operator+(Box b, Vec2 by) { return {b.x + by.x, b.y + by.y, b.w, b.h}; }
};

/// Converts a point to or from an engine whose y points up from the bottom of a map `height`
/// pixels tall. For a motion or a normal, pass a height of 0.
constexpr Vec2 flip_y(Vec2 point, double height) {
    return {point.x, height - point.y};
}

/// The same for a box, which such an engine gives by its bottom-left corner.
constexpr Box flip_y(Box box, double height) {
    return {box.x, height - box.bottom(), box.w, box.h};
}

} // namespace ledge
