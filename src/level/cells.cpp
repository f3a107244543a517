#include "level/cells.hpp"

#include "level/names.hpp"

#include <algorithm>

namespace ledge::detail {

void LayerGrids::define(World& world, Workshop& shop, const LayerPlan& plan,
                        const LayerItem& cells) {
    const auto [entry, added] = kinds_.try_emplace(key_of(cells.kind));
    if (!added) return;
    Definition& definition = entry->second;
    definition.id = static_cast<TileId>(kinds_.size());
    const MapLayer& layer = *cells.subject.layer;
    for (const Tile& tile : colliders_of(shop, plan, cells)) {
        if (definition.grids == grids_.size()) {
            const Box cell = box_of(layer, {});
            Result<Grid> grid = Grid::make({cell.w, cell.h}, {cell.x, cell.y});
            if (!grid) {
                shop.notes.warn(layer.line,
                                describe(layer) + " does not collide: " + grid.error().message);
                return;
            }
            grids_.push_back(world.add_grid(*std::move(grid)));
        }
        if (Grid* grid = world.grid(grids_[definition.grids++])) grid->define(definition.id, tile);
    }
}

TileId LayerGrids::id_in(std::size_t grid, CellKind kind) const {
    const auto found = kinds_.find(key_of(kind));
    return found != kinds_.end() && grid < found->second.grids ? found->second.id : 0;
}

void LayerGrids::fill(World& world, Notes& notes, const MapLayer& layer) const {
    for (std::size_t index = 0; index < grids_.size(); ++index) {
        Grid& grid = *world.grid(grids_[index]);
        CellKind last;
        TileId id = 0;
        for_each_chunk(layer, [&](Cell first, const auto& gids, const auto& values) {
            TileGrid::ChunkCells ids;
            for (std::size_t i = 0; i < ids.size(); ++i) {
                const CellKind kind{gids[i], values[i]};
                if (kind != last) id = id_in(index, kind);
                last = kind;
                ids[i] = id;
            }
            if (grid.fill(std::span<const TileId>(ids), TileGrid::chunk_size, first)) return;
            for (std::size_t i = 0; i < ids.size(); ++i) grid.set(cell_in_chunk(first, i), ids[i]);
            notes.warn(layer.line, describe(layer) + " has cells more than 4,000,000 px from the "
                                                     "origin, which do not collide");
        });
    }
}

bool LayerGrids::set(World& world, Cell cell, CellKind kind) const {
    std::vector<TileId> before;
    for (std::size_t i = 0; i < grids_.size(); ++i) {
        Grid* grid = world.grid(grids_[i]);
        if (!grid) break;
        const TileId old = grid->at(cell);
        if (!grid->set(cell, id_in(i, kind))) break;
        before.push_back(old);
    }
    if (before.size() == grids_.size()) return true;
    for (std::size_t i = 0; i < before.size(); ++i) world.grid(grids_[i])->set(cell, before[i]);
    return false;
}

bool LayerGrids::owns(GridId grid) const {
    return std::ranges::find(grids_, grid) != grids_.end();
}

} // namespace ledge::detail
