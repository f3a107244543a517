// The names that a map of a project goes by.
#pragma once

#include "map/paths.hpp"

#include <ledge/map/load.hpp>

#include <array>

namespace ledge::detail {

/// Some may be empty.
[[nodiscard]] inline std::array<std::string, 5> names_of(const ProjectMap& map) {
    return {map.name, map.iid, map.file, file_name_of(map.file),
            map.world.empty() ? "" : map.world + "/" + map.name};
}

} // namespace ledge::detail
