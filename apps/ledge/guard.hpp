// Keeps every command from writing over the files that it works from.
#pragma once

#include "common.hpp"

namespace ledge::app {

/// An error for the first of `outputs` that must not be written: a file of the level or of any
/// that it leads to, the script `input`, a read-only file, or one that is named twice. Links are
/// followed. Empty paths stand for flags that were not given.
[[nodiscard]] std::optional<Diagnostic> guard_outputs(const std::vector<std::string>& outputs,
                                                      const MapFlags& level,
                                                      const std::string& input = {});

} // namespace ledge::app
