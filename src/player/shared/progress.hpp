// How far a person has come, as bytes that a page keeps from one visit to the next.
#pragma once

#include "player/shared/player.hpp"

namespace ledge::player {

/// Empty once the last level is finished: there is nothing to go on with.
[[nodiscard]] std::string progress_of(const Player& player);

/// How much of the progress holds, if the maps have changed since.
enum class Resumed : std::uint8_t {
    nothing,
    level, ///< It begins again.
    place, ///< The character is where it was, in a new game.
    game,
};

/// For a new player, of the level that `map` and `options` give. With `place_only`, as while a map
/// is being edited, the saved game is not tried.
Resumed resume(Player& player, std::string_view progress, const std::string& map,
               const LevelOptions& options, bool place_only);

} // namespace ledge::player
