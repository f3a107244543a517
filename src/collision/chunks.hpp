// How a grid's cells are stored: tile numbers for reading back, and bit planes for colliding.
//
// A plane has one bit for each cell, in strips 8 columns wide that start every 4 columns, one byte
// to a row. Strips run on past their chunk's right and bottom edges. So any 5 columns by 8 rows are
// a single 64-bit load, wherever they lie.
//
// For rays there is also a word for each row and each column.
#pragma once

#include "base/flat_map.hpp"
#include "geometry/lattice.hpp"

#include <ledge/collision/grid.hpp>

#include <array>
#include <cstring>
#include <memory>
#include <utility>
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

inline constexpr auto corner_masks = [] {
    std::array<CellBits, 40> table{};
    for (Units i = 0; i < std::ssize(table); ++i)
        table[static_cast<std::size_t>(i)] = first_columns(i / 8 + 1) & first_rows(i % 8 + 1);
    return table;
}();

/// All the cells up to a column from 0 to 4 and a row from 0 to 7.
constexpr CellBits corner_mask(Units last_column, Units last_row) {
    return corner_masks[static_cast<std::size_t>(8 * last_column + last_row)];
}

/// Which planes a tile's cells are marked in.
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
    std::array<std::uint8_t, strip_count * strip_rows> strips{};

    /// Of the cells from `row`, and from the multiple of 4 at or before `column`.
    static constexpr std::size_t offset_of(Units column, Units row) {
        return static_cast<std::size_t>(((column >> 2) & (strip_count - 1)) * strip_rows +
                                        (row & (chunk_side - 1)));
    }

    /// 8 rows, or as many as fit in a narrower type.
    template <class Bits = CellBits>
    [[nodiscard]] Bits at(std::size_t offset) const {
        Bits bits = 0;
        std::memcpy(&bits, strips.data() + offset, sizeof bits);
        return bits;
    }
};

struct Chunk {
    // `solid_layer` is what nearly every move asks about, so its planes take no search.
    Plane solid_full;
    Plane solid_shaped;

    /// The cells on any layer: by rows, then by columns.
    std::array<std::array<std::uint32_t, chunk_side>, 2> lines{};

    std::vector<std::pair<PlaneKey, Plane>> other_planes; // By a tile's other layers.
    std::vector<TileId> tiles; // Empty if all that is here is the overrun of a neighbour's cells.

    /// The key is `solid_layer` alone, or is without it. Adds the plane if there is none.
    Plane& plane(PlaneKey key);

    /// A chunk with nothing in it.
    static const Chunk& blank();
};

constexpr std::size_t index_in_chunk(Units column, Units row) {
    return static_cast<std::size_t>((row & (chunk_side - 1)) * chunk_side +
                                    (column & (chunk_side - 1)));
}

/// Chunks by their place. Copies share the chunks.
class ChunkTable {
public:
    /// While the chunks lie close together, a plain array over them saves hashing.
    struct Dense {
        Point corner{};
        std::uint64_t width = 0;
        std::uint64_t height = 0;
        std::vector<const Chunk*> chunks; ///< Row after row. None is null.

        [[nodiscard]] bool reaches(Point place) const {
            return static_cast<std::uint64_t>(place.x - corner.x) < width &&
                   static_cast<std::uint64_t>(place.y - corner.y) < height;
        }
        [[nodiscard]] std::size_t index_of(Point place) const {
            return static_cast<std::size_t>((place.y - corner.y) * static_cast<Units>(width) +
                                            (place.x - corner.x));
        }
        [[nodiscard]] const Chunk& at(Point place) const { return *chunks[index_of(place)]; }
    };

    /// A blank one where there is none.
    [[nodiscard]] const Chunk& at(Point place) const {
        return dense_.reaches(place) ? dense_.at(place) : at_by_hash(place);
    }

    [[nodiscard]] const Chunk* find(Point place) const {
        const Chunk* chunk = &at(place);
        return chunk == blank_ ? nullptr : chunk;
    }

    [[nodiscard]] const Dense& dense() const { return dense_; }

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

    [[nodiscard, gnu::pure]] const Chunk& at_by_hash(Point place) const;
    bool set_dense(Point place, const Chunk* chunk);
    void widen_dense();

    Dense dense_;
    const Chunk* blank_ = &Chunk::blank();
    FlatMap<std::shared_ptr<Chunk>> chunks_;
    Rect extent_ = nowhere; // Of the places, inclusive.
};

} // namespace ledge::detail
