#include "map/neighbours.hpp"
#include "map/paths.hpp"
#include "map/strays.hpp"
#include "map/text.hpp"
#include "map/tiled/readers.hpp"

#include <algorithm>
#include <set>

namespace ledge::detail::tiled {
namespace {

constexpr Gid highest_gid = without_flags(~Gid{0});

Orientation read_orientation(const Value& value) {
    for (const Orientation orientation :
         {Orientation::orthogonal, Orientation::isometric, Orientation::staggered,
          Orientation::hexagonal, Orientation::oblique}) {
        if (value.text("orthogonal") == name_of(orientation)) return orientation;
    }
    value.expected("orthogonal, isometric, staggered, hexagonal or oblique");
}

void read_grid(Map& map, const Value& root) {
    map.tile_width = root["tilewidth"].at_least(1);
    map.tile_height = root["tileheight"].at_least(1);
    map.infinite = root["infinite"].flag();
    map.columns = map.infinite && !root["width"] ? 0 : root["width"].at_least(0);
    map.rows = map.infinite && !root["height"] ? 0 : root["height"].at_least(0);
}

void read_header(Context& context, Map& map, const Value& root) {
    Session& session = context.session;
    map.file = root.file();
    map.name = stem_of(map.file);
    map.class_name = root["class"].text();
    map.orientation = read_orientation(root["orientation"]);
    map.render_order = session.choice<RenderOrder>(
        root["renderorder"], {"right-down", "right-up", "left-down", "left-up"});
    read_grid(map, root);
    map.hex_side = root["hexsidelength"].integer();
    map.stagger_x = session.choice<bool>(root["staggeraxis"], {"y", "x"});
    map.stagger_even = session.choice<bool>(root["staggerindex"], {"odd", "even"});
    map.skew = root.vec2("skewx", "skewy");
    map.background = session.color(root["backgroundcolor"]);
    map.parallax_origin = root.vec2("parallaxoriginx", "parallaxoriginy");
    map.properties = context.classes.read(root);
    context.classes.add_defaults(map.properties, map.class_name, "map", root.line());
}

/// The gid after the last tileset's last tile.
Gid end_of_tilesets(const Map& map) {
    if (map.tilesets.empty()) return 1;
    const Tileset& last = map.tilesets.back();
    const Gid listed = last.tiles.empty() ? 1 : last.tiles.back().id + 1;
    return last.first_gid + std::max(listed, static_cast<Gid>(last.tile_count));
}

/// A tileset whose file is not there. An empty one holds its place until the map has been read.
struct MissingTileset {
    Value source;
    Gid first_gid = 0;
};

std::vector<MissingTileset> read_tilesets(Context& context, Map& map, const Value& entries) {
    std::vector<MissingTileset> missing;
    context.session.spend_parts(entries, entries.size());
    for (const Value entry : entries) {
        const Value first = entry["firstgid"];
        const Gid first_gid = first ? static_cast<Gid>(first.at_least(1)) : end_of_tilesets(map);
        if (first_gid > highest_gid) first.expected("at most " + std::to_string(highest_gid));
        const Value source = entry["source"];
        if (source.text().empty() ||
            context.session.follow_if_there(source, "tileset", "the map uses none of its tiles")) {
            map.tilesets.push_back(read_tileset(context, map, entry));
        } else {
            map.tilesets.emplace_back();
            missing.push_back({source, first_gid});
        }
        map.tilesets.back().first_gid = first_gid;
    }
    // Tilesets with the same first gid stay in file order, so the later one has the tiles.
    std::multimap<Gid, Tileset> sorted;
    for (Tileset& tileset : map.tilesets)
        sorted.emplace(tileset.first_gid, Tileset())->second = std::move(tileset);
    map.tilesets.clear();
    for (auto& [first_gid, tileset] : sorted) map.tilesets.push_back(std::move(tileset));
    return missing;
}

/// Refuses if the map has a tile of one of them, since its shapes and roles would be lost.
void drop_missing_tilesets(Map& map, std::span<const MissingTileset> missing) {
    if (missing.empty()) return;
    const auto is_stand_in = [](const Tileset& tileset) { return tileset.file.empty(); };
    for (const MapLayer& layer : map.layers) {
        const auto check = [&](Gid gid) {
            const auto after =
                std::ranges::upper_bound(map.tilesets, without_flags(gid), {}, &Tileset::first_gid);
            if (after == map.tilesets.begin() || !is_stand_in(after[-1])) return;
            const Value& source =
                std::ranges::find(missing, after[-1].first_gid, &MissingTileset::first_gid)->source;
            source.refuse("tileset " + quote(path_of(source)) + " is missing, and layer " +
                          quote(layer.name) + " uses it");
        };
        layer.cells.for_each([&](int /*column*/, int /*row*/, Gid gid) { check(gid); });
        for (const MapObject& object : layer.objects) check(object.gid);
    }
    std::erase_if(map.tilesets, is_stand_in);
}

/// Gives templates' tiles their numbers in the map, and adds the tilesets that it does not list.
class TemplateTiles {
public:
    /// An added tileset starts above `highest_used`, so that it cannot claim a stray tile.
    TemplateTiles(Context& context, Map& map, Gid highest_used)
        : context_(context), map_(map), highest_used_(highest_used) {
        for (const Tileset& tileset : map.tilesets)
            first_gids_.try_emplace(tileset.file, tileset.first_gid);
    }

    Gid translate(const Value& entry, Gid gid) {
        const Gid own_first = entry["firstgid"] ? entry["firstgid"].gid() : 1;
        if (entry["source"].text().empty() || without_flags(gid) < own_first)
            entry.refuse("the template has a tile, but no tileset file that holds it");
        const Gid number = first_gid_of(entry) + (without_flags(gid) - own_first);
        if (number > highest_gid)
            entry.refuse("the map has no tile numbers left for this template's tileset");
        return number | (gid & ~highest_gid);
    }

private:
    Gid first_gid_of(const Value& entry) {
        const auto [known, is_new] = first_gids_.try_emplace(path_of(entry["source"]), 0);
        if (!is_new) return known->second;
        Tileset tileset = read_tileset(context_, map_, entry);
        // It may have been found at another path, which the map does list.
        if (const Gid listed = first_gids_[tileset.file]; listed != 0)
            return known->second = listed;

        const Gid above_strays = highest_used_ < highest_gid / 2 ? highest_used_ + 1 : 1;
        tileset.first_gid =
            std::min(std::max(end_of_tilesets(map_), above_strays), highest_gid + 1);
        known->second = first_gids_[tileset.file] = tileset.first_gid;
        map_.tilesets.push_back(std::move(tileset));
        return known->second;
    }

    Context& context_;
    Map& map_;
    Gid highest_used_;
    std::map<std::string, Gid> first_gids_;
};

void read_objects(Context& context, Map& map, const std::vector<ReadLayer>& layers) {
    Gid highest = 0;
    for (const ReadLayer& layer : layers) {
        highest = std::max(highest, layer.highest);
        for (const Value object : layer.value["objects"])
            highest = std::max(highest, without_flags(object["gid"].gid()));
    }
    TemplateTiles tiles(context, map, highest);
    const GidTranslator translate = [&](const Value& entry, Gid gid) {
        return tiles.translate(entry, gid);
    };
    for (std::size_t i = 0; i < layers.size(); ++i) {
        if (map.layers[i].kind != LayerKind::objects) continue;
        const Value values = layers[i].value["objects"];
        map.layers[i].objects.reserve(values.size());
        for (const Value value : values)
            map.layers[i].objects.push_back(context.objects.read(value, translate));
    }
}

void number_objects(Session& session, Map& map) {
    std::set<int> taken;
    std::vector<MapObject*> unnumbered;
    for (MapLayer& layer : map.layers) {
        for (MapObject& object : layer.objects) {
            if (object.id > 0 && taken.insert(object.id).second) continue;
            if (object.id > 0)
                session.warn({map.file, object.line,
                              "a second object has the id " + std::to_string(object.id) +
                                  ", and was given another"});
            unnumbered.push_back(&object);
        }
    }
    int last = taken.empty() ? 0 : *taken.rbegin();
    for (MapObject* object : unnumbered) object->id = ++last;
}

void inherit_from_tile(Context& context, const Map& map, MapObject& object) {
    const TileRef tile = map.tile(object.gid);
    if (object.size.x == 0) object.size.x = tile ? tile.picture.source.w : map.tile_width;
    if (object.size.y == 0) object.size.y = tile ? tile.picture.source.h : map.tile_height;
    if (!tile.tile) return;
    if (object.class_name.empty()) {
        context.session.spend_copied(map.file, object.line, tile.tile->class_name.size());
        object.class_name = tile.tile->class_name;
    }
    context.classes.inherit(object.properties, tile.tile->properties, object.line);
}

/// Tiles get their defaults last: an object of another class than its tile's must not have them.
void inherit(Context& context, Map& map) {
    Classes& classes = context.classes;
    for (MapLayer& layer : map.layers) {
        for (MapObject& object : layer.objects) {
            if (object.gid != 0) inherit_from_tile(context, map, object);
            classes.add_defaults(object.properties, object.class_name, "object", object.line);
        }
    }
    for (Tileset& tileset : map.tilesets) {
        classes.add_defaults(tileset.properties, tileset.class_name, "tileset", 0);
        for (TileInfo& tile : tileset.tiles) {
            classes.add_defaults(tile.properties, tile.class_name, "tile", 0);
            for (MapObject& shape : tile.shapes)
                classes.add_defaults(shape.properties, shape.class_name, "object", 0);
        }
    }
}

Box bounds_of(const Map& map) {
    TileArea all = map.infinite ? TileArea{} : TileArea{0, 0, map.columns, map.rows};
    for (const MapLayer& layer : map.layers) {
        const TileArea& area = layer.area;
        if (!map.infinite || area.columns == 0) continue;
        if (all.columns == 0) all = area;
        const int right = std::max(all.column + all.columns, area.column + area.columns);
        const int bottom = std::max(all.row + all.rows, area.row + area.rows);
        all.column = std::min(all.column, area.column);
        all.row = std::min(all.row, area.row);
        all.columns = right - all.column;
        all.rows = bottom - all.row;
    }
    const double width = map.tile_width;
    const double height = map.tile_height;
    return {all.column * width, all.row * height, all.columns * width, all.rows * height};
}

} // namespace

Box declared_box(const Value& root) {
    const Vec2 cells = root.vec2("width", "height");
    const Vec2 tile = root.vec2("tilewidth", "tileheight");
    return {0, 0, cells.x * tile.x, cells.y * tile.y};
}

Box read_extent(Session& session, const Value& root) {
    Context context(session, root.file());
    Map map;
    read_grid(map, root);
    if (map.infinite) read_cells_alone(context, map, root);
    map.bounds = bounds_of(map);
    // With no cells, it is made of objects, and a level takes the declared size too.
    return map.bounds.w > 0 ? editor_extent(map) : declared_box(root);
}

Map read_map(Session& session, const Value& root) {
    Context context(session, root.file());
    Map map;
    within([] { return std::string("the map"); }, [&] { read_header(context, map, root); });
    const std::vector<MissingTileset> missing = read_tilesets(context, map, root["tilesets"]);
    const std::vector<ReadLayer> layers = read_layers(context, map, root);
    read_objects(context, map, layers);
    drop_missing_tilesets(map, missing);
    number_objects(session, map);
    inherit(context, map);
    map.bounds = bounds_of(map);
    for (std::size_t i = 0; i < layers.size(); ++i)
        warn_of_stray_tiles(session, map, map.layers[i], layers[i].highest);
    return map;
}

} // namespace ledge::detail::tiled
