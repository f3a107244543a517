// A box on its way through a scene: the three kinds of motion, for any pieces at all.
#pragma once

#include "collision/exact/gait.hpp"
#include "collision/exact/ground.hpp"

#include <ledge/collision/motion.hpp>

#include <vector>

namespace ledge::detail {

class Mover {
public:
    /// Adds contacts and flags to `motion`, and each straight leg to `path` if there is one.
    Mover(Scene& scene, const Rect& box, Point by, double max_slope, Motion& motion,
          std::vector<Point>* path = nullptr)
        : scene_(scene), slope_(max_slope), start_(box), box_(box), by_(by), motion_(motion),
          path_(path) {}

    /// Fills in the rest of the motion, and returns how far the box went.
    Point run(Gait gait);

private:
    enum class Arrival : std::uint8_t { done, blocked, ground_ended };

    [[nodiscard]] Point moved() const { return box_.corner() - start_.corner(); }
    void advance(Point by);
    void undo();

    /// The first contact along a leg. If there is none, goes all the way.
    std::optional<Hit> try_leg(Point leg);

    /// Goes along `rest` as far as the first contact, takes off what it spent, and notes the
    /// contact. Nothing if it went all the way, or met a face already met at this spot.
    std::optional<Hit> fly(Point& rest);
    void note(const Hit& hit, double fraction);

    void slide();
    [[nodiscard]] bool gained_little() const;
    void hold_steady();
    void try_other_faces();

    void walk();
    void walk_in_air(Point rest);
    Point walk_on_ground(Point rest);
    Arrival follow_ground(Units& run);
    [[nodiscard]] Point last_on_floor(Point leg, Fraction blocked) const;
    void settle();
    void fall_clear();
    Point off_steep_face(Point rest, Point normal, Point& aim) const;

    Scene& scene_;
    SlopeLimit slope_;
    Rect start_;
    Rect box_;
    Point by_;
    Motion& motion_;
    std::vector<Point>* path_;

    double fraction_ = 0; // Of the latest contact.
    bool turned_ = false; // It has gone along something slanted.
    bool followed_ground_ = false;
    Point first_face_{};
    std::array<Point, Contacts::capacity> faces_here_;
    std::size_t face_count_ = 0;
};

} // namespace ledge::detail
