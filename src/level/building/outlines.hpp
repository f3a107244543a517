// Turns a cell or an object into the shapes that it collides by.
#pragma once

#include "level/facts/pictures.hpp"
#include "level/facts/survey.hpp"
#include "level/notes.hpp"

#include <ledge/collision/grid.hpp>
#include <ledge/map/placement.hpp>

#include <vector>

namespace ledge::detail {

struct Workshop {
    const Map& map;
    Pictures& pictures;
    Notes& notes;
};

/// One entry for each surface that the thing has, and none if it has no role. For cells they are
/// from the cell's corner, and may have no shape; the others are in the map's pixels.
/// The roles are counted into the report.
[[nodiscard]] std::vector<Tile> colliders_of(Workshop& shop, const LayerPlan& plan,
                                             const LayerItem& item);

/// From the space of the thing's tile to the map's pixels or, for cells, to the cell's corner.
[[nodiscard]] Placement place_tile(const Map& map, const LayerItem& item);

/// The property of that name on the object, else the tile, else the layer. Null if on none.
[[nodiscard]] const Property* property_of(const Subject& subject, std::string_view name);

/// Whether it has no text, no members, and names no object.
[[nodiscard]] bool is_blank(const Property& property);

} // namespace ledge::detail
