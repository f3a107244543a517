// Saves and loads the rooms that sleep, and then the level of those that are awake.
#include "collision/saving/saving.hpp"

#include "level/rooms/rooms_state.hpp"

#include <set>

namespace ledge {
namespace {

using detail::passed;
using detail::RoomsState;

void visit_name(Archive& archive, detail::Atlas& atlas, const detail::AtlasRoom*& room) {
    const MapAddress name = passed(archive, room ? room->name : MapAddress{});
    if (!archive.is_loading() || archive.has_failed()) return;
    const Result<const detail::AtlasRoom*> found = atlas.room_named(name);
    if (!found) return archive.refuse("a map of the save does not load: " + found.error().text());
    room = *found;
}

void visit_room(Archive& archive, detail::Atlas& atlas, detail::Visit& visit) {
    visit_name(archive, atlas, visit.room);
    std::optional changes =
        passed(archive, visit.asleep ? std::optional(*visit.asleep) : std::nullopt);
    if (!changes || !visit.room) return;
    // A level checks the maps that are in it.
    const Level& loaded = visit.room->level;
    detail::visit_fingerprint(archive, detail::LevelData::of(loaded).map);
    visit_baseline(archive, detail::Access::state(loaded.world));
    if (archive.is_loading()) visit.put_to_sleep(*std::move(changes));
}

/// From the one that the game began in.
std::vector<const detail::AtlasRoom*> rooms_seen(const RoomsState& state) {
    std::vector rooms{&state.atlas->first()};
    for (const detail::Visit& visit : state.visits)
        if (visit.room != rooms[0]) rooms.push_back(visit.room);
    return rooms;
}

bool is_sound(const RoomsState& state) {
    std::set<const detail::AtlasRoom*> rooms;
    for (std::size_t i = 0; i < state.visits.size(); ++i) {
        const detail::Visit& visit = state.visits[i];
        if (!rooms.insert(visit.room).second ||
            std::ranges::count(state.awake, i) != (visit.asleep ? 0 : 1))
            return false;
    }
    return !state.awake.empty() && std::ranges::all_of(state.awake, [&](std::size_t index) {
        return index < state.visits.size() &&
               (index == state.awake[0] ||
                detail::can_join(state.visits[state.awake[0]].room->level,
                                 state.visits[index].room->level));
    });
}

} // namespace

void Rooms::visit_address(Archive& archive, MapAddress& map) const {
    const detail::AtlasRoom* room = archive.is_loading() ? nullptr : state_->atlas->room(map);
    visit_name(archive, *state_->atlas, room);
    if (archive.is_loading() && room) map = room->level.address();
}

void Rooms::visit_state(Archive& archive) {
    if (detail::relocation_of(archive)) return;
    if (detail::is_saving(archive)) detail::save_reading(archive, rooms_seen(*state_));
    auto state = std::make_shared<RoomsState>(*state_);
    const std::size_t count = passed(archive, state->visits.size());
    if (archive.is_loading()) state->visits.clear();
    for (std::size_t i = 0; i < count && !archive.has_failed(); ++i) {
        if (archive.is_loading()) state->visits.emplace_back();
        visit_room(archive, *state->atlas, state->visits[i]);
    }
    archive(state->awake, state->first_new);
    if (archive.is_loading()) {
        if (archive.has_failed() || !archive.expect(is_sound(*state))) return;
        // The tests of their filters cannot be saved, and are taken from these.
        const detail::BodyStore bodies = detail::Access::state(level.world).bodies;
        level = state->settle();
        detail::Access::writable_state(level.world).bodies = bodies;
        state->add_up();
        state_ = std::move(state);
    }
    archive(level);
}

} // namespace ledge
