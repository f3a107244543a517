// `ledge run --frames`: a replay as the player would show it, in numbered pictures.
#pragma once

#include <ledge/game/replay.hpp>

namespace ledge::app {

/// The files in `folder` that are named as frames are, which `write_frames` replaces or removes.
[[nodiscard]] std::vector<std::string> frames_in(const std::string& folder);

/// The replay lasts for `ticks`. `files` holds the pictures that the settings name.
[[nodiscard]] std::optional<Diagnostic> write_frames(const Replay& replay, const Game& start,
                                                     std::int64_t ticks, const FileReader& files,
                                                     const std::string& folder);

} // namespace ledge::app
