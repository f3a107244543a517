// From an exact contact back onto the lattice, into free space.
//
// Every corner of the space that a box cannot enter is a lattice point. So within one square of the
// lattice the free space is convex, and any free corner of the square is reached without crossing
// anything. It is the motion that is rounded, never the position, which keeps mirror symmetry.
#pragma once

#include "collision/exact/scene.hpp"

namespace ledge::detail {

/// The motion to the free lattice point nearest to the contact, or else to the last one before it.
Point round_contact(const Scene& scene, const Rect& box, Point by, Fraction time);

/// The same, but never further in x than the contact.
Point round_contact_back(const Scene& scene, const Rect& box, Point by, Fraction time);

/// What is left of a motion without the part that goes into a face. It never enters the face.
Point slide_along(Point motion, Point normal);

/// Whether two motions, exactly, slide the same way along a face.
constexpr bool slides_same_way(Point a, Point b, Point normal) {
    return sign(cross(a, normal)) * sign(cross(b, normal)) > 0;
}

} // namespace ledge::detail
