// All the shapes move at once. While that is worked out they stay where they were, and each body's
// motion is tested against each of them in that shape's own frame, so nothing lags and nothing
// tunnels. A body first takes the motion of what it stands on; then, for as long as some shape
// would run into it, it asks for as much more as would clear that face. Bodies are taken in order
// of place and ties are broken by geometry, never by the order of creation.
#include "collision/carry.hpp"

#include "collision/mover.hpp"

#include <tuple>

namespace ledge::detail {
namespace {

struct Passenger {
    enum class Stage : std::uint8_t { waiting, under_way, placed };

    std::uint32_t body;
    Rect start;
    Point carry{};                 ///< The step of the shape that it stands on.
    std::uint32_t base = no_index; ///< Or the body that it stands on.
    Point moved{};
    Sides stuck = 0; ///< The directions in which shoving it is no use.
    Stage stage = Stage::waiting;
};

struct Memory {
    std::vector<Passenger> passengers;
    std::vector<std::uint32_t> order;
    std::vector<ShapeId> ids;
};

/// A moving shape that would run into a body.
struct Push {
    Hit hit;
    Units depth; ///< How far behind the face the body would end, times the normal's length.
    bool one_way;

    [[nodiscard]] auto rank() const {
        const Point normal = hit.face.normal;
        const Fraction distance{-depth, std::abs(normal.x) + std::abs(normal.y)};
        return std::tuple(hit.time, one_way, distance, sign(normal.y), sign(normal.x));
    }
};

class Carrier {
public:
    Carrier(WorldState& world, Memory& memory, Units fastest)
        : world_(world), passengers_(memory.passengers), order_(memory.order), fastest_(fastest) {}

    void run(std::span<const ShapeId> movers) {
        for (const ShapeId id : movers) {
            const PlacedShape& shape = *world_.shapes.find(id);
            board_all(Beam(shape.thing().bounds.grown(flush_gap), shape.step),
                      shape.surface.layers);
        }
        // NOLINTNEXTLINE(modernize-loop-convert): the list grows as stacks are found
        for (std::uint32_t i = 0; i < passengers_.size(); ++i) {
            order_.push_back(i);
            if (!find_support(passengers_[i])) continue;
            const BodySlot& body = body_of(i);
            const Rect head{body.box.left, body.box.top - flush_gap, body.box.right, body.box.top};
            board_all(Beam(head), body.surface.layers);
        }
        std::ranges::sort(order_, {}, [this](std::uint32_t i) {
            const Rect& r = passengers_[i].start;
            return std::tuple(r.top, r.left, r.bottom, r.right, i);
        });
        for (const std::uint32_t i : order_) carry(i, 0);
        for (std::uint32_t i = 0; i < passengers_.size(); ++i) disembark(i);
        passengers_.clear();
        order_.clear();
    }

private:
    /// A longer row of bodies than this does not give way.
    static constexpr int longest_chain = 64;

    [[nodiscard]] BodySlot& body_of(std::uint32_t i) const {
        return world_.bodies[passengers_[i].body];
    }

    std::uint32_t board(std::uint32_t index) {
        BodySlot& body = world_.bodies[index];
        if (body.passenger == no_index) {
            body.passenger = static_cast<std::uint32_t>(passengers_.size());
            passengers_.push_back({index, body.box});
        }
        return body.passenger;
    }

    void board_all(const Beam& beam, Layers blocking) {
        world_.bodies.index().each_body(beam, [&](std::uint32_t index) {
            if ((world_.bodies[index].blocked_by.mask & blocking) != 0) board(index);
        });
    }

    /// Of all that it stands on, a body goes with the one nearest its middle. False if that is
    /// still.
    bool find_support(Passenger& passenger) const {
        const BodySlot& body = world_.bodies[passenger.body];
        const SlopeLimit slope(body.max_slope);
        std::optional<std::tuple<Units, bool, bool, Units, Units, Units>> best;
        scan(world_, {body.blocked_by, body.id}, Beam(body.box.grown(flush_gap)),
             [&](const Thing& thing) {
                 if (!thing.one_way() && thing.overlaps(body.box)) return;
                 if (!standing_on(Scene(thing), body.box, slope)) return;
                 const PlacedShape* shape = world_.shapes.find(thing.part.shape());
                 const Point step = shape ? shape->step : Point{};
                 const BodyId base = thing.part.body();
                 const auto rank = std::tuple(distance_along_face(body.box, thing.bounds, {0, -1}),
                                              static_cast<bool>(base), step != Point{}, step.y,
                                              std::abs(step.x), base ? thing.bounds.left : 0);
                 if (best && rank == *best && step != passenger.carry) passenger.carry.x = 0;
                 if (best && rank >= *best) return;
                 best = rank;
                 passenger.carry = step;
                 passenger.base = base ? base.index : no_index;
             });
        return passenger.carry != Point{} || passenger.base != no_index;
    }

    /// Its base's number as a passenger, if it is one.
    [[nodiscard]] std::uint32_t base_of(std::uint32_t i) const {
        const std::uint32_t base = passengers_[i].base;
        return base == no_index ? no_index : world_.bodies[base].passenger;
    }

    void carry(std::uint32_t i, int chain) {
        if (passengers_[i].stage != Passenger::Stage::waiting) return;
        passengers_[i].stage = Passenger::Stage::under_way;
        if (const std::uint32_t base = base_of(i); base != no_index && chain < longest_chain) {
            carry(base, chain + 1);
            const Passenger& below = passengers_[base];
            passengers_[i].carry =
                below.stage == Passenger::Stage::placed ? below.moved : below.carry;
        }
        place(i, passengers_[i].carry, false, chain);
    }

    void place(std::uint32_t i, Point wanted, bool forced, int chain) {
        passengers_[i].stage = Passenger::Stage::under_way;
        std::optional<Push> push = give_way(i, wanted, forced, true, chain);
        // A one-way shape never crushes: it passes through a body that cannot go with it.
        if (push && push->one_way) give_way(i, wanted, forced, false, chain);
        passengers_[i].stage = Passenger::Stage::placed;
        world_.bodies.place(body_of(i), passengers_[i].start + passengers_[i].moved);
    }

    /// Sets how far the body moves. Returns the push that it could not escape, if any.
    std::optional<Push> give_way(std::uint32_t i, Point wanted, bool forced, bool one_ways,
                                 int chain) {
        const SlopeLimit slope(body_of(i).max_slope);
        Sides blocked = 0;
        for (std::size_t round = 0;; ++round) {
            const Point got = travel(i, wanted, forced, chain);
            passengers_[i].moved = got;
            const auto push = first_push(i, one_ways);
            if (!push || round == Contacts::capacity) return push;
            if (round > 0) blocked |= shortfall(wanted, got);

            // A floor or a ceiling pushes straight up or down, and a wall straight sideways. Where
            // that way is shut, a face that is slanted enough squeezes the body out the other way.
            const Point normal = push->hit.face.normal;
            const Point upright{0, normal.y};
            const Point level{normal.x, 0};
            Point way = slope.is_wall(normal) ? level : upright;
            if ((blocked & sides_of(way)) != 0) {
                const Point other = normal - way;
                if (2 * span_of(other) < span_of(way) || (blocked & sides_of(other)) != 0)
                    return push;
                way = other;
            }
            const Units extra = ceil_divide(push->depth, span_of(way));
            if (way.x != 0) wanted.x = got.x + sign(way.x) * extra;
            if (way.y != 0) wanted.y = got.y + sign(way.y) * extra;
            forced = true;
        }
    }

    static Sides shortfall(Point wanted, Point got) {
        const Point missing = wanted - got;
        return sides_of(missing) & sides_of(wanted);
    }

    /// Walks the body through all that is still, first letting or making other bodies move.
    Point travel(std::uint32_t i, Point wanted, bool forced, int chain) {
        const Rect start = passengers_[i].start;
        if (wanted == Point{} || !in_range(start + wanted)) return {};
        while (true) {
            const Motion motion = walk(i, start, wanted);
            const auto gives_way = [&](const Contact& contact) {
                return chain < longest_chain && contact.part.body() &&
                       clear_away(contact, start + wanted, forced, chain + 1);
            };
            if (std::ranges::none_of(motion.contacts, gives_way))
                return Point{to_units(motion.box.x), to_units(motion.box.y)} - start.corner();
        }
    }

    [[nodiscard]] Motion walk(std::uint32_t i, const Rect& start, Point wanted) const {
        const BodySlot& body = body_of(i);
        Scene scene(world_, {body.blocked_by, body.id, &start});
        Motion motion;
        Mover(scene, start, wanted, body.max_slope, motion).run(Gait::walk);
        return motion;
    }

    /// False if there is no more to be done about the body that was met.
    bool clear_away(const Contact& contact, const Rect& goal, bool forced, int chain) {
        const std::uint32_t index = contact.part.body().index;
        const std::uint32_t known = world_.bodies[index].passenger;
        if (known != no_index && passengers_[known].stage == Passenger::Stage::waiting) {
            carry(known, chain);
            return true;
        }
        // Only what can be stopped can be shoved: a body that nothing blocks is the game's to move.
        if (!forced || world_.bodies[index].blocked_by.mask == 0) return false;
        const std::uint32_t i = board(index);
        const Point normal{std::lround(contact.normal.x), std::lround(contact.normal.y)};
        if (passengers_[i].stage == Passenger::Stage::under_way ||
            (passengers_[i].stuck & sides_of(-normal)) != 0)
            return false;
        Units needed = 0;
        for (const Face& face : Faces({body_of(i).box, Slant::none, all_sides}, goal))
            if (face.normal == normal) needed = face.depth;
        if (needed <= 0) return false;
        const Point wanted = passengers_[i].moved - normal * needed;
        place(i, wanted, true, chain);
        if (dot(passengers_[i].moved - wanted, normal) > 0)
            passengers_[i].stuck |= sides_of(-normal);
        return true;
    }

    template <class Visit>
    void each_mover(std::uint32_t i, const Visit& visit) const {
        const Passenger& passenger = passengers_[i];
        const Filter& filter = body_of(i).blocked_by;
        const Rect path = unite(passenger.start, passenger.start + passenger.moved);
        world_.shapes.each(Beam(path.grown(fastest_)), [&](const PlacedShape& shape) {
            if (shape.step != Point{} && (shape.surface.layers & filter.mask) != 0 &&
                (filter.one_ways || !shape.surface.one_way))
                visit(shape.thing(), passenger.moved - shape.step);
        });
    }

    [[nodiscard]] std::optional<Push> first_push(std::uint32_t i, bool one_ways) const {
        const Rect& start = passengers_[i].start;
        std::optional<Push> first;
        each_mover(i, [&](const Thing& mover, Point relative) {
            if (mover.one_way() ? !one_ways : mover.overlaps(start)) return;
            if (!in_range(start + relative)) return;
            const auto hit = cast(Scene(mover), start, relative);
            if (!hit) return;
            const Push push{*hit, hit->face.depth - dot(hit->face.normal, relative),
                            mover.one_way()};
            if (!first || push.rank() < first->rank()) first = push;
        });
        return first;
    }

    void disembark(std::uint32_t i) {
        const Passenger& passenger = passengers_[i];
        BodySlot& body = body_of(i);
        const auto crush = [&](Part by, Point normal) {
            body.crushed_by = by;
            body.crush_normal = normal;
        };
        if (const std::uint32_t base = passenger.base; base != no_index) {
            const BodySlot& below = world_.bodies[base];
            if (!below.surface.one_way && overlaps(below.box, body.box)) crush(below.id, {0, -1});
        }
        each_mover(i, [&](const Thing& mover, Point relative) {
            if (!mover.one_way() && in_range(passenger.start + relative) &&
                mover.overlaps(passenger.start) && mover.overlaps(passenger.start + relative))
                crush(mover.part, passenger.moved - relative);
        });
        if (const auto push = first_push(i, false)) crush(push->hit.part, push->hit.normal);
        body.passenger = no_index;
        body.box = passenger.start;
        world_.bodies.advance(body, passenger.moved);
    }

    WorldState& world_;
    std::vector<Passenger>& passengers_;
    std::vector<std::uint32_t>& order_;
    Units fastest_;
};

bool are_usable(const WorldState& world, std::span<const ShapeMove> moves,
                std::vector<ShapeId>& ids) {
    ids.clear();
    for (const ShapeMove& move : moves) {
        const PlacedShape* shape = world.shapes.find(move.shape);
        const auto step = to_offset(move.by);
        if (!shape || !step || !in_range(shape->thing().bounds + *step)) return false;
        ids.push_back(move.shape);
    }
    std::ranges::sort(ids);
    return std::ranges::adjacent_find(ids) == ids.end();
}

} // namespace

bool move_shapes(WorldState& world, std::span<const ShapeMove> moves) {
    auto& memory = world.carrying.as<Memory>();
    if (!are_usable(world, moves, memory.ids)) return false;
    memory.ids.clear();
    Units fastest = 0;
    for (const ShapeMove& move : moves) {
        PlacedShape shape = *world.shapes.find(move.shape);
        shape.step = {to_units(move.by.x), to_units(move.by.y)};
        if (shape.step == Point{}) continue;
        fastest = std::max(fastest, span_of(shape.step));
        world.shapes.put(shape);
        memory.ids.push_back(move.shape);
    }
    Carrier(world, memory, fastest).run(memory.ids);
    for (const ShapeId id : memory.ids) {
        PlacedShape shape = *world.shapes.find(id);
        shape.position = shape.position + shape.step;
        shape.travel = shape.travel + shape.step;
        shape.step = {};
        world.shapes.put(shape);
    }
    return true;
}

} // namespace ledge::detail
