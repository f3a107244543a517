#include "base/sharing.hpp"
#include "level/level_data.hpp"

#include <algorithm>

namespace ledge {
namespace detail {
namespace {

std::optional<Cell> cell_of(const MapLayer& layer, const LooseTile& loose) {
    const Vec2 middle{layer.cell_width / 2.0, layer.cell_height / 2.0};
    return cell_at(layer, loose.position + layer.look.offset + middle);
}

bool can_hold(const Map& map, const MapLayer& layer, Cell cell, CellKind kind) {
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

void LevelTiles::ChangedLayer::apply_to(Map& map) const {
    MapLayer& layer = map.layers[index];
    layer.cells = cells;
    layer.int_grid = int_grid;
    std::erase_if(layer.loose_tiles, [&](const LooseTile& loose) {
        const std::optional<Cell> cell = cell_of(layer, loose);
        return cell && replaced.at(cell->column, cell->row) != 0;
    });
}

LevelTiles::~LevelTiles() {
    if (!changed_) return;
    const std::scoped_lock lock(maps_->making);
    maps_->spare.push_back(changed_);
}

CellKind LevelTiles::at(const Map& loaded, std::size_t layer, Cell cell) const {
    const auto kind_in = [cell](const auto& from) {
        return CellKind{from.cells.at(cell.column, cell.row),
                        from.int_grid.at(cell.column, cell.row)};
    };
    const auto changed = std::ranges::find(changes_, layer, &ChangedLayer::index);
    return changed != changes_.end() ? kind_in(*changed) : kind_in(loaded.layers[layer]);
}

void LevelTiles::set(const Map& loaded, std::size_t layer, Cell cell, CellKind kind) {
    const MapLayer& original = loaded.layers[layer];
    auto changed = std::ranges::find(changes_, layer, &ChangedLayer::index);
    if (changed == changes_.end())
        changed = changes_.insert(changed, {layer, original.cells, original.int_grid});
    changed->cells.set(cell.column, cell.row, kind.gid);
    changed->int_grid.set(cell.column, cell.row, kind.value);
    // LDtk stacks tiles in a cell, and all of them are its picture.
    if (!original.loose_tiles.empty()) changed->replaced.set(cell.column, cell.row, 1);
    if (changed_) changed->apply_to(*changed_);
}

const Map& LevelTiles::map(const Map& loaded) const {
    // NOLINTNEXTLINE(bugprone-return-const-ref-from-parameter): the level keeps it
    if (changes_.empty()) return loaded;
    const std::scoped_lock lock(maps_->making);
    if (changed_) return *changed_;
    if (maps_->spare.empty()) {
        maps_->spare.reserve(maps_->all.size() + 1);
        maps_->spare.push_back(&maps_->all.emplace_back(loaded));
    }
    Map& map = *maps_->spare.back();
    for (std::size_t i = 0; i < loaded.layers.size(); ++i) {
        map.layers[i].cells = loaded.layers[i].cells;
        map.layers[i].int_grid = loaded.layers[i].int_grid;
        map.layers[i].loose_tiles = loaded.layers[i].loose_tiles;
    }
    for (const ChangedLayer& changed : changes_) changed.apply_to(map);
    maps_->spare.pop_back();
    changed_ = &map;
    return map;
}

std::optional<std::size_t> LevelTiles::index_of(const Map& loaded, const MapLayer& layer) const {
    const auto index_in = [&](const Map& map) -> std::optional<std::size_t> {
        for (std::size_t i = 0; i < map.layers.size(); ++i) {
            if (&map.layers[i] == &layer) return i;
        }
        return std::nullopt;
    };
    if (const auto index = index_in(loaded)) return index;
    const std::scoped_lock lock(maps_->making);
    for (const Map& map : maps_->all) {
        if (const auto index = index_in(map)) return index;
    }
    for (std::size_t i = 0; i < loaded.layers.size(); ++i) {
        if (loaded.layers[i].id == layer.id && loaded.layers[i].name == layer.name) return i;
    }
    return std::nullopt;
}

Layers layers_removed_with(const Level& level, Part part) {
    const World& world = level.world;
    const auto layers_of = [&](Part some) {
        return world.surface(some).value_or(Surface{.layers = 0}).layers;
    };
    Layers layers = layers_of(part);
    const Origin from = level.origin(part);
    if (from.object) {
        const LevelObject* whole = level.object(from.object->id);
        return whole && whole->object == from.object ? layers | whole->layers : layers;
    }
    if (part.kind() != Part::Kind::cell) return layers;
    // A layer has a grid for each of the shapes of a tile that differ in their roles.
    for (std::uint32_t i = 0; const Grid* grid = world.grid(GridId{i}); ++i) {
        const Part other(GridId{i}, part.cell());
        if (grid->at(part.cell()) != 0 && level.origin(other).layer == from.layer)
            layers |= layers_of(other);
    }
    return layers;
}

} // namespace detail

const Map& Level::map() const {
    return tiles_->map(data_->map);
}

bool Level::set_tile(const MapLayer& layer, Cell cell, Gid gid, std::uint32_t int_value) {
    const Map& loaded = data_->map;
    const detail::CellKind kind{gid, int_value};
    const std::optional<std::size_t> index = tiles_->index_of(loaded, layer);
    if (!index || !detail::can_hold(loaded, loaded.layers[*index], cell, kind)) return false;
    const MapLayer& cells = loaded.layers[*index];

    detail::LevelTiles& tiles = detail::own(tiles_);
    if (kind != detail::CellKind{} && !(*tiles.grids)[*index].knows(kind)) {
        LevelReport unread;
        detail::Notes notes(unread, {});
        detail::Pictures pictures;
        detail::Workshop shop{loaded, pictures, notes};
        detail::own(tiles.grids)[*index].define(world, shop, data_->plans[*index],
                                                cell_item(loaded, cells, kind, data_->marker));
    }
    if (!(*tiles.grids)[*index].set(world, cell, kind)) return false;
    tiles.set(loaded, *index, cell, kind);

    if (cells.loose_tiles.empty()) return true;
    for (const auto& [shape, origin] : data_->shapes) {
        const std::optional<Box> box = origin.layer == &cells ? world.bounds(shape) : std::nullopt;
        if (box && detail::cell_at(cells, box->centre()) == cell) world.remove_shape(shape);
    }
    return true;
}

bool Level::remove(Part part) {
    const Origin from = origin(part);
    const std::optional<Box> box = world.bounds(part);
    if (!from.layer || !box) return false;
    if (part.kind() == Part::Kind::cell) return set_tile(*from.layer, part.cell(), 0);
    if (!from.object) {
        if (const auto cell = detail::cell_at(*from.layer, box->centre()))
            set_tile(*from.layer, *cell, 0);
    } else if (const LevelObject* whole = object(from.object->id);
               whole && whole->object == from.object) {
        for (const ShapeId shape : whole->shapes) world.remove_shape(shape);
    }
    // Objects in old maps have no ids to be found by.
    world.remove_shape(part.shape());
    return true;
}

} // namespace ledge
