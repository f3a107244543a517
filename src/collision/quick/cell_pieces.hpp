// Turns a grid's cells into as few pieces as it can.
#pragma once

#include "collision/quick/bucket.hpp"
#include "collision/storage/grid_view.hpp"

#include <span>

namespace ledge::detail {

/// A bucket's pieces while they are being changed.
class PieceList {
public:
    // NOLINTNEXTLINE(*-member-init, modernize-use-equals-default): they are made one at a time
    PieceList() {}

    void add(const IndexedPiece& piece) {
        if (size_ < Bucket::capacity) std::construct_at(items_ + size_, piece);
        ++size_;
    }

    [[nodiscard]] bool overflowed() const { return size_ > Bucket::capacity; }
    [[nodiscard]] std::span<IndexedPiece> all() { return {items_, overflowed() ? 0 : size_}; }

private:
    std::size_t size_ = 0;
    union {
        // NOLINTNEXTLINE(*-avoid-c-arrays, *-identifier-naming): as above
        IndexedPiece items_[Bucket::capacity];
    };
};

/// Adds those that touch an area, which has no more than 64 cells near it each way. Like cells side
/// by side are one piece, so that a floor has no seams, and so are like rows of them.
void add_cell_pieces(const GridView& view, GridId id, const Rect& area, PieceList& pieces);

} // namespace ledge::detail
