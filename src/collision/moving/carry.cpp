// All the shapes move at once. Each body near them first works out its own motion; then, pair by
// pair, bodies that would run into each other shove or hold back until none would. Bodies are taken
// in order of place, never of creation.
#include "collision/moving/carry.hpp"

#include "base/sort.hpp"
#include "collision/moving/crush.hpp"
#include "collision/moving/passenger.hpp"
#include "collision/moving/turning.hpp"
#include "collision/quick/indexing.hpp"

#include <tuple>
#include <utility>

namespace ledge::detail {
namespace {

struct CarryMemory {
    std::vector<Passenger> passengers;
    std::vector<std::uint32_t> queue;
    std::vector<std::uint32_t> places; ///< Among the moving shapes.
    std::vector<ShapeId> ids;
};

/// Two bodies that would run into each other.
struct Clash {
    std::uint32_t body;  ///< The one that is blocked.
    std::uint32_t other; ///< It may be blocked too.
    Push push;
};

class Carrier {
public:
    Carrier(WorldState& world, CarryMemory& memory, Units fastest)
        : world_(world), passengers_(memory.passengers), queue_(memory.queue), fastest_(fastest) {}

    void run(std::span<const std::uint32_t> movers) {
        for (const std::uint32_t place : movers) {
            const PlacedShape& shape = world_.shapes.moving()[place].shape;
            board_all(Beam(shape.bounds().grown(flush_gap), shape.step), shape.surface.layers);
        }
        if (world_.bodies.any_rides() && !movers.empty()) board_riders();
        if (!passengers_.empty()) carry();
    }

private:
    [[gnu::noinline]] void board_riders() {
        for (const BodySlot& body : world_.bodies.slots()) {
            const PlacedShape* shape = world_.shapes.find(body.rides().shape());
            if ((shape && shape->step != Point{}) || body.rides().body()) passenger(body.id.index);
        }
    }

    [[gnu::noinline]] void carry() {
        // NOLINTNEXTLINE(modernize-loop-convert): the list grows as stacks are found
        for (std::size_t i = 0; i < passengers_.size(); ++i) {
            const BodySlot& body = world_.bodies[passengers_[i].body];
            queue_.push_back(passengers_[i].body);
            passengers_[i].queued = true;
            const auto [support, step] = support_of(world_, body);
            passengers_[i].support = support;
            passengers_[i].carry = step;
            if (step != Point{} || support.body())
                board_all(Beam(head_of(body.box, body.up)), body.surface.layers);
        }
        sort_items(queue_, {}, [this](std::uint32_t body) { return place_of(body); });
        // One round does for stacks. A body may also ride one that comes after it.
        constexpr int most_rounds = 8;
        for (int round = 0; round < most_rounds && follow_supports(round == 0); ++round) {
        }
        settle_clashes();
        finish();
    }

    /// True if any body rides another that may have changed since.
    bool follow_supports(bool all) {
        bool changed = false;
        for (const std::uint32_t body : queue_) {
            Passenger& rider = passenger(body);
            const BodyId base = rider.support.body();
            const Point carry = base ? moved(base.index) : rider.carry;
            if (std::exchange(rider.carry, carry) == carry && !all) continue;
            solve(rider);
            changed = true;
        }
        return changed && world_.bodies.any_rides_a_body();
    }

    [[nodiscard]] std::tuple<Units, Units, Units, Units, std::uint32_t>
    place_of(std::uint32_t body) const {
        return detail::place_of(world_.bodies[body]);
    }

    /// Adds it if need be, which may move the others in memory.
    Passenger& passenger(std::uint32_t index) {
        BodySlot& body = world_.bodies[index];
        if (body.link == no_index) {
            body.link = static_cast<std::uint32_t>(passengers_.size());
            passengers_.push_back({index});
        }
        return passengers_[body.link];
    }

    [[nodiscard]] Point moved(std::uint32_t body) const {
        const std::uint32_t number = world_.bodies[body].link;
        return number == no_index ? Point{} : passengers_[number].moved;
    }

    void board_all(const Beam& beam, Layers blocking) {
        if ((world_.bodies.blocked_by() & blocking) == 0) return;
        world_.bodies.each(beam, std::nullopt, [&](std::uint32_t index) {
            if ((world_.bodies[index].blocked_by.mask & blocking) != 0) passenger(index);
        });
    }

    void solve(Passenger& passenger) {
        passenger.solve(world_, fastest_);
        furthest_ = std::max(furthest_, span_of(passenger.moved));
    }

    [[nodiscard]] std::optional<Clash> clash_of(std::uint32_t body, std::uint32_t other) const {
        const BodySlot& a = world_.bodies[body];
        const BodySlot& b = world_.bodies[other];
        if (!a.is_blocked_by(b)) return std::nullopt;
        const auto push = push_from(b.collider(), a.box, moved(body) - moved(other));
        return push ? std::optional(Clash{body, other, *push}) : std::nullopt;
    }

    /// The earliest that is one of a body's, and that passes a test.
    template <class Wanted>
    [[nodiscard]] std::optional<Clash> first_clash(std::uint32_t body, const Wanted& wanted) const {
        const auto rank = [&](const Clash& c) {
            return std::tuple(c.push.hit.time, place_of(c.body), place_of(c.other));
        };
        std::optional<Clash> first;
        const Beam near(world_.bodies[body].box.grown(furthest_), moved(body));
        world_.bodies.each(near, std::nullopt, [&](std::uint32_t other) {
            for (const auto& clash : {clash_of(body, other), clash_of(other, body)})
                if (clash && wanted(*clash) && (!first || rank(*clash) < rank(*first)))
                    first = clash;
        });
        return first;
    }

    void settle_clashes() {
        // Far more than a row or a stack needs. What is left over is reported as a crush.
        constexpr std::size_t turns_each = 32;
        for (std::size_t turn = 0; turn < queue_.size() && turn < turns_each * passengers_.size();
             ++turn) {
            const std::uint32_t body = queue_[turn];
            passenger(body).queued = false;
            const auto clash = first_clash(body, [this](const Clash& c) { return can_yield(c); });
            if (!clash) continue;
            passenger(clash->body);
            passenger(clash->other);
            settle(passenger(clash->body), passenger(clash->other), *clash);
            for (const std::uint32_t index : {clash->body, clash->other})
                if (!std::exchange(passenger(index).queued, true)) queue_.push_back(index);
        }
    }

    [[nodiscard]] bool is_mutual(const Clash& clash) const {
        return !clash.push.one_way &&
               world_.bodies[clash.other].is_blocked_by(world_.bodies[clash.body]);
    }

    /// False once the only one that could give way is known to be stuck.
    [[nodiscard]] bool can_yield(const Clash& clash) const {
        const std::uint32_t number = world_.bodies[clash.body].link;
        return is_mutual(clash) || number == no_index ||
               can_go(passengers_[number], clash.push.hit.normal);
    }

    static bool can_go(const Passenger& passenger, Point way) {
        return dot(passenger.moved, way) < passenger.hemmed.toward(way);
    }

    void settle(Passenger& a, Passenger& b, const Clash& clash) {
        const Point toward_a = clash.push.hit.normal;
        const Units depth = clash.push.depth;
        const bool a_pushes = (a.forced & sides_of(-toward_a)) != 0;
        const bool b_pushes = (b.forced & sides_of(toward_a)) != 0;
        if (!is_mutual(clash) || (b_pushes && can_go(a, toward_a)))
            return shove(a, b, toward_a, depth);
        if (a_pushes && can_go(b, -toward_a)) return shove(b, a, -toward_a, depth);
        if (a_pushes || b_pushes) {
            Passenger& pusher = b_pushes ? b : a;
            const Point way = b_pushes ? toward_a : -toward_a;
            pusher.hemmed.limit(way, dot(pusher.moved, way) - depth);
            return solve(pusher);
        }
        // Both are only being carried. Each that is closing in gives up its share.
        const Units a_closing = std::max<Units>(0, -dot(a.moved, toward_a));
        const Units b_closing = std::max<Units>(0, dot(b.moved, toward_a));
        const auto hold_back = [&](Passenger& rider, Point back, Units closing) {
            if (closing == 0) return;
            const Units share =
                depth - Fraction{a_closing + b_closing - closing, a_closing + b_closing}.of(depth);
            rider.carry = rider.carry + back * (dot(rider.moved - rider.carry, back) + share);
            solve(rider);
        };
        hold_back(a, toward_a, a_closing);
        hold_back(b, -toward_a, b_closing);
    }

    void shove(Passenger& passenger, const Passenger& pusher, Point way, Units further) {
        passenger.pusher = world_.bodies[pusher.body].id;
        const Units needed = dot(passenger.moved, way) + further;
        passenger.shoved.limit(-way, -needed);
        solve(passenger);
        if (dot(passenger.moved, way) < needed)
            passenger.hemmed.limit(way, dot(passenger.moved, way));
    }

    void finish() {
        for (const Passenger& passenger : passengers_) {
            auto crusher = passenger.crusher(world_, fastest_);
            const auto crushes = [&](const Clash& c) {
                return c.body == passenger.body && !c.push.one_way;
            };
            if (const auto clash = crusher ? std::nullopt : first_clash(passenger.body, crushes))
                crusher = {clash->push.hit.part, clash->push.hit.normal};
            BodySlot& body = world_.bodies[passenger.body];
            if (crusher) world_.bodies.note_crush(body, crusher->first, crusher->second);
        }
        for (const Passenger& passenger : passengers_) {
            BodySlot& body = world_.bodies[passenger.body];
            body.link = no_index;
            world_.bodies.advance(body, passenger.aside);
            world_.bodies.advance(body, passenger.moved - passenger.aside);
            // Along an axis on which it is pushed, it is carried only by what its support gives.
            Point carried = passenger.forced == 0 ? passenger.moved : passenger.carry;
            if ((passenger.forced & (side_left | side_right)) == 0 && carried.x != 0)
                carried.x = passenger.moved.x;
            if ((passenger.forced & (side_up | side_down)) == 0 && carried.y != 0)
                carried.y = passenger.moved.y;
            world_.bodies.note_carry(body, carried, passenger.support);
            world_.bodies.note_push(body, passenger.moved - carried, passenger.pusher);
        }
        passengers_.clear();
        queue_.clear();
    }

    WorldState& world_;
    std::vector<Passenger>& passengers_;
    std::vector<std::uint32_t>& queue_; // Of bodies to check for clashes.
    Units fastest_;                     // Of the shapes.
    Units furthest_ = 0;                // Of the bodies.
};

/// Notes where each is among the moving shapes, if it is there yet.
bool are_usable(const WorldState& world, std::span<const ShapeMove> moves, CarryMemory& memory) {
    memory.places.clear();
    bool ascending = true;
    for (std::size_t i = 0; i < moves.size(); ++i) {
        const ShapeId id = moves[i].shape;
        const std::uint32_t place = world.shapes.moving_place(id.index);
        const PlacedShape* shape =
            place == no_index ? world.shapes.find(id) : &world.shapes.moving()[place].shape;
        const Point step{to_units(moves[i].by.x), to_units(moves[i].by.y)};
        if (!shape || !shape->shape || shape->id != id || !are_summable(step.x, step.y) ||
            !in_range(shape->bounds() + step) ||
            (moves[i].turn != 0 && !can_turn(*shape, moves[i])))
            return false;
        memory.places.push_back(place);
        ascending = ascending && (i == 0 || moves[i - 1].shape.index < id.index);
    }
    if (ascending) return true;
    memory.ids.clear();
    for (const ShapeMove& move : moves) memory.ids.push_back(move.shape);
    sort_items(memory.ids);
    return std::ranges::adjacent_find(memory.ids) == memory.ids.end();
}

} // namespace

bool move_shapes(WorldState& world, std::span<const ShapeMove> moves) {
    auto& memory = world.scratch.carrying<CarryMemory>();
    settle_idle_shapes(world);
    if (!are_usable(world, moves, memory)) return false;
    world.shapes.forget_steps();
    std::vector<std::uint32_t>& places = memory.places;
    std::size_t count = 0;
    Units fastest = 0;
    for (std::size_t i = 0; i < moves.size(); ++i) {
        const Point step{to_units(moves[i].by.x), to_units(moves[i].by.y)};
        if (step == Point{}) continue;
        fastest = std::max(fastest, span_of(step));
        places[count] =
            places[i] != no_index ? places[i] : start_moving(world, moves[i].shape.index);
        world.shapes.set_step(places[count++], step);
    }
    const auto movers = std::span(places).first(count);
    Carrier(world, memory, fastest).run(movers);
    for (const std::uint32_t place : movers) world.shapes.take_step(place);
    turn_shapes(world, moves);
    if (!world.bodies.notes().empty()) spread_crushes(world);
    return true;
}

} // namespace ledge::detail
