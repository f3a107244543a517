// Whole-number geometry, in steps of 1/256 px, and the way in and out of it.
//
// Coordinates stay below 2^30 with 4% to spare, so a difference is below 2^31, and a dot or cross
// product of two differences fits in 63 bits. All the arithmetic of the core rests on that.
#pragma once

#include <ledge/geometry/box.hpp>

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <optional>

namespace ledge::detail {

using Units = std::int64_t;

inline constexpr Units units_per_pixel = 256;
inline constexpr Units max_units = static_cast<Units>(max_coordinate) * units_per_pixel;

/// 1/64 px: a box this near a face is against it.
inline constexpr Units flush_gap = 4;

struct Point {
    Units x;
    Units y;

    bool operator==(const Point&) const = default;
    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Point operator-(Point a) { return {-a.x, -a.y}; }
    friend constexpr Point operator*(Point a, Units k) { return {a.x * k, a.y * k}; }
};

constexpr Units dot(Point a, Point b) {
    return a.x * b.x + a.y * b.y;
}

constexpr Units cross(Point a, Point b) {
    return a.x * b.y - a.y * b.x;
}

/// The longer of its two components.
inline Units span_of(Point a) {
    return std::max(std::abs(a.x), std::abs(a.y));
}

struct Rect {
    Units left;
    Units top;
    Units right;
    Units bottom;

    [[nodiscard]] constexpr Units width() const { return right - left; }
    [[nodiscard]] constexpr Units height() const { return bottom - top; }
    [[nodiscard]] constexpr Point corner() const { return {left, top}; }
    /// Twice the centre, which keeps it whole.
    [[nodiscard]] constexpr Point double_centre() const { return {left + right, top + bottom}; }
    [[nodiscard]] constexpr Rect grown(Units by) const {
        return {left - by, top - by, right + by, bottom + by};
    }

    bool operator==(const Rect&) const = default;
    friend constexpr Rect operator+(const Rect& r, Point by) {
        return {r.left + by.x, r.top + by.y, r.right + by.x, r.bottom + by.y};
    }
};

inline constexpr Rect whole_range{-max_units, -max_units, max_units, max_units};

/// Touches nothing, and adds nothing to a union.
inline constexpr Rect nowhere{Units{1} << 40, Units{1} << 40, -(Units{1} << 40), -(Units{1} << 40)};

constexpr Rect rect_around(Point a, Point b) {
    return {std::min(a.x, b.x), std::min(a.y, b.y), std::max(a.x, b.x), std::max(a.y, b.y)};
}

constexpr Rect rect_at(Point a) {
    return {a.x, a.y, a.x, a.y};
}

constexpr Rect unite(const Rect& a, const Rect& b) {
    return {std::min(a.left, b.left), std::min(a.top, b.top), std::max(a.right, b.right),
            std::max(a.bottom, b.bottom)};
}

constexpr Rect intersect(const Rect& a, const Rect& b) {
    return {std::max(a.left, b.left), std::max(a.top, b.top), std::min(a.right, b.right),
            std::min(a.bottom, b.bottom)};
}

constexpr bool touches(const Rect& a, const Rect& b) {
    return a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
}

constexpr bool overlaps(const Rect& a, const Rect& b) {
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

constexpr bool contains(const Rect& outer, const Rect& inner) {
    return outer.left <= inner.left && inner.right <= outer.right && outer.top <= inner.top &&
           inner.bottom <= outer.bottom;
}

constexpr bool in_range(const Rect& rect) {
    return contains(whole_range, rect);
}

/// Around this number, consecutive doubles are one step apart, so adding it rounds to the lattice.
inline constexpr double rounding_shift = 0x1.8p44;

/// Rounds to the nearest step, halves to even. NaN, infinity and huge numbers give a result beyond
/// ±2^50, so one range check afterwards refuses them all.
inline Units to_units(double pixels) {
    return static_cast<Units>(std::bit_cast<std::uint64_t>(pixels + rounding_shift) -
                              std::bit_cast<std::uint64_t>(rounding_shift));
}

/// The same rounding, left in pixels.
inline double on_lattice(double pixels) {
    return (pixels + rounding_shift) - rounding_shift;
}

/// Whether it could be the distance between two places in range.
constexpr bool is_distance(Units value) {
    return static_cast<std::uint64_t>(value) + 2 * max_units <= 4 * max_units;
}

/// Whether each is below 2^40 either way, so that sums of a few cannot overflow.
template <class... Values>
constexpr bool are_summable(Values... values) {
    return ((static_cast<std::uint64_t>(values) + (std::uint64_t{1} << 40U)) | ...) >> 41U == 0;
}

/// A length that is not negative.
inline std::optional<Units> to_length(double pixels) {
    const Units length = to_units(pixels);
    return length >= 0 && is_distance(length) ? std::optional(length) : std::nullopt;
}

/// A motion or an offset.
inline std::optional<Point> to_offset(Vec2 v) {
    const Point p{to_units(v.x), to_units(v.y)};
    return is_distance(p.x) && is_distance(p.y) ? std::optional(p) : std::nullopt;
}

/// A place.
inline std::optional<Point> to_point(Vec2 v) {
    const auto p = to_offset(v);
    return p && in_range(rect_at(*p)) ? p : std::nullopt;
}

/// A box with some width and height.
inline std::optional<Rect> to_rect(const Box& box) {
    const auto corner = to_offset({box.x, box.y});
    const auto size = to_offset({box.w, box.h});
    if (!corner || !size || size->x <= 0 || size->y <= 0) return std::nullopt;
    const Rect rect{corner->x, corner->y, corner->x + size->x, corner->y + size->y};
    return in_range(rect) ? std::optional(rect) : std::nullopt;
}

constexpr double to_pixels(Units units) {
    return static_cast<double>(units) * lattice_step;
}

constexpr Vec2 to_pixels(Point p) {
    return {to_pixels(p.x), to_pixels(p.y)};
}

constexpr Box to_pixels(const Rect& r) {
    return {to_pixels(r.left), to_pixels(r.top), to_pixels(r.width()), to_pixels(r.height())};
}

/// Length 1, or zero for zero.
inline Vec2 unit_vector(Point p) {
    if (p == Point{}) return {};
    const auto x = static_cast<double>(p.x);
    const auto y = static_cast<double>(p.y);
    const double length = std::sqrt(x * x + y * y);
    return {x / length, y / length};
}

} // namespace ledge::detail
