#include "base/page_table.hpp"
#include "map/prefault.hpp"
#include "map/tile_grid_builder.hpp"

#include <ledge/map/tile_grid.hpp>

#include <algorithm>
#include <cstring>
#include <utility>

namespace ledge {
namespace {

constexpr int side = TileGrid::chunk_size;
constexpr std::uint32_t sign_bit = 0x8000'0000;

/// Rounds down to a multiple of the chunk size, below zero too.
constexpr int chunk_start(int index) {
    return index & -side;
}

constexpr int page_of(int index) {
    return chunk_start(index) / side;
}

/// Keys sort by row and then by column.
constexpr std::uint64_t key_of(int column, int row) {
    return std::uint64_t{static_cast<std::uint32_t>(chunk_start(row)) ^ sign_bit} << 32 |
           (static_cast<std::uint32_t>(chunk_start(column)) ^ sign_bit);
}

TileGrid::Chunk chunk_of(std::uint64_t key, const TileGrid::ChunkCells* cells) {
    return {static_cast<int>(static_cast<std::uint32_t>(key) ^ sign_bit),
            static_cast<int>(static_cast<std::uint32_t>(key >> 32) ^ sign_bit), cells};
}

constexpr std::size_t slot_of(int column, int row) {
    const int slot = (row & (side - 1)) * side + (column & (side - 1));
    return static_cast<std::size_t>(slot);
}

} // namespace

struct TileGrid::Loaded {
    std::vector<std::uint64_t> keys; ///< Sorted.
    std::vector<const ChunkCells*> cells;
    detail::ChunkBlocks blocks;

    [[nodiscard]] const ChunkCells* chunk_at(int column, int row) const {
        const std::uint64_t key = key_of(column, row);
        const auto found = std::ranges::lower_bound(keys, key);
        if (found == keys.end() || *found != key) return nullptr;
        return cells[static_cast<std::size_t>(found - keys.begin())];
    }
};

struct TileGrid::Edits {
    /// Each hides the loaded chunk at its place. One that is null hides it with nothing.
    detail::PageTable<std::shared_ptr<ChunkCells>> chunks;
};

const TileGrid::ChunkCells* TileGrid::chunk_at(int column, int row) const {
    if (const auto* edit = edits_ ? edits_->chunks.find(page_of(column), page_of(row)) : nullptr)
        return edit->get();
    return loaded_ ? loaded_->chunk_at(column, row) : nullptr;
}

Gid TileGrid::at(int column, int row) const {
    const ChunkCells* cells = chunk_at(column, row);
    return cells ? (*cells)[slot_of(column, row)] : 0;
}

bool TileGrid::set(int column, int row, Gid gid) {
    if (std::min(column, row) <= -max_index || std::max(column, row) >= max_index) return false;
    const ChunkCells* old = chunk_at(column, row);
    const Gid before = old ? (*old)[slot_of(column, row)] : 0;
    if (before == gid) return true;

    if (before == 0) ++count_;
    if (gid == 0) --count_;

    auto& edits = detail::own(edits_).chunks;
    std::shared_ptr<ChunkCells>& edit = edits.writable(page_of(column), page_of(row));
    if (!edit && old) edit = std::make_shared<ChunkCells>(*old);
    ChunkCells& cells = detail::own(edit);
    cells[slot_of(column, row)] = gid;
    if (gid != 0 || cells != ChunkCells{}) return true;
    edit.reset();
    if (!loaded_ || !loaded_->chunk_at(column, row)) edits.erase(page_of(column), page_of(row));
    return true;
}

std::vector<TileGrid::Chunk> TileGrid::chunks() const {
    std::vector<std::pair<std::uint64_t, const ChunkCells*>> edits;
    if (edits_) {
        const auto& table = edits_->chunks;
        table.each(decltype(Edits::chunks)::everywhere, [&](std::int64_t x, std::int64_t y,
                                                            const auto& cells) {
            edits.emplace_back(key_of(static_cast<int>(x * side), static_cast<int>(y * side)),
                               cells.get());
        });
        std::ranges::sort(edits);
    }
    const std::size_t loaded = loaded_ ? loaded_->keys.size() : 0;
    std::vector<Chunk> all;
    all.reserve(loaded + edits.size());
    std::size_t next = 0;
    for (const auto& [key, cells] : edits) {
        for (; next < loaded && loaded_->keys[next] <= key; ++next) {
            if (loaded_->keys[next] != key)
                all.push_back(chunk_of(loaded_->keys[next], loaded_->cells[next]));
        }
        if (cells) all.push_back(chunk_of(key, cells));
    }
    for (; next < loaded; ++next)
        all.push_back(chunk_of(loaded_->keys[next], loaded_->cells[next]));
    return all;
}

TileArea TileGrid::bounds() const {
    if (count_ == 0) return {};
    int left = max_index;
    int top = max_index;
    int right = -max_index;
    int bottom = -max_index;
    for (const Chunk& chunk : chunks()) {
        if (chunk.column >= left && chunk.column + side <= right && chunk.row >= top &&
            chunk.row + side <= bottom)
            continue;
        for (int i = 0; i < side * side; ++i) {
            if ((*chunk.cells)[static_cast<std::size_t>(i)] == 0) continue;
            left = std::min(left, chunk.column + i % side);
            right = std::max(right, chunk.column + i % side + 1);
            top = std::min(top, chunk.row + i / side);
            bottom = std::max(bottom, chunk.row + i / side + 1);
        }
    }
    return {left, top, right - left, bottom - top};
}

bool TileGrid::operator==(const TileGrid& other) const {
    // With equal counts, `other` can have no cell outside the chunks compared here.
    return count_ == other.count_ && std::ranges::all_of(chunks(), [&](const Chunk& chunk) {
               const ChunkCells* theirs = other.chunk_at(chunk.column, chunk.row);
               return theirs == chunk.cells || *chunk.cells == (theirs ? *theirs : ChunkCells{});
           });
}

namespace detail {

std::uint64_t TileGridBuilder::chunks_under(TileArea area) {
    if (area.columns <= 0 || area.rows <= 0) return 0;
    const auto across = [](int first, int count) {
        return static_cast<std::uint64_t>(chunk_start(first + count - 1) - chunk_start(first)) /
                   side +
               1;
    };
    return across(area.column, area.columns) * across(area.row, area.rows);
}

void TileGridBuilder::add(TileArea area, const Gid* cells) {
    if (area.columns <= 0) return;
    const int right = area.column + area.columns;
    const int bottom = area.row + area.rows;
    TileGrid::ChunkCells chunk{};
    for (int top = area.row; top < bottom; top = chunk_start(top) + side) {
        const int rows = std::min(bottom, chunk_start(top) + side) - top;
        for (int left = area.column; left < right; left = chunk_start(left) + side) {
            const int columns = std::min(right, chunk_start(left) + side) - left;
            if (rows < side || columns < side) chunk.fill(0);
            const Gid* from =
                cells + std::ptrdiff_t{top - area.row} * area.columns + (left - area.column);
            for (int row = 0; row < rows; ++row) {
                const Gid* source = from + std::ptrdiff_t{row} * area.columns;
                Gid* target = &chunk[slot_of(left, top + row)];
                // A size that the compiler knows makes this a few vector moves.
                if (columns == side)
                    std::memcpy(target, source, side * sizeof(Gid));
                else
                    std::copy_n(source, columns, target);
            }
            merge(key_of(left, top), chunk);
        }
    }
}

void TileGridBuilder::set(int column, int row, Gid gid) {
    if (without_flags(gid) == 0) return;
    highest_ = std::max(highest_, without_flags(gid));
    TileGrid::ChunkCells*& stored = chunks_[key_of(column, row)];
    if (!stored) stored = store({});
    if (std::exchange((*stored)[slot_of(column, row)], gid) == 0) ++count_;
}

TileGrid::ChunkCells* TileGridBuilder::store(const TileGrid::ChunkCells& cells) {
    if (blocks_.empty() || blocks_.back().size() == blocks_.back().capacity()) {
        // Blocks grow with the grid, so that a small one wastes little, as far as the cache holds.
        constexpr std::size_t most_chunks = 256;
        auto& block = blocks_.emplace_back();
        block.reserve(std::min(chunks_.entries().size() / 4 + 1, most_chunks));
        prefault(block.data(), block.capacity() * sizeof cells);
    }
    return &blocks_.back().emplace_back(cells);
}

void TileGridBuilder::merge(std::uint64_t key, TileGrid::ChunkCells& cells) {
    // Signed and free of branches, so that it vectorises on any x86.
    int filled = 0;
    int highest = 0;
    for (Gid& gid : cells) {
        const auto number = static_cast<int>(without_flags(gid));
        gid = number != 0 ? gid : 0;
        filled += static_cast<int>(number != 0);
        highest = number > highest ? number : highest;
    }
    if (filled == 0) return;
    highest_ = std::max(highest_, static_cast<Gid>(highest));
    count_ += static_cast<std::size_t>(filled);

    TileGrid::ChunkCells*& stored = chunks_[key];
    if (!stored) {
        stored = store(cells);
        return;
    }
    for (std::size_t i = 0; i < cells.size(); ++i) {
        if (cells[i] == 0) continue;
        if ((*stored)[i] != 0) --count_;
        (*stored)[i] = cells[i];
    }
}

TileGrid TileGridBuilder::finish() {
    auto loaded = std::make_shared<TileGrid::Loaded>();
    auto chunks = std::exchange(chunks_, {}).entries();
    std::ranges::sort(chunks, {}, [](const auto& chunk) { return chunk.key; });
    loaded->keys.reserve(chunks.size());
    loaded->cells.reserve(chunks.size());
    for (const auto& [key, cells] : chunks) {
        loaded->keys.push_back(key);
        loaded->cells.push_back(cells);
    }
    loaded->blocks = std::exchange(blocks_, {});
    TileGrid grid;
    grid.loaded_ = std::move(loaded);
    grid.count_ = std::exchange(count_, 0);
    return grid;
}

} // namespace detail
} // namespace ledge
