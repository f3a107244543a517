// Carries all that has happened from one set of joined rooms over to another.
//
// A handle to something in a sleeping room names the room's visit and the thing's place in it. It
// has a bit that no handle of a world has, so it is stale until the room wakes.
#include "base/access.hpp"
#include "collision/quick/indexing.hpp"
#include "level/rooms/rooms_state.hpp"

namespace ledge::detail {
namespace {

constexpr std::uint32_t sleeping_bit = 1U << 31U;
constexpr std::uint32_t own_bit = 1U << 30U; // A shape of the game's own, and not the map's.
constexpr std::uint32_t grids_in_a_room = 1U << 12U;
constexpr std::uint32_t most_visits = sleeping_bit / grids_in_a_room;

template <class Id>
Id sleeping(std::size_t visit, std::size_t index, std::uint32_t bits = 0) {
    return {static_cast<std::uint32_t>(index),
            sleeping_bit | bits | static_cast<std::uint32_t>(visit)};
}

/// Where a room's grids are among its level's.
std::pair<std::uint32_t, std::uint32_t> grids_of(const Level& level, const RoomsState& state,
                                                 std::size_t room) {
    const Joined* joined = LevelData::tiles_of(level).joined.get();
    const std::size_t count = Access::state(state.loaded[room]->world).grids.size();
    return {joined ? joined->rooms[room].first_grid : 0, static_cast<std::uint32_t>(count)};
}

class Relocator {
public:
    Relocator(Departure from, RoomsState& to, Vec2 shift)
        : old_(from.level), from_(from.state), to_(to), shift_(shift), ledger_(from.ledger),
          changes_(std::move(from.changes)), level_(to.settle()),
          world_(Access::writable_state(level_.world)) {}

    Level run(const std::function<void(Archive&)>& visit) {
        world_.bodies = Access::state(old_.world).bodies;
        world_.bodies.forget_travel();
        for (const PlacedShape* shape : ledger_.own_shapes()) carry(*shape);
        for (const BodySlot& body : Access::state(old_.world).bodies.slots())
            if (body.alive) carry(body);
        for (std::size_t room = 0; room < to_.awake.size(); ++room) wake(room);
        mend_bodies();

        const Relocation relocation{shift_, [this](Part part) { return now(part); },
                                    [this](BodyId body) {
                                        const auto found = shifts_.find(body);
                                        return found == shifts_.end() ? Vec2{} : found->second;
                                    }};
        ArchiveJob job{.kind = ArchiveJob::Kind::relocate, .relocation = &relocation};
        Archive archive(job);
        visit(archive);

        for (std::size_t room = 0; room < from_.awake.size(); ++room) {
            if (!place_of(from_.awake[room]))
                to_.visits[from_.awake[room]].put_to_sleep(std::move(changes_[room]));
        }
        return std::move(level_);
    }

private:
    /// Among the new level's rooms.
    [[nodiscard]] std::optional<std::size_t> place_of(std::size_t visit) const {
        const auto found = std::ranges::find(to_.awake, visit);
        if (found == to_.awake.end()) return std::nullopt;
        return static_cast<std::size_t>(found - to_.awake.begin());
    }

    ShapeId add_shape(const ShapeChange& shape, Vec2 by) {
        if (!shape.outline) return {};
        return level_.world.add_shape(Access::make<Shape>(shape.outline), shape.surface,
                                      to_pixels(shape.position) + by);
    }

    void carry(const PlacedShape& shape) {
        const std::size_t room = room_at(old_, to_pixels(shape.bounds()).centre());
        ShapeChange own{0, false, shape.shape, shape.position, shape.surface};
        if (place_of(from_.awake[room])) {
            renamed_[shape.id] = add_shape(own, shift_);
            return;
        }
        const Vec2 origin = old_.rooms()[room].origin;
        own.position = own.position - to_offset(origin).value_or(Point{});
        RoomChanges& changes = changes_[room];
        renamed_[shape.id] =
            sleeping<ShapeId>(from_.awake[room], changes.own_shapes.size(), own_bit);
        changes.own_shapes.push_back(std::move(own));
        changes.key.ground += key_of_own(shape, origin);
    }

    void carry(const BodySlot& body) {
        const std::size_t room = room_at(old_, to_pixels(body.box).centre());
        BodySlot& slot = world_.bodies[body.id.index];
        const Point by = to_offset(shift_).value_or(Point{});
        if (place_of(from_.awake[room]) && in_range(body.box + by)) {
            world_.bodies.shift(slot, by);
            shifts_[body.id] = shift_;
            return;
        }
        world_.bodies.remove(slot);
        if (place_of(from_.awake[room])) return;
        std::vector<SleepingBody>& bodies = changes_[room].bodies;
        const Vec2 origin = old_.rooms()[room].origin;
        renamed_[body.id] = sleeping<BodyId>(from_.awake[room], bodies.size());
        shifts_[body.id] = -origin;
        Body asleep = body.as_body();
        asleep.box = asleep.box + -origin;
        // What it names may be anything by the time that it wakes.
        asleep.rides = {};
        asleep.blocked_by.ignore = {};
        bodies.push_back({asleep});
    }

    void wake(std::size_t room) {
        const std::size_t visit = to_.awake[room];
        const auto before = std::ranges::find(from_.awake, visit);
        if (before != from_.awake.end())
            return apply_changes(level_, room,
                                 changes_[static_cast<std::size_t>(before - from_.awake.begin())]);
        if (visit >= from_.visits.size()) return;
        const RoomChanges& changes = *from_.visits[visit].asleep;
        const Vec2 origin = level_.rooms()[room].origin;
        apply_changes(level_, room, changes);
        for (std::size_t i = 0; i < changes.own_shapes.size(); ++i)
            renamed_[sleeping<ShapeId>(visit, i, own_bit)] =
                add_shape(changes.own_shapes[i], origin);
        for (std::size_t i = 0; i < changes.bodies.size(); ++i) {
            Body body = changes.bodies[i].body;
            body.box = body.box + origin;
            renamed_[sleeping<BodyId>(visit, i)] = level_.world.add_body(body);
            shifts_[sleeping<BodyId>(visit, i)] = origin;
        }
    }

    /// Brings up to date what they ride and what they overlap.
    void mend_bodies() {
        for (std::uint32_t i = 0; i < world_.bodies.slots().size(); ++i) {
            BodySlot& slot = world_.bodies[i];
            if (!slot.alive || !slot.ridden) continue;
            const bool holds_on = slot.holds_on;
            world_.bodies.set_rides(slot, now(slot.rides()));
            slot.holds_on = holds_on;
        }
        world_.overlaps.clear();
        for (const auto& [body, other] : Access::state(old_.world).overlaps) {
            if (world_.bodies.find(body) && level_.world.surface(now(other)))
                world_.overlaps.push_back({body, now(other)});
        }
        std::ranges::sort(world_.overlaps);
    }

    [[nodiscard]] Part now(Part part) const {
        if (const auto found = renamed_.find(part); found != renamed_.end()) return found->second;
        if (part.kind() == Part::Kind::cell) return woken(asleep(part.grid()), part.cell());
        return part.shape() ? Part(woken(asleep(part.shape()))) : part;
    }

    /// Each is first taken as if all rooms went to sleep.
    [[nodiscard]] std::uint32_t asleep(GridId id) const {
        const auto grid = static_cast<std::uint32_t>(id);
        for (std::size_t room = 0; room < from_.awake.size() && grid < sleeping_bit; ++room) {
            const auto [first, count] = grids_of(old_, from_, room);
            const auto visit = static_cast<std::uint32_t>(from_.awake[room]);
            if (grid - first < std::min(count, grids_in_a_room) && visit < most_visits)
                return sleeping_bit | (visit * grids_in_a_room) | (grid - first);
        }
        return grid;
    }

    [[nodiscard]] Part woken(std::uint32_t grid, Cell cell) const {
        if (grid < sleeping_bit) return {};
        const std::optional<std::size_t> room = place_of((grid - sleeping_bit) / grids_in_a_room);
        return {GridId{room ? grids_of(level_, to_, *room).first + grid % grids_in_a_room : grid},
                cell};
    }

    [[nodiscard]] ShapeId asleep(ShapeId shape) const {
        if (shape.generation >= sleeping_bit) return shape;
        const std::optional<ShapeLedger::Entry> entry = ledger_.find(shape);
        return entry ? sleeping<ShapeId>(from_.awake[entry->room], entry->own.index) : ShapeId{};
    }

    [[nodiscard]] ShapeId woken(ShapeId shape) const {
        const std::optional<std::size_t> room = place_of(shape.generation - sleeping_bit);
        if (!room) return shape;
        const PlacedShape* own = Access::state(to_.loaded[*room]->world).shapes.at(shape.index);
        return own ? RoomView(level_, *room).in_level(own->id) : ShapeId{};
    }

    const Level& old_;
    const RoomsState& from_;
    RoomsState& to_;
    Vec2 shift_;
    const ShapeLedger& ledger_;
    std::vector<RoomChanges> changes_; // For each of the old level's rooms.
    Level level_;
    WorldState& world_;
    std::map<Part, Part> renamed_;
    std::map<BodyId, Vec2> shifts_;
};

} // namespace

Level relocate(Departure from, RoomsState& to, Vec2 shift,
               const std::function<void(Archive&)>& visit) {
    for (const std::size_t index : to.awake) to.visits[index] = {to.visits[index].room};
    Level level = Relocator(std::move(from), to, shift).run(visit);
    to.add_up();
    return level;
}

} // namespace ledge::detail
