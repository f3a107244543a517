#include "collision/stride.hpp"

#include "collision/contact_list.hpp"
#include "collision/ground.hpp"

namespace ledge::detail {
namespace {

/// A piece, or a whole ramp: the other edges of a ramp lie under its slope, and a box that stays
/// above the slope or beneath the base never meets them first.
struct Slab : Piece {
    Units base;
    bool one_way; ///< Upward, and level.
    Part part;

    [[nodiscard]] bool lets_pass(const Rect& from, const Rect& to, const Rect& swept) const {
        if (!overlaps(Rect{bounds.left, bounds.top, bounds.right, base}, swept)) return true;
        if (slant == Slant::none) return one_way && from.bottom > bounds.top;
        return clearance_over(*this, from) >= 0 && clearance_over(*this, to) >= 0;
    }
};

/// What a box stands on.
struct Support {
    const Slab* slab = nullptr;
    Fraction gap{};
    bool level = false;
    bool on_peak = false;   ///< The box's corner is exactly on the slope's upper end.
    bool contested = false; ///< Another face is just as near, and they are not both level.
};

class Strider {
public:
    // NOLINTNEXTLINE(*-member-init): the slabs are made one at a time
    Strider(const Rect& box, Point by) : start_(box), box_(box), by_(by) {}

    [[gnu::flatten, gnu::noinline]] bool gather(const WorldState& world, const Sight& sight,
                                                Gait gait, const SlopeLimit& slope) {
        // Enough for ground at the usual limit of 50°.
        const Units rise =
            gait == Gait::walk && by_.y >= 0 ? std::abs(by_.x) * 5 / 4 + flush_gap + 1 : 0;
        room_ = unite(start_, start_ + by_);
        room_.top -= rise;
        room_.bottom = std::max(room_.bottom, start_.bottom + rise);
        if (!in_range(room_)) return false;
        Beam beam({room_.left, room_.top, room_.right, room_.bottom + footing_depth});
        scan(world, sight, beam, [&](const Thing& thing) {
            if (!take(thing, beam, slope)) beam.stop();
        });
        return !beam.stopped();
    }

    bool run(Gait gait, Motion& motion, Route* route) {
        std::optional<Contact> contact;
        if (count_ > 0 && by_.y >= 0 && gait != Gait::sweep) {
            const Support ground = support();
            if (ground.slab && gait == Gait::walk) return walk(ground, motion, route);
            if (ground.slab && by_.y > 0) {
                if (ground.gap.num != 0 || !ground.level || ground.on_peak || ground.contested)
                    return false;
                contact = Contact{{0, -1}, 0, ground.slab->part};
            }
        }
        if (!go({by_.x, contact ? 0 : by_.y})) return false;
        finish(motion, route);
        if (contact) ContactList::add(motion.contacts, *contact);
        return true;
    }

private:
    static constexpr std::size_t capacity = 16;

    [[nodiscard]] std::span<const Slab> slabs() const { return {slabs_, count_}; }

    bool add(const Piece& piece, Units base, const Thing& thing, const SlopeLimit& slope) {
        if (count_ == capacity) return false;
        const Slab* slab =
            std::construct_at(slabs_ + count_++, Slab{piece, base, thing.one_way(), thing.part});
        return piece.slant == Slant::none ||
               (!slab->one_way && slope.is_floor(upper_normal(piece)));
    }

    bool take(const Thing& thing, const Beam& beam, const SlopeLimit& slope) {
        if (!thing.one_way()) {
            if (!thing.shape)
                return add({thing.bounds, Slant::none, all_sides}, thing.bounds.bottom, thing,
                           slope);
            if (const std::optional<Piece>& ramp = thing.shape->ramp)
                return add({ramp->bounds + thing.origin, ramp->slant, ramp->exposed},
                           thing.bounds.bottom, thing, slope);
        }
        return take_pieces(thing, beam, slope);
    }

    [[gnu::noinline]] bool take_pieces(const Thing& thing, const Beam& beam,
                                       const SlopeLimit& slope) {
        bool taken =
            thing.one_way() ? thing.blocking == side_up : !thing.encloses({start_.double_centre()});
        thing.each_obstacle(beam, [&](const Piece& piece) {
            taken = taken && add(piece, piece.bounds.bottom, thing, slope);
        });
        return taken;
    }

    /// As `feel` finds it, straight down.
    [[nodiscard]] Support support() const {
        Support best;
        for (const Slab& slab : slabs()) {
            const Rect& r = slab.bounds;
            if (r.left >= box_.right || r.right <= box_.left) continue;
            const Units past_peak =
                slab.slant == Slant::none ? 1 : reach_over(slab, box_) - r.width();
            const Fraction gap = past_peak >= 0 ? Fraction{r.top - box_.bottom, 1}
                                                : Fraction{clearance_over(slab, box_), r.width()};
            if (gap.num < 0 || gap.num > flush_gap * gap.den) continue;
            const Support next{&slab, gap, past_peak > 0, past_peak == 0};
            if (!best.slab || gap < best.gap) {
                best = next;
            } else if (std::is_eq(gap <=> best.gap)) {
                best.contested = best.contested || !best.level || !next.level;
                if (nearness(slab) < nearness(*best.slab)) best.slab = &slab;
            }
        }
        return best;
    }

    [[nodiscard]] std::pair<Units, Part> nearness(const Slab& slab) const {
        return {distance_along_face(box_, slab.bounds, {0, -1}), slab.part};
    }

    /// Whether the slope goes on rising from its peak, and nothing is against the box's other side.
    /// The slanted face is then the only one there that is not buried.
    [[nodiscard]] bool is_mid_slope(const Slab& slope) const {
        const bool rising = slope.slant == Slant::rising;
        bool continues = false;
        for (const Slab& slab : slabs()) {
            const Rect& r = slab.bounds;
            if ((rising ? r.right == box_.left : r.left == box_.right) && r.top <= slope.bounds.top)
                return false;
            continues = continues || (slab.slant == slope.slant && reach_over(slab, box_) == 0 &&
                                      r.bottom == slope.bounds.top);
        }
        return continues;
    }

    [[gnu::flatten, gnu::noinline]] bool walk(const Support& ground, Motion& motion, Route* route) {
        const Units gap = ground.gap.num < ground.gap.den ? 0 : ground.gap.num / ground.gap.den;
        const bool pressed = by_.y > gap;
        if (pressed && (ground.contested || (ground.on_peak && !is_mid_slope(*ground.slab))))
            return false;
        // The first leg also shows that the box is not embedded.
        if ((gap != 0 || by_.x == 0) && !go({0, gap})) return false;
        if (!follow_ground()) return false;
        finish(motion, route);
        if (!pressed) return true;
        const Vec2 normal = ground.level ? Vec2{0, -1} : unit_vector(upper_normal(*ground.slab));
        const double fraction =
            ground.gap.num == 0 ? 0 : ground.gap.value() / static_cast<double>(by_.y);
        ContactList::add(motion.contacts, {normal, fraction, ground.slab->part});
        return true;
    }

    bool follow_ground() {
        const int direction = sign(by_.x);
        for (Units run = std::abs(by_.x); run > 0;) {
            const Footing footing = footing_ahead(direction);
            if (footing.length == 0) return go({direction * run, 0});
            const Units length = std::min(run, footing.length);
            const Fraction gap = footing.gap_after(length);
            if (!go({direction * length, gap.den == 1 ? gap.num : floor_divide(gap.num, gap.den)}))
                return false;
            run -= length;
        }
        return true;
    }

    /// Of no length where the floor ends.
    [[nodiscard]] Footing footing_ahead(int direction) const {
        Footing best{};
        bool on_floor = false;
        for (const Slab& slab : slabs()) {
            if (slab.bounds.top > box_.bottom + footing_depth) continue;
            const auto top = top_ahead(slab, box_, direction);
            if (!top || top->first.depth > 0) continue;
            const Point normal = top->first.normal;
            const Footing footing{-top->first.depth, normal.x * direction, -normal.y, top->second};
            on_floor = on_floor || footing.gap <= flush_gap * footing.scale;
            if (best.length == 0 || is_better(footing, best)) best = footing;
        }
        if (!on_floor) best.length = 0;
        return best;
    }

    /// False unless the leg is surely clear.
    bool go(Point leg) {
        const Rect to = box_ + leg;
        const Rect swept = unite(box_, to);
        if (to.top < room_.top || to.bottom > room_.bottom || route_.is_full()) return false;
        for (const Slab& slab : slabs())
            if (!slab.lets_pass(box_, to, swept)) return false;
        box_ = to;
        route_.add(leg);
        return true;
    }

    void finish(Motion& motion, Route* route) const {
        motion.floor = by_.y >= 0 && support().slab != nullptr;
        motion.box = to_pixels(box_);
        motion.unspent = to_pixels(by_ - (box_.corner() - start_.corner()));
        if (!route) return;
        for (const Point leg : route_.legs()) route->add(leg);
    }

    Rect start_;
    Rect box_;
    Point by_;
    Rect room_; // All that the box can meet or stand on while it is in here has been gathered.
    Route route_;
    std::size_t count_ = 0;
    union {
        // NOLINTNEXTLINE(*-avoid-c-arrays, *-identifier-naming): elements are made one at a time
        Slab slabs_[capacity];
    };
};

} // namespace

[[gnu::noinline]] bool stride(const WorldState& world, const Sight& sight, Gait gait,
                              const Rect& box, Point by, double max_slope, Motion& motion,
                              Route* route) {
    // Beyond this, a search of the whole bounding rectangle would cost more than the motion.
    if (span_of(by) > 64 * units_per_pixel) return false;
    Strider strider(box, by);
    return strider.gather(world, sight, gait, SlopeLimit(max_slope)) &&
           strider.run(gait, motion, route);
}

} // namespace ledge::detail
