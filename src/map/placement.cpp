#include <ledge/geometry/angle.hpp>
#include <ledge/map/placement.hpp>

#include <algorithm>
#include <array>
#include <span>

namespace ledge {
namespace {

Box box_around(std::span<const Vec2> points) {
    if (points.empty()) return {};
    Vec2 low = points.front();
    Vec2 high = low;
    for (const Vec2 point : points) {
        low = {std::min(low.x, point.x), std::min(low.y, point.y)};
        high = {std::max(high.x, point.x), std::max(high.y, point.y)};
    }
    return {low.x, low.y, high.x - low.x, high.y - low.y};
}

Vec2 cell_size(const MapLayer& layer) {
    return {static_cast<double>(layer.cell_width), static_cast<double>(layer.cell_height)};
}

Vec2 picture_size(const TileRef& tile, Vec2 otherwise) {
    const Box& source = tile.picture.source;
    return tile && source.w > 0 && source.h > 0 ? Vec2{source.w, source.h} : otherwise;
}

/// Shows a picture of size `picture` in `frame`.
Placement fit(const TileRef& tile, Gid gid, Vec2 picture, Box frame) {
    Vec2 scale{picture.x != 0 ? frame.w / picture.x : 1, picture.y != 0 ? frame.h / picture.y : 1};
    Vec2 shown{frame.w, frame.h};
    if (tile && tile.tileset->preserve_aspect && scale.x != scale.y) {
        if (scale.x < scale.y)
            shown.y = picture.y * scale.x;
        else
            shown.x = picture.x * scale.y;
        scale.x = scale.y = std::min(scale.x, scale.y);
    }
    const Vec2 offset = tile ? tile.tileset->tile_offset : Vec2{};
    Placement placed{
        {scale.x, 0}, {0, scale.y}, {frame.x + offset.x * scale.x, frame.y + offset.y * scale.y}};

    if ((gid & gid_flip_diagonal) != 0) {
        // The frame turns with the picture, and keeps its bottom-left corner.
        placed.x_axis = {0, scale.x};
        placed.y_axis = {scale.y, 0};
        placed.origin.y += frame.h - frame.w;
        std::swap(frame.w, frame.h);
        std::swap(shown.x, shown.y);
    }
    placed.origin = placed.origin + Vec2{(frame.w - shown.x) / 2, (frame.h - shown.y) / 2};
    if ((gid & gid_flip_x) != 0) {
        placed.x_axis.x = 0 - placed.x_axis.x;
        placed.y_axis.x = 0 - placed.y_axis.x;
        placed.origin.x += shown.x;
    }
    if ((gid & gid_flip_y) != 0) {
        placed.x_axis.y = 0 - placed.x_axis.y;
        placed.y_axis.y = 0 - placed.y_axis.y;
        placed.origin.y += shown.y;
    }
    return placed;
}

} // namespace

Vec2 Placement::apply(Vec2 point) const {
    return x_axis * point.x + y_axis * point.y + origin;
}

Placement Placement::apply(const Placement& inner) const {
    const Placement linear{x_axis, y_axis, {}};
    return {linear.apply(inner.x_axis), linear.apply(inner.y_axis), apply(inner.origin)};
}

Box Placement::bounds(Box box) const {
    return box_around(std::array{apply(Vec2{box.x, box.y}), apply(Vec2{box.right(), box.y}),
                                 apply(Vec2{box.x, box.bottom()}),
                                 apply(Vec2{box.right(), box.bottom()})});
}

Placement place_cell(const Map& map, const MapLayer& layer, int column, int row, Gid gid) {
    const TileRef tile = map.tile(gid);
    const Vec2 cell = cell_size(layer);
    const Vec2 picture = picture_size(tile, cell);
    const Vec2 size = tile && tile.tileset->fit_to_grid ? cell : picture;
    Placement placed = fit(tile, gid, picture, {0, cell.y - size.y, size.x, size.y});
    placed.origin = placed.origin + layer.look.offset + Vec2{column * cell.x, row * cell.y};
    return placed;
}

Placement place_loose_tile(const Map& map, const MapLayer& layer, const LooseTile& tile) {
    const TileRef found = map.tile(tile.gid);
    const Vec2 size = picture_size(found, cell_size(layer));
    const Vec2 corner = tile.position + layer.look.offset;
    return fit(found, tile.gid, size, {corner.x, corner.y, size.x, size.y});
}

Placement place_tile_object(const Map& map, const MapLayer& layer, const MapObject& object) {
    const TileRef tile = map.tile(object.gid);
    const Vec2 picture = picture_size(tile, cell_size(layer));
    return place_object(layer, object)
        .apply(fit(tile, object.gid, picture, local_box(map, object)));
}

Placement place_object(const MapObject& object) {
    const Vec2 turn = direction_at(object.rotation);
    return {turn, {0 - turn.y, turn.x}, object.position};
}

Placement place_object(const MapLayer& layer, const MapObject& object) {
    Placement placed = place_object(object);
    placed.origin = placed.origin + layer.look.offset;
    return placed;
}

Box local_box(const Map& map, const MapObject& object) {
    if (object.shape == ObjectShape::polygon || object.shape == ObjectShape::polyline)
        return box_around(object.points);
    if (object.shape != ObjectShape::tile) return {0, 0, object.size.x, object.size.y};
    const TileRef tile = map.tile(object.gid);
    // The nine alignments are numbered as a grid of three by three.
    const auto alignment =
        static_cast<int>(tile ? tile.tileset->object_alignment : Alignment::bottom_left);
    const int across = alignment % 3;
    const int down = alignment / 3;
    return {0 - object.size.x * across / 2, 0 - object.size.y * down / 2, object.size.x,
            object.size.y};
}

} // namespace ledge
