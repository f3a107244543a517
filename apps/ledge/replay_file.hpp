// The `--input` of `run` and `play`: a script or a replay, and the game that it starts.
#pragma once

#include "common.hpp"

#include <ledge/game/replay.hpp>

namespace ledge::app {

/// "-" is standard input.
[[nodiscard]] Result<Replay> load_replay(const std::string& path);

/// Starts the game and prints the warnings. If there is none, the reason has been printed.
[[nodiscard]] std::optional<Game> open_game(const Replay& replay, const MapFlags& flags);

} // namespace ledge::app
