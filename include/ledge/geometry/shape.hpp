// Outlines to collide with: rectangles, polygons of any form, and bare lines.
//
// A shape is only geometry. Give it to a tile, or place it in a world, to make it solid.
#pragma once

#include <ledge/base/moved.hpp>
#include <ledge/base/result.hpp>
#include <ledge/geometry/box.hpp>

#include <memory>
#include <span>
#include <vector>

namespace ledge {

namespace detail {
struct ShapeData;
struct Access;
} // namespace detail

/// An immutable outline, with its vertices rounded to the lattice. Copies share their data.
///
/// The makers refuse a point that is not a number or is out of range, and a shape with no extent.
class Shape {
public:
    /// A rectangle. With no width or no height, it is a bare line.
    static Result<Shape> rectangle(const Box& box);

    /// A filled polygon, convex or not, wound either way. One that crosses itself is solid
    /// wherever it winds round a point (the non-zero rule); one with no area is a bare line.
    static Result<Shape> polygon(std::span<const Vec2> points);

    /// Bare lines from each point to the next, solid from both sides.
    static Result<Shape> polyline(std::span<const Vec2> points);

    /// Several shapes as one. They may overlap.
    static Result<Shape> join(std::span<const Shape> shapes);

    [[nodiscard]] Box bounds() const;

    /// Whether a polygon in it crosses itself, which is usually a slip of the mouse.
    [[nodiscard]] bool crosses_itself() const;

private:
    friend struct detail::Access;
    explicit Shape(std::shared_ptr<const detail::ShapeData> data);

    detail::Kept<const detail::ShapeData> data_;
};

/// How far, in pixels, the polygon of a curve lies inside the true curve at most, by default.
inline constexpr double curve_tolerance = 0.125;

/// The polygon for the ellipse that fills `box`. It touches all four sides, and is symmetric.
/// Empty if the box or the tolerance is unusable.
std::vector<Vec2> ellipse_points(const Box& box, double tolerance = curve_tolerance);

/// The same for a capsule: the box with its two shorter sides made half circles.
std::vector<Vec2> capsule_points(const Box& box, double tolerance = curve_tolerance);

} // namespace ledge
