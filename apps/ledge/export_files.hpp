// Gathers the files that a level needs, under names that say nothing of this computer.
#pragma once

#include "common.hpp"
#include "web/bundle.hpp"

namespace ledge::app {

struct Gathered {
    web::Bundle bundle;
    std::string name; ///< The first map's.
    std::size_t maps = 0;
    /// Those of the maps that the level leads to, and of paths that could not be hidden.
    std::vector<Diagnostic> warnings;
};

/// `files`, if it is given, stands in for the reader of `source_of`.
[[nodiscard]] Result<Gathered> gather_files(const MapFlags& flags,
                                            const FileReader* files = nullptr);

} // namespace ledge::app
