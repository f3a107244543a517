// The cells of a tile layer: a 32-bit value at any column and row, zero where there is nothing.
//
// Only chunks with something in them take memory. Copies share their chunks, so a copy costs two
// pointers, and changing a cell copies at most one chunk and the index pages above it.
#pragma once

#include <ledge/base/moved.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

namespace ledge {

/// A tile's number within a map, with four flag bits on top. Zero is no tile.
using Gid = std::uint32_t;

/// The axes are swapped first (diagonal), then the picture is mirrored.
inline constexpr Gid gid_flip_x = 0x8000'0000;
inline constexpr Gid gid_flip_y = 0x4000'0000;
inline constexpr Gid gid_flip_diagonal = 0x2000'0000; ///< On a hexagonal map: a turn of 60°.
inline constexpr Gid gid_hex_turn = 0x1000'0000;      ///< On a hexagonal map: a turn of 120°.

constexpr Gid without_flags(Gid gid) {
    return gid & 0x0FFF'FFFFU;
}

/// A rectangle of cells.
struct TileArea {
    int column = 0;
    int row = 0;
    int columns = 0;
    int rows = 0;

    bool operator==(const TileArea&) const = default;
};

namespace detail {
class TileGridBuilder;
}

class TileGrid {
public:
    static constexpr int chunk_size = 16;
    /// Cells lie less than this far from the origin.
    static constexpr int max_index = 1 << 29;

    using ChunkCells = std::array<Gid, std::size_t{chunk_size} * chunk_size>;

    /// A square of cells, row by row. It is valid until the grid is changed or destroyed.
    struct Chunk {
        int column = 0; ///< Of its top-left cell: a multiple of chunk_size.
        int row = 0;
        const ChunkCells* cells = nullptr;
    };

    [[nodiscard]] Gid at(int column, int row) const;

    /// False, with nothing changed, for a cell at or beyond max_index.
    bool set(int column, int row, Gid gid);

    /// How many cells are not zero.
    [[nodiscard]] std::size_t count() const { return count_; }

    /// The least rectangle that holds every such cell. It visits every chunk: keep the answer.
    [[nodiscard]] TileArea bounds() const;

    /// The chunks that exist, from top to bottom and then left to right.
    [[nodiscard]] std::vector<Chunk> chunks() const;

    /// The chunk that holds a cell, or null.
    [[nodiscard]] const ChunkCells* chunk_at(int column, int row) const;

    /// Calls `visit(column, row, gid)` for each cell that is not zero, chunk by chunk.
    template <class Visit>
    void for_each(Visit&& visit) const {
        const TileGrid kept = *this; // The visitor may change this one.
        for (const Chunk& chunk : kept.chunks()) {
            for (int i = 0; i < chunk_size * chunk_size; ++i) {
                const Gid gid = (*chunk.cells)[static_cast<std::size_t>(i)];
                if (gid != 0) visit(chunk.column + i % chunk_size, chunk.row + i / chunk_size, gid);
            }
        }
    }

    bool operator==(const TileGrid& other) const;

private:
    friend class detail::TileGridBuilder;
    struct Loaded;
    struct Edits;

    detail::Kept<const Loaded> loaded_;
    detail::Kept<Edits> edits_;
    std::size_t count_ = 0;
};

} // namespace ledge
