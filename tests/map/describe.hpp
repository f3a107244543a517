// A map as text, without what depends on how its file was written, so that two can be compared.
#pragma once

#include <ledge/map/map.hpp>

#include <locale>
#include <sstream>
#include <string>

namespace ledge::test {

class Description {
public:
    explicit Description(const Map& map) {
        out_.imbue(std::locale::classic());
        out_.precision(12);
        line("map", map.class_name, map.orientation, map.render_order, map.tile_width,
             map.tile_height, map.infinite, map.bounds, map.hex_side, map.stagger_x,
             map.stagger_even, map.skew, map.background, map.parallax_origin, map.properties);
        for (const Tileset& tileset : map.tilesets) add(tileset);
        for (const MapLayer& layer : map.layers) add(layer);
    }

    [[nodiscard]] std::string text() const { return out_.str(); }

private:
    void add(const Tileset& set) {
        line("tileset", set.name, set.class_name, set.first_gid, set.tile_width, set.tile_height,
             set.image, set.margin, set.spacing, set.columns, set.tile_count, set.tile_offset,
             set.object_alignment, set.fit_to_grid, set.preserve_aspect, set.properties);
        for (const TileInfo& tile : set.tiles) {
            line(" tile", tile.id, tile.class_name, tile.probability, tile.image, tile.source,
                 tile.tags, tile.properties);
            for (const TileFrame& frame : tile.animation)
                line("  frame", frame.tile, frame.milliseconds);
            for (const MapObject& shape : tile.shapes) add(shape);
        }
        for (const WangSet& wang : set.wang_sets) {
            line(" wang", wang.name, wang.type, wang.tile, wang.properties);
            for (const WangColor& color : wang.colors)
                line("  color", color.name, color.color, color.tile, color.properties);
            for (const WangTile& tile : wang.tiles)
                line("  tile", tile.tile, std::vector<int>(tile.colors.begin(), tile.colors.end()));
        }
    }

    void add(const MapLayer& layer) {
        const LayerLook& look = layer.look;
        line("layer", layer.name, layer.kind, layer.class_name, layer.parent, look.offset,
             look.parallax, look.opacity, look.tint, look.visible, layer.blend, layer.draw_by_y,
             layer.image, layer.image_source, layer.image_size, layer.repeat_x, layer.repeat_y,
             layer.properties);
        for (const TileGrid* grid : {&layer.cells, &layer.int_grid}) {
            grid->for_each([&](int column, int row, Gid gid) {
                out_ << ' ' << column << ',' << row << '=' << gid;
            });
            if (grid->count() > 0) out_ << '\n';
        }
        for (const LooseTile& tile : layer.loose_tiles)
            line(" loose", tile.position, tile.gid, tile.opacity);
        for (const MapObject& object : layer.objects) add(object);
    }

    void add(const MapObject& object) {
        line("  object", object.id, object.name, object.class_name, object.shape, object.position,
             object.size, object.rotation, object.gid, object.visible, object.opacity,
             object.points, object.properties);
        if (const auto& text = object.text)
            line("   text", text->text, text->font, text->pixel_size, text->color,
                 text->horizontal_align, text->vertical_align, text->wrap, text->bold);
    }

    template <class... Values>
    void line(const char* label, const Values&... values) {
        out_ << label;
        (put(values), ...);
        out_ << '\n';
    }

    template <class Number>
        requires std::is_arithmetic_v<Number> || std::is_enum_v<Number>
    void put(Number number) {
        out_ << ' ' << static_cast<double>(number);
    }
    void put(const std::string& text) { out_ << " \"" << text << '"'; }
    void put(Vec2 v) { put(std::vector{v.x, v.y}); }
    void put(Box b) { put(std::vector{b.x, b.y, b.w, b.h}); }
    void put(Color c) { put(std::vector<int>{c.r, c.g, c.b, c.a}); }
    void put(const Properties& properties) { put(properties.items); }
    void put(const ImageFile& image) {
        put(std::vector{image.width, image.height});
        put(image.bytes ? image.bytes->size() : 0);
        put(image.transparent);
    }
    void put(const Property& property) {
        put(property.name);
        put(property.type);
        if (property.type == PropertyType::real || property.type == PropertyType::integer)
            put(property.number);
        else
            put(property.text.substr(
                property.type == PropertyType::file ? property.text.rfind('/') + 1 : 0));
        if (!property.members.items.empty()) put(property.members);
    }
    template <class T>
    void put(const std::optional<T>& value) {
        if (value) put(*value);
    }
    template <class T>
    void put(const std::vector<T>& values) {
        out_ << " (";
        for (const T& value : values) put(value);
        out_ << " )";
    }

    std::ostringstream out_;
};

inline std::string describe(const Map& map) {
    return Description(map).text();
}

} // namespace ledge::test
