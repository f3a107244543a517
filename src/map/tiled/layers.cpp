#include "map/text.hpp"
#include "map/tile_grid_builder.hpp"
#include "map/tiled/readers.hpp"

#include <algorithm>

namespace ledge::detail::tiled {
namespace {

std::optional<LayerKind> kind_of(const Value& value) {
    const std::string_view type = value["type"].text();
    if (type == "tilelayer") return LayerKind::tiles;
    if (type == "objectgroup") return LayerKind::objects;
    if (type == "imagelayer") return LayerKind::image;
    if (type == "group") return LayerKind::group;
    return std::nullopt;
}

std::string describe(const MapLayer& layer) {
    return "layer " + quote(layer.name);
}

LayerLook combine(const LayerLook& group, const LayerLook& own) {
    const auto channel = [](int a, int b) {
        return static_cast<std::uint8_t>((a * b + 127) / 255);
    };
    const auto factor = [](double a, double b) {
        return std::clamp(a * b, -largest_number, largest_number);
    };
    return {group.offset + own.offset,
            {factor(group.parallax.x, own.parallax.x), factor(group.parallax.y, own.parallax.y)},
            group.opacity * own.opacity,
            {channel(group.tint.r, own.tint.r), channel(group.tint.g, own.tint.g),
             channel(group.tint.b, own.tint.b), channel(group.tint.a, own.tint.a)},
            group.visible && own.visible};
}

/// Tiled shows no tint unless it starts with "#", so that is what the designer saw.
Color read_tint(Session& session, const Value& value) {
    if (value.text().empty() || value.text().starts_with('#'))
        return session.color(value).value_or(white_color);
    session.warn(value, "the tint " + quote(value.text()) +
                            R"( does not start with "#"; it is ignored, as in Tiled)");
    return white_color;
}

LayerLook read_look(Session& session, const MapLayer& layer, const Value& value) {
    LayerLook look{value.vec2("offsetx", "offsety"), value.vec2("parallaxx", "parallaxy", {1, 1}),
                   value["opacity"].fraction(1), read_tint(session, value["tintcolor"]),
                   value["visible"].flag(true)};
    // Before there were offsets, an image had a position in pixels, and a tile layer one in cells.
    const Vec2 position = value.vec2("x", "y");
    if (layer.kind == LayerKind::image && !value["offsetx"] && !value["offsety"])
        look.offset = position;
    if (layer.kind == LayerKind::tiles)
        look.offset =
            look.offset + Vec2{position.x * layer.cell_width, position.y * layer.cell_height};
    return look;
}

TileArea area_of_chunk(const Value& chunk) {
    return {chunk["x"].integer(), chunk["y"].integer(), chunk["width"].at_least(0),
            chunk["height"].at_least(0)};
}

/// An infinite map's empty layer may have data with nothing in it. So may <data/>.
bool has_plain_data(const Map& map, const Value& value) {
    const Value data = value["data"];
    if (!data) return false;
    const bool bare_element = data.kind() == NodeKind::string && !value["encoding"];
    if (!map.infinite && !value["chunks"] && !bare_element) return true;
    return data.kind() == NodeKind::array ? data.size() > 0 : !trim(data.text()).empty();
}

class LayerReader {
public:
    LayerReader(Context& context, Map& map)
        : context_(context), session_(context.session), map_(map) {}

    /// Every size is checked before the first cell is decoded.
    std::vector<ReadLayer> read(const Value& root) {
        add_layers(root["layers"], -1, 0);
        for (std::size_t i = 0; i < read_.size(); ++i) {
            MapLayer& layer = map_.layers[i];
            if (layer.kind == LayerKind::tiles)
                within([&] { return describe(layer); }, [&] { read_cells(layer, read_[i]); });
        }
        return std::move(read_);
    }

    void read_cells_alone(const Value& values) {
        for (const Value value : values) {
            if (kind_of(value) == LayerKind::group) read_cells_alone(value["layers"]);
            if (kind_of(value) != LayerKind::tiles) continue;
            session_.spend_parts(value, 1);
            MapLayer& layer = map_.layers.emplace_back();
            ReadLayer read{value};
            reserve_cells(layer, value);
            read_cells(layer, read);
        }
    }

private:
    void add_layers(const Value& values, int parent, int depth) {
        for (const Value value : values) {
            const auto kind = kind_of(value);
            MapLayer layer{.kind = kind.value_or(LayerKind::group),
                           .name = value["name"].string(),
                           .parent = parent,
                           .line = value.line()};
            if (!kind) {
                session_.warn(value, describe(layer) + " is of the unknown type " +
                                         quote(value["type"].text()) + ", and was skipped");
                continue;
            }
            session_.spend_parts(value, 1);
            within([&] { return describe(layer); }, [&] { read_layer(layer, value, depth); });
            layer.look =
                parent < 0 ? layer.own
                           : combine(map_.layers[static_cast<std::size_t>(parent)].look, layer.own);
            map_.layers.push_back(std::move(layer));
            read_.push_back({value});
            if (kind == LayerKind::group)
                add_layers(value["layers"], static_cast<int>(read_.size()) - 1, depth + 1);
        }
    }

    void read_layer(MapLayer& layer, const Value& value, int depth) {
        session_.check_depth(value, depth + static_cast<int>(layer.kind == LayerKind::group));
        layer.id = value["id"].integer();
        layer.class_name = value["class"].text();
        layer.cell_width = map_.tile_width;
        layer.cell_height = map_.tile_height;
        layer.own = read_look(session_, layer, value);
        layer.blend = session_.choice<LayerBlend>(
            value["mode"],
            {"normal", "add", "multiply", "screen", "overlay", "darken", "lighten", "color-dodge",
             "color-burn", "hard-light", "soft-light", "difference", "exclusion"});
        layer.properties = context_.classes.read(value);
        context_.classes.add_defaults(layer.properties, layer.class_name, "layer", layer.line);
        switch (layer.kind) {
        case LayerKind::tiles: reserve_cells(layer, value); break;
        case LayerKind::objects:
            session_.spend_objects(value, value["objects"].size());
            layer.draw_by_y = !session_.choice<bool>(value["draworder"], {"topdown", "index"});
            layer.color = session_.color(value["color"]);
            break;
        case LayerKind::image: read_picture(layer, value); break;
        case LayerKind::group: break;
        }
    }

    void read_picture(MapLayer& layer, const Value& value) {
        layer.repeat_x = value["repeatx"].flag();
        layer.repeat_y = value["repeaty"].flag();
        layer.image = read_image(session_, value);
        if (!layer.image) return;
        layer.image_size = {static_cast<double>(layer.image->width),
                            static_cast<double>(layer.image->height)};
        layer.image_source = {0, 0, layer.image_size.x, layer.image_size.y};
    }

    void reserve_cells(MapLayer& layer, const Value& value) {
        layer.area = {0, 0, value["width"] ? value["width"].at_least(0) : map_.columns,
                      value["height"] ? value["height"].at_least(0) : map_.rows};
        if (has_plain_data(map_, value) || (!map_.infinite && !value["chunks"]))
            session_.spend_cells(value, layer.area);
        for (const Value chunk : value["chunks"]) session_.spend_cells(chunk, area_of_chunk(chunk));
    }

    void read_cells(MapLayer& layer, ReadLayer& read) {
        const Value& value = read.value;
        const std::string_view encoding = value["encoding"].text();
        const std::string_view compression = value["compression"].text();
        TileGridBuilder builder;
        const auto add = [&](TileArea area, const Value& data, const std::string& what) {
            session_.decoder().decode(data, area, builder, what, encoding, compression);
        };
        if (has_plain_data(map_, value))
            add(layer.area, value["data"], describe(layer));
        else if (!map_.infinite && !value["chunks"])
            session_.warn(value, describe(layer) + " has no data, and is left empty");
        for (const Value chunk : value["chunks"]) {
            const TileArea area = area_of_chunk(chunk);
            add(area, chunk["data"],
                "the chunk at (" + std::to_string(area.column) + ", " + std::to_string(area.row) +
                    ") of " + describe(layer));
        }
        read.highest = builder.highest();
        layer.cells = builder.finish();
        if (map_.infinite || value["chunks"]) layer.area = layer.cells.bounds();
    }

    Context& context_;
    Session& session_;
    Map& map_;
    std::vector<ReadLayer> read_;
};

} // namespace

std::vector<ReadLayer> read_layers(Context& context, Map& map, const Value& root) {
    return LayerReader(context, map).read(root);
}

void read_cells_alone(Context& context, Map& map, const Value& root) {
    LayerReader(context, map).read_cells_alone(root["layers"]);
}

} // namespace ledge::detail::tiled
