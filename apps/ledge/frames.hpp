// `ledge run --frames`: a replay as the player would show it, in numbered pictures.
#pragma once

#include <ledge/game/replay.hpp>

namespace ledge::app {

/// `files` holds the pictures that the settings name.
[[nodiscard]] std::optional<Diagnostic> write_frames(const Replay& replay, const Game& start,
                                                     const FileReader& files,
                                                     const std::string& folder);

} // namespace ledge::app
