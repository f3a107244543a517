// Those in front go first, and those on top follow. Each makes an exact move of its own, so none
// can end inside anything. The moves are on trial until the last: if the first body gets less far
// than it pushed others for, all are undone, and it tries for only that much.
#include "collision/moving/haul.hpp"

#include "collision/exact/contact_list.hpp"
#include "collision/exact/mover.hpp"
#include "collision/moving/passenger.hpp"

namespace ledge::detail {
namespace {

/// A body that takes part.
struct Hauled {
    std::uint32_t body;
    Point pushed{};
    Point carried{};
    Part pusher;
    std::uint32_t base = no_index; ///< The body that carries it.
    std::uint32_t root = no_index; ///< The one whose load it is in just now.
    bool busy = false;             ///< It is waiting for those in front of it.

    [[nodiscard]] Point moved() const { return pushed + carried; }
};

struct HaulMemory {
    std::vector<Hauled> hauled;
    std::vector<std::uint32_t> load; ///< Each busy body's riders, and theirs, after their bases.
    std::vector<Point> path;         ///< The first body's.
};

/// The part of a motion that is along a unit step.
Point along(Point motion, Point step) {
    return step * dot(motion, step);
}

class Haul {
public:
    Haul(WorldState& world, BodySlot& first, Layers pushes, Part left_out = {})
        : world_(world), memory_(world.scratch.hauling<HaulMemory>()), first_(first),
          pushes_(pushes), left_out_(left_out) {}

    /// Returns how far the first body went.
    Point run(Gait gait, Point by, bool carries, Motion& motion) {
        gait_ = gait;
        Point made = go(first_, by, carries, motion);
        constexpr int most_tries = 3;
        Point asked = by;
        for (int i = 0; i < most_tries && shortened(asked, made); ++i) {
            undo();
            Motion again;
            made = go(first_, asked, carries, again);
            motion.floor = again.floor;
        }
        keep();
        motion.box = to_pixels(first_.box);
        motion.unspent = to_pixels(by - made);
        return made;
    }

private:
    /// A longer row is as a wall.
    static constexpr int longest_row = 64;

    /// Cuts `asked` down to `made` along each axis on which others were pushed for more.
    bool shortened(Point& asked, Point made) const {
        const Point before = asked;
        if ((pushed_toward_ & (side_left | side_right)) != 0) asked.x = made.x;
        if ((pushed_toward_ & (side_up | side_down)) != 0) asked.y = made.y;
        return asked != before;
    }

    /// Adds it if need be, which may move the others in memory.
    Hauled& hauled(BodySlot& body) {
        if (body.link == no_index) {
            body.link = static_cast<std::uint32_t>(memory_.hauled.size());
            memory_.hauled.push_back({body.id.index});
        }
        return memory_.hauled[body.link];
    }
    Hauled& hauled(std::uint32_t index) { return hauled(world_.bodies[index]); }

    /// Where a body would get to. `hidden` says what is not in its way.
    template <class Hidden>
    Point predict(const BodySlot& body, Gait gait, Point by, const Hidden& hidden, Motion& motion,
                  std::vector<Point>* path = nullptr) const {
        motion = {};
        if (path) path->clear();
        if (!in_range(body.box + by)) return {};
        const PartTest* own = body.blocked_by.accepts;
        const auto sees = [&](Part part) {
            // It pushes only bodies, so anything else on those layers is not in its way.
            const Surface* other = part.body() || (pushes_ & ~body.blocked_by.mask) == 0
                                       ? nullptr
                                       : surface_of(world_, part);
            if (other && (other->layers & body.blocked_by.mask) == 0) return false;
            return part != left_out_ && !hidden(part) && (!own || !*own || (*own)(part));
        };
        const PartTest test = std::cref(sees); // By reference, it takes no memory.
        Filter filter = body.blocked_by;
        filter.mask |= pushes_;
        filter.accepts = &test;
        Scene scene(world_, {filter, body.id}, body.up);
        const Turn in = to_upright(body.up);
        const Turn out = from_upright(body.up);
        const Point made =
            Mover(scene, in(body.box), in(by), body.max_slope, motion, path).run(gait);
        if (out.changes()) motion = out(motion);
        return out(made);
    }

    Point go(BodySlot& body, Point by, bool carries, Motion& motion) {
        hauled(body).busy = true;
        ++depth_;
        const std::size_t first_rider = memory_.load.size();
        find_load(body, carries);
        const auto is_load = [&](Part part) {
            const BodySlot* other = world_.bodies.find(part.body());
            return other && other->link != no_index &&
                   memory_.hauled[other->link].root == body.id.index;
        };
        const auto try_for = [&](Point motion_asked) {
            return predict(body, gait_, motion_asked, is_load, motion,
                           &body == &first_ ? &memory_.path : nullptr);
        };
        Point made = try_for(by);
        for (std::size_t i = 0; i < Contacts::capacity && push_blocker(body, by - made, motion);
             ++i)
            made = try_for(by);

        const Point up = step_toward(body.up);
        const Units rise = std::max<Units>(0, dot(made, up));
        const auto [lifted, stuck] = lift_load(body, first_rider, rise);
        if (stuck) {
            // Its load is against a ceiling. On a slope, that stops it going on, too.
            const Point level = by - along(by, up);
            const Fraction share{lifted, rise};
            made =
                try_for(dot(by, up) > 0 ? level + up * lifted
                                        : by - level + Point{share.of(level.x), share.of(level.y)});
            if (dot(made, up) > lifted) made = try_for(dot(by, up) > 0 ? up * lifted : Point{});
            motion.ceiling = true;
            ContactList::add(motion.contacts,
                             {to_pixels(up * -units_per_pixel), share.value(), stuck});
        }
        world_.bodies.shift(body, made);
        hauled(body).pushed = hauled(body).pushed + made;
        bring_load(body, first_rider);

        for (std::size_t i = first_rider; i < memory_.load.size(); ++i)
            hauled(memory_.load[i]).root = no_index;
        memory_.load.resize(first_rider);
        --depth_;
        hauled(body).busy = false;
        return made;
    }

    /// Pushes a body that was in the way of `left`. True if it moved.
    bool push_blocker(BodySlot& body, Point left, const Motion& motion) {
        for (const Contact& contact : motion.contacts) {
            BodySlot* other = world_.bodies.find(contact.part.body());
            if (!other || (other->surface.layers & pushes_) == 0 || other->surface.one_way ||
                hauled(*other).busy || hauled(*other).root != no_index || depth_ > longest_row)
                continue;
            const Point way{-static_cast<Units>(contact.normal.x),
                            -static_cast<Units>(contact.normal.y)};
            const bool is_level = dot(way, step_toward(body.up)) == 0;
            if (dot(left, way) <= 0 || (gait_ == Gait::walk && !is_level)) continue;
            pushed_toward_ |= sides_of(way);
            Motion own;
            // Seen from above, a body that lies against another's far side is not on top of it.
            const bool carries = other->carries || gait_ == Gait::walk || left_out_ != Part{};
            const Point made = go(*other, along(left, way), carries, own);
            hauled(*other).pusher = body.id;
            if (dot(made, way) > 0) return true;
        }
        return false;
    }

    void find_load(BodySlot& root, bool carries) {
        std::vector<std::uint32_t>& load = memory_.load;
        const auto add_riders = [&](const BodySlot& base, bool standing_too) {
            const auto offer = [&](std::uint32_t index) {
                BodySlot& rider = world_.bodies[index];
                if (hauled(rider).busy || hauled(rider).root != no_index ||
                    support_of(world_, rider).part != Part(base.id))
                    return;
                hauled(rider).root = root.id.index;
                hauled(rider).base = base.id.index;
                load.push_back(index);
            };
            if (standing_too)
                world_.bodies.each(Beam(base.box.grown(flush_gap)), std::nullopt, offer);
            if (!base.may_be_ridden) return;
            for (const BodySlot& other : world_.bodies.slots())
                if (other.rides() == Part(base.id)) offer(other.id.index);
        };
        std::size_t next = load.size();
        add_riders(root, carries);
        for (; next < load.size(); ++next) add_riders(world_.bodies[load[next]], true);
    }

    /// Moves each of a load straight toward where `owed` says, until none can get any further. So
    /// their order does not matter. Those in the way of each other go in turn.
    template <class Owed>
    void settle(std::size_t first, Part hidden, const Owed& owed) {
        for (bool any = true; any;) {
            any = false;
            for (std::size_t i = first; i < memory_.load.size(); ++i) {
                BodySlot& rider = world_.bodies[memory_.load[i]];
                const Point by = owed(hauled(rider));
                if (by == Point{}) continue;
                Motion motion;
                const Point made = predict(
                    rider, Gait::sweep, by, [&](Part part) { return part == hidden; }, motion);
                world_.bodies.shift(rider, made);
                hauled(rider).carried = hauled(rider).carried + made;
                any = any || made != Point{};
            }
        }
    }

    /// How far each of the load lags behind its base, along a unit step. It is never negative.
    [[nodiscard]] auto lag_along(Point step) {
        return [this, step](const Hauled& rider) {
            return step * std::max<Units>(0, dot(hauled(rider.base).moved() - rider.moved(), step));
        };
    }

    /// Returns how far the body can rise, and the rider that keeps it from rising more, if any.
    std::pair<Units, BodyId> lift_load(BodySlot& body, std::size_t first, Units rise) {
        std::pair<Units, BodyId> result{rise, {}};
        if (rise == 0) return result;
        const Point up = step_toward(body.up);
        const Units risen = dot(hauled(body).moved(), up);
        const auto short_by = [&](const Hauled& rider) {
            return std::max<Units>(0, risen + rise - dot(rider.moved(), up));
        };
        settle(first, body.id, [&](const Hauled& rider) { return up * short_by(rider); });
        for (std::size_t i = first; i < memory_.load.size(); ++i) {
            const BodySlot& rider = world_.bodies[memory_.load[i]];
            const Units lifted = std::max<Units>(0, rise - short_by(memory_.hauled[rider.link]));
            if (lifted < result.first && memory_.hauled[rider.link].base == body.id.index &&
                rider.ridden_kind == Part::Kind::none && body.is_blocked_by(rider))
                result = {lifted, rider.id};
        }
        return result;
    }

    void bring_load(const BodySlot& body, std::size_t first) {
        if (first == memory_.load.size()) return;
        const Point up = step_toward(body.up);
        const Point across{up.y, up.x};
        settle(first, body.id, lag_along(across));
        settle(first, body.id, lag_along(-across));
        settle(first, {}, lag_along(-up));
    }

    void undo() {
        for (const Hauled& one : memory_.hauled) {
            BodySlot& body = world_.bodies[one.body];
            world_.bodies.shift(body, -one.moved());
            body.link = no_index;
        }
        memory_.hauled.clear();
        pushed_toward_ = 0;
    }

    /// Makes the moves for good.
    void keep() {
        BodyStore& bodies = world_.bodies;
        for (const Hauled& one : memory_.hauled) {
            BodySlot& body = bodies[one.body];
            body.link = no_index;
            bodies.shift(body, -one.moved());
            if (&body == &first_) {
                for (const Point leg : memory_.path)
                    bodies.advance(body, from_upright(body.up)(leg));
                continue;
            }
            bodies.advance(body, one.moved());
            bodies.note_push(body, one.pushed, one.pusher);
            if (one.base != no_index) bodies.note_carry(body, one.carried, bodies[one.base].id);
        }
        // A carrier that its rider does not block goes on, even into it.
        for (const Hauled& one : memory_.hauled) {
            BodySlot& body = bodies[one.body];
            const BodySlot* base = one.base != no_index ? &bodies[one.base] : nullptr;
            if (base && body.is_blocked_by(*base) && !base->surface.one_way &&
                overlaps(body.box, base->box))
                bodies.note_crush(body, base->id, step_toward(body.up));
        }
        memory_.hauled.clear();
    }

    WorldState& world_;
    HaulMemory& memory_;
    BodySlot& first_;
    Layers pushes_;
    Part left_out_;
    Gait gait_ = Gait::move;
    Sides pushed_toward_ = 0;
    int depth_ = 0;
};

} // namespace

bool haul(WorldState& world, BodySlot& body, Gait gait, Point by, Motion& motion) {
    body.may_be_ridden =
        body.may_be_ridden &&
        std::ranges::count(world.bodies.slots(), Part(body.id), &BodySlot::rides) > 0;
    bool near = body.may_be_ridden;
    // Along a slope or a wall, it may turn aside by several times as far as it asks to go.
    if (body.pushes != 0 || body.carries) {
        world.bodies.each(Beam(body.box.grown(12 * span_of(by) + flush_gap)), std::nullopt,
                          [&](std::uint32_t index) { near = near || index != body.id.index; });
    }
    if (!near || Scene(world, {body.blocked_by, body.id}).overlap(body.box)) return false;
    Haul(world, body, body.pushes).run(gait, by, body.carries, motion);
    return true;
}

Point drag(WorldState& world, BodySlot& body, Point by, ShapeId shape) {
    const Point up = step_toward(body.up);
    const Point upright = along(by, up);
    const auto go = [&](Gait gait, Point part) {
        Motion motion;
        return part == Point{}
                   ? part
                   : Haul(world, body, body.blocked_by.mask, shape).run(gait, part, true, motion);
    };
    const Point before = dot(by, up) > 0 ? go(Gait::move, upright) : Point{};
    const Point across = go(Gait::walk, by - upright);
    return before + across + (dot(by, up) < 0 ? go(Gait::move, upright) : Point{});
}

} // namespace ledge::detail
