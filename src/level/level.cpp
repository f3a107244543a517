#include "base/sharing.hpp"
#include "level/level_data.hpp"

#include <algorithm>

namespace ledge {
namespace {

/// A layer may come from the map as loaded, or from any copy that `set_tile` has made of it.
std::optional<std::size_t> index_of(const MapLayer& layer, const Map& loaded, const Map& current) {
    for (const Map* map : {&loaded, &current}) {
        for (std::size_t i = 0; i < map->layers.size(); ++i) {
            if (&map->layers[i] == &layer) return i;
        }
    }
    for (std::size_t i = 0; i < loaded.layers.size(); ++i) {
        if (loaded.layers[i].id == layer.id && loaded.layers[i].name == layer.name) return i;
    }
    return std::nullopt;
}

bool can_hold(const Map& map, const MapLayer& layer, Cell cell, detail::CellKind kind) {
    const TileArea& area = layer.area;
    const std::int64_t column = std::int64_t{cell.column} - area.column;
    const std::int64_t row = std::int64_t{cell.row} - area.row;
    const bool inside = column >= 0 && column < area.columns && row >= 0 && row < area.rows;
    const auto near = [](int index) {
        return index > -TileGrid::max_index && index < TileGrid::max_index;
    };
    return layer.kind == LayerKind::tiles &&
           (map.infinite ? near(cell.column) && near(cell.row) : inside) &&
           (kind.gid == 0 || map.tile(kind.gid)) &&
           (kind.value == 0 ||
            std::ranges::count(layer.int_values, kind.value, &IntGridValue::value) > 0);
}

} // namespace

const Property* Origin::property(std::string_view name) const {
    return detail::property_of({layer, object, tile}, name);
}

const Map& Level::map() const {
    const std::optional<Map>& edited = tiles_->edited;
    return edited ? *edited : data_->map;
}

const Settings& Level::settings() const {
    return data_->settings;
}

View Level::view() const {
    return data_->view;
}

const PlatformerSettings& Level::platformer() const {
    return data_->platformer;
}

const TopDownSettings& Level::top_down() const {
    return data_->top_down;
}

Box Level::bounds() const {
    return data_->bounds;
}

bool Level::in_pit(const Box& box) const {
    const EdgeSettings& edges = data_->settings.edges;
    const Box& content = data_->content;
    return (edges.bottom == Edge::pit && box.y > content.bottom()) ||
           (edges.top == Edge::pit && box.bottom() < content.y) ||
           (edges.left == Edge::pit && box.right() < content.x) ||
           (edges.right == Edge::pit && box.x > content.right());
}

std::span<const LevelObject> Level::objects() const {
    return data_->objects;
}

const LevelObject* Level::object(int id) const {
    const auto found = data_->objects_by_id.find(id);
    return found == data_->objects_by_id.end() ? nullptr : found->second;
}

const LevelObject* Level::spawn_marker() const {
    return data_->spawn_marker;
}

std::span<const MovingPlatform> Level::moving_platforms() const {
    return data_->moving_platforms;
}

std::span<const Neighbour> Level::neighbours() const {
    return data_->neighbours;
}

const LevelReport& Level::report() const {
    return data_->report;
}

Origin Level::origin(Part part) const {
    const Map& loaded = data_->map;
    if (const auto shape = data_->shapes.find(part.shape()); shape != data_->shapes.end()) {
        const auto [layer, object, gid] = shape->second;
        return {layer, object, gid, loaded.tile(gid), 0, layer == nullptr};
    }
    if (part.kind() != Part::Kind::cell) return {};
    for (std::size_t i = 0; i < loaded.layers.size(); ++i) {
        if (!tiles_->layers[i].owns(part.grid())) continue;
        const MapLayer& now = map().layers[i];
        const auto [column, row] = part.cell();
        const Gid gid = now.cells.at(column, row);
        return {&loaded.layers[i], nullptr, gid, loaded.tile(gid), now.int_grid.at(column, row)};
    }
    return {};
}

bool Level::set_tile(const MapLayer& layer, Cell cell, Gid gid, std::uint32_t int_value) {
    const Map& loaded = data_->map;
    const detail::CellKind kind{gid, int_value};
    const std::optional<std::size_t> index = index_of(layer, loaded, map());
    if (!index || !can_hold(loaded, loaded.layers[*index], cell, kind)) return false;

    detail::LevelTiles& tiles = detail::own(tiles_);
    detail::LayerGrids& grids = tiles.layers[*index];
    if (kind != detail::CellKind{}) {
        LevelReport unread;
        detail::Notes notes(unread, {});
        detail::Pictures pictures;
        detail::Workshop shop{loaded, pictures, notes};
        grids.define(world, shop, data_->plans[*index],
                     cell_thing(loaded, loaded.layers[*index], kind, data_->marker));
    }
    if (!grids.set(world, cell, kind)) return false;

    if (!tiles.edited) tiles.edited = loaded;
    MapLayer& edited = tiles.edited->layers[*index];
    edited.cells.set(cell.column, cell.row, gid);
    edited.int_grid.set(cell.column, cell.row, int_value);
    // LDtk stacks tiles in a cell, and all of them are its picture.
    std::erase_if(edited.loose_tiles, [&](const LooseTile& loose) {
        const Vec2 middle{edited.cell_width / 2.0, edited.cell_height / 2.0};
        const Vec2 point = loose.position + edited.look.offset + middle;
        if (detail::cell_at(edited, point) != cell) return false;
        for (const auto& [shape, origin] : data_->shapes) {
            const std::optional<Box> box =
                origin.layer == &loaded.layers[*index] ? world.bounds(shape) : std::nullopt;
            if (box && detail::cell_at(edited, box->centre()) == cell) world.remove_shape(shape);
        }
        return true;
    });
    return true;
}

} // namespace ledge
