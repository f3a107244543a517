// One model for a Tiled map, in XML or JSON, and for a level of an LDtk project.
//
// It is plain data, and complete: tilesets, templates, defaults and images have been read, and
// nothing refers back to a parser or a file. Lengths are pixels, y down. A copy shares its cells
// and images with the original, and can be changed without affecting it.
#pragma once

#include <ledge/base/result.hpp>
#include <ledge/map/layer.hpp>
#include <ledge/map/tileset.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ledge {

enum class MapFormat : std::uint8_t { tiled, ldtk };

enum class Orientation : std::uint8_t { orthogonal, isometric, staggered, hexagonal, oblique };

/// As Tiled spells it: "orthogonal".
[[nodiscard]] std::string_view name_of(Orientation orientation);

/// What a gid stands for. It points into the map.
struct TileRef {
    const Tileset* tileset = nullptr; ///< Null if the gid is zero or no tileset has such a tile.
    std::uint32_t id = 0;             ///< Within the tileset.
    const TileInfo* tile = nullptr;   ///< Null if the tileset says nothing about it.
    TilePicture picture;              ///< Its `image` is set whenever `tileset` is.

    explicit operator bool() const { return tileset != nullptr; }
};

struct Map {
    std::string file;
    std::string name; ///< The file's name without its ending, or the LDtk level's identifier.
    std::string class_name;
    MapFormat format = MapFormat::tiled;
    Orientation orientation = Orientation::orthogonal;
    RenderOrder render_order = RenderOrder::right_down;

    int tile_width = 0; ///< In LDtk, the grid of the level's first IntGrid or tile layer.
    int tile_height = 0;
    int columns = 0; ///< As declared. On an infinite map they mean nothing: see `bounds`.
    int rows = 0;
    bool infinite = false;
    /// Of an orthogonal map, in pixels and without layer offsets. On an infinite map, the least
    /// box around the cells that were loaded.
    Box bounds;

    int hex_side = 0;          ///< Hexagonal maps.
    bool stagger_x = false;    ///< Staggered and hexagonal: columns are shifted, not rows.
    bool stagger_even = false; ///< Likewise: the even ones are.
    Vec2 skew;                 ///< Oblique: pixels of shift for each row (x) and column (y).

    std::optional<Color> background;
    Vec2 parallax_origin;
    Properties properties;

    std::vector<Tileset> tilesets; ///< In order of first_gid.
    /// From back to front, each group just before its members. That is Tiled's file order, and
    /// the reverse of LDtk's.
    std::vector<MapLayer> layers;

    std::vector<Diagnostic> warnings;
    std::vector<std::string> files; ///< All that were read for it, each once, the map's first.

    /// The flags of the gid are ignored.
    [[nodiscard]] TileRef tile(Gid gid) const;
    /// The first of that name, or null.
    [[nodiscard]] const MapLayer* find_layer(std::string_view layer_name) const;
    [[nodiscard]] MapLayer* find_layer(std::string_view layer_name);
    /// Null if there is none. Both search every object.
    [[nodiscard]] const MapObject* find_object(int id) const;
    [[nodiscard]] const MapObject* find_object(std::string_view object_name) const;
};

} // namespace ledge
