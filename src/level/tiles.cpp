#include "level/tiles.hpp"

#include "base/sharing.hpp"

#include <ledge/collision/state.hpp>

#include <algorithm>

namespace ledge::detail {
namespace {

std::optional<Cell> cell_of(const MapLayer& layer, const LooseTile& loose) {
    const Vec2 middle{layer.cell_width / 2.0, layer.cell_height / 2.0};
    return cell_at(layer, loose.position + layer.look.offset + middle);
}

} // namespace

bool can_hold(const Map& map, const CellChange& change) {
    if (change.layer >= map.layers.size()) return false;
    const auto& [index, cell, kind, replaced] = change;
    const MapLayer& layer = map.layers[index];
    const TileArea& area = layer.area;
    const std::int64_t column = std::int64_t{cell.column} - area.column;
    const std::int64_t row = std::int64_t{cell.row} - area.row;
    const bool inside = column >= 0 && column < area.columns && row >= 0 && row < area.rows;
    const auto near = [](int number) {
        return number > -TileGrid::max_index && number < TileGrid::max_index;
    };
    return layer.kind == LayerKind::tiles &&
           (map.infinite ? near(cell.column) && near(cell.row) : inside) &&
           (kind.gid == 0 || map.tile(kind.gid)) &&
           (kind.value == 0 ||
            std::ranges::count(layer.int_values, kind.value, &IntGridValue::value) > 0);
}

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

bool LevelTiles::is_replaced(std::size_t layer, Cell cell) const {
    const auto changed = std::ranges::find(changes_, layer, &ChangedLayer::index);
    return changed != changes_.end() && changed->replaced.at(cell.column, cell.row) != 0;
}

void LevelTiles::set(const Map& loaded, const CellChange& change) {
    const std::size_t layer = change.layer;
    const Cell cell = change.cell;
    const auto count = [&](CellKind kind, std::uint64_t times) {
        if (kind == CellKind{}) return;
        key.for_layers((*grids)[layer].layers_of(kind)) +=
            times * Hash().add(layer).add(cell.column).add(cell.row).add(key_of(kind)).value();
    };
    count(at(loaded, layer, cell), ~std::uint64_t{0});
    count(change.kind, 1);

    const MapLayer& original = loaded.layers[layer];
    auto changed = std::ranges::find(changes_, layer, &ChangedLayer::index);
    if (changed == changes_.end())
        changed = changes_.insert(changed, {layer, original.cells, original.int_grid});
    changed->cells.set(cell.column, cell.row, change.kind.gid);
    changed->int_grid.set(cell.column, cell.row, change.kind.value);
    // LDtk stacks tiles in a cell, and all of them are its picture.
    changed->replaced.set(cell.column, cell.row, change.replaced ? 1 : 0);
    if (!changed_) return;
    if (!change.replaced) changed_->layers[layer].loose_tiles = original.loose_tiles;
    changed->apply_to(*changed_);
}

std::vector<CellChange> LevelTiles::changes_since(const Map& loaded,
                                                  const LevelTiles& earlier) const {
    std::vector<CellChange> changes;
    const auto compare = [&](const LevelTiles& tiles, bool if_restored) {
        for (const ChangedLayer& layer : tiles.changes_) {
            layer.replaced.for_each([&](int column, int row, Gid /*mark*/) {
                const Cell cell{column, row};
                const CellChange now{static_cast<std::uint32_t>(layer.index), cell,
                                     at(loaded, layer.index, cell), is_replaced(layer.index, cell)};
                const bool same = now.replaced == earlier.is_replaced(layer.index, cell) &&
                                  now.kind == earlier.at(loaded, layer.index, cell);
                if (!same && now.replaced != if_restored) changes.push_back(now);
            });
        }
    };
    compare(*this, false);
    compare(earlier, true);
    std::ranges::sort(
        changes, {}, [](const CellChange& change) { return std::pair(change.layer, change.cell); });
    return changes;
}

void CellChange::visit_state(Archive& archive) {
    archive(layer, cell.column, cell.row, kind.gid, kind.value, replaced);
}

void LevelTiles::visit_state(Archive& archive, const Map& loaded) {
    std::vector<CellChange> changes = changes_since(loaded, LevelTiles());
    if (archive.is_loading()) {
        for (const CellChange& change : changes)
            set(loaded, {change.layer, change.cell,
                         LevelTiles().at(loaded, change.layer, change.cell), false});
    }
    for (std::size_t i = 0; i < loaded.layers.size(); ++i) {
        if (loaded.layers[i].kind == LayerKind::tiles)
            archive(archive.is_loading() ? own(grids)[i] : (*grids)[i]);
    }
    archive(changes);
    if (!archive.is_loading()) return;
    for (const CellChange& change : changes)
        if (archive.expect(can_hold(loaded, change))) set(loaded, change);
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
    return std::nullopt;
}

} // namespace ledge::detail
