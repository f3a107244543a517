// What comes back from moving a box or casting a ray. It is all plain data.
#pragma once

#include <ledge/collision/part.hpp>
#include <ledge/geometry/box.hpp>

#include <cstddef>
#include <memory>

namespace ledge {

namespace detail {
struct ContactList;
}

/// The steepest ground that counts as floor unless you say otherwise, in degrees from level.
inline constexpr double default_max_slope = 50;

/// A face that was in the way.
struct Contact {
    Vec2 normal;         ///< Of length 1, out of the face: (0, -1) for level ground.
    double fraction = 0; ///< How far through the motion it was met, from 0 to 1.
    Part part;           ///< Of several with that face, the one nearest the middle of the box.

    bool operator==(const Contact&) const = default;
};

/// The contacts of one motion, in the order met.
class Contacts {
public:
    /// A motion slides along this many faces at most, and leaves the rest unspent.
    static constexpr std::size_t capacity = 8;

    // NOLINTNEXTLINE(modernize-use-equals-default): clearing the storage would double a move's cost
    Contacts() {}

    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] bool empty() const { return size_ == 0; }
    [[nodiscard]] const Contact* begin() const { return items_; }
    [[nodiscard]] const Contact* end() const { return items_ + size_; }
    const Contact& operator[](std::size_t index) const { return items_[index]; }

private:
    friend struct detail::ContactList;

    std::size_t size_ = 0;
    union {
        // NOLINTNEXTLINE(*-avoid-c-arrays, *-identifier-naming): elements are made one at a time
        Contact items_[capacity];
    };
};

/// The result of a sweep, a move or a walk.
struct Motion {
    Box box;      ///< Where the box ends.
    Vec2 unspent; ///< The motion asked for, less the motion made.

    /// It was not asked to go up, and ends within 1/64 px above ground that is not too steep, or
    /// wedged between two steep faces.
    bool floor = false;
    bool wall = false;    ///< A face too steep to be floor or ceiling was in the way.
    bool ceiling = false; ///< A face that would be floor if turned upside down was in the way.

    /// It started inside a solid, and has not moved.
    bool embedded = false;

    /// It has not moved, because a number was NaN or infinite, a size was not positive, the motion
    /// would leave the range of coordinates, or a handle was stale.
    bool refused = false;

    Contacts contacts;

    [[nodiscard]] bool hit() const { return !contacts.empty(); }
};

/// The result of casting a ray.
struct RayHit {
    bool hit = false;
    bool embedded = false; ///< It started inside a solid: a hit at fraction 0, with no normal.
    bool refused = false;  ///< As for a `Motion`.
    Vec2 point;            ///< Where it stopped, not rounded to the lattice.
    Contact contact;       ///< With no hit, the fraction is 1 and the rest is empty.
};

/// One of the things that lie against a side of a box.
struct Touch {
    Part part;
    double overlap = 0; ///< How many pixels of the side it covers. 0 for a corner or a slope.

    bool operator==(const Touch&) const = default;
};

} // namespace ledge
