#include "geometry/outline.hpp"

#include <utility>

namespace ledge::detail {
namespace {

/// Whether a closed chain is four level and upright sides around some area.
bool is_rectangle(const std::vector<Point>& ring, const Rect& bounds) {
    if (ring.size() != 5 || bounds.width() == 0 || bounds.height() == 0) return false;
    for (std::size_t i = 0; i < 4; ++i) {
        const Point side = ring[i + 1] - ring[i];
        const Point next = ring[(i + 2) % 4] - ring[i + 1];
        if (side.x * side.y != 0 || dot(side, next) != 0) return false;
    }
    return true;
}

/// Whether c and d are strictly on opposite sides of the line through a and b.
bool straddles(Point a, Point b, Point c, Point d) {
    return sign(cross(b - a, c - a)) * sign(cross(b - a, d - a)) < 0;
}

} // namespace

Outline::Outline(std::vector<Point> points, bool closed)
    : form_(closed ? Form::polygon : Form::polyline), points_(std::move(points)) {
    if (closed && points_.front() != points_.back()) points_.push_back(points_.front());
    for (const Point point : points_) bounds_ = unite(bounds_, rect_at(point));
    if (closed && is_rectangle(points_, bounds_)) {
        form_ = Form::rectangle;
        return;
    }
    build_tree();
    find_sides();
    if (closed && !crosses_itself_) crosses_itself_ = edges_cross();
    if (closed) find_bases();
}

void Outline::build_tree() {
    const std::size_t edges = points_.size() - 1;
    const std::size_t leaves = std::bit_ceil((edges + edges_per_leaf - 1) / edges_per_leaf);
    tree_.assign(2 * leaves, nowhere);
    for (std::size_t i = 0; i < edges; ++i) {
        Rect& leaf = tree_[leaves + i / edges_per_leaf];
        leaf = unite(leaf, rect_around(points_[i], points_[i + 1]));
    }
    for (std::size_t node = leaves - 1; node > 0; --node)
        tree_[node] = unite(tree_[2 * node], tree_[2 * node + 1]);
}

// Asking on both sides of each edge, rather than trusting the direction of winding, also gives the
// right answer for a polygon that touches itself, or that has a hole joined to it by a slit.
void Outline::find_sides() {
    int lowest = 0;
    int highest = 0;
    for (std::size_t i = 0; i + 1 < points_.size(); ++i) {
        const Point along = points_[i + 1] - points_[i];
        Sides exposed = 0;
        for (const Point normal : {Point{along.y, -along.x}, Point{-along.y, along.x}}) {
            const int turns =
                form_ == Form::polygon ? winding({points_[i] + points_[i + 1], normal, along}) : 0;
            if (turns == 0) exposed |= sides_of(normal);
            lowest = std::min(lowest, turns);
            highest = std::max(highest, turns);
        }
        exposed_.push_back(exposed);
    }
    crosses_itself_ = highest - lowest > 1;
}

bool Outline::edges_cross() const {
    bool found = false;
    for (std::size_t i = 0; i + 1 < points_.size() && !found; ++i) {
        const Point a = points_[i];
        const Point b = points_[i + 1];
        each_edge(Beam(rect_at(a), b - a), {}, 1, [&](std::size_t j) {
            const Point c = points_[j];
            const Point d = points_[j + 1];
            found = found || (straddles(a, b, c, d) && straddles(c, d, a, b));
        });
    }
    return found;
}

bool Outline::edges_touch() const {
    const std::size_t edges = points_.size() - 1;
    bool found = edges < 3;
    for (std::size_t i = 0; i < edges && !found; ++i) {
        const Point corner = points_[i];
        each_edge(Beam(rect_at(corner)), {}, 1, [&](std::size_t j) {
            const bool is_its_own = j == i || (j + 1) % edges == i;
            found = found ||
                    (!is_its_own && cross(points_[j + 1] - points_[j], corner - points_[j]) == 0);
        });
    }
    return found;
}

// A point inside lies under the first edge above it, and so above any edge that is wholly under
// that one. Only in a simple polygon does one side of an edge stay outside along all its length.
void Outline::find_bases() {
    const bool simple = !crosses_itself_ && !edges_touch();
    for (std::size_t i = 0; i + 1 < points_.size(); ++i) {
        const Rect edge = rect_around(points_[i], points_[i + 1]);
        std::optional<std::int32_t>& base = bases_.emplace_back();
        if (edge.width() == 0 || (simple && (exposed_[i] & side_down) != 0)) continue;
        Units lowest = bounds_.bottom;
        Beam down({edge.left, edge.bottom, edge.left, lowest});
        each_edge(down, {}, 1, [&](std::size_t j) {
            const Rect other = rect_around(points_[j], points_[j + 1]);
            if (!simple || j == i || other.top < edge.bottom || other.right < edge.right) return;
            lowest = std::min(lowest, other.bottom);
            down = Beam({edge.left, edge.bottom, edge.left, lowest});
        });
        base = static_cast<std::int32_t>(lowest);
    }
}

int Outline::winding(const NudgedPoint& point) const {
    const Point near{point.twice.x / 2, point.twice.y / 2};
    const Beam upward(Rect{near.x, bounds_.top, near.x, near.y}.grown(1));
    int turns = 0;
    each_edge(upward, {}, 1, [&](std::size_t i) {
        const Point a = points_[i];
        const Point b = points_[i + 1];
        if (point.right_of(a.x) == point.right_of(b.x)) return;
        const int heading = sign(b.x - a.x);
        if (point.side_of(a, b) == heading) turns += heading;
    });
    return turns;
}

std::optional<Piece> Outline::ramp() const {
    if (form_ != Form::polygon || crosses_itself_ || points_.size() < 4 || points_.size() > 5)
        return std::nullopt;
    std::optional<Piece> slope;
    for (std::size_t i = 0; i + 1 < points_.size(); ++i) {
        const Piece edge = segment(points_[i], points_[i + 1], exposed_[i]);
        if (edge.slant == Slant::none) continue;
        if (slope) return std::nullopt;
        slope = edge;
    }
    if (!slope || (slope->exposed & side_up) == 0 || slope->bounds.width() != bounds_.width())
        return std::nullopt;
    const auto ends = ends_of(*slope);
    const bool on_base = std::ranges::all_of(
        points_, [&](Point p) { return p == ends[0] || p == ends[1] || p.y == bounds_.bottom; });
    return on_base ? slope : std::nullopt;
}

bool Outline::encloses(const NudgedPoint& point) const {
    if (form_ == Form::polyline || !point.inside(bounds_)) return false;
    return form_ == Form::rectangle || winding(point) != 0;
}

} // namespace ledge::detail
