// The batch path's vector code, written once for any instruction set. See batch_block.hpp.
//
// `L` is a vector of `L::count` 32-bit numbers, whose arithmetic wraps and whose comparisons give
// -1 or 0. Include this where that instruction set is switched on, after all other headers.
#pragma once

#include "collision/batch_block.hpp"

namespace ledge::detail {

template <class L>
struct LaneBoxes {
    L x, y, w, h;
};

template <class L>
struct LaneCells {
    L origin, low, span, size, last, shift;
    float inverse;

    explicit LaneCells(const LaneAxis& axis)
        : origin(axis.origin), low(axis.low), span(axis.span), size(axis.size), last(axis.size - 1),
          shift(axis.shift), inverse(axis.inverse) {}

    template <bool Shifts>
    [[nodiscard]] L index_at(L position) const {
        if constexpr (Shifts) return position >> shift;
        // The guess is off by one at most.
        const L guess = position.scaled(inverse);
        const L rest = position - guess * size;
        return guess + (L(0) > rest) - (rest > last);
    }

    template <bool Shifts>
    [[nodiscard]] L start_of(L index) const {
        if constexpr (Shifts) return index << shift;
        return index * size;
    }

    [[nodiscard]] L holds(L from, L to) const {
        return L::at_most_unsigned(L::max_unsigned(from - low, to - low), span);
    }
};

/// There are more of these than registers. Read from memory they cost nothing, but GCC, if it could
/// see what they are, would make each afresh wherever it is used.
template <class L>
struct LaneConstants {
    explicit LaneConstants(const LaneFrame& frame)
        : columns(frame.x), rows(frame.y), chunks_across(frame.chunks_across),
          landing_limit(frame.slides && !frame.names_cells ? 1 << 30 : 0) {}

    LaneCells<L> columns;
    LaneCells<L> rows;
    L chunks_across;
    L landing_limit; // From further above the ground than this, a box is left to the scalar code.
    L ones{-1};
    L all_but_one{-2};
    L strip_start{~3};
    L feeler{flush_gap};
    L later_rows{-256};
    L strip_in_chunk{chunk_side - 4};
    L row_in_chunk{chunk_side - 1};
    L bytes_per_column{strip_rows / 4};
};

template <class L, bool Shifts, bool NamesCells>
[[gnu::noinline, gnu::flatten]] void
prepare_lanes(const LaneConstants<L>& k, const Chunk* const* chunks, const Box* boxes,
              const Vec2* by, std::size_t count, Block& block) {
    const L zero(0);
    for (std::size_t i = 0; i < count; i += L::count) {
        const LaneBoxes<L> box = L::load_boxes(boxes + i);
        const LaneBoxes<L> motion = L::load_motions(by + i);
        const L dx = motion.x;
        const L dy = motion.y;
        box.x.store(&block.x[i]);
        box.y.store(&block.y[i]);
        box.w.store(&block.w[i]);
        box.h.store(&block.h[i]);
        dx.store(&block.dx[i]);
        dy.store(&block.dy[i]);
        // The last step that a box covers is one short of its edge.
        const L reach = box.w + k.ones;
        L excess =
            (reach | (box.h + k.ones) | dx.magnitude() | dy.magnitude()).template right<23>();

        const L left = box.x - k.columns.origin;
        const L leftmost = left + L::min(dx, zero);
        const L inmost = left + L::max(dx, zero);
        const L first_column = k.columns.template index_at<Shifts>(leftmost);
        const L strip = first_column & k.strip_start;
        const L last_place = k.columns.template index_at<Shifts>(inmost + reach) - strip;
        const L swept = L::and_not(k.ones << (first_column - strip), k.all_but_one << last_place);
        L held = L::and_not(k.ones << (k.columns.template index_at<Shifts>(inmost) - strip),
                            k.all_but_one
                                << (k.columns.template index_at<Shifts>(leftmost + reach) - strip));
        const L fits_across = k.columns.holds(leftmost, inmost + reach);
        excess = excess | last_place.template right<3>();

        const L top = box.y - k.rows.origin;
        const L bottom = top + box.h;
        const L highest = top + L::min(dy, zero);
        const L lowest = bottom + L::max(dy, zero) + k.feeler;
        const L first_row = k.rows.template index_at<Shifts>(highest);
        const L last_row = k.rows.template index_at<Shifts>(lowest);
        const L gap = k.rows.template start_of<Shifts>(last_row) - bottom;
        const L depth = last_row - first_row;
        const L usable = fits_across & k.rows.holds(highest, lowest) &
                         L::equal(excess | depth.template right<2>(), zero);
        gap.store(&block.gap[i]);
        usable.store(&block.usable[i]);

        if constexpr (NamesCells) {
            const L middle = k.columns.template index_at<Shifts>(left + reach.template right<1>());
            held = held & (L(1) << (middle - strip));
            middle.store(&block.under_column[i]);
            last_row.store(&block.under_row[i]);
        }

        // If the box is already in the last row, that is no ground but more cells to keep clear of.
        const L to_last = depth.template left<3>();
        const L beyond = (k.later_rows | (gap > k.ones)) << to_last;
        L::and_not(swept.in_every_byte(), beyond).store(&block.clear[i]);
        L::and_not(swept << to_last, zero > (gap | dy)).store(&block.ground[i]);
        L::and_not(held << to_last, gap > k.landing_limit).store(&block.held[i]);

        if (!chunks) [[unlikely]] {
            first_column.store(&block.across[i]);
            first_row.store(&block.down[i]);
            continue;
        }
        const L chunk = first_row.template right<chunk_shift>() * k.chunks_across +
                        first_column.template right<chunk_shift>();
        (chunk & usable).store(&block.across[i]);
        ((first_column & k.strip_in_chunk).times_small(k.bytes_per_column) +
         (first_row & k.row_in_chunk))
            .store(&block.down[i]);
        // An earlier group's loads overlap with this group's arithmetic.
        if (i >= L::count)
            block.fetch<L::count>(chunks, &Chunk::solid_full, i - L::count, block.full);
    }
    if (chunks) block.fetch<L::count>(chunks, &Chunk::solid_full, count - L::count, block.full);
}

template <class L>
void prepare_block(const LaneFrame& frame, const Box* boxes, const Vec2* by, std::size_t count,
                   Block& block) {
    constexpr std::array ways{prepare_lanes<L, false, false>, prepare_lanes<L, false, true>,
                              prepare_lanes<L, true, false>, prepare_lanes<L, true, true>};
    const std::size_t way = (frame.shifts ? 2 : 0) + (frame.names_cells ? 1 : 0);
    ways[way](LaneConstants<L>(frame), frame.chunks, boxes, by, count, block);
}

template <class L>
void resolve_block(const LaneFrame& frame, Block& block, std::size_t count, Box* boxes,
                   Stop* stops) {
    const L zero(0);
    const L snap(frame.snap);
    const L halts(frame.slides ? 0 : -1);
    std::size_t deferred = 0;
    for (std::size_t i = 0; i < count; i += L::count) {
        const L full = L::load(&block.full[i]);
        const L filled = full | L::load(&block.shaped[i]);
        const L in_air = L::equal(filled & L::load(&block.ground[i]), zero);
        const L slips = L::and_not(L::equal(full & L::load(&block.held[i]), zero), in_air);
        const L in_way = filled & L::load(&block.clear[i]);
        const L done = L::load(&block.usable[i]) & L::equal(in_way | slips, zero);
        for (unsigned lanes = done.zero_lanes(); lanes != 0; lanes &= lanes - 1) {
            const std::size_t index = i + static_cast<std::size_t>(std::countr_zero(lanes));
            block.deferred[deferred++] = {std::bit_cast<std::array<double, 4>>(boxes[index]),
                                          index};
        }

        const L gap = L::load(&block.gap[i]);
        const L dy = L::load(&block.dy[i]);
        const L hit = L::and_not(dy > gap, in_air);
        const L lands = hit | L::and_not(snap > gap, in_air);
        const L x = L::load(&block.x[i]) + L::and_not(L::load(&block.dx[i]), hit & halts);
        const L y = L::load(&block.y[i]) + L::select(lands, gap, dy);
        L::store_boxes(boxes + i, {x, y, L::load(&block.w[i]), L::load(&block.h[i])});
        (L::and_not(L(StopBits::floor), in_air) | (hit & L(StopBits::down))).store(stops + i);
    }
    block.deferred_count = deferred;
}

} // namespace ledge::detail
