// Fills the shared, unchanging part of a TileGrid.
#pragma once

#include "base/flat_map.hpp"

#include <ledge/map/tile_grid.hpp>

#include <vector>

namespace ledge::detail {

/// Memory for chunks, taken many at a time. None grows past what it reserved, so chunks stay put.
using ChunkBlocks = std::vector<std::vector<TileGrid::ChunkCells>>;

class TileGridBuilder {
public:
    /// How many chunks an area can touch. Its cells must lie within TileGrid::max_index.
    [[nodiscard]] static std::uint64_t chunks_under(TileArea area);

    /// Copies an area's cells, which are given row by row. A cell with only flags is empty.
    void add(TileArea area, const Gid* cells);
    void set(int column, int row, Gid gid);

    /// The highest gid so far, without flags.
    [[nodiscard]] Gid highest() const { return highest_; }

    [[nodiscard]] TileGrid finish();

private:
    void merge(std::uint64_t key, TileGrid::ChunkCells& cells);
    TileGrid::ChunkCells* store(const TileGrid::ChunkCells& cells);

    FlatMap<TileGrid::ChunkCells*> chunks_;
    ChunkBlocks blocks_;
    std::size_t count_ = 0;
    Gid highest_ = 0;
};

} // namespace ledge::detail
