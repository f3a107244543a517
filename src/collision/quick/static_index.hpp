// The index over all that stands still: every grid's cells and every still shape, as flat lists of
// pieces. It is only a cache. Nothing in it is hashed, and copies of a world share it in pages.
//
// Buckets start at even steps, and each is one and a half steps wide and high. They overlap, so
// that nearly any move lies wholly in the one that has its top-left corner.
#pragma once

#include "base/page_table.hpp"
#include "collision/quick/bucket.hpp"

namespace ledge::detail {

struct StaticIndex {
    // In the units of a key.
    static constexpr int step_shift = 7;
    static constexpr Units step = 1 << step_shift;
    static constexpr Units side = step + step / 2;

    static constexpr std::size_t most_large = 32;

    PageTable<Bucket> buckets;
    Rect extent = nowhere; ///< The columns and rows that have had a bucket, inclusive.
    int key_shift = 0;     ///< The logarithm of a key's unit, in steps of the lattice.
    Layers layers = 0;     ///< Of all that has been in it.

    /// It is in range, and nothing that the buckets lack touches it.
    Rect complete = whole_range;
    std::vector<IndexedPiece> large; ///< Pieces too large for buckets, such as a level's edges.
    Rect left_out = nowhere;         ///< Around what is in neither.
    Layers left_out_layers = 0;

    /// For vector lanes to read where there is no bucket. Nothing matches its one piece.
    Bucket blank{.pieces = {IndexedPiece{}}};

    Units wanted_step = 0; ///< If the owner of the world has said how large its boxes are.
    Units spread = 0;      ///< How many places in buckets the bigger pieces take.

    [[nodiscard]] Rect in_key_units(const Rect& r) const {
        return {r.left >> key_shift, r.top >> key_shift, r.right >> key_shift,
                r.bottom >> key_shift};
    }

    /// The columns and rows, inclusive, of the buckets that an area touches.
    [[nodiscard]] Rect buckets_touching(const Rect& area) const {
        const Rect r = in_key_units(area);
        return {(r.left - side + step) >> step_shift, (r.top - side + step) >> step_shift,
                r.right >> step_shift, r.bottom >> step_shift};
    }

    [[nodiscard]] Rect area_of(Point bucket) const {
        const Units unit = Units{1} << key_shift;
        return Rect{0, 0, side * unit - 1, side * unit - 1} + bucket * (step * unit);
    }

    /// The part of an area that is in a bucket, as its keys count.
    [[nodiscard]] Rect within(Point bucket, const Rect& area) const {
        return intersect(in_key_units(area) + bucket * -step, {0, 0, side - 1, side - 1});
    }
};

} // namespace ledge::detail
