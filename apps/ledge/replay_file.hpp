// The `--input` of `run` and `play`: a script or a replay, and the game that it starts.
#pragma once

#include "common.hpp"

#include <ledge/game/replay.hpp>

namespace ledge::app {

/// "-" is standard input.
[[nodiscard]] Result<Replay> load_replay(const std::string& path);

/// Prints the warnings of a level that `replay` has started in, and one for each flag that the
/// replay overrules. False if one of those is an error.
[[nodiscard]] bool report_start(const Replay& replay, const Level& level, const MapFlags& flags);

} // namespace ledge::app
