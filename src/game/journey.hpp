// The part of a game's state that changes seldom. Snapshots share it, and a change replaces it.
#pragma once

#include <ledge/game/game.hpp>

#include <memory>
#include <vector>

namespace ledge::detail {

/// A mechanic as it was added.
struct AddedMechanic {
    std::shared_ptr<AnyMechanic> mechanic; ///< It is never changed.
    MechanicTraits traits;

    [[nodiscard]] bool is_for(const Surface& surface) const {
        return traits.role != Role::none ? has_role(surface, traits.role)
                                         : (surface.layers & traits.layers) != 0;
    }
};

/// A game's mechanics, in the order in which they act.
struct Rulebook {
    std::vector<AddedMechanic> mechanics;
    std::size_t own = 0;  ///< So many of them, from the first, are Ledge's.
    Layers touchable = 0; ///< All that does something when the character touches it.

    void add(std::unique_ptr<AnyMechanic> mechanic);
};

/// For a game that starts in this map.
[[nodiscard]] Rulebook own_rulebook(const MapAddress& first);

struct Journey {
    std::shared_ptr<const Rulebook> rules;
    /// The mechanics that have had something to do, as sorted indices. The rest are not called.
    std::vector<std::size_t> in_use;
    Respawn respawn;
    const Level* next_level = nullptr;
    int full_health = 1;
    Vec2 shift; ///< At the last change of rooms, and the tick of that. They are not state.
    std::int64_t shift_tick = -1;

    // These follow from the rest.
    std::vector<std::size_t> ticking; ///< Those in use that act on every tick.
    std::uint64_t respawn_hash = 0;
    double tile = 0;                 ///< The side of this level's tiles, which scales the defaults.
    bool has_solid_triggers = false; ///< In this level, such as solid spikes.
};

struct TickMemory {
    std::vector<GameEvent> said;

    // Empty between ticks, and kept for their memory.
    std::vector<Event> events;
    std::vector<GameTouch> solids; ///< That the character has touched in this tick.
};

} // namespace ledge::detail
