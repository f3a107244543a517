#include "map/ldtk/readers.hpp"
#include "map/strays.hpp"
#include "map/text.hpp"

#include <algorithm>
#include <cmath>

namespace ledge::detail::ldtk {
namespace {

bool holds_entities(const Value& instance) {
    const std::string_view type = instance["__type"].text();
    if (type != "Entities" && type != "IntGrid" && type != "Tiles" && type != "AutoLayer")
        instance["__type"].expected("a kind of layer: IntGrid, Entities, Tiles or AutoLayer");
    return type == "Entities";
}

std::string describe(const Value& instance) {
    return "layer " + quote(instance["__identifier"].text());
}

/// A level may be stored in a file of its own.
Value body_of(Session& session, const Value& entry) {
    const Value path = entry["externalRelPath"];
    if (entry["layerInstances"] || path.text().empty()) return entry;
    const Value root = session.follow(path, "the level's file").root();
    if (root.kind() != NodeKind::object || !root["layerInstances"])
        root.refuse("this is not an LDtk level: it has no layers");
    return root;
}

/// The grid that a game most likely collides with: the topmost IntGrid's, else any tiles'.
int main_grid(const Context& context, const Value& instances) {
    for (const Value instance : instances) {
        if (instance["__type"].text() == "IntGrid") return instance["__gridSize"].at_least(1);
    }
    for (const Value instance : instances) {
        if (!holds_entities(instance)) return instance["__gridSize"].at_least(1);
    }
    return std::max(context.project["defaultGridSize"].integer(16), 1);
}

/// `level` is the project's entry, since the image's path is from the project's folder.
MapLayer read_background(Context& context, const Value& level) {

    const Value place = level["__bgPos"];
    const Value crop = place["cropRect"];
    MapLayer layer{.kind = LayerKind::image, .name = "Background image", .line = level.line()};
    layer.image_source = {crop.item(0).number(), crop.item(1).number(), crop.item(2).number(),
                          crop.item(3).number()};
    layer.image = context.session.image(level["bgRelPath"], 0, 0);
    const Vec2 scale = pair_of(place["scale"]);
    layer.image_size = {layer.image_source.w * scale.x, layer.image_source.h * scale.y};
    layer.own.offset = pair_of(place["topLeftPx"]);
    layer.repeat_x = layer.repeat_y = level["bgPos"].text() == "Repeat";
    if (!place || layer.repeat_x) {
        layer.image_size = {static_cast<double>(layer.image->width),
                            static_cast<double>(layer.image->height)};
        layer.image_source = {0, 0, layer.image_size.x, layer.image_size.y};
    }
    layer.look = layer.own;
    return layer;
}

/// All but its contents. Their size is checked here, before any of them is read.
MapLayer read_layer(Context& context, const Value& instance) {
    const Value definition = context.definition(instance["layerDefUid"]);
    MapLayer layer;
    layer.kind = holds_entities(instance) ? LayerKind::objects : LayerKind::tiles;
    layer.id = instance["layerDefUid"].integer();
    layer.name = instance["__identifier"].text();
    layer.line = instance.line();
    layer.own.offset = instance.vec2("__pxTotalOffsetX", "__pxTotalOffsetY",
                                     instance.vec2("pxOffsetX", "pxOffsetY"));
    // LDtk's factor is how far the layer follows the view: 0 where Tiled has 1.
    layer.own.parallax = Vec2{1, 1} - definition.vec2("parallaxFactorX", "parallaxFactorY");
    if (definition["parallaxScaling"].flag(true))
        layer.scale = std::max(layer.own.parallax.x, 0.01);
    layer.own.opacity = instance["__opacity"].fraction(1);
    layer.own.visible = instance["visible"].flag(true);
    layer.look = layer.own;
    layer.cell_width = layer.cell_height = instance["__gridSize"].at_least(1);
    layer.draw_by_y = false;
    context.session.spend_parts(instance, 1);
    context.session.spend_objects(instance, instance["entityInstances"].size());
    if (layer.kind == LayerKind::tiles) {
        layer.area = {0, 0, instance["__cWid"].at_least(0), instance["__cHei"].at_least(0)};
        context.session.spend_cells(instance, layer.area);
    }
    return layer;
}

void read_contents(Context& context, const Map& map, MapLayer& layer, const Value& instance,
                   int& last_id) {
    if (layer.kind == LayerKind::tiles) {
        warn_of_stray_tiles(context.session, map, layer, read_tiles(context, map, layer, instance));
        return;
    }
    for (const Value entity : instance["entityInstances"]) {
        layer.objects.push_back(
            within([&] { return "entity " + quote(entity["__identifier"].text()); },
                   [&] { return read_entity(context, map, entity, layer.cell_width); }));
        layer.objects.back().id = ++last_id;
    }
}

void read_layers(Context& context, Map& map, const Value& instances) {
    std::vector<Value> back_to_front;
    for (const Value instance : instances) back_to_front.push_back(instance);
    std::ranges::reverse(back_to_front);

    const std::size_t first = map.layers.size();
    int last_id = 0;
    for (const Value& instance : back_to_front) {
        map.layers.push_back(within([&] { return describe(instance); },
                                    [&] { return read_layer(context, instance); }));
        if (!holds_entities(instance)) continue;
        // Numbered ahead, since a field may refer to a later entity.
        for (const Value entity : instance["entityInstances"])
            context.entity_ids.emplace(entity["iid"].text(), ++last_id);
    }
    context.entity_ids.erase("");
    last_id = 0;
    for (std::size_t i = 0; i < back_to_front.size(); ++i) {
        within(
            [&] { return describe(back_to_front[i]); },
            [&] { read_contents(context, map, map.layers[first + i], back_to_front[i], last_id); });
    }
}

} // namespace

Map read_level(Context& context, const Value& entry) {
    const Value level = body_of(context.session, entry);
    Map map;
    map.file = level.file();
    map.name = entry["identifier"].text();
    map.format = MapFormat::ldtk;
    const int grid = main_grid(context, level["layerInstances"]);
    map.tile_width = map.tile_height = grid;
    map.bounds = {0, 0, static_cast<double>(level["pxWid"].at_least(1)),
                  static_cast<double>(level["pxHei"].at_least(1))};
    map.columns = static_cast<int>(std::ceil(map.bounds.w / grid));
    map.rows = static_cast<int>(std::ceil(map.bounds.h / grid));
    map.parallax_origin = map.bounds.centre();
    map.background = context.session.color(level["__bgColor"]);
    map.tilesets = read_tilesets(context);
    if (!entry["bgRelPath"].text().empty()) {
        map.layers.push_back(read_background(context, entry));
        map.layers.back().cell_width = map.layers.back().cell_height = grid;
    }
    read_layers(context, map, level["layerInstances"]);
    map.properties = read_fields(context, level, grid);
    return map;
}

} // namespace ledge::detail::ldtk
