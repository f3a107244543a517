// The batch path's vector code, written once for any instruction set. See block.hpp.
//
// `L` is a vector of `L::count` 32-bit numbers, whose arithmetic wraps and whose comparisons give
// -1 or 0. Include this where that instruction set is switched on, after all other headers.
#pragma once

#include "collision/batch/block.hpp"

namespace ledge::detail {

template <class L>
struct LaneBoxes {
    L x, y, w, h;
};

template <class L>
struct LaneRects {
    L left, top, right, bottom;
};

/// What a box passes over, down to where ground would be near enough to stand on.
template <class L>
LaneRects<L> swept_by(const LaneBoxes<L>& box, L dx, L dy) {
    const L zero(0);
    return {box.x + L::min(dx, zero), box.y + L::min(dy, zero), box.x + box.w + L::max(dx, zero),
            box.y + box.h + L::and_not(dy + L(flush_gap + 1), zero > dy)};
}

template <class L>
void find_buckets(const LaneFrame& frame, const Box* boxes, const Vec2* by, std::size_t count,
                  Block& block) {
    const L zero(0);
    const L ones(-1);
    const L shift(frame.index->key_shift);
    const LaneBoxes<L> room{L(frame.room.left), L(frame.room.top), L(frame.room.width()),
                            L(frame.room.height())};
    const LaneBoxes<L> places{L(frame.places.left), L(frame.places.top), L(frame.places.width()),
                              L(frame.places.height())};
    for (std::size_t i = 0; i < count; i += L::count) {
        const LaneBoxes<L> box = L::load_boxes(boxes + i);
        const LaneBoxes<L> motion = L::load_motions(by + i);
        box.x.store(&block.x[i]);
        box.y.store(&block.y[i]);
        box.w.store(&block.w[i]);
        box.h.store(&block.h[i]);
        motion.x.store(&block.dx[i]);
        motion.y.store(&block.dy[i]);

        const LaneRects<L> area = swept_by(box, motion.x, motion.y);
        const L left = area.left >> shift;
        const L top = area.top >> shift;
        const L corner(-StaticIndex::step);
        const L right = (area.right >> shift) - (left & corner);
        const L bottom = (area.bottom >> shift) - (top & corner);
        const L thinnest(flush_gap);
        const L lengths =
            (box.w - thinnest) | (box.h - thinnest) | motion.x.magnitude() | motion.y.magnitude();
        L usable =
            L::equal(lengths.template right<23>(), zero) &
            (L(StaticIndex::side) > L::max(right, bottom)) &
            L::at_most_unsigned(L::max_unsigned(area.left - room.x, area.right - room.x), room.w) &
            L::at_most_unsigned(L::max_unsigned(area.top - room.y, area.bottom - room.y), room.h);
        for (const Rect& mover : frame.movers) {
            usable = usable & ((L(mover.left) > area.right) | (area.left > L(mover.right)) |
                               (L(mover.top) > area.bottom) | (area.top > L(mover.bottom)));
        }
        usable.store(&block.usable[i]);

        const L column = (left >> L(StaticIndex::step_shift)) - places.x;
        const L row = (top >> L(StaticIndex::step_shift)) - places.y;
        const L listed =
            usable & L::at_most_unsigned(column, places.w) & L::at_most_unsigned(row, places.h);
        ((row * (places.w - ones) + column) & listed).store(&block.place[i]);
        // As `key_of_area`. With all its bits set, it matches nothing.
        const L key = (L(0xffff) - (right | bottom.template left<8>())) |
                      (L::and_not(left, corner) | L::and_not(top, corner).template left<8>())
                          .template left<16>();
        (key | L::and_not(ones, listed)).store(&block.key[i]);
    }
}

template <class Find>
void sift_buckets(const LaneFrame& frame, std::size_t count, Block& block, const Find& find) {
    const Layers mask = frame.filter.mask;
    const bool solids_only = (mask & frame.index->layers) == solid_layer;
    const IndexedPiece* none = frame.index->blank.pieces.data();
    const PieceSet beyond_first = solids_only ? ~PieceSet{0xffff} : ~PieceSet{0};
    const PieceSet always = solids_only ? 0 : 1;
#ifdef __GNUC__
#pragma GCC unroll 4
#endif
    for (std::size_t i = 0; i < count; ++i) {
        const Bucket& bucket = find(static_cast<std::uint32_t>(block.place[i]));
        const auto key = static_cast<BoundsKey>(block.key[i]);
        block.pieces[i] = bucket.pieces.data();
        PieceSet near = bucket.first.matching(key) & bucket.solid;
        if (((bucket.solid | always) & beyond_first) != 0) [[unlikely]] {
            near = bucket.matching(key, mask);
            if (bucket.crowded) block.pieces[i] = none;
            if (bucket.crowded || (near >> 31U) != 0) near = block.usable[i] = 0;
        }
        block.near[i] = static_cast<std::int32_t>(near);
    }
}

template <class L>
void prepare_block(const LaneFrame& frame, const Box* boxes, const Vec2* by, std::size_t count,
                   Block& block) {
    find_buckets<L>(frame, boxes, by, count, block);
    if (const Bucket* const* buckets = frame.buckets)
        return sift_buckets(frame, count, block,
                            [buckets](std::uint32_t i) -> const Bucket& { return *buckets[i]; });
    const auto across = static_cast<std::uint32_t>(frame.places.width() + 1);
    const Bucket& blank = frame.index->blank;
    sift_buckets(frame, count, block, [&](std::uint32_t i) -> const Bucket& {
        const Bucket* bucket = frame.index->buckets.find(frame.places.left + i % across,
                                                         frame.places.top + i / across);
        return bucket ? *bucket : blank;
    });
}

/// The nearest pieces that lie across the ways of some boxes.
template <class L>
struct LaneStops {
    L gap_x{1 << 30};
    L gap_y{1 << 30};
    L floor{0};  ///< Which piece is at `gap_y`.
    L unsure{0}; ///< A corner or a slope is in the way, or it starts inside something.
};

template <class L, bool NamesParts>
LaneStops<L> find_stops(const Block& block, std::size_t i, const LaneBoxes<L>& box, L dx, L dy,
                        L ignored) {
    const L zero(0);
    const L ones(-1);
    const LaneRects<L> area = swept_by(box, dx, dy);
    const L right = box.x + box.w;
    const L bottom = box.y + box.h;
    const L rising = zero > dy;
    LaneStops<L> stops;
    L near = L::load(&block.near[i]);
    do {
        const L present = near > zero;
        const L which = near.lowest_bit() & present;
        near = near & (near + ones);
        L traits = zero;
        const LaneRects<L> piece = L::load_pieces(&block.pieces[i], which, traits);
        const auto has = [&](std::int32_t trait) { return (traits & L(trait)) > zero; };

        const L down = piece.top - bottom;
        const L up = box.y - piece.bottom;
        const L below = down > ones;
        const L passed = has(IndexedPiece::is_platform) & (L::and_not(ones, below) | ignored);
        const L met = L::and_not(present & (traits > ones) & (area.right > piece.left) &
                                     (piece.right > area.left) & (area.bottom > piece.top) &
                                     (piece.bottom > area.top),
                                 passed);
        const L block_met = met & has(IndexedPiece::is_block);
        const L level = (met & below & has(IndexedPiece::is_floor)) | (block_met & (up > ones));
        const L level_all_along = level & (right + L::min(dx, zero) > piece.left) &
                                  (piece.right > box.x + L::max(dx, zero));
        const L gap_x = L::max(piece.left - right, box.x - piece.right);
        const L upright = block_met & (gap_x > ones) & (bottom + (dy & rising) > piece.top) &
                          (piece.bottom > box.y + L::and_not(dy, rising));
        stops.unsure = stops.unsure | L::and_not(met, level_all_along | upright);
        const L gap_y = L::select(level, L::max(down, up), L(1 << 30));
        if constexpr (NamesParts) {
            stops.unsure = stops.unsure | (level & L::equal(gap_y, stops.gap_y));
            stops.floor = L::select(stops.gap_y > gap_y, which, stops.floor);
        }
        stops.gap_y = L::min(stops.gap_y, gap_y);
        stops.gap_x = L::min(stops.gap_x, L::select(upright, gap_x, stops.gap_x));
    } while ((near > zero).lanes() != 0);
    return stops;
}

template <class L, bool NamesParts>
void resolve_lanes(const LaneFrame& frame, Block& block, std::size_t count, Box* boxes,
                   Stop* results) {
    const L zero(0);
    const L snap(frame.walks ? flush_gap + 1 : 0);
    const L halts(frame.slides ? 0 : -1);
    const L ignored(frame.filter.one_ways ? 0 : -1);
    std::size_t deferred = 0;
    for (std::size_t i = 0; i < count; i += L::count) {
        const LaneBoxes<L> box{L::load(&block.x[i]), L::load(&block.y[i]), L::load(&block.w[i]),
                               L::load(&block.h[i])};
        const L dx = L::load(&block.dx[i]);
        const L dy = L::load(&block.dy[i]);
        const LaneStops<L> stops = find_stops<L, NamesParts>(block, i, box, dx, dy, ignored);

        const L back = zero > dx;
        const L rising = zero > dy;
        const L upright = dx.magnitude() > stops.gap_x;
        const L level = dy.magnitude() > stops.gap_y;
        const L off_floor = stops.gap_y > zero;
        L unsure = stops.unsure | L::and_not(off_floor & (snap > stops.gap_y), rising) |
                   (halts & (upright | level));
        if constexpr (NamesParts) {
            unsure = unsure | upright | (level & (off_floor | rising));
            stops.floor.store(&block.floor[i]);
        }
        const L left_over = unsure | L::equal(L::load(&block.usable[i]), zero);
        for (unsigned lanes = left_over.lanes(); lanes != 0; lanes &= lanes - 1) {
            const std::size_t index = i + static_cast<std::size_t>(std::countr_zero(lanes));
            block.deferred[deferred++] = {std::bit_cast<std::array<double, 4>>(boxes[index]),
                                          index};
        }

        const auto limited = [&](L by, L gap) { return L::max(L::min(by, gap), zero - gap); };
        L::store_boxes(boxes + i, {box.x + limited(dx, stops.gap_x),
                                   box.y + limited(dy, stops.gap_y), box.w, box.h});
        ((upright & L::select(back, L(StopBits::left), L(StopBits::right))) |
         (level & L::select(rising, L(StopBits::up), L(StopBits::down))) |
         (L::and_not(L(1 << 30) > stops.gap_y, rising) & L(StopBits::floor)))
            .store(results + i);
    }
    block.deferred_count = deferred;
}

template <class L>
void resolve_block(const LaneFrame& frame, Block& block, std::size_t count, Box* boxes,
                   Stop* stops) {
    if (frame.names_parts) return resolve_lanes<L, true>(frame, block, count, boxes, stops);
    resolve_lanes<L, false>(frame, block, count, boxes, stops);
}

} // namespace ledge::detail
