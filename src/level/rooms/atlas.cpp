#include "level/rooms/atlas.hpp"

#include "geometry/boxes.hpp"
#include "level/rooms/joined.hpp"
#include "map/native_path.hpp"
#include "map/paths.hpp"

#include <ledge/collision/state.hpp>

namespace ledge::detail {

Atlas::Atlas(Level first)
    : folder_(folder_of(normal_path(first.address().file))), first_(add(std::move(first))) {}

const AtlasRoom* Atlas::add(Level level) {
    AtlasRoom& room = rooms_.emplace_back(AtlasRoom{std::move(level)});
    const MapAddress& address = room.level.address();
    room.name.level = address.level;
    // The first file may be renamed.
    if (address.file != rooms_.front().level.address().file) {
        const std::string relative =
            utf8_path(native_path(address.file).lexically_relative(native_path(folder_)));
        room.name.file = normal_path(relative.empty() ? address.file : relative);
    }
    room.key = hash_state(room.name) | 1U;
    for (const MovingPlatform& lift : room.level.moving_platforms()) {
        if (const Box reach = lift.reach(); common(reach, room.level.bounds()) != reach)
            room.reach_beyond = around(room.reach_beyond.value_or(reach), reach);
    }
    return known_[address] = &room;
}

Result<const AtlasRoom*> Atlas::find(const MapAddress& address) {
    if (const auto found = known_.find(address); found != known_.end()) return found->second;
    Result<Level> level = first_->level.load_linked(address);
    if (!level) return level.error();
    // The name of a world or a project stands for one of its maps.
    const auto same = known_.find(level->address());
    const AtlasRoom* room = same != known_.end() ? same->second : add(*std::move(level));
    return known_[address] = room;
}

const AtlasRoom* Atlas::room(const MapAddress& address) {
    const std::scoped_lock lock(loading_);
    if (errors_.contains(address)) return nullptr;
    const Result<const AtlasRoom*> found = find(address);
    if (!found) errors_.emplace(address, found.error());
    return found ? *found : nullptr;
}

Result<const AtlasRoom*> Atlas::room_named(const MapAddress& name) {
    const std::scoped_lock lock(loading_);
    return find({name.file.empty() ? first_->level.address().file : join_path(folder_, name.file),
                 name.level});
}

Level Atlas::joined(const std::vector<const AtlasRoom*>& rooms) {
    // A search crosses the same few seams over and over.
    constexpr std::size_t most_kept = 32;
    if (rooms.size() == 1) return rooms[0]->level;
    const std::scoped_lock lock(joining_);
    const auto found = std::ranges::find(joined_, rooms, &decltype(joined_)::value_type::first);
    if (found != joined_.end()) {
        joined_.splice(joined_.begin(), joined_, found);
    } else {
        std::vector<const Level*> levels(rooms.size());
        std::ranges::transform(rooms, levels.begin(), [](auto* room) { return &room->level; });
        joined_.emplace_front(rooms, join_rooms(levels));
        if (joined_.size() > most_kept) joined_.pop_back();
    }
    return joined_.front().second;
}

std::vector<Diagnostic> Atlas::errors() const {
    const std::scoped_lock lock(loading_);
    std::vector<Diagnostic> errors;
    errors.reserve(errors_.size());
    for (const auto& [address, error] : errors_) errors.push_back(error);
    return errors;
}

} // namespace ledge::detail
