#include "check/things.hpp"

#include "geometry/boxes.hpp"

#include <ledge/collision/debug_draw.hpp>

#include <algorithm>

namespace ledge::detail {
namespace {

class PartCollector final : public DebugDraw {
public:
    void box(const Box& /*box*/, Part part, const Surface& /*surface*/) override {
        parts.push_back(part);
    }
    void line(Vec2 /*from*/, Vec2 /*to*/, Part part, const Surface& /*surface*/) override {
        parts.push_back(part);
    }

    std::vector<Part> parts;
};

} // namespace

Box extent_of(const Level& level) {
    Box extent = level.bounds();
    for (const LevelObject& object : level.objects()) {
        if (!object.shapes.empty()) extent = around(extent, object.box);
    }
    for (const MovingPlatform& lift : level.moving_platforms())
        extent = around(extent, sweep_of(lift));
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

std::vector<Listed> list_parts(const Level& level, Layers layers) {
    PartCollector collector;
    level.world.draw(collector, extent_of(level), layers);
    std::vector<Part>& parts = collector.parts;
    std::ranges::sort(parts);
    parts.erase(std::ranges::unique(parts).begin(), parts.end());
    std::vector<Listed> listed;
    for (const Part part : parts) {
        const std::optional<Box> box = level.world.bounds(part);
        if (box && level.origin(part).layer) listed.push_back({part, *box});
    }
    return listed;
}

Box sweep_of(const MovingPlatform& lift) {
    Box all = lift.object->box;
    for (const Vec2 offset : lift.path) all = around(all, lift.object->box + offset);
    return all;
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
