// Finds the things in a world that a beam touches.
#pragma once

#include "base/visitor.hpp"
#include "collision/grid_view.hpp"
#include "collision/world_state.hpp"

namespace ledge::detail {

/// A `Filter`, with the further choices that only the core needs.
struct Sight {
    Filter filter;
    BodyId self = {};

    /// Leaves out the bodies, and the shapes that are about to move.
    bool still_only = false;
};

inline Part part_of(GridId grid, Units column, Units row) {
    return {grid, Cell{static_cast<std::int32_t>(column), static_cast<std::int32_t>(row)}};
}

inline GridId id_of(const WorldState& world, const Grid& grid) {
    return GridId{static_cast<std::uint32_t>(&grid - world.grids.data())};
}

/// The cell is not empty.
inline Thing placed_tile(const GridView& view, GridId id, Units column, Units row) {
    const Tile& tile = view.entry(view.at(column, row))->tile;
    const Rect cell = view.rect_of(column, row);
    const Part part = part_of(id, column, row);
    if (tile.shape)
        return placed_shape(*Access::data(*tile.shape), cell.corner(), tile.surface, part);
    return {cell, nullptr, {}, blocking_sides(tile.surface), part};
}

template <class Visit>
void scan_patch(const GridView& view, GridId id, const Patch& patch, const Filter& filter,
                const Beam& beam, const Visit& visit) {
    const auto first_cell = [&](CellBits bits) {
        const int bit = std::countr_zero(bits);
        return patch.corner + Point{bit & 7, bit >> 3};
    };
    for (CellBits bits = patch.cells.full; bits != 0; bits &= bits - 1) {
        const auto [column, row] = first_cell(bits);
        const Rect cell = view.rect_of(column, row);
        if (beam.touches(cell))
            visit(Thing{cell, nullptr, {}, all_sides, part_of(id, column, row)});
    }
    for (CellBits bits = patch.cells.shaped; bits != 0; bits &= bits - 1) {
        const auto [column, row] = first_cell(bits);
        const Thing thing = placed_tile(view, id, column, row);
        if ((filter.one_ways || !thing.one_way()) && beam.touches(thing.bounds)) visit(thing);
    }
}

/// For a beam of any size.
void scan_grid(const GridView& view, GridId id, const Filter& filter, const Beam& beam,
               Visitor<Thing> visit);

/// Whether the mask sees any shape or body that there has been.
inline bool sees_off_grid(const WorldState& world, Layers mask) {
    return ((world.shapes.layers() | world.bodies.layers()) & mask) != 0;
}

/// The same, or any tile.
inline bool sees_anything(const WorldState& world, Layers mask) {
    Layers layers = 0;
    for (const Grid& grid : world.grids) layers |= GridView(grid).latest().layers;
    return (layers & mask) != 0 || sees_off_grid(world, mask);
}

/// The shapes and the bodies.
void scan_off_grid(const WorldState& world, const Sight& sight, const Beam& beam,
                   Visitor<Thing> visit);

/// A beam that moves may visit a thing more than once. One that does not, never does.
template <class Visit>
void scan(const WorldState& world, const Sight& sight, const Beam& beam, const Visit& visit) {
    const Filter& filter = sight.filter;
    for (const Grid& grid : world.grids) {
        const GridView view(grid);
        if ((view.latest().layers & filter.mask) == 0) continue;
        if (beam.stopped()) return;
        if (const auto patch = view.patch(beam.bounds(), filter.mask)) {
            scan_patch(view, id_of(world, grid), *patch, filter, beam, visit);
        } else {
            scan_grid(view, id_of(world, grid), filter, beam, visit);
        }
    }
    if (sees_off_grid(world, filter.mask)) scan_off_grid(world, sight, beam, visit);
}

/// Whether the beam touches the bounds of a shape or a body.
bool any_off_grid(const WorldState& world, const Sight& sight, Beam beam);

/// The grid whose bit planes show all that touches the area: `preferred` if it will do. Null if no
/// one grid's do, or if the area is too large to tell.
const Grid* sole_grid(const WorldState& world, const Sight& sight, const Rect& area,
                      const Grid* preferred = nullptr);

/// Nothing if it is gone.
std::optional<Thing> thing_of(const WorldState& world, Part part);

/// Null if it is gone.
const Surface* surface_of(const WorldState& world, Part part);

/// The same, but it may also be null if its friction and its conveyor speed are the usual ones.
inline const Surface* slip_of(const WorldState& world, Part part) {
    const auto grid = static_cast<std::size_t>(part.grid());
    const bool usual = part.kind() == Part::Kind::cell && grid < world.grids.size() &&
                       !GridView(world.grids[grid]).latest().any_slip;
    return usual ? nullptr : surface_of(world, part);
}

} // namespace ledge::detail
