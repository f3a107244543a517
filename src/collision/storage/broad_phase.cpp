#include "collision/storage/broad_phase.hpp"

namespace ledge::detail {
namespace {

struct GridScan {
    const GridView& view;
    GridId id;
    const Filter& filter;
    const Beam& beam;
    Visitor<Collider> visit;

    void run() const {
        const Units grain = 4 * std::min(view.x().size(), view.y().size());
        beam.each_slice(grain, view.reach_of(view.data().extent),
                        [&](const Rect& slice) { search(view.cells_near(slice)); });
    }

    /// Columns and rows, inclusive.
    void search(const Rect& cells) const {
        if (cells.width() < 0 || cells.height() < 0) return;
        const bool mostly_empty =
            (cells.width() / 32) * (cells.height() / 32) > view.data().chunk_count + 16;
        if (!mostly_empty) return search_squares(cells);
        view.each_chunk(cells, [&](const Rect& place, const CellChunk& /*chunk*/) {
            search_squares(intersect(place, cells));
        });
    }

    void search_squares(const Rect& cells) const {
        for (Units top = cells.top; top <= cells.bottom; top += 8)
            for (Units left = cells.left & ~3; left <= cells.right && !beam.stopped(); left += 8)
                search_square(intersect(cells, {left, top, left + 7, top + 7}));
    }

    /// The full cells first, and then the others.
    void search_square(const Rect& cells) const {
        std::array<CellRow, 8> rows;
        view.read_rows(cells, rows.data());
        for (const bool full : {true, false}) {
            for (Units row = cells.top; row <= cells.bottom; ++row) {
                const auto [filled, blocks] = rows[static_cast<std::size_t>(row - cells.top)];
                for (auto bits = full ? filled : filled & ~blocks; bits != 0; bits &= bits - 1) {
                    const int bit = std::countr_zero(bits);
                    offer(cells.left + bit, row, ((blocks >> bit) & 1U) != 0, full);
                }
            }
        }
    }

    void offer(Units column, Units row, bool is_block, bool if_full) const {
        const TileEntry* entry = is_block ? nullptr : view.entry(view.at(column, row));
        const Layers layers = entry ? entry->tile.surface.layers : solid_layer;
        if ((layers & filter.mask) == 0 || (!entry || entry->full) != if_full) return;
        const Collider collider =
            if_full ? Collider{view.rect_of(column, row), nullptr, {}, all_sides, layers,
                               part_of(id, column, row)}
                    : view.collider(id, column, row, entry->tile);
        if ((filter.one_ways || !collider.one_way()) && beam.touches(collider.bounds))
            visit(collider);
    }
};

} // namespace

[[gnu::noinline]] void scan(const WorldState& world, const QueryFilter& query, const Beam& beam,
                            Visitor<Collider> visit) {
    const Filter& filter = query.filter;
    if (filter.accepts && *filter.accepts) [[unlikely]] {
        QueryFilter plain = query;
        plain.filter.accepts = nullptr;
        return scan(world, plain, beam, [&](const Collider& collider) {
            if ((*filter.accepts)(collider.part)) visit(collider);
        });
    }
    for (const Grid& grid : world.grids) {
        const GridView view(grid);
        if ((view.data().layers & filter.mask) != 0 && !beam.stopped())
            GridScan{view, id_of(world, grid), filter, beam, visit}.run();
    }
    world.shapes.each_still(beam, filter.mask, [&](const PlacedShape& shape) {
        if (filter.one_ways || !shape.surface.one_way) visit(shape.collider());
    });
    scan_moving(world, query, beam, visit);
}

std::optional<Collider> collider_of(const WorldState& world, Part part) {
    if (part.kind() != Part::Kind::cell) {
        if (const BodySlot* body = world.bodies.find(part.body())) return body->collider();
        const PlacedShape* shape = world.shapes.find(part.shape());
        return shape ? std::optional(shape->collider()) : std::nullopt;
    }
    const auto grid = static_cast<std::size_t>(part.grid());
    if (grid >= world.grids.size()) return std::nullopt;
    const GridView view(world.grids[grid]);
    const auto [column, row] = part.cell();
    const TileId id = view.at(column, row);
    if (id == 0) return std::nullopt;
    return view.collider(part.grid(), column, row, view.entry(id)->tile);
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
