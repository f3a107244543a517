// Saves and loads the cells and the definitions of tiles that have changed.
#include "base/sort.hpp"
#include "collision/saving/saving.hpp"
#include "collision/storage/grid_view.hpp"

namespace ledge::detail {
namespace {

struct SavedTile {
    TileId id = 0;
    Surface surface;
    std::shared_ptr<const ShapeData> shape;

    void visit_state(Archive& archive) {
        archive(id);
        visit_surface(archive, surface);
        if (passed(archive, shape != nullptr)) visit_outline(archive, shape);
    }
};

struct SavedCell {
    Cell cell;
    TileId id = 0;

    void visit_state(Archive& archive) { archive(cell.column, cell.row, id); }
};

struct SavedGrid {
    std::uint32_t index = 0;
    std::optional<Box> first_cell; ///< If it is made anew, and not from the base's.
    std::vector<SavedTile> tiles;
    std::vector<SavedCell> cells;
};

std::uint64_t definition_in(const Grid* grid, std::uint64_t id) {
    const TileEntry* entry = grid ? GridView(*grid).entry(static_cast<TileId>(id)) : nullptr;
    return entry ? entry->hash : 0;
}

/// Edits alone lead from `before` to `now`: it has not been replaced by another grid.
bool follows_from(const Grid& now, const Grid& before) {
    return now.box_of({}) == before.box_of({}) &&
           std::ranges::all_of(GridView(before).data().tiles->entries(), [&](const auto& entry) {
               return entry.value.hash == 0 || definition_in(&now, entry.key) != 0;
           });
}

void add_changed_cells(const Grid& now, const Grid* before, std::vector<SavedCell>& cells) {
    // A cell that has been emptied may lie in a chunk that only `before` still has.
    const auto compare = [&](const Grid& grid, const Grid* other, bool if_gone) {
        const auto visit = [&](Units column, Units row, const CellChunk& chunk) {
            const CellChunk* twin =
                other ? GridView(*other).data().chunks.find(column, row) : nullptr;
            if (twin == &chunk || (if_gone && twin)) return;
            for (std::size_t i = 0; i < chunk.tiles.size(); ++i) {
                if (chunk.tiles[i] == (twin ? twin->tiles[i] : 0)) continue;
                const auto slot = static_cast<Units>(i);
                const Part part = part_of({}, column * CellChunk::side + slot % CellChunk::side,
                                          row * CellChunk::side + slot / CellChunk::side);
                cells.push_back({part.cell(), if_gone ? 0 : chunk.tiles[i]});
            }
        };
        GridView(grid).data().chunks.each(PageTable<CellChunk>::everywhere, visit);
    };
    compare(now, before, false);
    if (before) compare(*before, &now, true);
    sort_items(cells, {}, &SavedCell::cell);
}

SavedGrid changes_of(std::uint32_t index, const Grid& now, const Grid* before) {
    SavedGrid saved{index};
    if (before && !follows_from(now, *before)) before = nullptr;
    if (!before) saved.first_cell = now.box_of({});
    for (const auto& [id, entry] : GridView(now).data().tiles->entries()) {
        if (entry.hash == definition_in(before, id)) continue;
        saved.tiles.push_back({static_cast<TileId>(id), entry.tile.surface});
        if (entry.tile.shape) saved.tiles.back().shape = Access::data(*entry.tile.shape);
    }
    sort_items(saved.tiles, {}, &SavedTile::id);
    add_changed_cells(now, before, saved.cells);
    return saved;
}

bool apply_to(Grid& grid, const SavedGrid& saved) {
    // A tile's new outline may be out of range in a cell that it has since left.
    if (!saved.tiles.empty()) {
        for (const SavedCell& cell : saved.cells) grid.set(cell.cell, 0);
    }
    const auto define = [&](const SavedTile& tile) {
        return grid.define(
            tile.id, {tile.surface,
                      tile.shape ? std::optional(Access::make<Shape>(tile.shape)) : std::nullopt});
    };
    const auto set = [&](const SavedCell& cell) { return grid.set(cell.cell, cell.id); };
    return std::ranges::all_of(saved.tiles, define) && std::ranges::all_of(saved.cells, set);
}

bool apply_to(World& world, const SavedGrid& saved) {
    Grid* grid = world.grid(GridId{saved.index});
    if (!saved.first_cell) return grid != nullptr && apply_to(*grid, saved);
    const Box& cell = *saved.first_cell;
    Result<Grid> fresh = Grid::make({cell.w, cell.h}, {cell.x, cell.y});
    if (!fresh || !apply_to(*fresh, saved)) return false;
    if (!grid) return world.add_grid(*fresh) == GridId{saved.index};
    *grid = *fresh;
    return true;
}

} // namespace

void visit_grids(Archive& archive, World& world, const WorldState& base) {
    std::vector<SavedGrid> changed;
    const std::vector<Grid>& grids = Access::state(world).grids;
    for (std::uint32_t i = 0; i < grids.size() && !archive.is_loading(); ++i) {
        const Grid* before = i < base.grids.size() ? &base.grids[i] : nullptr;
        SavedGrid saved = changes_of(i, grids[i], before);
        if (saved.first_cell || !saved.tiles.empty() || !saved.cells.empty())
            changed.push_back(std::move(saved));
    }
    archive(changed);
    if (!archive.is_loading()) return;
    for (const SavedGrid& saved : changed)
        archive.expect(!archive.has_failed() && apply_to(world, saved));
}

} // namespace ledge::detail
