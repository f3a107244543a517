#include "map/ldtk/readers.hpp"
#include "map/neighbours.hpp"
#include "map/text.hpp"

#include <algorithm>

namespace ledge::detail::ldtk {
namespace {

/// `maps` are those of `world`, and start at number `first` in the project.
void add_listed_neighbours(const Value& world, std::span<ProjectMap> maps, std::size_t first) {
    // Before LDtk 1.0 levels had a uid and no iid.
    const Value levels = world["levels"];
    std::map<std::string_view, std::size_t> by_id;
    for (std::size_t i = 0; i < maps.size(); ++i) {
        by_id.try_emplace(levels.item(i)["iid"].text(), i);
        by_id.try_emplace(levels.item(i)["uid"].text(), i);
    }
    by_id.erase("");
    for (std::size_t i = 0; i < maps.size(); ++i) {
        for (const Value neighbour : levels.item(i)["__neighbours"]) {
            const auto found =
                by_id.find(neighbour["levelIid"].otherwise(neighbour["levelUid"]).text());
            if (found != by_id.end() && found->second != i)
                maps[i].neighbours.push_back({first + found->second});
        }
    }
}

void add_world(Session& session, Levels& levels, std::vector<ProjectMap>& maps, const Value& world,
               std::string_view name) {
    // In a linear layout LDtk stores no positions: the levels stand in a row or a column.
    const std::string_view layout = world["worldLayout"].text();
    const bool in_row = layout == "LinearHorizontal";
    const bool linear = in_row || layout == "LinearVertical";
    const std::size_t first = maps.size();
    Vec2 next;
    for (const Value level : world["levels"]) {
        session.spend_map(level);
        session.spend_copied(level.file(), level.line(), name.size());
        const Vec2 size = level.vec2("pxWid", "pxHei");
        const Vec2 corner = linear ? next : level.vec2("worldX", "worldY");
        next = next + (in_row ? Vec2{size.x, 0} : Vec2{0, size.y});
        const Box box{corner.x, corner.y, size.x, size.y};
        const Value external = level["externalRelPath"];
        maps.push_back({.name = level["identifier"].string(),
                        .file = external.text().empty() ? level.file() : path_of(external),
                        .iid = level["iid"].string(),
                        .world = std::string(name),
                        .box = box,
                        .depth = level["worldDepth"].integer(),
                        .extent = box});
        levels.values.push_back(level);
        levels.names.emplace(level["iid"].text(), level["identifier"].text());
    }
    // They are stages, one after the other, and no way leads over an edge.
    if (linear) return;
    const std::span added = std::span(maps).subspan(first);
    add_listed_neighbours(world, added, first);
    link_neighbours(session, world.file(), added, first);
}

std::vector<TileInfo> read_tile_notes(Session& session, const Value& definition) {
    std::map<std::uint32_t, TileInfo> by_id;
    const auto tile = [&](const Value& id) -> TileInfo& {
        const auto number = static_cast<std::uint32_t>(id.at_least(0));
        if (!by_id.contains(number)) session.spend_copied(id.file(), id.line(), sizeof(TileInfo));
        by_id[number].id = number;
        return by_id[number];
    };
    for (const Value tag : definition["enumTags"]) {
        const std::string name = tag["enumValueId"].string();
        for (const Value id : tag["tileIds"]) {
            session.spend_copied(id.file(), id.line(), name.size());
            tile(id).tags.push_back(name);
        }
    }
    for (const Value note : definition["customData"])
        tile(note["tileId"]).properties.items = {{.name = "data", .text = note["data"].string()}};
    std::vector<TileInfo> tiles;
    tiles.reserve(by_id.size());
    for (auto& [id, noted] : by_id) tiles.push_back(std::move(noted));
    return tiles;
}

Tileset read_tileset(Session& session, const Value& definition) {
    Tileset tileset;
    tileset.name = definition["identifier"].text();
    tileset.file = definition.file();
    tileset.tile_width = tileset.tile_height = definition["tileGridSize"].at_least(1);
    tileset.margin = std::max(definition["padding"].integer(), 0);
    tileset.spacing = std::max(definition["spacing"].integer(), 0);
    tileset.tags = definition["tags"].strings();
    tileset.tiles = read_tile_notes(session, definition);

    // The editor's own icons are a tileset whose image no project has.
    const int width = std::max(definition["pxWid"].integer(), 0);
    const int height = std::max(definition["pxHei"].integer(), 0);
    const Value path = definition["relPath"];
    tileset.image = path.text().empty() ? ImageFile{.width = width, .height = height}
                                        : session.image(path, width, height);

    // TileInfo ids were written for the declared size, and count a part of a tile as a whole one.
    const auto across = [&](int pixels) {
        const std::int64_t step = std::int64_t{tileset.tile_width} + tileset.spacing;
        return std::max<std::int64_t>(pixels - std::int64_t{2} * tileset.margin + step - 1, 0) /
               step;
    };
    tileset.columns = static_cast<int>(across(width));
    tileset.tile_count = static_cast<int>(
        std::min<std::int64_t>(across(width) * across(height), without_flags(~Gid{0})));
    return tileset;
}

} // namespace

std::vector<ProjectMap> list_levels(Session& session, const Value& root, Levels& levels) {
    std::vector<ProjectMap> maps;
    add_world(session, levels, maps, root, "");
    for (const Value world : root["worlds"])
        add_world(session, levels, maps, world, world["identifier"].text());
    return maps;
}

Context::Context(Session& shared, const Value& root, const Levels& levels)
    : session(shared), project(root), level_names(levels.names) {
    for (const char* kind : {"layers", "entities"}) {
        for (const Value entry : root["defs"][kind])
            definitions.emplace(entry["uid"].integer(), entry);
    }
}

Value Context::definition(const Value& uid) const {
    const auto found = definitions.find(uid.integer(-1));
    return found == definitions.end() ? uid.nothing() : found->second;
}

std::optional<std::size_t> Context::tileset_index(const Value& uid) const {
    const auto found = tilesets.find(uid.integer(-1));
    if (found == tilesets.end()) return std::nullopt;
    return found->second;
}

std::vector<Tileset> read_tilesets(Context& context) {
    const Value definitions = context.project["defs"]["tilesets"];
    context.session.spend_parts(definitions, definitions.size());
    std::vector<Tileset> tilesets;
    Gid next = 1;
    for (const Value definition : definitions) {
        Tileset tileset =
            within([&] { return "tileset " + quote(definition["identifier"].text()); },
                   [&] { return read_tileset(context.session, definition); });
        tileset.first_gid = next;
        // One number more, which stands for any tile that this tileset does not have.
        next += static_cast<Gid>(tileset.tile_count) + 1;
        if (next != without_flags(next))
            definition.refuse("the tilesets have more tiles than can be numbered");
        context.tilesets.try_emplace(definition["uid"].integer(), tilesets.size());
        tilesets.push_back(std::move(tileset));
    }
    return tilesets;
}

} // namespace ledge::detail::ldtk
