// The one thing that a box is ever tested against: a piece, which is an upright rectangle or a
// line segment. A polygon collides as its edges; only the test for starting inside it needs more.
//
// A box overlaps a piece exactly when it is behind all of the piece's faces: four upright ones, and
// two more for a slanted segment.
#pragma once

#include "geometry/lattice.hpp"
#include "geometry/wide.hpp"

#include <array>

namespace ledge::detail {

enum class Slant : std::uint8_t {
    none,    ///< The whole of its bounds, which may have no width or no height.
    rising,  ///< From the bottom-left corner of its bounds to the top-right.
    falling, ///< From the top-left corner to the bottom-right.
};

/// A set of the four directions.
using Sides = std::uint8_t;
inline constexpr Sides side_up = 1;
inline constexpr Sides side_down = 2;
inline constexpr Sides side_left = 4;
inline constexpr Sides side_right = 8;
inline constexpr Sides all_sides = 15;

/// The directions that a face with this normal looks toward.
constexpr Sides sides_of(Point normal) {
    return static_cast<Sides>((normal.y < 0 ? side_up : 0) | (normal.y > 0 ? side_down : 0) |
                              (normal.x < 0 ? side_left : 0) | (normal.x > 0 ? side_right : 0));
}

struct Piece {
    Rect bounds;
    Slant slant;
    Sides exposed; ///< The directions in which it faces the outside of its own shape.
};

constexpr Piece segment(Point a, Point b, Sides exposed) {
    const int turn = sign(b.x - a.x) * sign(b.y - a.y);
    const Slant diagonal = turn > 0 ? Slant::falling : Slant::rising;
    return {rect_around(a, b), turn == 0 ? Slant::none : diagonal, exposed};
}

/// A segment's two ends, left one first.
constexpr std::array<Point, 2> ends_of(const Piece& piece) {
    const Rect& r = piece.bounds;
    if (piece.slant == Slant::rising) return {{{r.left, r.bottom}, {r.right, r.top}}};
    return {{{r.left, r.top}, {r.right, r.bottom}}};
}

/// Of a slanted piece.
constexpr Point upper_normal(const Piece& slope) {
    const Rect& r = slope.bounds;
    return {slope.slant == Slant::rising ? -r.height() : r.height(), -r.width()};
}

/// How far the box reaches over a slope from its foot.
constexpr Units reach_over(const Piece& slope, const Rect& box) {
    const Rect& r = slope.bounds;
    return slope.slant == Slant::rising ? box.right - r.left : r.right - box.left;
}

/// How far the box is above a slope's line, times the slope's width.
constexpr Units clearance_over(const Piece& slope, const Rect& box) {
    const Rect& r = slope.bounds;
    return r.width() * (r.bottom - box.bottom) - r.height() * reach_over(slope, box);
}

struct Face {
    Point normal; ///< Outward, of any length.
    Units depth;  ///< How far the box is behind it, times the normal's length.

    /// The sign of the depth, part of the way through a motion.
    [[nodiscard]] constexpr std::strong_ordering depth_at(Point by, Fraction time) const {
        return compare_products(depth, time.den, dot(normal, by), time.num);
    }
};

/// A piece's faces as one box sees them.
class Faces {
public:
    constexpr Faces(const Piece& piece, const Rect& box) {
        const Rect& r = piece.bounds;
        faces_[0] = {{0, -1}, box.bottom - r.top};
        faces_[1] = {{0, 1}, r.bottom - box.top};
        faces_[2] = {{-1, 0}, box.right - r.left};
        faces_[3] = {{1, 0}, r.right - box.left};
        if (piece.slant == Slant::none) return;
        count_ = 6;
        const Units w = r.width();
        const Units h = r.height();
        if (piece.slant == Slant::rising) {
            faces_[4] = {{-h, -w}, h * (box.right - r.left) + w * (box.bottom - r.bottom)};
            faces_[5] = {{h, w}, h * (r.left - box.left) + w * (r.bottom - box.top)};
        } else {
            faces_[4] = {{h, -w}, h * (r.left - box.left) + w * (box.bottom - r.top)};
            faces_[5] = {{-h, w}, h * (box.right - r.left) + w * (r.top - box.top)};
        }
    }

    [[nodiscard]] constexpr const Face* begin() const { return faces_.data(); }
    [[nodiscard]] constexpr const Face* end() const { return faces_.data() + count_; }

    [[nodiscard]] constexpr const Face& top() const { return faces_[0]; }
    [[nodiscard]] constexpr const Face& bottom() const { return faces_[1]; }
    [[nodiscard]] constexpr const Face& left() const { return faces_[2]; }
    [[nodiscard]] constexpr const Face& right() const { return faces_[3]; }
    /// Only for a slanted piece.
    [[nodiscard]] constexpr const Face& upper_slant() const { return faces_[4]; }

private:
    std::array<Face, 6> faces_;
    std::size_t count_ = 4;
};

constexpr bool overlaps(const Piece& piece, const Rect& box) {
    if (!overlaps(piece.bounds, box)) return false;
    return piece.slant == Slant::none ||
           std::ranges::all_of(Faces(piece, box), [](const Face& face) { return face.depth > 0; });
}

/// When a moving box is behind all of a piece's faces. Times beyond -1 and 2 are cut short.
struct Passage {
    Fraction enter{-1, 1};
    Fraction exit{2, 1};

    /// Whether there is such a time at all, before the motion, during it or after it.
    [[nodiscard]] constexpr bool exists() const { return enter < exit; }
};

constexpr Passage passage(const Faces& faces, Point by) {
    Passage result;
    for (const Face& face : faces) {
        const Units leaving = dot(face.normal, by);
        if (leaving < 0) {
            result.enter = std::max(result.enter, Fraction{-face.depth, -leaving});
        } else if (leaving > 0) {
            result.exit = std::min(result.exit, Fraction{face.depth, leaving});
        } else if (face.depth <= 0) {
            result.exit = {-1, 1};
        }
    }
    return result;
}

/// The faces that a box is exactly against at some time: one, or two where its corner is on the
/// piece's corner. None if it is apart from the piece, or inside it.
struct Meeting {
    std::array<Face, 2> faces{};
    std::size_t count = 0;

    [[nodiscard]] constexpr const Face* begin() const { return faces.data(); }
    [[nodiscard]] constexpr const Face* end() const { return faces.data() + count; }
};

constexpr Meeting meeting(const Faces& faces, Point by, Fraction time) {
    Meeting result;
    for (const Face& face : faces) {
        const std::strong_ordering depth = face.depth_at(by, time);
        if (std::is_lt(depth)) return {};
        if (std::is_eq(depth) && result.count < 2) result.faces[result.count++] = face;
    }
    return result;
}

/// Orders normals by which to report first: the most level face, and a floor before a ceiling.
/// Mirror images are equal.
inline std::strong_ordering by_levelness(Point a, Point b) {
    const std::strong_ordering steepness = std::abs(a.x * b.y) <=> std::abs(b.x * a.y);
    return std::is_neq(steepness) ? steepness : sign(a.y) <=> sign(b.y);
}

} // namespace ledge::detail
