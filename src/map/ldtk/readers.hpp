// The parts of an LDtk project.
#pragma once

#include "map/session.hpp"

#include <ledge/map/load.hpp>

#include <map>

namespace ledge::detail::ldtk {

/// What is kept of a project to read its levels by.
struct Levels {
    std::vector<Value> values;                          ///< The project's entry for each.
    std::map<std::string_view, std::string_view> names; ///< By iid.
};

[[nodiscard]] std::vector<ProjectMap> list_levels(Session& session, const Value& root,
                                                  Levels& levels);

/// What the readers of one level share.
struct Context {
    Context(Session& shared, const Value& root, const Levels& levels);

    /// The definition with this uid, or nothing.
    [[nodiscard]] Value definition(const Value& uid) const;
    /// The index in Map::tilesets of the tileset with this uid.
    [[nodiscard]] std::optional<std::size_t> tileset_index(const Value& uid) const;

    Session& session;
    Value project;
    std::map<int, Value> definitions; ///< Of layers and entities: uids are unique in a project.
    std::map<int, std::size_t> tilesets;
    const std::map<std::string_view, std::string_view>& level_names; ///< By iid.
    std::map<std::string_view, int> entity_ids;                      ///< This level's, by iid.
};

[[nodiscard]] Map read_level(Context& context, const Value& entry);

[[nodiscard]] std::vector<Tileset> read_tilesets(Context& context);

/// Fills a layer's cells, loose tiles and IntGrid, and returns the highest gid of its cells.
Gid read_tiles(Context& context, const Map& map, MapLayer& layer, const Value& instance);

/// `grid` is the size of the cells that points are given in.
[[nodiscard]] Properties read_fields(Context& context, const Value& owner, int grid);

[[nodiscard]] MapObject read_entity(Context& context, const Map& map, const Value& value, int grid);

/// An array of two numbers.
[[nodiscard]] inline Vec2 pair_of(const Value& array) {
    return {array.item(0).number(), array.item(1).number()};
}

} // namespace ledge::detail::ldtk
