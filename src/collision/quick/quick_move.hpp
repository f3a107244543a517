// The quick way to move a box: for the motions that make up nearly all of a game's.
//
// If each piece near the box is missed, or lies across the whole of its way along one axis, then
// the axes do not affect each other, and each just stops at its nearest piece. A walk may instead
// keep to the ground: see quick_walk.hpp. At other corners it gives up. Its answer is `Mover`'s to
// the bit, and the tests hold it to that.
#pragma once

#include "collision/exact/cast.hpp"
#include "collision/exact/contact_list.hpp"
#include "collision/exact/gait.hpp"
#include "collision/quick/quick_walk.hpp"

namespace ledge::detail {

class QuickMove {
public:
    /// It gives up if the box starts or would end out of range.
    QuickMove(const WorldState& world, const QueryFilter& query, const Rect& box, Point by)
        : nearby_(world, query), box_(box), by_(by) {}

    /// Fills in a fresh `motion`, and gives each straight leg to `advance`. False, having done
    /// neither, if the case needs a `Mover`.
    template <class Advance>
    bool run(Gait gait, double max_slope, Motion& motion, const Advance& advance) {
        Rect swept = unite(box_, box_ + by_);
        swept.bottom += by_.y >= 0 ? flush_gap + 1 : 0;
        if (!nearby_.gather(swept)) [[unlikely]]
            return false;
        Stops stops;
        for (const IndexedPiece& piece : nearby_.pieces()) {
            if (!overlaps(piece.reach(), swept) || meet(piece, swept, stops)) [[likely]]
                continue;
            return gait == Gait::walk && by_.y >= 0 && walk_by(piece, max_slope, motion, advance);
        }

        if (!stops.level && !stops.upright) {
            motion.box = to_pixels(box_ + by_);
            advance(by_);
            return true;
        }
        // A walk starts by coming down onto a floor that is within reach.
        if (gait == Gait::walk && stops.gap.y > 0 && stops.gap.y <= flush_gap && by_.y >= 0)
            return false;
        if (!may_merge_cells(box_, gait == Gait::walk ? by_ : Point{}) &&
            (stops.tied || nearby_.has(IndexedPiece::Form::cells))) [[unlikely]]
            return false;
        const bool level = stops.gap.y < std::abs(by_.y);

        Point moved{stops.upright ? sign(by_.x) * stops.gap.x : by_.x,
                    level ? sign(by_.y) * stops.gap.y : by_.y};
        const bool slides = gait != Gait::sweep;
        Point bend{};
        if (stops.upright || (level && stops.gap.y != 0)) [[unlikely]] {
            bend = note_contacts(stops, level, slides, moved, motion);
            advance(bend);
        } else if (level) {
            note_level(stops, box_, 0, motion);
        }
        if (!slides && motion.hit()) moved = bend;
        advance(moved - bend);
        motion.box = to_pixels(box_ + moved);
        motion.unspent = to_pixels(by_ - moved);
        motion.floor = by_.y >= 0 && stops.gap.y - moved.y <= flush_gap;
        return true;
    }

private:
    /// The nearest pieces that lie across the box's way.
    struct Stops {
        const IndexedPiece* level = nullptr; ///< A ceiling, or a floor that it ends on or near.
        const IndexedPiece* upright = nullptr;
        Point gap{max_units * 4, max_units * 4};
        bool tied = false; ///< Another is just as near as one of them.
    };

    /// For a piece whose reach the swept box overlaps. False at a corner, or a slope.
    bool meet(const IndexedPiece& piece, const Rect& swept, Stops& stops) const {
        if ((piece.traits & (IndexedPiece::is_block | IndexedPiece::is_platform)) == 0)
            [[unlikely]] {
            if (piece.form == IndexedPiece::Form::bounds) return true;
            if (piece.has_inside() && piece.is_over(box_) &&
                (piece.form == IndexedPiece::Form::ramp || nearby_.encloses(piece, box_)))
                return false;
            if (piece.form == IndexedPiece::Form::ramp) return !piece.is_over(swept);
            if (!overlaps(piece.piece(), swept)) return true;
            if (piece.traits == 0) return false;
        }
        return meet_rectangle(piece, stops);
    }

    bool meet_rectangle(const IndexedPiece& piece, Stops& stops) const {
        const auto take = [&](const IndexedPiece*& nearest, Units& least, Units gap) {
            stops.tied = stops.tied || gap == least;
            if (gap >= least) return;
            least = gap;
            nearest = &piece;
        };
        const Rect end = box_ + by_;
        const bool below = piece.top >= box_.bottom;
        if (piece.one_way() && (!below || by_.y < 0)) return true;
        if (below || piece.bottom <= box_.top) {
            take(stops.level, stops.gap.y,
                 below ? piece.top - box_.bottom : box_.top - piece.bottom);
            return piece.left < std::min(box_.right, end.right) &&
                   piece.right > std::max(box_.left, end.left);
        }
        const Units gap = by_.x < 0 ? box_.left - piece.right : piece.left - box_.right;
        take(stops.upright, stops.gap.x, gap);
        return gap >= 0 && piece.top < end.bottom && piece.bottom > end.top;
    }

    /// Of the pieces whose face is in line with this one's, the part nearest the box's middle.
    [[nodiscard]] Part nearest_part(const IndexedPiece& met, bool tied, const Rect& box,
                                    Point normal) const {
        if (!tied) [[likely]]
            return part_met(nearby_.world(), met, box);
        const auto rank = [&](const IndexedPiece& piece) {
            return std::pair(distance_along_face(box, piece.bounds(), normal),
                             part_met(nearby_.world(), piece, box));
        };
        auto best = rank(met);
        for (const IndexedPiece& piece : nearby_.pieces()) {
            const Rect r = piece.bounds();
            if (piece.traits > 0 && (piece.blocking & sides_of(normal)) != 0 && !overlaps(r, box) &&
                overlaps(r, box + -normal))
                best = std::min(best, rank(piece));
        }
        return best.second;
    }

    void note_level(const Stops& stops, const Rect& box, double fraction, Motion& motion) const {
        const Units way = by_.y < 0 ? 1 : -1;
        ContactList::add(motion.contacts, {{0, static_cast<double>(way)},
                                           fraction,
                                           nearest_part(*stops.level, stops.tied, box, {0, way})});
        motion.ceiling = by_.y < 0;
    }

    /// Returns the motion as far as the first, rounded as `round_contact` does.
    [[gnu::noinline]] Point note_contacts(const Stops& stops, bool level, bool slides, Point moved,
                                          Motion& motion) const {
        const Point speed{std::abs(by_.x), std::abs(by_.y)};
        const Fraction x_time{stops.gap.x, speed.x};
        const Fraction y_time{stops.gap.y, speed.y};
        const auto note_upright = [&](Point offset) {
            const Point normal{-sign(by_.x), 0};
            ContactList::add(motion.contacts,
                             {{static_cast<double>(normal.x), 0},
                              x_time.value(),
                              nearest_part(*stops.upright, stops.tied, box_ + offset, normal)});
            motion.wall = true;
        };
        // A length's share at a time: cut short, and to the nearest step.
        const auto share = [](Units length, Fraction time) {
            if (time.num == 0) return std::pair<Units, Units>();
            const Units whole = quotient_of(length * time.num, time.den);
            const bool up = 2 * std::abs(length * time.num - whole * time.den) > time.den;
            return std::pair(whole, whole + (up ? sign(length) : 0));
        };
        if (level && (!stops.upright || stops.gap.y * speed.x <= stops.gap.x * speed.y)) {
            const auto [cut, nearest] = share(by_.x, y_time);
            note_level(stops, box_ + Point{cut, moved.y}, y_time.value(), motion);
            if (stops.upright && slides) note_upright(moved);
            return {nearest, moved.y};
        }
        const auto [cut, nearest] = share(by_.y, x_time);
        note_upright({moved.x, cut});
        if (level && slides) note_level(stops, box_ + moved, y_time.value(), motion);
        return {moved.x, nearest};
    }

    template <class Advance>
    bool walk_by(const IndexedPiece& met, double max_slope, Motion& motion,
                 const Advance& advance) {
        const auto walk = walk_on_ground(nearby_, met, box_, by_, max_slope);
        if (!walk) return false;
        if (walk->contact) ContactList::add(motion.contacts, *walk->contact);
        advance(walk->bend);
        advance(walk->moved - walk->bend);
        motion.box = to_pixels(box_ + walk->moved);
        motion.unspent = to_pixels(by_ - walk->moved);
        motion.floor = walk->floor;
        return true;
    }

    Nearby nearby_;
    Rect box_;
    Point by_;
};

} // namespace ledge::detail
