#include "draw/scenery.hpp"

#include "draw/cell_order.hpp"
#include "draw/nine_slice.hpp"
#include "draw/outlines.hpp"
#include "draw/pixels.hpp"
#include "draw/text.hpp"
#include "image/compose.hpp"

#include <numeric>

namespace ledge::detail {
namespace {

/// The tile that an animated one shows at this moment, with the same flips.
Gid animated(const Map& map, Gid gid, double seconds) {
    const TileRef tile = map.tile(gid);
    if (!tile.tile || tile.tile->animation.empty()) return gid;
    const std::vector<TileFrame>& frames = tile.tile->animation;
    double length = 0;
    for (const TileFrame& frame : frames) length += frame.milliseconds;

    double time = std::max(0.0, seconds * 1000 + 1e-6);
    // As in Tiled, a frame with no duration ends the animation.
    const auto endless = [](const TileFrame& frame) { return frame.milliseconds <= 0; };
    if (std::ranges::none_of(frames, endless)) time = std::fmod(time, length);
    const auto now = std::ranges::find_if(frames, [&](const TileFrame& frame) {
        time -= frame.milliseconds;
        return time < 0 || endless(frame);
    });
    const std::uint32_t id = (now == frames.end() ? frames.back() : *now).tile;
    return (gid - without_flags(gid)) | without_flags(tile.tileset->first_gid + id);
}

/// The size that placement.hpp takes the tile's picture to have.
Box source_of(const TileRef& tile, const MapLayer& layer) {
    if (tile && tile.picture.source.w > 0 && tile.picture.source.h > 0) return tile.picture.source;
    return {0, 0, static_cast<double>(layer.cell_width), static_cast<double>(layer.cell_height)};
}

Box placed_box(const Map& map, const MapLayer& layer, Gid gid, const Placement& placement) {
    const Box source = source_of(map.tile(gid), layer);
    return placement.bounds({0, 0, source.w, source.h});
}

Box drawn_box(const Map& map, const MapLayer& layer, const MapObject& object) {
    if (object.shape == ObjectShape::tile) {
        return placed_box(map, layer, object.gid, place_tile_object(map, layer, object));
    }
    Box box = grown(local_box(map, object), outline_reach);
    if (object.picture) box = around(box, object.picture->target);
    return place_object(layer, object).bounds(box);
}

/// The whole pixels around a box of the map, measured from the layer's offset.
Rect within_layer(const Box& box, const MapLayer& layer) {
    const auto whole = [](double value) { return clamp_to_int(value, -(1 << 29), 1 << 29); };
    const Box own = box + layer.look.offset * -1;
    return Rect{whole(own.x), whole(own.y), whole(own.right()), whole(own.bottom())}.grown(1);
}

BoxTree index_layer(const Map& map, const MapLayer& layer) {
    BoxTree tree;
    std::uint32_t index = 0;
    const auto add = [&](const Box& box) { tree.insert(within_layer(box, layer), index++); };
    if (layer.kind == LayerKind::objects) {
        for (const MapObject& object : layer.objects) add(drawn_box(map, layer, object));
    } else {
        for (const LooseTile& tile : layer.loose_tiles) {
            add(placed_box(map, layer, tile.gid, place_loose_tile(map, layer, tile)));
        }
    }
    return tree;
}

double overhang_of(const Map& map) {
    double most = 0;
    for (const Tileset& tileset : map.tilesets) {
        double side = std::max(tileset.tile_width, tileset.tile_height);
        for (const TileInfo& tile : tileset.tiles) {
            side = std::max({side, tile.source.w, tile.source.h});
        }
        double offset = std::max(std::abs(tileset.tile_offset.x), std::abs(tileset.tile_offset.y));
        // Fitting a small tile to the cell scales its offset up.
        if (tileset.fit_to_grid) offset *= std::max({map.tile_width, map.tile_height, 1});
        most = std::max(most, side + offset);
    }
    return most;
}

/// Gives a quad the layer's look, and keeps it if it is in view.
void emit(const LayerPass& pass, Quad quad, double footing, double opacity = 1) {
    if (!quad.bounds().overlaps(pass.view)) return;
    const MapLayer& layer = pass.layer();
    quad.placement = pass.shown.apply(quad.placement);
    quad.tint = faded(times(quad.tint, layer.look.tint), layer.look.opacity * opacity);
    quad.blend = layer.blend;
    pass.quads->push_back(quad);
    if (pass.footings) pass.footings->push_back(pass.shown.apply(Vec2{0, footing}).y);
}

Box cell_box(const MapLayer& layer, int column, int row) {
    const double width = layer.cell_width;
    const double height = layer.cell_height;
    return Box{column * width, row * height, width, height} + layer.look.offset;
}

void draw_int_grid(const LayerPass& pass) {
    const MapLayer& layer = pass.layer();
    in_render_order(chunks_under(layer.int_grid, pass.view + layer.look.offset * -1, layer),
                    RenderOrder::right_down, [&](int column, int row, std::uint32_t value) {
                        const auto found =
                            std::ranges::find(layer.int_values, value, &IntGridValue::value);
                        if (found == layer.int_values.end()) return;
                        const Box box = cell_box(layer, column, row);
                        emit(pass, box_quad(box, found->color), box.bottom());
                    });
}

/// Which copies of a pattern, `size` long and starting at 0, lie between `low` and `high`.
IndexRange repeats_over(double low, double high, double size, bool repeats) {
    if (!repeats) return {0, 1};
    constexpr int limit = 1 << 29;
    constexpr int most_copies = 1 << 16;
    const int first = clamp_to_int(std::floor(low / size), -limit, limit);
    return {first, clamp_to_int(std::ceil(high / size), first, first + most_copies)};
}

} // namespace

LayerPass::LayerPass(const Map& drawn, std::size_t number, const Box& screen, Vec2 shift,
                     std::vector<Quad>& out)
    : map(&drawn), index(number), quads(&out) {
    const double scale = layer().scale > 0 ? layer().scale : 1;
    shown = {{scale, 0}, {0, scale}, shift + drawn.parallax_origin * (1 - scale)};
    view = {(screen.x - shown.origin.x) / scale, (screen.y - shown.origin.y) / scale,
            screen.w / scale, screen.h / scale};
}

std::optional<Diagnostic> drawing_problem(const Map& map) {
    if (map.orientation == Orientation::orthogonal) return std::nullopt;
    return Diagnostic{map.file, 0,
                      "the map is " + std::string(name_of(map.orientation)) +
                          ", which is not supported: Ledge draws only orthogonal maps"};
}

Scenery::Scenery(const Map& map, Pictures& pictures, int max_image_side)
    : pictures_(map, pictures, max_image_side), overhang_(overhang_of(map)) {
    for (const MapLayer& layer : map.layers) {
        for (std::size_t index = 0; index < layer.objects.size(); ++index) {
            places_.try_emplace(layer.objects[index].id, ObjectPlace{trees_.size(), index});
        }
        trees_.push_back(index_layer(map, layer));
        loose_counts_.push_back(layer.loose_tiles.size());
        bare_.push_back(!layer.int_values.empty() && layer.cells.count() == 0 &&
                        layer.loose_tiles.empty());
    }
}

void Scenery::draw_layer(const LayerPass& pass, std::span<const ObjectChange> changes) const {
    const MapLayer& layer = pass.layer();
    if (!layer.look.visible || pass.index >= trees_.size()) return;
    switch (layer.kind) {
    case LayerKind::tiles:
        if (layer.cell_width <= 0 || layer.cell_height <= 0) return;
        if (bare_[pass.index]) draw_int_grid(pass);
        draw_cells(pass);
        draw_loose_tiles(pass);
        break;
    case LayerKind::objects:
        for (const PlacedObject& placed : objects(pass, changes)) draw_object(pass, placed);
        break;
    case LayerKind::image: draw_image(pass); break;
    case LayerKind::group: break;
    }
}

Quad Scenery::tile_quad(const LayerPass& pass, Gid gid, const Placement& placement) const {
    const TileRef tile = pass.map->tile(gid);
    return pictures_.quad(tile.picture.image, source_of(tile, pass.layer()), placement);
}

std::vector<std::size_t> Scenery::in_view(const LayerPass& pass) const {
    std::vector<std::size_t> found;
    trees_[pass.index].each(Beam(within_layer(pass.view, pass.layer())),
                            [&](std::uint32_t index) { found.push_back(index); });
    std::ranges::sort(found);
    return found;
}

void Scenery::draw_cells(const LayerPass& pass) const {
    const Map& map = *pass.map;
    const MapLayer& layer = pass.layer();
    const double reach = std::max({overhang_, layer.cell_width + 0.0, layer.cell_height + 0.0});
    const Box near = grown(pass.view, reach);

    Gid last = 0;
    Quad at_first_cell;
    const auto visit = [&](int column, int row, Gid gid) {
        const Box cell = cell_box(layer, column, row);
        if (!cell.overlaps(near) || without_flags(gid) == 0) return;
        if (gid != last) {
            const Gid now = animated(map, gid, pass.seconds);
            at_first_cell = tile_quad(pass, now, place_cell(map, layer, 0, 0, now));
            last = gid;
        }
        Quad quad = at_first_cell;
        quad.placement.origin = quad.placement.origin + Vec2{column * cell.w, row * cell.h};
        emit(pass, quad, cell.bottom());
    };
    in_render_order(chunks_under(layer.cells, near + layer.look.offset * -1, layer),
                    map.render_order, visit);
}

void Scenery::draw_loose_tiles(const LayerPass& pass) const {
    const MapLayer& layer = pass.layer();
    // Clearing a cell takes its tiles out of the list, and the tree's numbers no longer hold.
    const bool indexed = layer.loose_tiles.size() == loose_counts_[pass.index];
    std::vector<std::size_t> indices =
        indexed ? in_view(pass) : std::vector<std::size_t>(layer.loose_tiles.size());
    if (!indexed) std::iota(indices.begin(), indices.end(), std::size_t{0});
    for (const std::size_t index : indices) {
        const LooseTile& tile = layer.loose_tiles[index];
        const Quad quad = tile_quad(pass, tile.gid, place_loose_tile(*pass.map, layer, tile));
        emit(pass, quad, quad.bounds().bottom(), tile.opacity);
    }
}

void Scenery::draw_image(const LayerPass& pass) const {
    const MapLayer& layer = pass.layer();
    const Quad pattern = pictures_.pattern(layer, pass.index);
    const Box step = pattern.bounds();
    const bool usable = step.w >= 1 && step.h >= 1;
    if (!usable) return;
    const Box view = pass.view + layer.look.offset * -1;
    const IndexRange across = repeats_over(view.x, view.right(), step.w, layer.repeat_x);
    const IndexRange down = repeats_over(view.y, view.bottom(), step.h, layer.repeat_y);
    for (int row = down.first; row < down.end; ++row) {
        for (int column = across.first; column < across.end; ++column) {
            Quad quad = pattern;
            quad.placement.origin = layer.look.offset + Vec2{column * step.w, row * step.h};
            emit(pass, quad, quad.placement.origin.y + step.h);
        }
    }
}

std::vector<PlacedObject> Scenery::objects(const LayerPass& pass,
                                           std::span<const ObjectChange> changes) const {
    const MapLayer& layer = pass.layer();
    std::vector<PlacedObject> placed;
    const auto add = [&](std::size_t index, Vec2 offset) {
        if (index >= layer.objects.size() || !layer.objects[index].visible) return;
        const MapObject& object = layer.objects[index];
        const double height = pass.map->format == MapFormat::ldtk ? object.size.y : 0;
        const double footing = object.position.y + height + layer.look.offset.y + offset.y;
        if (std::isfinite(footing)) placed.push_back({index, offset, footing});
    };
    std::vector<std::size_t> changed;
    for (const ObjectChange& change : changes) {
        const auto place = places_.find(change.id);
        if (place == places_.end() || place->second.layer != pass.index) continue;
        changed.push_back(place->second.index);
        if (!change.hidden) add(place->second.index, change.offset);
    }
    std::ranges::sort(changed);
    for (const std::size_t index : in_view(pass)) {
        if (!std::ranges::binary_search(changed, index)) add(index, {});
    }
    std::ranges::sort(placed, {}, [&](const PlacedObject& object) {
        return std::pair(layer.draw_by_y ? object.footing : 0, object.index);
    });
    return placed;
}

bool Scenery::draw_object(const LayerPass& pass, const PlacedObject& placed) const {
    const Map& map = *pass.map;
    const MapLayer& layer = pass.layer();
    const MapObject& object = layer.objects[placed.index];
    const auto add = [&](Quad quad) {
        quad.placement.origin = quad.placement.origin + placed.offset;
        emit(pass, quad, placed.footing, object.opacity);
    };

    if (object.shape == ObjectShape::tile) {
        // All that place_tile_object reads, without the cost of copying names and properties.
        const MapObject now{.shape = object.shape,
                            .position = object.position,
                            .size = object.size,
                            .rotation = object.rotation,
                            .gid = animated(map, object.gid, pass.seconds)};
        add(tile_quad(pass, now.gid, place_tile_object(map, layer, now)));
        return true;
    }
    if (object.text) {
        for (const Quad& quad :
             text_quads(*object.text, object.size, place_object(layer, object))) {
            add(quad);
        }
        return true;
    }
    if (!object.picture) return false;
    const auto tileset = static_cast<std::size_t>(object.picture->tileset);
    if (tileset >= map.tilesets.size()) return false;
    const std::optional<ImageFile>& image = map.tilesets[tileset].image;
    const EntityPicture& picture = *object.picture;
    const Placement placement = place_object(layer, object);
    const auto add_part = [&](const Box& source, const Box& target) {
        add(pictures_.quad(image ? &*image : nullptr, source,
                           placement.apply(picture_quad({}, source, target).placement)));
    };
    if (picture.repeats) {
        const Box view = place_object({.rotation = -object.rotation})
                             .bounds(pass.view + (placement.origin + placed.offset) * -1);
        each_slice(picture.source, picture.target, *picture.repeats, view, add_part);
    } else {
        add_part(picture.source, picture.target);
    }
    return true;
}

} // namespace ledge::detail
