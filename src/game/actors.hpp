// What changes on every tick in some levels and never in most, so that a snapshot of those holds
// none of it.
#pragma once

#include <ledge/game/game.hpp>
#include <ledge/route/paths.hpp>

#include <variant>
#include <vector>

namespace ledge::detail {

template <class Character, class Paths, class Follower>
struct Pursuit {
    Character character;
    Paths paths;
    Follower follower = {};
};

using SidePursuit = Pursuit<Platformer, PlatformerPaths, PlatformerFollower>;
using TopPursuit = Pursuit<TopDown, TopDownPaths, TopDownFollower>;

/// A chaser that is awake. One that sleeps at its post has no state.
struct Pursuer {
    std::size_t post = 0; ///< An index into Journey::posts.
    std::variant<SidePursuit, TopPursuit> pursuit;
    std::uint64_t removed_key = 0; ///< The journey's, as of its paths.
    int rest_ticks = 0;            ///< After a hit, so that the character can get away.
};

/// Something solid with a role, that the character has touched in this tick.
struct SolidTouch {
    Part part;
    bool from_above = false;
    bool arrived = false;
};

struct Actors {
    std::vector<LitBomb> bombs;
    std::vector<Pursuer> pursuers;
    std::vector<Chaser> chasers; ///< What `Game` shows of each pursuer.

    // Empty between ticks, and kept for their memory.
    std::vector<ShapeMove> moves;
    std::vector<Event> events;
    std::vector<SolidTouch> touches;
};

} // namespace ledge::detail
