// The files of a new project.
#pragma once

#include <ledge/map/files.hpp>

#include <string>
#include <vector>

namespace ledge::app {

struct StarterFile {
    std::string path; ///< From the project's folder.
    std::string bytes;
};

[[nodiscard]] Result<std::vector<StarterFile>> starter_files(bool classic);

/// The contents of starter/ and tiled/, by their paths in Ledge's sources.
[[nodiscard]] MemoryFiles starter_sources();

} // namespace ledge::app
