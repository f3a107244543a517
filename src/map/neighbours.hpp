// Which maps of a world lie next to each other.
#pragma once

#include "map/session.hpp"

#include <ledge/map/load.hpp>

#include <span>

namespace ledge::detail {

/// What the map covers as its editor shows it: for an infinite one, whole chunks.
[[nodiscard]] Box editor_extent(const Map& map);

/// Adds to each map's neighbours those that it touches, and gives all of them their offsets.
/// `maps` are those of one world, and start at number `first` in their project.
void link_neighbours(Session& session, const std::string& file, std::span<ProjectMap> maps,
                     std::size_t first = 0);

} // namespace ledge::detail
