// Visits the cells of a layer that lie under a box, in the order in which they are drawn.
#pragma once

#include "draw/pixels.hpp"

#include <ledge/map/layer.hpp>

#include <utility>
#include <vector>

namespace ledge::detail {

/// Columns or rows, from `first` up to but not including `end`.
struct IndexRange {
    int first = 0;
    int end = 0;

    [[nodiscard]] int size() const { return end - first; }
    [[nodiscard]] int at(int step, bool backwards) const {
        return backwards ? end - 1 - step : first + step;
    }
};

/// The chunks that cover pixels from `low` to `high`.
inline IndexRange chunks_over(double low, double high, int cell_size) {
    constexpr int limit = TileGrid::max_index / TileGrid::chunk_size;
    const double size = static_cast<double>(cell_size) * TileGrid::chunk_size;
    return {clamp_to_int(std::floor(low / size), -limit, limit),
            clamp_to_int(std::ceil(high / size), -limit, limit)};
}

/// The chunks of `grid` under `box`, from top to bottom and then left to right.
inline std::vector<TileGrid::Chunk> chunks_under(const TileGrid& grid, const Box& box,
                                                 const MapLayer& layer) {
    constexpr int side = TileGrid::chunk_size;
    const IndexRange across = chunks_over(box.x, box.right(), layer.cell_width);
    const IndexRange down = chunks_over(box.y, box.bottom(), layer.cell_height);
    std::vector<TileGrid::Chunk> chunks;
    // A view that dwarfs the layer is quicker served from the layer's own list.
    if (static_cast<double>(across.size()) * down.size() > static_cast<double>(grid.count())) {
        chunks = grid.chunks();
        std::erase_if(chunks, [&](const TileGrid::Chunk& chunk) {
            return chunk.column < across.first * side || chunk.column >= across.end * side ||
                   chunk.row < down.first * side || chunk.row >= down.end * side;
        });
        return chunks;
    }
    for (int row = down.first * side; row < down.end * side; row += side) {
        for (int column = across.first * side; column < across.end * side; column += side) {
            const TileGrid::ChunkCells* cells = grid.chunk_at(column, row);
            if (cells) chunks.push_back({column, row, cells});
        }
    }
    return chunks;
}

/// Calls `visit(column, row, value)` for the cells that are not zero, a whole row at a time.
template <class Visit>
void in_render_order(std::vector<TileGrid::Chunk> chunks, RenderOrder order, const Visit& visit) {
    constexpr IndexRange cells{0, TileGrid::chunk_size};
    const bool leftward = order == RenderOrder::left_down || order == RenderOrder::left_up;
    const bool upward = order == RenderOrder::right_up || order == RenderOrder::left_up;
    std::ranges::sort(chunks, {}, [&](const TileGrid::Chunk& chunk) {
        return std::pair(upward ? -chunk.row : chunk.row, leftward ? -chunk.column : chunk.column);
    });
    const auto visit_row = [&](const TileGrid::Chunk& chunk, int y) {
        for (int step = 0; step < cells.size(); ++step) {
            const int x = cells.at(step, leftward);
            const int index = y * cells.size() + x;
            const Gid value = (*chunk.cells)[static_cast<std::size_t>(index)];
            if (value != 0) visit(chunk.column + x, chunk.row + y, value);
        }
    };
    for (auto band = chunks.begin(); band != chunks.end();) {
        const auto end = std::find_if(
            band, chunks.end(), [&](const TileGrid::Chunk& next) { return next.row != band->row; });
        for (int step = 0; step < cells.size(); ++step) {
            for (auto chunk = band; chunk != end; ++chunk)
                visit_row(*chunk, cells.at(step, upward));
        }
        band = end;
    }
}

} // namespace ledge::detail
