// What a Grid is made of, and how collision reads it.
#pragma once

#include "base/access.hpp"
#include "collision/chunks.hpp"
#include "geometry/outline.hpp"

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

    [[nodiscard]] Units index_at(Units position) const {
        return unshifted(shifted_index(shifted(position)));
    }

    // The steps of `index_at`. Positions are first shifted by whole cells, to make them positive.
    [[nodiscard]] std::uint64_t shifted(Units position) const {
        return static_cast<std::uint64_t>(position) + shift_;
    }
    [[nodiscard]] Units unshifted(std::uint64_t index) const {
        return static_cast<Units>(index) - bias_;
    }

    /// Exact for any position within ±2^33: the product's error is below 2^35 / 2^64 of a cell.
    [[nodiscard]] std::uint64_t shifted_index(std::uint64_t position) const {
        return multiply(position, reciprocal_).high;
    }

    /// Zero where a cell starts exactly: the product's fraction is then less than one step's.
    [[nodiscard]] std::uint64_t past_edge(std::uint64_t position) const {
        return (position * reciprocal_) >> 38U;
    }

    /// Whether it is so far from the ends of the range that 2^25 steps either way stay in it.
    [[nodiscard]] bool is_well_inside(std::uint64_t position) const {
        constexpr std::uint64_t inner = max_units - (1 << 25);
        return position - shift_ + inner <= 2 * inner;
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
    PlaneKey key{solid_layer, false};
    Rect bounds{};          ///< From the cell's corner.
    std::uint64_t hash = 0; ///< Of the definition; 0 while there is none.
    bool placed = false;    ///< It is in some cell, or has been.
};

/// Some chunks, and what is true of the whole grid that has them.
struct Sheet {
    Layers layers = 0;  ///< Of all tiles ever placed.
    Units overhang = 0; ///< How far any of them reaches outside its cell.
    ChunkTable chunks;
    Rect extent = nowhere; ///< Columns and rows that have held a tile, inclusive.
    std::shared_ptr<FlatMap<TileEntry>> tiles;
    std::uint64_t hash = 0; ///< A sum over cells and definitions, so that an edit can adjust it.
};

/// The grid as it was when first copied. Nobody changes it while it is shared.
struct GridData {
    GridAxis x;
    GridAxis y;
    Sheet sheet;
};

/// The chunks edited since.
struct GridEdits {
    Sheet sheet;
};

class GridView {
public:
    explicit GridView(const Grid& grid)
        : data_(Access::data(grid).get()), edits_(Access::edits(grid).get()) {}

    [[nodiscard]] const GridAxis& x() const { return data_->x; }
    [[nodiscard]] const GridAxis& y() const { return data_->y; }
    [[nodiscard]] const Sheet& latest() const { return edits_ ? edits_->sheet : data_->sheet; }

    [[nodiscard]] Rect rect_of(Units column, Units row) const {
        return {x().start_of(column), y().start_of(row), x().start_of(column + 1),
                y().start_of(row + 1)};
    }

    [[nodiscard]] const Chunk* chunk_with(Units column, Units row) const {
        const Point place{column >> chunk_shift, row >> chunk_shift};
        const Chunk* edited = edits_ ? edits_->sheet.chunks.find(place) : nullptr;
        return edited ? edited : data_->sheet.chunks.find(place);
    }

    [[nodiscard]] TileId at(Units column, Units row) const {
        const Chunk* chunk = chunk_with(column, row);
        return chunk && !chunk->tiles.empty() ? chunk->tiles[index_in_chunk(column, row)] : 0;
    }

    /// Never null for a tile that is in a cell.
    [[nodiscard]] const TileEntry* entry(TileId id) const { return latest().tiles->find(id); }

    [[nodiscard]] std::size_t chunk_count() const {
        return data_->sheet.chunks.size() + (edits_ ? edits_->sheet.chunks.size() : 0);
    }

    /// Visits each chunk's columns and rows, inclusive, once.
    template <class Visit>
    void each_chunk(const Visit& visit) const {
        const auto cells_of = [](Point place) {
            return Rect{0, 0, chunk_side - 1, chunk_side - 1} + place * chunk_side;
        };
        data_->sheet.chunks.each_place([&](Point place) { visit(cells_of(place)); });
        if (!edits_) return;
        edits_->sheet.chunks.each_place([&](Point place) {
            if (!data_->sheet.chunks.find(place)) visit(cells_of(place));
        });
    }

private:
    const GridData* data_;
    const GridEdits* edits_;
};

} // namespace ledge::detail
