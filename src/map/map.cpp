#include <ledge/map/map.hpp>

#include <algorithm>
#include <utility>

namespace ledge {
namespace {

template <class Matches>
const MapObject* first_object(const Map& map, const Matches& matches) {
    for (const MapLayer& layer : map.layers) {
        const auto found = std::ranges::find_if(layer.objects, matches);
        if (found != layer.objects.end()) return &*found;
    }
    return nullptr;
}

} // namespace

std::string_view name_of(Orientation orientation) {
    switch (orientation) {
    case Orientation::orthogonal: return "orthogonal";
    case Orientation::isometric: return "isometric";
    case Orientation::staggered: return "staggered";
    case Orientation::hexagonal: return "hexagonal";
    case Orientation::oblique: return "oblique";
    }
    return "";
}

const TileInfo* Tileset::find(std::uint32_t id) const {
    const auto found = std::ranges::lower_bound(tiles, id, {}, &TileInfo::id);
    return found != tiles.end() && found->id == id ? &*found : nullptr;
}

std::optional<TilePicture> Tileset::picture(std::uint32_t id) const {
    if (!image) {
        const TileInfo* tile = find(id);
        if (!tile || !tile->image) return std::nullopt;
        return TilePicture{&*tile->image, tile->source};
    }
    const double width = tile_width;
    const double height = tile_height;
    // Without the image or its size, any id may be a tile.
    if (columns <= 0 && image->width == 0) return TilePicture{&*image, {0, 0, width, height}};
    if (columns <= 0 || std::cmp_greater_equal(id, tile_count)) return std::nullopt;
    const int column = static_cast<int>(id) % columns;
    const int row = static_cast<int>(id) / columns;
    return TilePicture{
        &*image,
        {margin + column * (width + spacing), margin + row * (height + spacing), width, height}};
}

TileRef Map::tile(Gid gid) const {
    const Gid number = without_flags(gid);
    const auto after = std::ranges::upper_bound(tilesets, number, {}, &Tileset::first_gid);
    if (number == 0 || after == tilesets.begin()) return {};
    const Tileset& tileset = *std::prev(after);
    const std::uint32_t id = number - tileset.first_gid;
    const auto picture = tileset.picture(id);
    if (!picture) return {};
    return {&tileset, id, tileset.find(id), *picture};
}

const MapLayer* Map::find_layer(std::string_view layer_name) const {
    const auto found = std::ranges::find(layers, layer_name, &MapLayer::name);
    return found == layers.end() ? nullptr : &*found;
}

MapLayer* Map::find_layer(std::string_view layer_name) {
    return const_cast<MapLayer*>(std::as_const(*this).find_layer(layer_name));
}

const MapObject* Map::find_object(int id) const {
    return first_object(*this, [id](const MapObject& object) { return object.id == id; });
}

const MapObject* Map::find_object(std::string_view object_name) const {
    return first_object(*this, [&](const MapObject& object) { return object.name == object_name; });
}

} // namespace ledge
