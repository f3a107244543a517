// Walking. On the ground, x leads: the height is taken afresh from the highest ground at each x, so
// it never depends on how the box got there. In the air, a walk slides as a move does, except
// against steep ground.
#include "collision/exact/mover.hpp"
#include "collision/exact/rounding.hpp"

namespace ledge::detail {

void Mover::walk() {
    Point rest = by_;
    if (const auto ground = by_.y >= 0 ? standing_on(scene_, box_, slope_) : std::nullopt) {
        const Units gap = ground->time.of(1);
        advance({0, gap});
        if (by_.y > gap) note(*ground, ground->time.value() / static_cast<double>(by_.y));
        turned_ = gap != 0 || ground->normal.x != 0;
        if (by_.x == 0) return;
        rest = walk_on_ground(rest);
    }
    walk_in_air(rest);
    if (by_.y > 0 && moved() == Point{} && !standing_on(scene_, box_, slope_)) fall_clear();
}

// Pushed against a corner, as at the mouth of an exact fit, a box may be held up by nothing.
void Mover::fall_clear() {
    if (motion_.refused) return;
    const auto hit = cast(scene_, box_, {0, by_.y});
    const Units free = hit ? hit->time.of(by_.y) : by_.y;
    if (!hit || free >= flush_gap) advance({0, free});
}

void Mover::walk_in_air(Point rest) {
    Point aim = by_; // Less any push into a steep face.
    for (std::size_t round = 0; round < Contacts::capacity && !motion_.refused; ++round) {
        const auto hit = fly(rest);
        if (!hit) break;
        if (slope_.is_floor(hit->normal)) {
            rest = walk_on_ground(rest);
        } else if (hit->normal.y < 0) {
            rest = off_steep_face(rest, hit->normal, aim);
            if (dot(rest, aim) <= 0) break;
        } else {
            if (!slides_same_way(rest, aim, hit->normal)) break;
            rest = slide_along(rest, hit->normal);
        }
    }
    if (!motion_.hit() || followed_ground_) return;
    if (aim == by_ && first_face_.y > 0) {
        if (gained_little()) hold_steady();
    } else if (dot(moved(), aim) <= 0) {
        undo();
    }
}

/// Spends the horizontal part of `rest` along the ground, and returns what is left for the air.
Point Mover::walk_on_ground(Point rest) {
    // Sideways motion that was not asked for, but gained by sliding, ends here.
    const int direction = sign(by_.x);
    const Units asked = direction * (by_.x - moved().x);
    Units run = std::max<Units>(0, std::min(asked, direction * rest.x));
    if (run == 0 && by_.y >= 0) settle();
    const Arrival arrival = follow_ground(run);
    const Units rise = by_.y < 0 ? std::min<Units>(0, by_.y - moved().y) : 0;
    return {arrival == Arrival::ground_ended ? direction * run : 0, rise};
}

Mover::Arrival Mover::follow_ground(Units& run) {
    const int direction = sign(by_.x);
    bool stalled = false;
    while (run > 0) {
        const auto footing = footing_ahead(scene_, box_, direction, slope_);
        // A box on its way up is lifted by a slope, but is not held down by one.
        if (!footing || (by_.y < 0 && footing->fall >= 0)) return Arrival::ground_ended;
        const Units length = std::min(run, footing->length);
        const Fraction gap = footing->gap_after(length);
        const Point leg{direction * length, floor_divide(gap.num, gap.den)};
        turned_ = turned_ || leg.y != 0;
        const auto hit = try_leg(leg);
        if (motion_.refused) return Arrival::blocked;
        if (!hit) {
            followed_ground_ = true;
            run -= length;
            continue;
        }
        const bool steep = hit->normal.y < 0 && !slope_.is_floor(hit->normal);
        const Point made = steep ? last_on_floor(leg, hit->time)
                                 : round_contact_back(scene_, box_, leg, hit->time);
        advance(made);
        followed_ground_ = followed_ground_ || made.x != 0;
        run -= std::abs(made.x);
        if (made != Point{} && leg.y != 0) settle();
        if (!slope_.is_floor(hit->normal) || (stalled && made.x == 0)) {
            note(*hit, Fraction{direction * moved().x, std::abs(by_.x)}.value());
            return Arrival::blocked;
        }
        stalled = made.x == 0;
    }
    return Arrival::done;
}

// A leg runs up to a step above the floor, so it can meet a steep face some way past its foot.
Point Mover::last_on_floor(Point leg, Fraction blocked) const {
    const Units length = std::abs(leg.x);
    Point best{};
    Units low = 0;
    for (Units high = blocked.of(length), run = high; low < high; run = (low + high + 1) / 2) {
        const Point place = round_contact_back(scene_, box_, leg, {run, length});
        const auto ground = feel(scene_, box_ + place, {0, 1}, 2 * flush_gap);
        if (ground && !slope_.is_floor(ground->normal)) {
            high = run - 1;
        } else {
            low = run;
            best = place;
        }
    }
    return best;
}

void Mover::settle() {
    if (const auto ground = feel(scene_, box_, {0, 1}, 2 * flush_gap))
        advance({0, ground->time.of(1)});
}

/// What a steep face leaves of a motion: a push into it is lost, and never turned into height.
Point Mover::off_steep_face(Point rest, Point normal, Point& aim) const {
    if (rest.y < 0) {
        const Fraction run_per_rise{-normal.y, std::abs(normal.x)};
        return {-sign(normal.x) * std::min(std::abs(rest.x), run_per_rise.of(-rest.y)), rest.y};
    }
    if (rest.x * sign(normal.x) < 0) rest.x = 0;
    if (by_.x * sign(normal.x) < 0) aim.x = 0;
    const Point slide = slide_along(rest, normal);
    return slide.y > 0 ? slide : Point{};
}

} // namespace ledge::detail
