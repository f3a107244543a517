// The parts of a Tiled map, each read from the tree of either XML or JSON.
#pragma once

#include "map/tiled/classes.hpp"
#include "map/tiled/objects.hpp"

#include <ledge/map/load.hpp>

namespace ledge::detail::tiled {

/// What the readers of one map share.
struct Context {
    Context(Session& shared, const std::string& map_file)
        : session(shared), classes(shared, map_file), objects(shared, classes) {}

    Session& session;
    Classes classes;
    ObjectReader objects;
};

[[nodiscard]] Map read_map(Session& session, const Value& root);

/// A map's rectangle, by its header.
[[nodiscard]] Box declared_box(const Value& root);

/// The `editor_extent` of a map, without reading any file that it names.
[[nodiscard]] Box read_extent(Session& session, const Value& root);

/// The maps of a world, without their neighbours.
[[nodiscard]] std::vector<ProjectMap> read_world(Session& session, const Value& root);

/// A tileset written in place, or the one that `entry` names. Class defaults are not yet applied.
[[nodiscard]] Tileset read_tileset(Context& context, const Map& map, const Value& entry);

/// The image of a tileset, tile or layer, if it has one.
[[nodiscard]] std::optional<ImageFile> read_image(Session& session, const Value& owner);

[[nodiscard]] std::vector<WangSet> read_wang_sets(Context& context, const Value& tileset);

/// A tile's id: its member "id", or its key in the JSON from before Tiled 1.2.
[[nodiscard]] std::uint32_t id_of_tile(const Value& tile);

struct ReadLayer {
    Value value;
    Gid highest = 0; ///< Of its cells.
};

/// Fills `map.layers`, all but their objects, and gives an entry for each.
[[nodiscard]] std::vector<ReadLayer> read_layers(Context& context, Map& map, const Value& root);

/// Fills `map.layers` with the tile layers' cells and areas, and nothing else.
void read_cells_alone(Context& context, Map& map, const Value& root);

} // namespace ledge::detail::tiled
