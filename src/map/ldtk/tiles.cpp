#include "map/ldtk/readers.hpp"
#include "map/text.hpp"
#include "map/tile_grid_builder.hpp"

#include <algorithm>
#include <cmath>

namespace ledge::detail::ldtk {
namespace {

std::vector<IntGridValue> read_int_values(Session& session, const Value& definition) {
    std::map<int, std::string_view> groups;
    for (const Value group : definition["intGridValuesGroups"])
        groups[group["uid"].integer()] = group["identifier"].text();
    std::vector<IntGridValue> values;
    for (const Value entry : definition["intGridValues"]) {
        // Before LDtk 0.8 a value was its place in the list.
        const int value = entry["value"].integer(static_cast<int>(values.size()) + 1);
        const std::string_view name = entry["identifier"].text();
        const std::string_view group = groups[entry["groupUid"].integer()];
        session.spend_copied(entry.file(), entry.line(),
                             sizeof(IntGridValue) + name.size() + group.size());
        values.push_back({static_cast<std::uint32_t>(value), std::string(name), std::string(group),
                          session.color(entry["color"]).value_or(white_color)});
    }
    if (values.empty()) values.push_back({.value = 1});
    return values;
}

TileGrid read_int_grid(Session& session, const MapLayer& layer, const Value& instance) {
    const TileArea& area = layer.area;
    const std::size_t count =
        static_cast<std::size_t>(area.columns) * static_cast<std::size_t>(area.rows);
    TileGridBuilder builder;
    if (const Value csv = instance["intGridCsv"]) {
        session.decoder().decode(csv, area, builder, "layer " + quote(layer.name));
        return builder.finish();
    }
    // Before LDtk 0.8: a list of the filled cells, with values from 0.
    for (const Value cell : instance["intGrid"]) {
        const int index = cell["coordId"].at_least(0);
        if (static_cast<std::size_t>(index) >= count)
            cell["coordId"].expected("a cell of the layer");
        builder.set(index % area.columns, index / area.columns,
                    static_cast<Gid>(cell["v"].at_least(-1) + 1));
    }
    return builder.finish();
}

Gid gid_of(const Tileset& tileset, const Value& tile) {
    const int flips = tile["f"].integer();
    const Value id = tile["t"];
    double number = id.integer();
    if (!id) {
        const Vec2 source = pair_of(tile["src"]);
        const double step = tileset.tile_width + tileset.spacing;
        number = std::floor((source.x - tileset.margin) / step) +
                 std::floor((source.y - tileset.margin) / step) * tileset.columns;
    }
    if (number < 0 || number > tileset.tile_count) number = tileset.tile_count;
    return (tileset.first_gid + static_cast<Gid>(number)) | ((flips & 1) != 0 ? gid_flip_x : 0) |
           ((flips & 2) != 0 ? gid_flip_y : 0);
}

/// Puts each tile in a cell if the picture stays the same: it fills that cell exactly, and no
/// earlier tile lies on it.
class Stacker {
public:
    Stacker(MapLayer& layer, int tile_size)
        : layer_(layer), fits_(tile_size == layer.cell_width),
          covered_(static_cast<std::size_t>(layer.area.columns) *
                   static_cast<std::size_t>(layer.area.rows)) {}

    void add(const LooseTile& tile) {
        const double x = tile.position.x / layer_.cell_width;
        const double y = tile.position.y / layer_.cell_height;
        const auto column = static_cast<int>(std::floor(x));
        const auto row = static_cast<int>(std::floor(y));
        const bool in_cell =
            cover(column, row) && fits_ && x == column && y == row && tile.opacity == 1;
        if (x != column) cover(column + 1, row);
        if (y != row) cover(column, row + 1);
        if (x != column && y != row) cover(column + 1, row + 1);
        if (in_cell)
            builder_.set(column, row, tile.gid);
        else
            layer_.loose_tiles.push_back(tile);
    }

    Gid finish() {
        layer_.cells = builder_.finish();
        return builder_.highest();
    }

private:
    /// True if the cell is in the layer and was bare.
    bool cover(int column, int row) {
        if (column < 0 || row < 0 || column >= layer_.area.columns || row >= layer_.area.rows)
            return false;
        const std::size_t index =
            static_cast<std::size_t>(row) * static_cast<std::size_t>(layer_.area.columns) +
            static_cast<std::size_t>(column);
        const bool bare = !covered_[index];
        covered_[index] = true;
        return bare;
    }

    MapLayer& layer_;
    bool fits_;
    std::vector<bool> covered_;
    TileGridBuilder builder_;
};

} // namespace

Gid read_tiles(Context& context, const Map& map, MapLayer& layer, const Value& instance) {
    Session& session = context.session;
    const Value definition = context.definition(instance["layerDefUid"]);
    if (instance["__type"].text() == "IntGrid") {
        layer.int_values = read_int_values(session, definition);
        layer.int_grid = read_int_grid(session, layer, instance);
    }
    const bool by_hand = instance["__type"].text() == "Tiles";
    const Value tiles = instance[by_hand ? "gridTiles" : "autoLayerTiles"];
    if (tiles.size() == 0) return 0;
    const auto index = context.tileset_index(instance["__tilesetDefUid"]
                                                 .otherwise(definition["tilesetDefUid"])
                                                 .otherwise(definition["autoTilesetDefUid"]));
    if (!index) {
        session.warn(instance,
                     "layer " + quote(layer.name) + " has tiles but no tileset; they are left out");
        return 0;
    }
    const Tileset& tileset = map.tilesets[*index];
    if (tileset.image && tileset.image->path.empty() && !tileset.image->bytes)
        session.warn(instance, "layer " + quote(layer.name) + " uses tileset " +
                                   quote(tileset.name) +
                                   ", which has no image file; a placeholder is drawn");
    Stacker stacker(layer, tileset.tile_width);
    // The pivot is the point that a tile shares with its cell, and is mirrored with the tile.
    // Only layers of tiles have one.
    const Vec2 pivot =
        by_hand ? Vec2{definition["tilePivotX"].fraction(0), definition["tilePivotY"].fraction(0)}
                : Vec2{};
    const double spare = layer.cell_width - tileset.tile_width;
    for (const Value tile : tiles) {
        const Gid gid = gid_of(tileset, tile);
        const Vec2 share{(gid & gid_flip_x) != 0 ? 1 - pivot.x : pivot.x,
                         (gid & gid_flip_y) != 0 ? 1 - pivot.y : pivot.y};
        stacker.add({pair_of(tile["px"]) + share * spare, gid, tile["a"].fraction(1)});
    }
    return stacker.finish();
}

} // namespace ledge::detail::ldtk
