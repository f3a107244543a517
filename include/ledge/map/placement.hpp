// Where things are on an orthogonal map. Drawing and collision both ask here, so a tile's shapes
// always lie on its picture. Results have the same bits on every platform.
//
// A tile's own space is the pixels of its picture, from (0, 0) to the size of its source. An
// object's own space has its anchor at (0, 0). Layer and group offsets are included; parallax,
// which depends on the view, is not. A gid that names no tile is placed as a tile of the cell's
// size.
#pragma once

#include <ledge/geometry/box.hpp>
#include <ledge/map/map.hpp>

namespace ledge {

/// An affine map from some space of its own to the map's pixels.
struct Placement {
    Vec2 x_axis{1, 0}; ///< Where a step of one pixel to the right goes.
    Vec2 y_axis{0, 1}; ///< Where a step of one pixel down goes.
    Vec2 origin;       ///< Where (0, 0) goes.

    [[nodiscard]] Vec2 apply(Vec2 point) const;
    /// First `inner`, then this.
    [[nodiscard]] Placement apply(const Placement& inner) const;
    /// The least upright box around a placed box.
    [[nodiscard]] Box bounds(Box box) const;

    bool operator==(const Placement&) const = default;
};

/// The tile `gid` in a cell: flipped, fitted and offset, standing on the cell's bottom-left corner.
/// Between cells only `origin` differs, by whole cells.
[[nodiscard]] Placement place_cell(const Map& map, const MapLayer& layer, int column, int row,
                                   Gid gid);

[[nodiscard]] Placement place_loose_tile(const Map& map, const MapLayer& layer,
                                         const LooseTile& tile);

/// The tile of a tile object: flipped, scaled, aligned, offset and rotated.
[[nodiscard]] Placement place_tile_object(const Map& map, const MapLayer& layer,
                                          const MapObject& object);

/// An object's own space, in which its `points`, its `picture` and its local_box lie.
[[nodiscard]] Placement place_object(const MapLayer& layer, const MapObject& object);

/// The same without a layer. For a tile's collision shape this leads to the tile's space:
/// `place_cell(...).apply(place_object(shape))` leads on to the map.
[[nodiscard]] Placement place_object(const MapObject& object);

/// The box of an object in its own space: from (0, 0) to its size, but aligned for a tile object,
/// and around the points of a polygon or polyline.
[[nodiscard]] Box local_box(const Map& map, const MapObject& object);

} // namespace ledge
