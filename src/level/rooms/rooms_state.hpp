// The insides of Rooms. Snapshots share them, and a change of rooms replaces them.
#pragma once

#include "level/rooms/atlas.hpp"
#include "level/rooms/changes.hpp"

#include <ledge/level/rooms.hpp>

namespace ledge::detail {

/// A room that is awake, or has been.
struct Visit {
    const AtlasRoom* room = nullptr;
    std::shared_ptr<const RoomChanges> asleep; ///< Null while it is awake.
    std::uint64_t hash = 0;                    ///< Of that.

    void put_to_sleep(RoomChanges changes);
};

struct RoomsState {
    std::shared_ptr<Atlas> atlas;
    int reach = 1;
    std::vector<Visit> visits;      ///< In the order of first waking.
    std::vector<std::size_t> awake; ///< For each of the level's rooms, an index into those.
    std::size_t first_new = 0;      ///< The visits from here on began with the last change.

    // These follow from the rest.
    std::vector<const Level*> loaded; ///< The rooms that are awake.
    std::uint64_t asleep_hash = 0;
    ChangeKeys asleep_key;

    /// Sets `loaded`, and returns those rooms joined.
    [[nodiscard]] Level settle();
    /// Sets the two sums.
    void add_up();
    /// Of all rooms, with `level` for those that are awake.
    [[nodiscard]] ChangeKeys keys(const Level& level) const;
};

/// A level, before a change of rooms.
struct Departure {
    const Level& level;
    const RoomsState& state;
    const ShapeLedger& ledger;
    std::vector<RoomChanges> changes; ///< For each of its rooms.
};

/// Makes a level of the rooms that are awake in `to`, puts the others to sleep, and shows `visit`
/// an archive that brings handles and places up to date.
[[nodiscard]] Level relocate(Departure from, RoomsState& to, Vec2 shift,
                             const std::function<void(Archive&)>& visit);

} // namespace ledge::detail
