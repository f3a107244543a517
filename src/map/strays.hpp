// Warnings for tile numbers that no tileset has.
#pragma once

#include "map/session.hpp"

namespace ledge::detail {

/// One warning for the layer, which names the first few. `highest` is its cells' highest gid.
void warn_of_stray_tiles(Session& session, const Map& map, const MapLayer& layer, Gid highest);

} // namespace ledge::detail
