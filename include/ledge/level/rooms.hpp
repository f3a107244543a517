// Joins the rooms of a Tiled world or an LDtk project into one space. Ground, ladders, lifts,
// hazards, bodies and rays cross a seam as if it were not there.
//
//     ledge::Rooms rooms{*ledge::load_level("castle.world")};
//     ledge::Platformer hero{rooms.level.world, rooms.level.spawn, rooms.level.platformer()};
//     hero.step(rooms.level.world, input);
//     rooms.follow(hero.box().centre(), hero, enemies);
//
// One room is in the middle, and gives the level its map and its origin. The rooms around it are
// awake: they are in its world. The rest sleep, and keep what was done in them and the bodies that
// were left there. It is a value, and copies may be used on different threads.
#pragma once

#include <ledge/collision/state.hpp>
#include <ledge/level/level.hpp>

namespace ledge {

namespace detail {
struct RoomsState;
}

class Rooms {
public:
    /// The rooms that touch the middle one are awake, and so on outward for `reach` steps. So is
    /// any that has been awake, and has a lift or a moved object in one of those.
    explicit Rooms(Level first, int reach = 1);

    Level level;

    /// If the point has gone into another room, makes that the middle one. Returns what has then
    /// been added to every position. See `go_to` for `state`.
    template <class... State>
    std::optional<Vec2> follow(Vec2 point, State&... state) {
        const MapAddress* entered = room_entered_at(point);
        return entered ? go_to(MapAddress(*entered), state...) : std::nullopt;
    }

    /// The room that `follow` would go to. Null if none.
    [[nodiscard]] const MapAddress* room_entered_at(Vec2 point) const;

    /// Makes any map the middle one. Returns what has been added to every position: (0, 0) if the
    /// map is not in the same plane. Nothing, with nothing changed, if it cannot be loaded.
    ///
    /// The world is made anew, so pass all your `state` (see collision/state.hpp) that has a
    /// handle, a character or a `Box` in it: those are brought up to date. A handle is stale while
    /// its room sleeps, and works again when that wakes. Cells keep what `Level` has done to them,
    /// and lose what was done to their grids directly.
    template <class... State>
    std::optional<Vec2> go_to(const MapAddress& map, State&... state) {
        return move_middle(map, [&](Archive& archive) { archive(state...); });
    }

    /// Those of `level.rooms()` that are awake for the first time, since the last change of rooms.
    [[nodiscard]] std::vector<std::size_t> new_rooms() const;

    /// A map on its own, as it was loaded. Null if it cannot be. It is loaded once for all copies,
    /// and lasts as long as any does.
    [[nodiscard]] const Level* load(const MapAddress& map) const;
    /// The same as it is now, without bodies or shapes of your own.
    [[nodiscard]] std::optional<Level> as_now(const MapAddress& map) const;
    /// Why maps could not be loaded.
    [[nodiscard]] std::vector<Diagnostic> errors() const;

    /// For a search: equal if the same room is in the middle, and cells and shapes are alike in all
    /// of them. It leaves out pickups and patrolling enemies, and where lifts, crates and bodies
    /// are.
    [[nodiscard]] std::uint64_t progress_key() const;
    /// Equal if the same pickups are left.
    [[nodiscard]] std::uint64_t pickups_key() const;

    void hash_into(Hash& hash) const;
    /// See collision/state.hpp.
    void visit_state(Archive& archive);
    /// Shows an archive one of the maps, in a form that does not depend on where the game lies.
    void visit_address(Archive& archive, MapAddress& map) const;

private:
    std::optional<Vec2> move_middle(const MapAddress& map,
                                    const std::function<void(Archive&)>& visit);

    detail::Kept<const detail::RoomsState> state_;
};

} // namespace ledge
