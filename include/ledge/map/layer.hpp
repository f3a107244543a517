// A layer holds tiles, objects or an image, or is a group of the layers that name it as parent.
#pragma once

#include <ledge/map/object.hpp>
#include <ledge/map/tile_grid.hpp>
#include <ledge/map/tileset.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace ledge {

enum class LayerKind : std::uint8_t { tiles, objects, image, group };

enum class LayerBlend : std::uint8_t {
    normal,
    add,
    multiply,
    screen,
    overlay,
    darken,
    lighten,
    color_dodge,
    color_burn,
    hard_light,
    soft_light,
    difference,
    exclusion,
};

/// The order in which a tile layer's cells are drawn, which shows where tiles overlap.
enum class RenderOrder : std::uint8_t { right_down, right_up, left_down, left_up };

/// What a group passes down: offsets add, a hidden group hides, and the rest multiply.
struct LayerLook {
    Vec2 offset;
    Vec2 parallax{1, 1}; ///< 1 moves with the map, 0 stays with the view.
    double opacity = 1;
    Color tint = white_color;
    bool visible = true;

    bool operator==(const LayerLook&) const = default;
};

/// An LDtk tile that no cell can hold: it is stacked on another, off the grid or translucent.
struct LooseTile {
    Vec2 position; ///< Its top-left corner, within the layer.
    Gid gid = 0;
    double opacity = 1;

    bool operator==(const LooseTile&) const = default;
};

/// The meaning of one value of an LDtk IntGrid.
struct IntGridValue {
    std::uint32_t value = 0;
    std::string name;  ///< May be empty.
    std::string group; ///< The name of its group of values, if it has one.
    Color color = white_color;
};

struct MapLayer {
    LayerKind kind = LayerKind::tiles;
    int id = 0;
    std::string name;
    std::string class_name;
    int parent = -1; ///< Its group, as an index into Map::layers.
    LayerLook look;  ///< With all its groups applied: the one to use.
    LayerLook own;   ///< As set on this layer alone.
    LayerBlend blend = LayerBlend::normal;
    Properties properties;
    int line = 0;

    // Tiles.
    int cell_width = 0; ///< The map's tile size; in LDtk each layer has its own.
    int cell_height = 0;
    TileArea area; ///< As declared; on an infinite map, the bounds of its cells.
    TileGrid cells;
    std::vector<LooseTile> loose_tiles; ///< Drawn after the cells, in this order.
    /// An LDtk IntGrid's values. Its `cells` and `loose_tiles` are only the picture of them.
    TileGrid int_grid;
    std::vector<IntGridValue> int_values; ///< Not empty if, and only if, it is an IntGrid.

    // Objects.
    std::vector<MapObject> objects; ///< In file order.
    bool draw_by_y = true;          ///< Else they are drawn in file order.
    std::optional<Color> color;     ///< In which the editor outlines them.

    // An image, with its top-left corner at the offset. An LDtk level's background is one.
    std::optional<ImageFile> image;
    Box image_source; ///< The part of it that is shown.
    Vec2 image_size;  ///< The size at which that part is shown.
    bool repeat_x = false;
    bool repeat_y = false;

    /// LDtk's parallax scaling: the layer is drawn at this size, about Map::parallax_origin. Like
    /// parallax, it changes only the picture, and placement.hpp leaves it out.
    double scale = 1;
};

} // namespace ledge
