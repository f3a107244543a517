// A tileset is one image cut into equal tiles (an atlas), or a collection with an image for each
// tile. Within it a tile has an id from 0; within a map, the gid `first_gid + id`.
#pragma once

#include <ledge/map/object.hpp>

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace ledge {

/// A picture that a map uses: found and read, but not decoded.
struct ImageFile {
    /// Where it was found or, if it is missing, expected. Empty if it is embedded in the map.
    std::string path;
    /// The encoded file, shared by all that use it. Null if it is missing: draw a placeholder.
    std::shared_ptr<const std::string> bytes;
    int width = 0; ///< From the file's own header if that can be read, else as the map says.
    int height = 0;
    std::optional<Color> transparent; ///< Pixels of this colour are not drawn.
};

struct TileFrame {
    std::uint32_t tile = 0; ///< An id in the same tileset.
    int milliseconds = 0;

    bool operator==(const TileFrame&) const = default;
};

/// What a tileset says about one of its tiles.
struct TileInfo {
    std::uint32_t id = 0;
    std::string class_name;
    Properties properties;         ///< LDtk's custom data is the property "data".
    std::vector<std::string> tags; ///< LDtk's enum tags.
    std::vector<MapObject> shapes; ///< Collision shapes, in the pixels of its picture.
    std::vector<TileFrame> animation;
    double probability = 1;
    std::optional<ImageFile> image; ///< In a collection.
    Box source;                     ///< The part of that image which is the tile.
};

struct WangColor {
    std::string name;
    std::string class_name;
    Color color = white_color;
    int tile = -1;
    double probability = 1;
    Properties properties;
};

struct WangTile {
    std::uint32_t tile = 0;
    /// Clockwise from the top edge, edges and corners in turn. 0 is none, 1 the first colour.
    std::array<std::uint8_t, 8> colors{};
};

/// Which tiles fit together. The terrains of Tiled before 1.5 are a corner set named "Terrains".
struct WangSet {
    std::string name;
    std::string class_name;
    std::string type; ///< corner, edge or mixed.
    int tile = -1;
    std::vector<WangColor> colors;
    std::vector<WangTile> tiles;
    Properties properties;
};

/// Which point of a tile object its position gives.
enum class Alignment : std::uint8_t {
    top_left,
    top,
    top_right,
    left,
    centre,
    right,
    bottom_left,
    bottom,
    bottom_right,
};

/// Where a tile's pixels are.
struct TilePicture {
    const ImageFile* image = nullptr;
    Box source; ///< It can reach past the image's edge, as in an LDtk tileset's last row.
};

struct Tileset {
    std::string name;
    std::string class_name;
    std::string file; ///< The file that defines it, which may be the map's.
    Gid first_gid = 1;

    int tile_width = 0;
    int tile_height = 0;
    std::optional<ImageFile> image; ///< Of an atlas.
    int margin = 0;
    int spacing = 0;
    int columns = 0;    ///< Of an atlas, by the image's true size.
    int tile_count = 0; ///< Likewise. In a collection, ids have gaps and may exceed it.

    Vec2 tile_offset; ///< Moves every picture, and its shapes with it.
    Alignment object_alignment = Alignment::bottom_left;
    bool fit_to_grid = false;     ///< In a layer, tiles are scaled to the cell.
    bool preserve_aspect = false; ///< A scaled tile keeps its proportions, and is centred.

    std::vector<TileInfo> tiles; ///< Only those with something to say, in order of id.
    std::vector<WangSet> wang_sets;
    std::vector<std::string> tags; ///< LDtk.
    Properties properties;

    /// Null if the tileset says nothing about this tile.
    [[nodiscard]] const TileInfo* find(std::uint32_t id) const;
    /// Nothing if there is no such tile. The image of a tile that exists may still be missing.
    [[nodiscard]] std::optional<TilePicture> picture(std::uint32_t id) const;
};

} // namespace ledge
