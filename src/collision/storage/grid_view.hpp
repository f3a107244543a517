// What a Grid is made of, and how collision reads it.
#pragma once

#include "base/access.hpp"
#include "base/flat_map.hpp"
#include "base/page_table.hpp"
#include "collision/storage/collider.hpp"

#include <ledge/collision/grid.hpp>

namespace ledge::detail {

/// Turns positions along one axis into columns or rows, for any cell size, without dividing.
class GridAxis {
public:
    GridAxis(Units size, Units origin)
        : size_(size), origin_(origin), bias_((Units{1} << 34) / size),
          shift_(static_cast<std::uint64_t>(bias_ * size - origin)),
          reciprocal_(~std::uint64_t{0} / static_cast<std::uint64_t>(size) + 1) {}

    [[nodiscard]] Units size() const { return size_; }
    [[nodiscard]] Units start_of(Units index) const { return origin_ + index * size_; }

    /// Exact for any position within ±2^33: the product's error is below 2^35 / 2^64 of a cell.
    [[nodiscard]] Units index_at(Units position) const {
        const std::uint64_t positive = static_cast<std::uint64_t>(position) + shift_;
        return static_cast<Units>(multiply(positive, reciprocal_).high) - bias_;
    }

private:
    Units size_;
    Units origin_;
    Units bias_; // In cells.
    std::uint64_t shift_;
    std::uint64_t reciprocal_;
};

struct TileEntry {
    Tile tile;
    Rect bounds{};          ///< From the cell's corner.
    bool full = true;       ///< It fills its cell, and is not one-way.
    bool placed = false;    ///< It is in some cell, or has been.
    std::uint64_t hash = 0; ///< Of the definition; 0 while there is none.

    /// Nearly all tiles are, and nothing more need be looked up about them.
    [[nodiscard]] bool is_block() const { return full && tile.surface.layers == solid_layer; }
};

/// A square of cells. There is none where all are empty.
struct CellChunk {
    static constexpr int shift = 4;
    static constexpr Units side = 1 << shift;

    // A word for each row, and a bit for each column.
    std::array<std::uint16_t, side> filled{};
    std::array<std::uint16_t, side> blocks{}; ///< See `TileEntry::is_block`.
    std::array<TileId, side * side> tiles{};

    static constexpr std::size_t within(Units index) {
        return static_cast<std::size_t>(index & (side - 1));
    }
    static constexpr std::size_t slot_of(Units column, Units row) {
        return within(row) * side + within(column);
    }
};

struct GridData {
    GridAxis x;
    GridAxis y;
    Layers layers = 0;           ///< Of all tiles ever placed.
    Layers layers_of_solids = 0; ///< Of those that are on `solid_layer`.
    bool any_slip = false;       ///< Some have a friction or a conveyor speed of their own.
    Units overhang = 0;          ///< How far any of them reaches outside its cell.
    Rect extent = nowhere;       ///< Columns and rows that have held a tile, inclusive.
    PageTable<CellChunk> chunks = {};
    Units chunk_count = 0;
    std::shared_ptr<FlatMap<TileEntry>> tiles;
    std::uint64_t hash = 0; ///< A sum over cells and definitions, so that an edit can adjust it.
};

/// Up to 64 cells of one row, a bit to each.
struct CellRow {
    std::uint64_t filled = 0;
    std::uint64_t blocks = 0;
};

inline Part part_of(GridId grid, Units column, Units row) {
    return {grid, Cell{static_cast<std::int32_t>(column), static_cast<std::int32_t>(row)}};
}

class GridView {
public:
    explicit GridView(const Grid& grid) : data_(Access::data(grid).get()) {}

    [[nodiscard]] const GridData& data() const { return *data_; }
    [[nodiscard]] const GridAxis& x() const { return data_->x; }
    [[nodiscard]] const GridAxis& y() const { return data_->y; }

    [[nodiscard]] Rect rect_of(Units column, Units row) const {
        return {x().start_of(column), y().start_of(row), x().start_of(column + 1),
                y().start_of(row + 1)};
    }

    /// Around all that tiles in these columns and rows, inclusive, may cover.
    [[nodiscard]] Rect reach_of(const Rect& cells) const {
        return unite(rect_of(cells.left, cells.top), rect_of(cells.right, cells.bottom))
            .grown(data_->overhang);
    }

    /// The columns and rows, inclusive, whose tiles may touch an area.
    [[nodiscard]] Rect cells_near(const Rect& area) const {
        const Rect r = area.grown(data_->overhang);
        return intersect(data_->extent, {x().index_at(r.left - 1), y().index_at(r.top - 1),
                                         x().index_at(r.right), y().index_at(r.bottom)});
    }

    [[nodiscard]] TileId at(Units column, Units row) const {
        const CellChunk* chunk =
            data_->chunks.find(column >> CellChunk::shift, row >> CellChunk::shift);
        return chunk ? chunk->tiles[CellChunk::slot_of(column, row)] : 0;
    }

    /// Never null for a tile that is in a cell.
    [[nodiscard]] const TileEntry* entry(TileId id) const { return data_->tiles->find(id); }

    /// Of the tile in a cell.
    [[nodiscard]] Collider collider(GridId id, Units column, Units row, const Tile& tile) const {
        const Rect cell = rect_of(column, row);
        const Part part = part_of(id, column, row);
        if (tile.shape)
            return placed_shape(*Access::data(*tile.shape), cell.corner(), tile.surface, part);
        return {cell, nullptr, {}, blocking_sides(tile.surface), tile.surface.layers, part};
    }

    /// Visits each chunk that has some of these cells, with its own columns and rows.
    template <class Visit>
    void each_chunk(const Rect& cells, const Visit& visit) const {
        constexpr int shift = CellChunk::shift;
        data_->chunks.each(
            {cells.left >> shift, cells.top >> shift, cells.right >> shift, cells.bottom >> shift},
            [&](Units column, Units row, const CellChunk& chunk) {
                constexpr Rect first{0, 0, CellChunk::side - 1, CellChunk::side - 1};
                visit(first + Point{column, row} * CellChunk::side, chunk);
            });
    }

    /// Adds the bits of up to 64 columns to `rows`, which has an element for each row.
    void read_rows(const Rect& cells, CellRow* rows) const {
        const std::uint64_t wanted = ~std::uint64_t{0} >> (63 - cells.width());
        each_chunk(cells, [&](const Rect& place, const CellChunk& chunk) {
            const Units offset = place.left - cells.left;
            const auto placed = [&](std::uint64_t bits) {
                return (offset < 0 ? bits >> -offset : bits << offset) & wanted;
            };
            const Rect shared = intersect(place, cells);
            for (Units row = shared.top; row <= shared.bottom; ++row) {
                rows[row - cells.top].filled |= placed(chunk.filled[CellChunk::within(row)]);
                rows[row - cells.top].blocks |= placed(chunk.blocks[CellChunk::within(row)]);
            }
        });
    }

private:
    const GridData* data_;
};

} // namespace ledge::detail
