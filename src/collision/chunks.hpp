// How a grid's cells are stored: tile numbers for reading back, and bit planes for colliding.
//
// A plane has one bit for each cell, in strips 8 columns wide that start every 4 columns, one byte
// to a row. Strips run on past their chunk's right and bottom edges. So any 5 columns by 8 rows are
// a single 64-bit load, wherever they lie.
#pragma once

#include "base/flat_map.hpp"
#include "geometry/lattice.hpp"

#include <ledge/collision/grid.hpp>

#include <array>
#include <cstring>
#include <memory>
#include <vector>

namespace ledge::detail {

static_assert(std::endian::native == std::endian::little, "a window's first row is its low byte");

inline constexpr int chunk_shift = 5;
inline constexpr Units chunk_side = 1 << chunk_shift;
inline constexpr Units strip_rows = chunk_side + 8;
inline constexpr Units strip_count = chunk_side / 4;

/// 8 by 8 cells: bit 8 * row + column.
using CellBits = std::uint64_t;

/// The first `count` columns of every row, or rows of every column; from 1 to 8.
constexpr CellBits first_columns(Units count) {
    return ((CellBits{1} << count) - 1) * 0x0101'0101'0101'0101U;
}
constexpr CellBits first_rows(Units count) {
    return ~CellBits{0} >> (64 - 8 * count);
}

/// Which plane a tile's cells are marked in.
struct PlaneKey {
    Layers layers = 0;
    bool shaped = false; ///< Not simply a full cell: it has a shape, or is one-way.

    bool operator==(const PlaneKey&) const = default;
};

struct Window {
    CellBits full = 0;
    CellBits shaped = 0;
};

struct Plane {
    PlaneKey key;
    std::array<std::uint8_t, strip_count * strip_rows> strips{};

    void add_to(Window& window, std::size_t offset, Layers mask) const {
        CellBits bits = 0;
        std::memcpy(&bits, strips.data() + offset, sizeof bits);
        if ((key.layers & mask) == 0) return;
        if (key.shaped) {
            window.shaped |= bits;
        } else {
            window.full |= bits;
        }
    }
};

struct Chunk {
    std::vector<Plane> more_planes;
    Plane first_plane;         // Most chunks need just one, and this saves a step to reach it.
    std::vector<TileId> tiles; // Empty if all that is here is the overrun of a neighbour's cells.

    /// The cells from `row`, and from the multiple of 4 at or before `column`.
    [[nodiscard]] Window window(Units column, Units row, Layers mask) const {
        const auto offset = static_cast<std::size_t>(
            ((column >> 2) & (strip_count - 1)) * strip_rows + (row & (chunk_side - 1)));
        Window result;
        first_plane.add_to(result, offset, mask);
        for (const Plane& plane : more_planes) plane.add_to(result, offset, mask);
        return result;
    }

    /// Adds it if there is none.
    Plane& plane(PlaneKey key);
};

constexpr std::size_t index_in_chunk(Units column, Units row) {
    return static_cast<std::size_t>((row & (chunk_side - 1)) * chunk_side +
                                    (column & (chunk_side - 1)));
}

/// Chunks by their place. Copies share the chunks.
class ChunkTable {
public:
    [[nodiscard]] const Chunk* find(Point place) const {
        const auto x = static_cast<std::uint64_t>(place.x - dense_corner_.x);
        const auto y = static_cast<std::uint64_t>(place.y - dense_corner_.y);
        if (x < dense_width_ && y < dense_height_)
            return dense_[static_cast<std::size_t>(y * dense_width_ + x)];
        return find_by_hash(place);
    }

    /// A chunk that this table alone holds. A new one starts as a copy of `original`, if given.
    Chunk& writable(Point place, const Chunk* original);

    [[nodiscard]] std::size_t size() const { return chunks_.entries().size(); }

    template <class Visit>
    void each_place(const Visit& visit) const {
        for (const auto& entry : chunks_.entries()) visit(place_of(entry.key));
    }

private:
    static constexpr std::uint64_t key_of(Point place) {
        return (static_cast<std::uint64_t>(place.x) << 32U) | static_cast<std::uint32_t>(place.y);
    }
    static constexpr Point place_of(std::uint64_t key) {
        return {static_cast<std::int32_t>(key >> 32U), static_cast<std::int32_t>(key)};
    }

    [[nodiscard, gnu::cold, gnu::pure]] const Chunk* find_by_hash(Point place) const;
    bool set_dense(Point place, const Chunk* chunk);
    void widen_dense();

    // While the chunks lie close together, a plain array over them saves hashing.
    Point dense_corner_{};
    std::uint64_t dense_width_ = 0;
    std::uint64_t dense_height_ = 0;
    std::vector<const Chunk*> dense_;

    FlatMap<std::shared_ptr<Chunk>> chunks_;
    Rect extent_ = nowhere; // Of the places, inclusive.
};

} // namespace ledge::detail
