#include "check/things.hpp"

#include "geometry/boxes.hpp"
#include "level/facts/survey.hpp"

#include <algorithm>
#include <iterator>

namespace ledge::detail {

Box extent_of(const Level& level) {
    Box extent = level.bounds();
    for (const LevelObject& object : level.objects()) {
        if (!object.shapes.empty()) extent = around(extent, object.box);
    }
    for (const MovingPlatform& lift : level.moving_platforms())
        extent = around(extent, lift.reach());
    for (const MapLayer& layer : level.map().layers) {
        const TileArea& area = layer.area;
        const Vec2 cell{static_cast<double>(layer.cell_width),
                        static_cast<double>(layer.cell_height)};
        if (layer.kind != LayerKind::tiles) continue;
        extent = around(extent, Box{area.column * cell.x, area.row * cell.y, area.columns * cell.x,
                                    area.rows * cell.y} +
                                    layer.look.offset);
    }
    return common(extent,
                  {-max_coordinate, -max_coordinate, 2 * max_coordinate, 2 * max_coordinate});
}

std::vector<Box> areas_of(const Level& level) {
    const Box extent = extent_of(level);
    const double tile = tile_of(level);
    if (extent.w * extent.h <= 0x1p24 * tile * tile) return {extent};
    // An infinite map may be nearly all empty, and a look costs by its area.
    std::vector<Box> areas;
    for (const LevelObject& object : level.objects()) {
        for (const ShapeId shape : object.shapes) {
            const Box box = level.world.bounds(shape).value_or(Box{});
            if (box.w * box.h <= 0x1p20 * tile * tile) areas.push_back(grown(box, 1));
        }
    }
    for (const MapLayer& layer : level.map().layers) {
        constexpr int last = TileGrid::chunk_size - 1;
        for (const auto& [column, row, cells] :
             (layer.int_values.empty() ? layer.cells : layer.int_grid).chunks()) {
            areas.push_back(
                around(box_of(layer, {column, row}), box_of(layer, {column + last, row + last})));
        }
    }
    return areas;
}

std::vector<Listed> list_parts(const Level& level, Layers layers) {
    std::vector<Part> parts;
    for (const Box& area : areas_of(level))
        std::ranges::copy(level.world.parts_in(area, {layers}), std::back_inserter(parts));
    std::ranges::sort(parts);
    parts.erase(std::ranges::unique(parts).begin(), parts.end());
    std::vector<Listed> listed;
    for (const Part part : parts) {
        const std::optional<Box> box = level.world.bounds(part);
        if (box && level.origin(part).layer) listed.push_back({part, *box});
    }
    return listed;
}

double tile_of(const Level& level) {
    const double tile = std::min(level.map().tile_width, level.map().tile_height);
    return tile < 4 ? std::max(character_at(level, {}).w, 4.0) : tile;
}

Box character_at(const Level& level, Vec2 feet) {
    const Vec2 size = level.view() == View::top
                          ? Vec2{level.top_down().width, level.top_down().height}
                          : Vec2{level.platformer().width, level.platformer().height};
    return {feet.x - size.x / 2, feet.y - size.y, size.x, size.y};
}

} // namespace ledge::detail
