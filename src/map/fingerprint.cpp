#include "map/fingerprint.hpp"

#include <ledge/base/hash.hpp>

namespace ledge::detail {
namespace {

class Fingerprint {
public:
    explicit Fingerprint(const Map& map) {
        hash_.add(map.tile_width).add(map.tile_height).add(map.infinite);
        add(Vec2{map.bounds.x, map.bounds.y});
        add(Vec2{map.bounds.w, map.bounds.h});
        add(map.properties);
        add_all(map.tilesets);
        add_all(map.layers);
    }

    [[nodiscard]] std::uint64_t value() const { return hash_.value(); }

private:
    void add_all(const auto& items) {
        hash_.add(items.size());
        for (const auto& item : items) add(item);
    }

    void add(Vec2 point) { hash_.add(point.x).add(point.y); }

    void add(const std::string& text) {
        for (const char c : text) {
            if (c != '\r') hash_.add(static_cast<unsigned char>(c));
        }
        hash_.add(-1);
    }

    void add(const Properties& properties) { add_all(properties.items); }

    void add(const Property& property) {
        add(property.name);
        // A path has the map's own folder in it.
        const bool is_path = property.type == PropertyType::file;
        add(property.text.substr(is_path ? property.text.rfind('/') + 1 : 0));
        hash_.add(property.number);
        add(property.members);
    }

    void add(const MapObject& object) {
        hash_.add(object.id).add(static_cast<int>(object.shape)).add(object.gid);
        hash_.add(object.rotation);
        add(object.name);
        add(object.class_name);
        add(object.position);
        add(object.size);
        add_all(object.points);
        add_all(object.tags);
        add(object.properties);
    }

    void add(const TileInfo& tile) {
        hash_.add(tile.id);
        add(tile.class_name);
        add(tile.properties);
        add_all(tile.tags);
        add_all(tile.shapes);
    }

    void add(const Tileset& tileset) {
        hash_.add(tileset.first_gid).add(tileset.tile_width).add(tileset.tile_height);
        add(tileset.name);
        add(tileset.tile_offset);
        add(tileset.properties);
        add_all(tileset.tiles);
    }

    void add(const TileGrid& grid) {
        hash_.add(grid.count());
        grid.for_each([&](int column, int row, Gid gid) { hash_.add(column).add(row).add(gid); });
    }

    void add(const LooseTile& tile) {
        add(tile.position);
        hash_.add(tile.gid);
    }

    void add(const IntGridValue& value) {
        hash_.add(value.value);
        add(value.name);
    }

    void add(const MapLayer& layer) {
        hash_.add(layer.parent).add(layer.cell_width).add(layer.cell_height);
        add(layer.name);
        add(layer.class_name);
        add(layer.look.offset);
        add(layer.look.parallax);
        add(layer.properties);
        add(layer.cells);
        add(layer.int_grid);
        add_all(layer.loose_tiles);
        add_all(layer.int_values);
        add_all(layer.objects);
    }

    Hash hash_;
};

} // namespace

std::uint64_t fingerprint_of(const Map& map) {
    return Fingerprint(map).value();
}

} // namespace ledge::detail
