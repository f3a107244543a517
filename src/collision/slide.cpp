// Sweeping and sliding. Walking builds on them in walk.cpp.
#include "collision/mover.hpp"
#include "collision/rounding.hpp"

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
    fraction_ = std::clamp(fraction, fraction_, 1.0);
    motion_.contacts.push_back(hit.contact(fraction_));
    motion_.wall = motion_.wall || slope_.is_wall(hit.normal);
    motion_.ceiling = motion_.ceiling || slope_.is_ceiling(hit.normal);
}

void Mover::slide() {
    Point rest = by_;
    for (std::size_t round = 0; round < Contacts::capacity; ++round) {
        const auto hit = fly(rest);
        if (!hit) break;
        rest = slide_along(rest, hit->normal);
        if (dot(rest, by_) <= 0) break;
    }
    // Rounding alone could otherwise shuffle a box to and fro in a corner for ever.
    if (dot(moved(), by_) <= 0) undo();
}

} // namespace ledge::detail
