// Sweeping and sliding. Walking builds on them in walk.cpp.
#include "collision/exact/contact_list.hpp"
#include "collision/exact/mover.hpp"
#include "collision/exact/rounding.hpp"

namespace ledge::detail {

Point Mover::run(Gait gait) {
    if (!scene_.start(box_, by_)) {
        motion_.embedded = true;
    } else {
        Point rest = by_;
        switch (gait) {
        case Gait::sweep: fly(rest); break;
        case Gait::move: slide(); break;
        case Gait::walk: walk(); break;
        }
        if (motion_.refused) {
            undo();
            motion_ = {.refused = true};
        } else {
            motion_.floor = by_.y >= 0 && standing_on(scene_, box_, slope_);
        }
    }
    motion_.box = to_pixels(box_);
    motion_.unspent = to_pixels(by_ - moved());
    return moved();
}

void Mover::advance(Point by) {
    box_ = box_ + by;
    // Rounding at a contact moves the box a step or two without taking it anywhere new.
    if (span_of(by) > 2) face_count_ = 0;
    if (path_ && by != Point{}) path_->push_back(by);
}

void Mover::undo() {
    box_ = start_;
    if (path_) path_->clear();
}

std::optional<Hit> Mover::try_leg(Point leg) {
    if (!in_range(box_ + leg)) {
        motion_.refused = true;
        return std::nullopt;
    }
    auto hit = cast(scene_, box_, leg);
    if (!hit) advance(leg);
    return hit;
}

std::optional<Hit> Mover::fly(Point& rest) {
    if (rest == Point{}) return std::nullopt;
    const auto hit = try_leg(rest);
    if (!hit) return hit;
    const Point made = round_contact(scene_, box_, rest, hit->time);
    const Point normal = hit->normal;
    const bool upright = hit->face.normal.x == 0 || hit->face.normal.y == 0;
    double fraction = fraction_ + (1 - fraction_) * hit->time.value();
    if (upright && !turned_) {
        // The motion along this axis is still all that was asked for, so this is exact.
        fraction = Fraction{-dot(normal, moved()) - hit->face.depth, -dot(normal, by_)}.value();
    }
    turned_ = turned_ || !upright;
    advance(made);
    rest = rest - made;

    for (std::size_t i = 0; i < face_count_; ++i)
        if (cross(faces_here_[i], normal) == 0 && dot(faces_here_[i], normal) > 0)
            return std::nullopt;
    faces_here_[face_count_++] = normal;
    note(*hit, fraction);
    return hit;
}

void Mover::note(const Hit& hit, double fraction) {
    if (!motion_.hit()) first_face_ = hit.normal;
    fraction_ = std::clamp(fraction, fraction_, 1.0);
    ContactList::add(motion_.contacts, hit.contact(fraction_));
    motion_.wall = motion_.wall || slope_.is_wall(hit.normal);
    motion_.ceiling = motion_.ceiling || slope_.is_ceiling(hit.normal);
}

void Mover::slide() {
    Point rest = by_;
    for (std::size_t round = 0; round < Contacts::capacity; ++round) {
        const auto hit = fly(rest);
        if (!hit || !slides_same_way(rest, by_, hit->normal)) break;
        rest = slide_along(rest, hit->normal);
    }
    if (!motion_.hit()) return;
    if (gained_little()) hold_steady();
    if (moved() == Point{} && motion_.contacts.size() > 1) try_other_faces();
}

/// Stopping flush against an upright or level face is always worth it.
bool Mover::gained_little() const {
    const Vec2 last = motion_.contacts[motion_.contacts.size() - 1].normal;
    const Units least = last.x != 0 && last.y != 0 ? std::abs(by_.x) + std::abs(by_.y) : 0;
    return dot(moved(), by_) <= least;
}

// The face that wins a corner can lead straight into something else, as at the mouth of an exact
// fit. Another face met at the same instant may then be the way on.
void Mover::try_other_faces() {
    const auto first = motion_.refused ? std::nullopt : cast(scene_, start_, by_);
    if (!first) return;
    const Fraction time = first->time;
    Point best{};
    bool dead_heat = false;
    const auto consider = [&](Point normal) {
        const Point slide = slide_along(by_, normal);
        if (!in_range(start_ + slide)) return;
        const auto hit = cast(scene_, start_, slide);
        const Point made = hit ? round_contact(scene_, start_, slide, hit->time) : slide;
        if ((hit && span_of(made) < 3) || made == best || dot(made, by_) < dot(best, by_)) return;
        dead_heat = dot(made, by_) == dot(best, by_);
        best = made;
    };
    const Rect near = (start_ + Point{time.of(by_.x), time.of(by_.y)}).grown(1);
    scene_.search(Beam(near), [&](const Obstacle& obstacle) {
        for (const Face& face : meeting(Faces(obstacle, start_), by_, time)) {
            if (dot(face.normal, by_) < 0 && cross(face.normal, first_face_) != 0 &&
                obstacle.blocks(face.normal))
                consider(face.normal);
        }
    });
    if (!dead_heat) advance(best);
}

// A slide that is nearly square to the push gains nothing on the lattice. In a dip it may end just
// past the bottom, from where the next push would send it back, and so on for ever. So it goes only
// so far that the next push would take it on the same way.
void Mover::hold_steady() {
    Point slide = moved();
    const int side = sign(cross(by_, slide));
    const auto would_go_on = [&](Point offset) {
        if (!in_range(start_ + offset + by_)) return false;
        const auto next = cast(scene_, start_ + offset, by_);
        return !next || side == 0 || next->time.of(span_of(by_)) > 2 ||
               sign(cross(by_, next->normal)) == side;
    };
    if ((span_of(slide) >= 2 || dot(slide, by_) > 0) && would_go_on(slide)) return;
    undo();
    while (span_of(slide) >= 2) {
        slide = slide_along({slide.x / 2, slide.y / 2}, first_face_);
        if (sign(cross(by_, slide)) != side || !in_range(start_ + slide)) return;
        if (!cast(scene_, start_, slide) && would_go_on(slide)) return advance(slide);
    }
}

} // namespace ledge::detail
