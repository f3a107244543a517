// The pieces near one small area: those that stand still, from the index, and those that move.
// Moves, batches, rays and sensing all start here.
#pragma once

#include "collision/quick/static_index.hpp"
#include "collision/storage/broad_phase.hpp"

#include <iterator>

namespace ledge::detail {

/// The part that a box meets in a piece.
inline Part part_met(const WorldState& world, const IndexedPiece& piece, const Rect& box) {
    return piece.form == IndexedPiece::Form::cells
               ? nearest_cell(world, piece.part.grid(), piece.bounds(), box)
               : piece.part;
}

/// Whether a motion is the same among cells and among the rectangles that they merge into. With a
/// very thin box, rounding can change which cell is nearest. A step longer than the box has a leg
/// for each cell that it crosses, and the times of events depend on those.
inline bool may_merge_cells(const Rect& box, Point by) {
    return std::abs(by.x) <= box.width() && std::min(box.width(), box.height()) >= flush_gap;
}

/// Some of one bucket's pieces, and then some from elsewhere. It is its own iterator.
struct PieceRange {
    const IndexedPiece* bucket = nullptr;
    PieceSet chosen = 0;
    const IndexedPiece* const* others = nullptr;
    std::size_t other_count = 0;

    [[nodiscard]] PieceRange begin() const { return *this; }
    static std::default_sentinel_t end() { return {}; }
    bool operator==(std::default_sentinel_t /*end*/) const { return (chosen | other_count) == 0; }

    const IndexedPiece& operator*() const {
        if (chosen != 0) [[likely]]
            return bucket[std::countr_zero(chosen)];
        return *others[other_count - 1];
    }

    void operator++() {
        if (chosen != 0) [[likely]] {
            chosen &= chosen - 1;
        } else {
            --other_count;
        }
    }

    template <class Test>
    [[nodiscard]] bool any_of(const Test& test) const {
        PieceRange rest = *this;
        while (rest != end() && !test(*rest)) ++rest;
        return rest != end();
    }
};

class Nearby {
public:
    // NOLINTNEXTLINE(*-member-init): the lists are filled one element at a time
    Nearby(const WorldState& world, const QueryFilter& query) : world_(world), query_(query) {}

    /// Lists all that touch the area, perhaps twice, and some that nearly do. False if there are
    /// too many, or the area is too large, to tell quickly; and if it is out of range.
    [[nodiscard]] bool gather(const Rect& area) {
        return gather_still(area) && (!sees_moving() || add_moving(area));
    }

    [[nodiscard]] bool sees_moving() const {
        return ((world_.shapes.moving_layers() | world_.bodies.layers()) & query_.filter.mask) != 0;
    }

    /// Each of these lists only the one kind.
    [[nodiscard]] bool gather_still(const Rect& area) {
        chosen_ = count_ = 0;
        const StaticIndex& index = *world_.index;
        const Rect keys = index.in_key_units(area);
        const Rect within =
            keys + Point{-(keys.left & -StaticIndex::step), -(keys.top & -StaticIndex::step)};
        if (within.right >= StaticIndex::side || within.bottom >= StaticIndex::side ||
            !query_.filter.one_ways || query_.filter.accepts) [[unlikely]]
            return gather_widely(area);
        if (const Bucket* bucket = index.buckets.find(keys.left >> StaticIndex::step_shift,
                                                      keys.top >> StaticIndex::step_shift)) {
            if (bucket->crowded) [[unlikely]]
                return false;
            bucket_ = bucket->pieces.data();
            chosen_ = bucket->matching(key_of_area(within), query_.filter.mask);
        }
        return contains(index.complete, area) || add_large(area);
    }

    [[nodiscard]] bool gather_moving(const Beam& beam) {
        chosen_ = count_ = 0;
        return add_moving(beam);
    }

    [[nodiscard]] PieceRange pieces() const { return {bucket_, chosen_, others_.data(), count_}; }

    /// Whether every piece is as it seems: none is a stand-in.
    [[nodiscard]] bool is_detailed() const {
        return (query_.filter.mask & ~solid_layer) == 0 || !has(IndexedPiece::Form::stand_in);
    }

    [[nodiscard]] bool has(IndexedPiece::Form form) const;

    /// Whether a box within the area overlaps any that is not one-way, if it `is_detailed`.
    [[nodiscard]] bool overlap(const Rect& box) const;

    /// Whether the polygon that a roof belongs to has the middle of the box inside it.
    [[nodiscard]] bool encloses(const IndexedPiece& roof, const Rect& box) const;

    [[nodiscard]] const WorldState& world() const { return world_; }

private:
    static constexpr std::size_t capacity = 96;
    static constexpr std::size_t most_moving = 16;

    bool gather_widely(Rect area);
    bool add_large(Rect area);
    bool add_moving(Rect area);
    bool add_moving(const Beam& beam);
    bool add(const IndexedPiece& piece);

    const WorldState& world_;
    const QueryFilter& query_;
    const IndexedPiece* bucket_ = nullptr;
    PieceSet chosen_ = 0;
    std::size_t count_ = 0;
    std::array<const IndexedPiece*, capacity> others_;
    union {
        // NOLINTNEXTLINE(*-avoid-c-arrays, *-identifier-naming): elements are made one at a time
        IndexedPiece moving_[most_moving];
    };
};

/// Whether the index shows that the area touches nothing, not even the inside of a one-way
/// collider.
inline bool is_surely_clear(const WorldState& world, const QueryFilter& query, const Rect& area) {
    Nearby nearby(world, query);
    return nearby.gather(area) && !nearby.pieces().any_of([&](const IndexedPiece& piece) {
        return touches(piece.reach(), area);
    });
}

} // namespace ledge::detail
