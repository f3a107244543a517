#include "collision/quick/quick_ray.hpp"

#include "collision/exact/ray.hpp"
#include "collision/quick/nearby.hpp"

#include <limits>

namespace ledge::detail {
namespace {

/// Doubles hold the products of lengths up to this exactly, so equal times have equal bits.
constexpr Units longest_ray = Units{1} << 26;

/// Times along a ray as whole numbers, from 0 to `end`, which are quicker to compare than
/// fractions.
class RayClock {
public:
    static constexpr Units never = std::numeric_limits<Units>::max();

    RayClock(Point from, Point by)
        : from_(from), pace_{pace_of(by.x, by.y), pace_of(by.y, by.x)},
          end_(std::max<Units>(std::abs(by.x), 1) * std::max<Units>(std::abs(by.y), 1)) {}

    [[nodiscard]] Units end() const { return end_; }

    /// When it first touches a rectangle: before 0 if it starts inside.
    [[nodiscard]] Units entry(const Rect& r) const {
        const Point a{(r.left - from_.x) * pace_.x, (r.top - from_.y) * pace_.y};
        const Point b{(r.right - from_.x) * pace_.x, (r.bottom - from_.y) * pace_.y};
        const Units entry = std::max(std::min(a.x, b.x), std::min(a.y, b.y));
        const Units exit = std::min(std::max(a.x, b.x), std::max(a.y, b.y));
        const Units missed = (exit | (exit - entry)) >> 63;
        return (entry & ~missed) | (never & missed);
    }

private:
    /// The time that a step takes. Along an axis where it stays put, that is beyond the end.
    static Units pace_of(Units along, Units across) {
        return along == 0 ? 2 * longest_ray : sign(along) * std::max<Units>(std::abs(across), 1);
    }

    Point from_;
    Point pace_;
    Units end_;
};

/// How far a ray can go along one axis and stay in one bucket, in the units of a key.
constexpr Units least_room = StaticIndex::side - StaticIndex::step - 3;

constexpr Units room_ahead(Units place, Units way) {
    const Units extra = way < 0 ? place - least_room - 2 : -place;
    return least_room + (extra & (StaticIndex::step - 1));
}

class QuickRay {
public:
    QuickRay(const WorldState& world, const QueryFilter& query, Point from, Point by)
        : nearby_(world, query), from_(from), by_(by), speed_{std::abs(by.x), std::abs(by.y)},
          clock_(from, by), horizon_(clock_.end()) {}

    bool run(RayHit& hit) {
        if (!cross_still_pieces() || (nearby_.sees_moving() && !cross_moving_pieces()))
            return false;
        if (!met_) {
            hit.point = to_pixels(from_ + by_);
            hit.contact.fraction = 1;
            return true;
        }
        const auto [x, y] = place();
        hit.hit = true;
        hit.point = {x.in_pixels(), y.in_pixels()};
        const Vec2 normal{static_cast<double>(normal_.x), static_cast<double>(normal_.y)};
        hit.contact = {met_->slant == Slant::none ? normal : unit_vector(normal_), time_.value(),
                       part_at(*met_, x, y)};
        return true;
    }

private:
    /// In stretches that each fit in a bucket.
    bool cross_still_pieces() {
        // Beyond this, the general way is quicker: it skips what is outside the map.
        constexpr Units most_stretches = 128;
        const int shift = nearby_.world().index->key_shift;
        const Units span = std::max(speed_.x, speed_.y);
        if (span >> (shift + StaticIndex::step_shift) >= most_stretches) return false;
        const Units pace = std::max<Units>(std::min(speed_.x, speed_.y), 1);
        const Vec2 way = Vec2{static_cast<double>(by_.x), static_cast<double>(by_.y)} *
                         (1 / static_cast<double>(span));
        Point start = from_;
        // Most rays end soon, so the first is short.
        for (Units reached = least_room << shift;;) {
            const Vec2 gone = way * static_cast<double>(std::min(reached, span));
            const Point end = from_ + Point{static_cast<Units>(gone.x), static_cast<Units>(gone.y)};
            if (!nearby_.gather_still(rect_around(start, end).grown(2)) || !cross_pieces())
                return false;
            if (horizon_ <= reached * pace) return true;
            start = end;
            const Point room{room_ahead(start.x >> shift, by_.x) << shift,
                             room_ahead(start.y >> shift, by_.y) << shift};
            const auto length = [&](Units ahead, Units speed) {
                return Fraction{ahead * span, speed + 1}.value();
            };
            reached +=
                static_cast<Units>(std::min({length(room.x, speed_.x), length(room.y, speed_.y),
                                             static_cast<double>(span)})) +
                1;
        }
    }

    [[gnu::noinline]] bool cross_moving_pieces() {
        Beam beam(rect_at(from_), by_);
        if (met_) beam.shorten(time_);
        return nearby_.gather_moving(beam) &&
               !nearby_.pieces().any_of(
                   [this](const IndexedPiece& piece) { return !cross_any(piece); });
    }

    // Each of these is false if the answer takes more working out.

    bool cross_pieces() {
        // Of the blocks, only the first can matter. Finding it has no branch to mispredict.
        const IndexedPiece* first = nullptr;
        Units soonest = horizon_ + 1;
        for (const IndexedPiece& piece : nearby_.pieces()) {
            const Units time = clock_.entry(piece.reach());
            if ((piece.traits & IndexedPiece::is_block) == 0 || time == soonest) [[unlikely]] {
                if (time <= std::min(soonest, horizon_) && !cross_any(piece)) return false;
                continue;
            }
            first = time < soonest ? &piece : first;
            soonest = std::min(time, soonest);
        }
        if (!first) return true;
        horizon_ = std::min(horizon_, soonest);
        return cross_rectangle(*first, first->bounds());
    }

    [[gnu::noinline, gnu::flatten]] bool cross_any(const IndexedPiece& piece) {
        using Form = IndexedPiece::Form;
        if (piece.form == Form::stand_in ||
            (piece.has_inside() && piece.is_over(rect_at(from_).grown(1)) &&
             (piece.form == Form::ramp || nearby_.encloses(piece, rect_at(from_)))))
            return false;
        bool sure = true;
        const Fraction before = time_;
        piece.each_obstacle([&](const Obstacle& obstacle) {
            sure = sure && (obstacle.slant == Slant::none ? cross_rectangle(piece, obstacle.bounds)
                                                          : cross_slope(piece));
        });
        // The margin is more than a double can be out by.
        if (time_ != before)
            horizon_ =
                std::min(horizon_,
                         static_cast<Units>(time_.value() * static_cast<double>(clock_.end())) + 4);
        return sure;
    }

    bool cross_rectangle(const IndexedPiece& piece, const Rect& r) {
        // Mirrored, so that the ray goes forward on both axes.
        const Point near{by_.x < 0 ? from_.x - r.right : r.left - from_.x,
                         by_.y < 0 ? from_.y - r.bottom : r.top - from_.y};
        const Point far = near + Point{r.width(), r.height()};
        // Times over one denominator.
        const Point enters{near.x * speed_.y, near.y * speed_.x};
        const Units margin = std::min(far.y * speed_.x - enters.x, far.x * speed_.y - enters.y);
        if ((margin | far.x | far.y | (speed_.x - near.x) | (speed_.y - near.y)) < 0) return true;
        if (margin == 0 || enters.x == enters.y) return false;
        const Units upright = enters.x > enters.y ? 1 : 0;
        const Point axis{upright, 1 - upright};
        return offer({dot(near, axis), dot(speed_, axis)},
                     {-sign(by_.x) * axis.x, -sign(by_.y) * axis.y}, piece);
    }

    bool cross_slope(const IndexedPiece& piece) {
        const auto [a, b] = ends_of(piece.piece());
        const int sides = sign(cross(by_, a - from_)) * sign(cross(by_, b - from_));
        if (sides >= 0) return sides > 0;
        const Point along = (b - a) * sign(cross(by_, b - a));
        const Fraction time{cross(a - from_, along), cross(by_, along)};
        return time.num < 0 || offer(time, {-along.y, along.x}, piece);
    }

    bool offer(Fraction time, Point normal, const IndexedPiece& piece) {
        if (time.num <= 0) return false;
        if (piece.one_way() && (sides_of(normal) & piece.blocking) == 0) return true;
        if (time < time_) {
            time_ = time;
            normal_ = normal;
            met_ = &piece;
        } else if (met_ && time == time_) {
            if (normal != normal_) return false;
            const auto [x, y] = place();
            if (part_at(piece, x, y) < part_at(*met_, x, y)) met_ = &piece;
        }
        return true;
    }

    [[nodiscard]] std::pair<RayPlace, RayPlace> place() const {
        return {RayPlace::at(from_.x, by_.x, time_), RayPlace::at(from_.y, by_.y, time_)};
    }

    /// On a seam, it is the first of the two cells.
    [[nodiscard]] Part part_at(const IndexedPiece& met, RayPlace x, RayPlace y) const {
        if (met.form != IndexedPiece::Form::cells) return met.part;
        return cell_in(nearby_.world(), met.part.grid(), met.bounds(),
                       {x.just_before(), y.just_before()});
    }

    Nearby nearby_;
    Point from_;
    Point by_;
    Point speed_;
    RayClock clock_;
    Units horizon_; // On the clock, and no sooner than `time_`.
    Fraction time_ = at_end;
    Point normal_{};
    const IndexedPiece* met_ = nullptr;
};

} // namespace

[[gnu::flatten]] bool quick_ray(const WorldState& world, const QueryFilter& query, Point from,
                                Point by, RayHit& hit) {
    const Units span = span_of(by);
    return span != 0 && span < longest_ray && !query.filter.accepts &&
           QuickRay(world, query, from, by).run(hit);
}

} // namespace ledge::detail
