// What a Shape is made of: chains of edges that can be searched, and asked what they enclose.
#pragma once

#include "geometry/beam.hpp"
#include "geometry/piece.hpp"

#include <memory>
#include <vector>

namespace ledge::detail {

/// A point that is on no line: half of `twice`, nudged a little along `first`, and far less along
/// `second`. The two must not be parallel. It turns "on the edge" into a definite side.
struct NudgedPoint {
    Point twice;
    Point first{1, 0};
    Point second{0, 1};

    [[nodiscard]] constexpr bool right_of(Units x) const {
        return leading_sign(twice.x - 2 * x, first.x, second.x) > 0;
    }
    [[nodiscard]] constexpr bool below(Units y) const {
        return leading_sign(twice.y - 2 * y, first.y, second.y) > 0;
    }
    [[nodiscard]] constexpr bool inside(const Rect& r) const {
        return right_of(r.left) && !right_of(r.right) && below(r.top) && !below(r.bottom);
    }

    /// The sign of cross(b - a, this - a).
    [[nodiscard]] constexpr int side_of(Point a, Point b) const {
        const Point edge = b - a;
        const Units left = edge.x * (twice.y - 2 * a.y);
        const Units right = edge.y * (twice.x - 2 * a.x);
        if (left != right) return left > right ? 1 : -1;
        return leading_sign(0, cross(edge, first), cross(edge, second));
    }

private:
    static constexpr int leading_sign(Units a, Units b, Units c) {
        if (a != 0) return sign(a);
        return b != 0 ? sign(b) : sign(c);
    }
};

class Outline {
public:
    enum class Form : std::uint8_t { rectangle, polygon, polyline };

    /// No two points in a row are the same, and there are at least two.
    Outline(std::vector<Point> points, bool closed);

    [[nodiscard]] Form form() const { return form_; }
    [[nodiscard]] const Rect& bounds() const { return bounds_; }
    [[nodiscard]] const std::vector<Point>& points() const { return points_; }
    [[nodiscard]] bool crosses_itself() const { return crosses_itself_; }

    [[nodiscard]] bool encloses(const NudgedPoint& point) const;

    /// If it is all that lies under one slanted edge, down to a level base: that edge.
    [[nodiscard]] std::optional<Piece> ramp() const;

    /// Visits the pieces that the beam may touch, with the outline placed at `origin`.
    template <class Visit>
    void each_piece(const Beam& beam, Point origin, const Visit& visit) const {
        if (form_ == Form::rectangle) {
            if (beam.touches(bounds_ + origin)) visit(Piece{bounds_ + origin, {}, all_sides});
            return;
        }
        each_edge(beam, origin, 1, [&](std::size_t i) {
            visit(segment(points_[i] + origin, points_[i + 1] + origin, exposed_[i]));
        });
    }

    /// Not for a rectangle. Visits the edges that the area may touch or lie under. Those on top of
    /// a polygon come with a base, in the outline's own coordinates: what lies between such edges
    /// and their bases covers all its inside, and seldom much more.
    template <class Visit>
    void each_edge_with_base(const Rect& area, Point origin, const Visit& visit) const {
        const Beam upward({area.left, bounds_.top + origin.y, area.right, area.bottom});
        each_edge(upward, origin, 1, [&](std::size_t i) {
            const Piece edge = segment(points_[i] + origin, points_[i + 1] + origin, exposed_[i]);
            visit(edge, form_ == Form::polygon ? bases_[i] : std::nullopt);
        });
    }

private:
    static constexpr std::size_t edges_per_leaf = 4;

    template <class Visit>
    void each_edge(const Beam& beam, Point origin, std::size_t node, const Visit& visit) const {
        if (!beam.touches(tree_[node] + origin)) return;
        const std::size_t first_leaf = tree_.size() / 2;
        if (node < first_leaf) {
            each_edge(beam, origin, 2 * node, visit);
            each_edge(beam, origin, 2 * node + 1, visit);
            return;
        }
        const std::size_t first = (node - first_leaf) * edges_per_leaf;
        const std::size_t last = std::min(first + edges_per_leaf, points_.size() - 1);
        for (std::size_t i = first; i < last; ++i)
            if (beam.touches(rect_around(points_[i], points_[i + 1]) + origin)) visit(i);
    }

    void build_tree();
    void find_sides();
    void find_bases();
    [[nodiscard]] bool edges_cross() const;
    [[nodiscard]] bool edges_touch() const;
    [[nodiscard]] int winding(const NudgedPoint& point) const;

    Form form_;
    bool crosses_itself_ = false;
    Rect bounds_ = nowhere;
    std::vector<Point> points_;  // A polygon repeats its first point at the end.
    std::vector<Sides> exposed_; // For each edge.
    std::vector<std::optional<std::int32_t>> bases_;
    std::vector<Rect> tree_; // Bounds of runs of edges: node n has children 2n and 2n + 1.
};

struct ShapeData {
    std::vector<Outline> outlines;
    Rect bounds = nowhere;
    std::uint64_t hash = 0;
    std::optional<Piece> ramp; ///< Of its outline, if it has just one.

    /// If it has been turned: what from. Each point of that is rotated, and then moved by `shift`.
    std::shared_ptr<const ShapeData> unturned;
    double degrees = 0;
    Vec2 shift;

    /// Where a point of the unturned shape is now.
    [[nodiscard]] Vec2 place_of(Vec2 point) const;

    [[nodiscard]] bool is_rectangle() const {
        return outlines.size() == 1 && outlines[0].form() == Outline::Form::rectangle;
    }
};

/// Turned further, about a point of the unturned shape. Rounding does not add up from turn to turn.
[[nodiscard]] std::shared_ptr<const ShapeData> turned(const std::shared_ptr<const ShapeData>& shape,
                                                      double degrees, Vec2 pivot);

/// One that has not been turned, with this `ShapeData::degrees` and `shift`.
[[nodiscard]] std::shared_ptr<const ShapeData>
turned_to(const std::shared_ptr<const ShapeData>& first, double angle, Vec2 shift);

} // namespace ledge::detail
