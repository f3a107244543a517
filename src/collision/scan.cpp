#include "collision/scan.hpp"

namespace ledge::detail {
namespace {

struct GridScan {
    const GridView& view;
    GridId id;
    const Filter& filter;
    const Beam& beam;
    Visitor<Thing> visit;

    void run() const {
        const Sheet& sheet = view.latest();
        const Units grain = 4 * std::min(view.x().size(), view.y().size());
        beam.each_slice(grain, view.filled().grown(sheet.overhang), [&](const Rect& slice) {
            search(intersect(sheet.extent, view.cells_near(slice)));
        });
    }

    /// Columns and rows, inclusive.
    void search(const Rect& cells) const {
        const Units chunks = (cells.width() >> chunk_shift) * (cells.height() >> chunk_shift);
        if (chunks <= static_cast<Units>(view.chunk_count())) return search_windows(cells);
        view.each_chunk([&](const Rect& chunk) {
            if (touches(chunk, cells)) search_windows(intersect(chunk, cells));
        });
    }

    void search_windows(const Rect& cells) const {
        for (Units top = cells.top; top <= cells.bottom; top += 8) {
            const CellBits rows = first_rows(std::min<Units>(8, cells.bottom - top + 1));
            for (Units left = cells.left & ~3; left <= cells.right && !beam.stopped(); left += 8) {
                const CellBits wanted = rows &
                                        first_columns(std::min<Units>(8, cells.right - left + 1)) &
                                        ~first_columns(std::max<Units>(0, cells.left - left));
                const Window window = view.window(left, top, filter.mask);
                const Patch patch{{left, top}, {window.full & wanted, window.shaped & wanted}};
                scan_patch(view, id, patch, filter, beam, visit);
            }
        }
    }
};

} // namespace

[[gnu::noinline]] void scan_grid(const GridView& view, GridId id, const Filter& filter,
                                 const Beam& beam, Visitor<Thing> visit) {
    GridScan{view, id, filter, beam, visit}.run();
}

[[gnu::noinline]] void scan_off_grid(const WorldState& world, const Sight& sight, const Beam& beam,
                                     Visitor<Thing> visit) {
    const Filter& filter = sight.filter;
    world.shapes.each(beam, filter.mask, [&](const PlacedShape& shape) {
        if (shape.surface.one_way && !filter.one_ways) return;
        if (sight.still_only && shape.step != Point{}) return;
        visit(shape.thing());
    });
    if (sight.still_only) return;
    world.bodies.each(beam, filter.mask, [&](std::uint32_t index) {
        if (index == sight.self.index && sight.self) return;
        const BodySlot& body = world.bodies.slots()[index];
        if (body.id == filter.ignore || (body.surface.one_way && !filter.one_ways)) return;
        visit(body.thing());
    });
}

bool any_off_grid(const WorldState& world, const Sight& sight, Beam beam) {
    scan_off_grid(world, sight, beam, [&](const Thing& /*thing*/) { beam.stop(); });
    return beam.stopped();
}

[[gnu::noinline]] const Grid* sole_grid(const WorldState& world, const Sight& sight,
                                        const Rect& area, const Grid* preferred) {
    const Layers mask = sight.filter.mask;
    const auto is_seen = [&](const Grid& grid) {
        return (GridView(grid).latest().layers & mask) != 0;
    };
    if (!preferred) {
        const auto first = std::ranges::find_if(world.grids, is_seen);
        if (first == world.grids.end()) return nullptr;
        preferred = &*first;
    }
    enum class Near : std::uint8_t { nothing, cells, more };
    const auto look_in = [&](const Grid& grid) {
        const GridView view(grid);
        const auto patch = view.patch(area, mask);
        if (!patch || (patch->cells.shaped != 0 && view.latest().overhang != 0)) return Near::more;
        return (patch->cells.full | patch->cells.shaped) != 0 ? Near::cells : Near::nothing;
    };
    const Grid* sole = preferred;
    for (const Grid& grid : world.grids) {
        const Near near = &grid != preferred && is_seen(grid) ? look_in(grid) : Near::nothing;
        if (near == Near::nothing) continue;
        if (near == Near::more || sole != preferred || look_in(*preferred) != Near::nothing)
            return nullptr;
        sole = &grid;
    }
    if (GridView(*preferred).latest().overhang != 0 && look_in(*preferred) == Near::more)
        return nullptr;
    return sees_off_grid(world, mask) && any_off_grid(world, sight, Beam(area)) ? nullptr : sole;
}

std::optional<Thing> thing_of(const WorldState& world, Part part) {
    if (part.kind() != Part::Kind::cell) {
        if (const BodySlot* body = world.bodies.find(part.body())) return body->thing();
        const PlacedShape* shape = world.shapes.find(part.shape());
        return shape ? std::optional(shape->thing()) : std::nullopt;
    }
    const auto grid = static_cast<std::size_t>(part.grid());
    if (grid >= world.grids.size()) return std::nullopt;
    const GridView view(world.grids[grid]);
    const auto [column, row] = part.cell();
    if (view.at(column, row) == 0) return std::nullopt;
    return placed_tile(view, part.grid(), column, row);
}

[[gnu::noinline]] const Surface* surface_of(const WorldState& world, Part part) {
    if (part.kind() != Part::Kind::cell) {
        if (const BodySlot* body = world.bodies.find(part.body())) return &body->surface;
        const PlacedShape* shape = world.shapes.find(part.shape());
        return shape ? &shape->surface : nullptr;
    }
    const auto grid = static_cast<std::size_t>(part.grid());
    if (grid >= world.grids.size()) return nullptr;
    const GridView view(world.grids[grid]);
    const TileId id = view.at(part.cell().column, part.cell().row);
    return id != 0 ? &view.entry(id)->tile.surface : nullptr;
}

} // namespace ledge::detail
