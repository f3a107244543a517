#include "collision/scan.hpp"

#include "collision/grid_view.hpp"

namespace ledge::detail {
namespace {

Part part_of(GridId grid, Units column, Units row) {
    return {grid, Cell{static_cast<std::int32_t>(column), static_cast<std::int32_t>(row)}};
}

Thing placed_tile(const TileEntry& entry, const Rect& cell, Part part) {
    const Tile& tile = entry.tile;
    if (tile.shape)
        return placed_shape(*Access::data(*tile.shape), cell.corner(), tile.surface, part);
    return {cell, nullptr, {}, blocking_sides(tile.surface), part};
}

struct GridScan {
    GridView view;
    GridId id;
    const Filter& filter;
    const Beam& beam;
    Visitor<Thing> visit;
    bool with_full_cells;

    void run() const {
        const Sheet& sheet = view.latest();
        if ((sheet.layers & filter.mask) == 0 || (!with_full_cells && sheet.overhang == 0)) return;
        const Rect& extent = sheet.extent;
        const Rect filled =
            unite(view.rect_of(extent.left, extent.top), view.rect_of(extent.right, extent.bottom));
        const Units grain = 4 * std::min(view.x().size(), view.y().size());
        beam.each_slice(grain, filled.grown(sheet.overhang), [&](const Rect& slice) {
            const Rect area = slice.grown(sheet.overhang);
            search(intersect(extent,
                             {view.x().index_at(area.left - 1), view.y().index_at(area.top - 1),
                              view.x().index_at(area.right), view.y().index_at(area.bottom)}));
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
                const Chunk* chunk = view.chunk_with(left, top);
                if (!chunk) continue;
                const CellBits wanted = rows &
                                        first_columns(std::min<Units>(8, cells.right - left + 1)) &
                                        ~first_columns(std::max<Units>(0, cells.left - left));
                const Window window = chunk->window(left, top, filter.mask);
                if (with_full_cells) offer_full(window.full & wanted, {left, top});
                offer_shaped(window.shaped & wanted, {left, top});
            }
        }
    }

    static Point first_cell(CellBits bits, Point corner) {
        const int bit = std::countr_zero(bits);
        return corner + Point{bit & 7, bit >> 3};
    }

    void offer_full(CellBits bits, Point corner) const {
        for (; bits != 0; bits &= bits - 1) {
            const auto [column, row] = first_cell(bits, corner);
            const Rect cell = view.rect_of(column, row);
            if (beam.touches(cell)) visit({cell, nullptr, {}, all_sides, part_of(id, column, row)});
        }
    }

    void offer_shaped(CellBits bits, Point corner) const {
        for (; bits != 0; bits &= bits - 1) {
            const auto [column, row] = first_cell(bits, corner);
            const Thing thing = placed_tile(*view.entry(view.at(column, row)),
                                            view.rect_of(column, row), part_of(id, column, row));
            if ((filter.one_ways || !thing.one_way()) && beam.touches(thing.bounds)) visit(thing);
        }
    }
};

void scan_shapes(const ShapeStore& shapes, const Sight& sight, const Beam& beam,
                 Visitor<Thing> visit) {
    shapes.each(beam, sight.filter.mask, [&](const PlacedShape& shape) {
        if (shape.surface.one_way && !sight.filter.one_ways) return;
        if (sight.still_only && shape.step != Point{}) return;
        visit(shape.thing());
    });
}

void scan_bodies(const BodyStore& bodies, const Sight& sight, const Beam& beam,
                 Visitor<Thing> visit) {
    bodies.index().each(beam, sight.filter.mask, [&](std::uint32_t index) {
        const BodySlot& body = bodies.slots()[index];
        if (body.id == sight.self || body.id == sight.filter.ignore) return;
        if (body.surface.one_way && !sight.filter.one_ways) return;
        visit(body.thing());
    });
}

void scan_but(const WorldState& world, const Sight& sight, const Beam& beam, Visitor<Thing> visit,
              const Grid* full_cells_of) {
    std::uint32_t index = 0;
    for (const Grid& grid : world.grids)
        GridScan{GridView(grid), GridId{index++}, sight.filter, beam, visit, &grid != full_cells_of}
            .run();
    scan_shapes(world.shapes, sight, beam, visit);
    if (!sight.still_only) scan_bodies(world.bodies, sight, beam, visit);
}

} // namespace

void scan(const WorldState& world, const Sight& sight, const Beam& beam, Visitor<Thing> visit) {
    scan_but(world, sight, beam, visit, nullptr);
}

bool anything_else_near(const WorldState& world, const Sight& sight, const Rect& area,
                        const Grid& grid) {
    Beam beam(area);
    scan_but(world, sight, beam, [&](const Thing& /*thing*/) { beam.stop(); }, &grid);
    return beam.stopped();
}

std::optional<Thing> thing_of(const WorldState& world, Part part) {
    if (const PlacedShape* shape = world.shapes.find(part.shape())) return shape->thing();
    if (const BodySlot* body = world.bodies.find(part.body())) return body->thing();
    const auto grid = static_cast<std::size_t>(part.grid());
    if (part.kind() != Part::Kind::cell || grid >= world.grids.size()) return std::nullopt;
    const GridView view(world.grids[grid]);
    const auto [column, row] = part.cell();
    const TileId id = view.at(column, row);
    if (id == 0) return std::nullopt;
    return placed_tile(*view.entry(id), view.rect_of(column, row), part);
}

} // namespace ledge::detail
