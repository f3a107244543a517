// Which rooms are awake, and which is in the middle.
#include "base/access.hpp"
#include "collision/storage/world_state.hpp"
#include "level/building/character.hpp"
#include "level/rooms/rooms_state.hpp"
#include "map/neighbours.hpp"

#include <algorithm>

namespace ledge {
namespace detail {
namespace {

using AtlasRooms = std::vector<const AtlasRoom*>;

/// The middle one first.
AtlasRooms rooms_near(Atlas& atlas, const AtlasRoom& middle, int reach) {
    AtlasRooms near{&middle};
    std::size_t next = 0;
    for (int step = 0; step < reach && next < near.size(); ++step) {
        for (const std::size_t end = near.size(); next < end; ++next) {
            const Level& level = near[next]->level;
            for (const Neighbour& neighbour : level.neighbours()) {
                const AtlasRoom* room = neighbour.depth == 0
                                            ? atlas.room({level.address().file, neighbour.name})
                                            : nullptr;
                if (room && can_join(middle.level, room->level) &&
                    std::ranges::count(near, room) == 0)
                    near.push_back(room);
            }
        }
    }
    return near;
}

/// Whether a box, in the pixels of its own room, lies in any of the rooms.
bool reaches_into(const AtlasRooms& rooms, const AtlasRoom& own, const std::optional<Box>& box) {
    return box && std::ranges::any_of(rooms, [&](const AtlasRoom* room) {
               return can_join(rooms[0]->level, own.level) &&
                      box->overlaps(room->level.bounds() + offset_between(own.level, room->level));
           });
}

/// `changes` are those of the rooms that are awake so far.
void wake_around(RoomsState& state, const AtlasRoom& middle, std::span<const RoomChanges> changes) {
    const AtlasRooms near = rooms_near(*state.atlas, middle, state.reach);
    std::vector<std::size_t> awake;
    state.first_new = state.visits.size();
    for (const AtlasRoom* room : near) {
        auto visit = std::ranges::find(state.visits, room, &Visit::room);
        if (visit == state.visits.end()) visit = state.visits.insert(visit, {room});
        awake.push_back(static_cast<std::size_t>(visit - state.visits.begin()));
    }
    for (std::size_t i = 0; i < state.first_new; ++i) {
        const Visit& visit = state.visits[i];
        const RoomChanges& now =
            visit.asleep ? *visit.asleep
                         : changes[static_cast<std::size_t>(std::ranges::find(state.awake, i) -
                                                            state.awake.begin())];
        if ((reaches_into(near, *visit.room, visit.room->reach_beyond) ||
             reaches_into(near, *visit.room, now.moved_beyond)) &&
            std::ranges::count(awake, i) == 0)
            awake.push_back(i);
    }
    state.awake = std::move(awake);
}

/// It may reach over the room's edge.
Vec2 spawn_clear_of_neighbours(const Level& level) {
    const Box box =
        Characters{level.platformer(), level.top_down()}.box_at(level.spawn, level.view());
    const auto free = level.world.overlap(box)
                          ? level.world.nearest_free(box, 4 * std::max(box.w, box.h))
                          : std::nullopt;
    return free ? free->feet() : level.spawn;
}

/// The first of a level's rooms, on its own and as it is now.
Level unjoined(Level level) {
    const std::shared_ptr<const Joined> joined = LevelData::tiles_of(level).joined;
    if (joined) {
        std::vector<const Level*> loaded;
        for (const JoinedRoom& room : joined->rooms) loaded.push_back(&room.loaded);
        const RoomChanges changes = ShapeLedger(level, loaded).changes()[0];
        level = *loaded[0];
        apply_changes(level, 0, changes);
    }
    level.world.set_baseline();
    return level;
}

} // namespace

void Visit::put_to_sleep(RoomChanges changes) {
    hash = Hash().add(room->key).add(hash_state(changes)).value();
    asleep = std::make_shared<const RoomChanges>(std::move(changes));
}

Level RoomsState::settle() {
    AtlasRooms rooms;
    loaded.clear();
    for (const std::size_t index : awake) {
        rooms.push_back(visits[index].room);
        loaded.push_back(&rooms.back()->level);
    }
    return atlas->joined(rooms);
}

void RoomsState::add_up() {
    asleep_hash = 0;
    asleep_key = {};
    for (const Visit& visit : visits) {
        asleep_hash =
            Hash().add(asleep_hash).add(visit.asleep ? visit.hash : visit.room->key).value();
        if (visit.asleep) asleep_key.add(visit.asleep->key, visit.room->key);
    }
    asleep_hash = hash_state(asleep_hash, awake);
}

ChangeKeys RoomsState::keys(const Level& level) const {
    const ShapeLedger ledger(level, loaded);
    std::vector<ChangeKeys> each(awake.size());
    ledger.add_keys(each);
    for (const PlacedShape* shape : ledger.own_shapes()) {
        const std::size_t room = room_at(level, to_pixels(shape->bounds()).centre());
        each[room].ground += key_of_own(*shape, level.rooms()[room].origin);
    }
    ChangeKeys all = asleep_key;
    for (std::size_t i = 0; i < each.size(); ++i) all.add(each[i], visits[awake[i]].room->key);
    return all;
}

} // namespace detail

using detail::gap_between;
using detail::RoomsState;

Rooms::Rooms(Level first, int reach) : level(detail::unjoined(std::move(first))) {
    auto state = std::make_shared<RoomsState>(
        RoomsState{.atlas = std::make_shared<detail::Atlas>(level), .reach = reach});
    detail::wake_around(*state, state->atlas->first(), {});
    level = state->settle();
    if (level.rooms().size() > 1) level.spawn = detail::spawn_clear_of_neighbours(level);
    state->add_up();
    state_ = std::move(state);
}

const MapAddress* Rooms::room_entered_at(Vec2 point) const {
    const std::span<const LevelRoom> rooms = level.rooms();
    const Box& home = rooms[0].bounds;
    if (rooms.size() == 1 || !(gap_between(point, home) > 0)) return nullptr;
    const auto gap_to_extent = [&](std::size_t i) {
        return gap_between(point,
                           detail::editor_extent(state_->loaded[i]->map()) + rooms[i].origin);
    };
    const bool at_home = gap_to_extent(0) <= 0;
    bool is_outdoors = !at_home;
    for (std::size_t i = 1; i < rooms.size(); ++i) {
        is_outdoors = is_outdoors && gap_to_extent(i) > 0;
        // The chunks of two infinite maps may overlap where neither has tiles. There it is in the
        // nearer, and so does not go to and fro.
        const double gap = gap_between(point, rooms[i].bounds);
        if (gap_to_extent(i) < 0 && (gap <= 0 || !at_home || gap < gap_between(point, home)))
            return &rooms[i].address;
    }
    // It may have flown from one room's sky into another's.
    const auto is_over = [&](const Box& box) { return point.x >= box.x && point.x <= box.right(); };
    const LevelRoom& below = rooms[detail::room_at(level, point)];
    return is_outdoors && !is_over(home) && is_over(below.bounds) && point.y < below.bounds.y
               ? &below.address
               : nullptr;
}

std::optional<Vec2> Rooms::move_middle(const MapAddress& map,
                                       const std::function<void(Archive&)>& visit) {
    const detail::AtlasRoom* middle = state_->atlas->room(map);
    if (!middle) return std::nullopt;
    const Level& before = *state_->loaded[0];
    const Vec2 shift = detail::can_join(middle->level, before)
                           ? detail::offset_between(middle->level, before)
                           : Vec2{};
    auto next = std::make_shared<RoomsState>(*state_);
    const detail::ShapeLedger ledger(level, state_->loaded);
    std::vector<detail::RoomChanges> changes = ledger.changes();
    detail::wake_around(*next, *middle, changes);
    level = relocate({level, *state_, ledger, std::move(changes)}, *next, shift, visit);
    state_ = std::move(next);
    return shift;
}

std::vector<std::size_t> Rooms::new_rooms() const {
    std::vector<std::size_t> rooms;
    for (std::size_t i = 0; i < state_->awake.size(); ++i)
        if (state_->awake[i] >= state_->first_new) rooms.push_back(i);
    return rooms;
}

const Level* Rooms::load(const MapAddress& map) const {
    const detail::AtlasRoom* room = state_->atlas->room(map);
    return room ? &room->level : nullptr;
}

std::optional<Level> Rooms::as_now(const MapAddress& map) const {
    const detail::AtlasRoom* room = state_->atlas->room(map);
    if (!room) return std::nullopt;
    Level now = room->level;
    const std::vector<const Level*>& loaded = state_->loaded;
    const auto visit = std::ranges::find(state_->visits, room, &detail::Visit::room);
    if (const auto awake = std::ranges::find(loaded, &room->level); awake != loaded.end()) {
        const auto index = static_cast<std::size_t>(awake - loaded.begin());
        apply_changes(now, 0, detail::ShapeLedger(level, loaded).changes()[index]);
    } else if (visit != state_->visits.end()) {
        apply_changes(now, 0, *visit->asleep);
    }
    return now;
}

std::vector<Diagnostic> Rooms::errors() const {
    return state_->atlas->errors();
}

std::uint64_t Rooms::progress_key() const {
    const std::uint64_t middle = state_->visits[state_->awake[0]].room->key;
    return Hash().add(middle).add(state_->keys(level).ground).value();
}

std::uint64_t Rooms::pickups_key() const {
    return state_->keys(level).pickups;
}

void Rooms::hash_into(Hash& hash) const {
    level.hash_into(hash.add(state_->asleep_hash));
}

} // namespace ledge
