#include "collision/quick/cell_pieces.hpp"

namespace ledge::detail {
namespace {

/// Adds a row of cells, or makes the same row above it deeper.
void add_run(const Collider& run, const Rect& area, PieceList& pieces) {
    each_indexed_piece(run, area, [&](IndexedPiece piece) {
        piece.form = IndexedPiece::Form::cells;
        for (IndexedPiece& above : pieces.all()) {
            if (above.bottom != piece.top || above.left != piece.left ||
                above.right != piece.right || above.form != piece.form ||
                above.layers != piece.layers || above.part.grid() != piece.part.grid() ||
                above.one_way() || piece.one_way())
                continue;
            above.bottom = above.base = piece.bottom;
            return;
        }
        pieces.add(piece);
    });
}

/// Whether it is a rectangle from side to side of its cell, which neighbours can continue.
bool is_slab(const Collider& tile, const Rect& cell) {
    return !tile.shape && (!tile.one_way() || tile.blocking == side_up) &&
           contains(cell, tile.bounds) && tile.bounds.width() == cell.width();
}

bool continues(const Collider& run, const Collider& slab) {
    const Rect& a = run.bounds;
    const Rect& b = slab.bounds;
    return a.right == b.left && a.top == b.top && a.bottom == b.bottom &&
           run.layers == slab.layers && run.blocking == slab.blocking;
}

void add_row(const GridView& view, GridId id, Point first, CellRow cells, const Rect& area,
             PieceList& pieces) {
    for (std::uint64_t bits = cells.blocks; bits != 0;) {
        const int start = std::countr_zero(bits);
        const Units column = first.x + start;
        const Rect last = view.rect_of(column + std::countr_one(bits >> start) - 1, first.y);
        add_run({unite(view.rect_of(column, first.y), last),
                 nullptr,
                 {},
                 all_sides,
                 solid_layer,
                 part_of(id, column, first.y)},
                area, pieces);
        bits &= bits + (std::uint64_t{1} << start);
    }

    std::optional<Collider> run;
    for (std::uint64_t bits = cells.filled & ~cells.blocks; bits != 0; bits &= bits - 1) {
        const Units column = first.x + std::countr_zero(bits);
        const Collider tile =
            view.collider(id, column, first.y, view.entry(view.at(column, first.y))->tile);
        if (tile.layers == 0) continue;
        if (!is_slab(tile, view.rect_of(column, first.y))) {
            each_indexed_piece(tile, area, [&](const IndexedPiece& piece) { pieces.add(piece); });
        } else if (run && continues(*run, tile)) {
            run->bounds.right = tile.bounds.right;
        } else {
            if (run) add_run(*run, area, pieces);
            run = tile;
        }
    }
    if (run) add_run(*run, area, pieces);
}

} // namespace

void add_cell_pieces(const GridView& view, GridId id, const Rect& area, PieceList& pieces) {
    const Rect cells = view.cells_near(area);
    if (cells.width() < 0 || cells.height() < 0) return;
    std::array<CellRow, 64> rows;
    view.read_rows(cells, rows.data());
    for (Units row = cells.top; row <= cells.bottom && !pieces.overflowed(); ++row)
        add_row(view, id, {cells.left, row}, rows[static_cast<std::size_t>(row - cells.top)], area,
                pieces);
}

} // namespace ledge::detail
