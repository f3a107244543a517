// What a Grid is made of, and how collision reads it.
#pragma once

#include "base/access.hpp"
#include "collision/chunks.hpp"
#include "collision/prefetch.hpp"
#include "geometry/outline.hpp"
#include "geometry/pair.hpp"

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

/// The same for both axes at once, from places in pixels that are in range.
///
/// Half a step is added first, so no place is nearer than that to an edge. That is at least
/// 2^-19 of a cell, and the error of the arithmetic is below 2^-22.
class GridScale {
public:
    /// Added to both indices, to make them positive.
    static constexpr Units bias = Units{1} << 28;

    GridScale(Point size, Point origin)
        : size_(to_pixels(size)), inverse_(Vec2{1 / to_pixels(size.x), 1 / to_pixels(size.y)}),
          first_(to_pixels(origin - size * bias)),
          offset_((Pair(lattice_step / 2) - Pair(to_pixels(origin))) * inverse_ +
                  Pair(static_cast<double>(bias))),
          limit_(span_of(size) <= 1024 * units_per_pixel ? max_coordinate : 0) {}

    /// How far from the origin it is exact, in pixels: nowhere, for cells over 1024 px a side.
    [[nodiscard]] Pair limit() const { return limit_; }

    [[nodiscard]] WholePair index_at(Pair place) const {
        return WholePair(place * inverse_ + offset_);
    }

    /// A place or a motion in cells, with fractions. These are not exact.
    [[nodiscard]] Pair cells_to(Pair place) const { return (place - first_) * inverse_; }
    [[nodiscard]] Pair cells_in(Pair by) const { return by * inverse_; }

    [[nodiscard]] Pair size() const { return size_; }
    [[nodiscard]] Pair start_of(WholePair index) const { return index.real() * size_ + first_; }

private:
    Pair size_;
    Pair inverse_;
    Pair first_; // Where index 0 starts.
    Pair offset_;
    Pair limit_;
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
    Layers layers = 0;        ///< Of all tiles ever placed.
    Layers shaped_layers = 0; ///< Of those that are not simply full cells.
    bool any_slip = false;    ///< Some have a friction or a conveyor speed of their own.
    Units overhang = 0;       ///< How far any of them reaches outside its cell.
    ChunkTable chunks;
    Rect extent = nowhere; ///< Columns and rows that have held a tile, inclusive.
    std::shared_ptr<FlatMap<TileEntry>> tiles;
    std::uint64_t hash = 0; ///< A sum over cells and definitions, so that an edit can adjust it.
};

/// The grid as it was when first copied. Nobody changes it while it is shared.
struct GridData {
    GridAxis x;
    GridAxis y;
    GridScale scale;
    Sheet sheet;
};

/// The chunks edited since.
struct GridEdits {
    Sheet sheet;
};

/// A few cells, with the one at `corner` in bit 0.
struct Patch {
    Point corner;
    Window cells;
};

class GridView {
public:
    explicit GridView(const Grid& grid)
        : data_(Access::data(grid).get()), edits_(Access::edits(grid).get()) {}

    [[nodiscard]] const GridAxis& x() const { return data_->x; }
    [[nodiscard]] const GridAxis& y() const { return data_->y; }
    [[nodiscard]] const GridScale& scale() const { return data_->scale; }
    [[nodiscard]] bool is_edited() const { return edits_ != nullptr; }
    [[nodiscard]] const Sheet& latest() const { return edits_ ? edits_->sheet : data_->sheet; }

    [[nodiscard]] Rect rect_of(Units column, Units row) const {
        return {x().start_of(column), y().start_of(row), x().start_of(column + 1),
                y().start_of(row + 1)};
    }

    /// Around the cells that have held a tile.
    [[nodiscard]] Rect filled() const {
        const Rect& extent = latest().extent;
        return unite(rect_of(extent.left, extent.top), rect_of(extent.right, extent.bottom));
    }

    [[nodiscard]] const Chunk& chunk_with(Units column, Units row) const {
        const Point place{column >> chunk_shift, row >> chunk_shift};
        const Chunk* edited = edits_ ? edits_->sheet.chunks.find(place) : nullptr;
        return edited ? *edited : data_->sheet.chunks.at(place);
    }

    /// The cells from `row`, and from the multiple of 4 at or before `column`.
    [[nodiscard]] Window window(Units column, Units row, Layers mask) const {
        const Sheet& sheet = latest();
        const Chunk& chunk = chunk_with(column, row);
        const std::size_t offset = Plane::offset_of(column, row);
        Window result;
        if ((mask & solid_layer) != 0) {
            result.full = chunk.solid_full.at(offset);
            if ((sheet.shaped_layers & solid_layer) != 0)
                result.shaped = chunk.solid_shaped.at(offset);
        }
        if ((sheet.layers & mask & ~solid_layer) == 0) return result;
        for (const auto& [key, plane] : chunk.other_planes) {
            const CellBits bits = (key.layers & mask) != 0 ? plane.at(offset) : 0;
            result.shaped |= key.shaped ? bits : 0;
            result.full |= key.shaped ? 0 : bits;
        }
        return result;
    }

    /// With many bodies, the cells around each have left the cache by its next turn.
    void prefetch_at(Point place) const {
        const Units column = x().index_at(place.x);
        const Units row = y().index_at(place.y);
        prefetch(chunk_with(column, row).solid_full.strips.data() + Plane::offset_of(column, row));
    }

    /// The cells whose tiles may touch an area. Nothing if they are more than one window.
    [[nodiscard]] std::optional<Patch> patch(const Rect& area, Layers mask) const {
        const Rect cells = cells_near(area);
        if (cells.width() >= 5 || cells.height() >= 8) return std::nullopt;
        const CellBits wanted = corner_mask(cells.width(), cells.height());
        const Window all = window(cells.left, cells.top, mask);
        const Units skip = cells.left & 3;
        return Patch{cells.corner(), {(all.full >> skip) & wanted, (all.shaped >> skip) & wanted}};
    }

    /// Their columns and rows, inclusive.
    [[nodiscard]] Rect cells_near(const Rect& area) const {
        const Rect r = area.grown(latest().overhang);
        return {x().index_at(r.left - 1), y().index_at(r.top - 1), x().index_at(r.right),
                y().index_at(r.bottom)};
    }

    [[nodiscard]] TileId at(Units column, Units row) const {
        const Chunk& chunk = chunk_with(column, row);
        return chunk.tiles.empty() ? 0 : chunk.tiles[index_in_chunk(column, row)];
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
