#include "map/paths.hpp"
#include "map/text.hpp"
#include "map/tiled/readers.hpp"

#include <algorithm>
#include <cmath>

namespace ledge::detail::tiled {
namespace {

constexpr std::int64_t most_tiles = without_flags(~Gid{0});

int count_across(int image, int tile, const Tileset& tileset) {
    const std::int64_t room = std::int64_t{image} - tileset.margin + tileset.spacing;
    return static_cast<int>(std::max<std::int64_t>(room, 0) / (tile + tileset.spacing));
}

/// As in Tiled, the image decides. The declared counts serve only when there is no image to see.
void cut_atlas(Tileset& tileset, const ImageFile& image, const Value& value) {
    tileset.columns = count_across(image.width, tileset.tile_width, tileset);
    const std::int64_t rows = count_across(image.height, tileset.tile_height, tileset);
    tileset.tile_count = static_cast<int>(std::min(rows * tileset.columns, most_tiles));
    const int columns = value["columns"].integer();
    const int count = value["tilecount"].integer();
    if ((!image.bytes || image.width == 0) && columns > 0 && count > 0) {
        tileset.columns = columns;
        tileset.tile_count = count;
    }
}

TileInfo read_tile(Context& context, const Value& value, const Tileset& tileset) {
    TileInfo tile;
    tile.id = id_of_tile(value);
    tile.class_name = class_of(value);
    tile.properties = context.classes.read(value);
    tile.probability = value["probability"].number(1);
    for (const Value frame : value["animation"])
        tile.animation.push_back({static_cast<std::uint32_t>(frame["tileid"].at_least(0)),
                                  std::max(frame["duration"].integer(), 0)});

    const Value group = value["objectgroup"];
    // Before Tiled 1.1 the group could have properties, which it now moves to the tile.
    context.classes.inherit(tile.properties, context.classes.read(group), group.line());
    context.session.spend_objects(group, group["objects"].size());
    for (const Value shape : group["objects"])
        tile.shapes.push_back(context.objects.read(shape, nullptr));

    if (!tileset.image) tile.image = read_image(context.session, value);
    if (tile.image) {
        const bool known = tile.image->width > 0;
        const Vec2 whole{static_cast<double>(known ? tile.image->width : tileset.tile_width),
                         static_cast<double>(known ? tile.image->height : tileset.tile_height)};
        const Vec2 corner = value.vec2("x", "y");
        const Vec2 size = value.vec2("width", "height");
        tile.source = size.x > 0 && size.y > 0 ? Box{corner.x, corner.y, size.x, size.y}
                                               : Box{0, 0, whole.x, whole.y};
    }
    return tile;
}

std::vector<TileInfo> read_tiles(Context& context, const Value& value, const Tileset& tileset) {
    std::map<std::uint32_t, TileInfo> by_id;
    for (const Value entry : value["tiles"]) {
        TileInfo tile = read_tile(context, entry, tileset);
        by_id[tile.id] = std::move(tile);
    }
    // JSON from before Tiled 1.2 keeps the tiles' properties apart.
    std::map<std::string_view, Value> types;
    for (const Value entry : value["tilepropertytypes"]) types.emplace(entry.key(), entry);
    for (const Value entry : value["tileproperties"]) {
        const std::uint32_t id = id_of_tile(entry);
        const auto typed = types.find(entry.key());
        Properties own = context.classes.read_keyed(entry, typed == types.end() ? entry.nothing()
                                                                                : typed->second);
        TileInfo& tile = by_id[id];
        context.classes.inherit(own, tile.properties, entry.line());
        tile.id = id;
        tile.properties = std::move(own);
    }
    std::vector<TileInfo> tiles;
    tiles.reserve(by_id.size());
    for (auto& [id, tile] : by_id) tiles.push_back(std::move(tile));
    return tiles;
}

void check_animations(Session& session, const Tileset& tileset, const Value& place) {
    for (const TileInfo& tile : tileset.tiles) {
        const auto stray = std::ranges::find_if(
            tile.animation, [&](const TileFrame& frame) { return !tileset.picture(frame.tile); });
        if (stray != tile.animation.end())
            session.warn(place, "the animation of tile " + std::to_string(tile.id) +
                                    " shows tile " + std::to_string(stray->tile) +
                                    ", which tileset " + quote(tileset.name) + " does not have");
    }
}

void read_definition(Context& context, Tileset& tileset, const Value& value) {
    Session& session = context.session;
    tileset.file = value.file();
    tileset.class_name = value["class"].text();
    tileset.properties = context.classes.read(value);
    tileset.image = read_image(session, value);
    // A collection's tile size is only that of its largest image, and may be zero.
    const int least = tileset.image ? 1 : 0;
    if (value["tilewidth"]) tileset.tile_width = value["tilewidth"].at_least(least);
    if (value["tileheight"]) tileset.tile_height = value["tileheight"].at_least(least);
    if (value["margin"]) tileset.margin = value["margin"].at_least(0);
    if (value["spacing"]) tileset.spacing = value["spacing"].at_least(0);
    tileset.tile_offset = value["tileoffset"].vec2("x", "y");
    tileset.fit_to_grid = session.choice<bool>(value["tilerendersize"], {"tile", "grid"});
    tileset.preserve_aspect =
        session.choice<bool>(value["fillmode"], {"stretch", "preserve-aspect-fit"});
    const int alignment = session.choice<int>(
        value["objectalignment"], {"unspecified", "topleft", "top", "topright", "left", "center",
                                   "right", "bottomleft", "bottom", "bottomright"});
    if (alignment > 0) tileset.object_alignment = static_cast<Alignment>(alignment - 1);

    tileset.tiles = read_tiles(context, value, tileset);
    tileset.wang_sets = read_wang_sets(context, value);
    if (tileset.image)
        cut_atlas(tileset, *tileset.image, value);
    else
        tileset.tile_count = static_cast<int>(tileset.tiles.size());
    check_animations(session, tileset, value);
}

} // namespace

std::uint32_t id_of_tile(const Value& tile) {
    const double id =
        tile.key().empty() ? tile["id"].at_least(0) : parse_number(tile.key()).value_or(-1);
    if (id < 0 || id >= most_tiles || id != std::floor(id))
        tile.refuse("a tile's id is " + quote(tile.key().empty() ? tile["id"].text() : tile.key()) +
                    ", expected a whole number below " + std::to_string(most_tiles));
    return static_cast<std::uint32_t>(id);
}

std::optional<ImageFile> read_image(Session& session, const Value& owner) {
    const Value source = owner["image"];
    const Value embedded = owner["imagedata"];
    if (source.text().empty() && embedded.text().empty()) return std::nullopt;
    const int width = owner["imagewidth"].integer();
    const int height = owner["imageheight"].integer();
    ImageFile image = source.text().empty()
                          ? session.embedded_image(embedded, embedded.text(), width, height)
                          : session.image(source, width, height);
    image.transparent = session.color(owner["transparentcolor"]);
    return image;
}

Tileset read_tileset(Context& context, const Map& map, const Value& entry) {
    Tileset tileset;
    tileset.tile_width = map.tile_width;
    tileset.tile_height = map.tile_height;
    if (map.orientation == Orientation::isometric) tileset.object_alignment = Alignment::bottom;

    Value value = entry;
    if (const Value source = entry["source"]; !source.text().empty()) {
        const Document& file = context.session.follow(source, "tileset");
        context.session.spend_copied(entry.file(), entry.line(), file.size());
        value = file.root();
        if (value.kind() != NodeKind::object || value["type"].text("tileset") != "tileset" ||
            value["layers"] ||
            !value["tilewidth"].otherwise(value["tiles"]).otherwise(value["type"]))
            value.refuse("this is not a tileset, though " + quote(entry.file()) +
                         " uses it as one");
    }
    tileset.name = value["name"].text();
    within([&] { return "tileset " + quote(tileset.name); },
           [&] { read_definition(context, tileset, value); });
    return tileset;
}

} // namespace ledge::detail::tiled
