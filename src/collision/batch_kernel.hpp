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

template <class L, bool Shifts>
class LaneCells {
public:
    explicit LaneCells(const LaneAxis& axis)
        : origin(axis.origin), low_(axis.low), span_(axis.span), size_(axis.size),
          shift_(axis.shift), inverse_(axis.inverse) {}

    [[nodiscard]] L index_at(L position) const {
        if constexpr (Shifts) return position >> shift_;
        // The guess is off by one at most.
        const L guess = position.scaled(inverse_);
        const L rest = position - guess * size_;
        return guess + (L(0) > rest) - (rest > size_ - L(1));
    }

    [[nodiscard]] L start_of(L index) const {
        if constexpr (Shifts) return index << shift_;
        return index * size_;
    }

    [[nodiscard]] L holds(L first, L last) const {
        return L::at_most_unsigned(L::max_unsigned(first - low_, last - low_), span_);
    }

    L origin;

private:
    L low_;
    L span_;
    L size_;
    L shift_;
    float inverse_;
};

template <class L, bool Shifts>
void prepare_lanes(const LaneFrame& frame, const Box* boxes, const Vec2* by, std::size_t count,
                   Block& block) {
    const LaneCells<L, Shifts> columns(frame.x);
    const LaneCells<L, Shifts> rows(frame.y);
    const L zero(0);
    const L ones(-1);
    const bool takes_landings = frame.slides && !frame.names_cells;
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
        const L half_range(1 << 22);
        const L oversize = ((box.w + ones) | (box.h + ones) | (dx + half_range) | (dy + half_range))
                               .template right<23>();

        // The last step that a box covers is one short of its edge.
        const L left = box.x - columns.origin;
        const L right = left + box.w + ones;
        const L back = L::min(dx, zero);
        const L forth = dx - back;
        const L first_column = columns.index_at(left + back);
        const L strip = first_column & L(~3);
        const L last_place = columns.index_at(right + forth) - strip;
        const L swept = L::and_not(ones << (first_column - strip), L(-2) << last_place);
        L held = L::and_not(ones << (columns.index_at(left + forth) - strip),
                            L(-2) << (columns.index_at(right + back) - strip));
        const L fits_across = columns.holds(left + back, right + forth);

        const L top = box.y - rows.origin;
        const L bottom = top + box.h;
        const L highest = top + L::min(dy, zero);
        const L lowest = bottom + L::max(dy, zero) + L(flush_gap);
        const L first_row = rows.index_at(highest);
        const L last_row = rows.index_at(lowest);
        const L gap = rows.start_of(last_row) - bottom;
        const L depth = last_row - first_row;
        const L usable =
            fits_across & rows.holds(highest, lowest) &
            L::equal(oversize | last_place.template right<3>() | depth.template right<2>(), zero);
        gap.store(&block.gap[i]);
        usable.store(&block.usable[i]);

        if (frame.names_cells) {
            const L middle = columns.index_at(left + (box.w + ones).template right<1>());
            held = held & (L(1) << (middle - strip));
            middle.store(&block.under_column[i]);
            last_row.store(&block.under_row[i]);
        }
        if (!takes_landings) held = L::and_not(held, gap > zero);

        // If the box is already in the last row, that is no ground but more cells to keep clear of.
        const L to_last = depth.template left<3>();
        const L in_last = zero > gap;
        L::and_not(swept.in_every_byte(), (L(-256) | L::and_not(L(255), in_last)) << to_last)
            .store(&block.clear[i]);
        L::and_not(swept << to_last, zero > (gap | dy)).store(&block.ground[i]);
        (held << to_last).store(&block.held[i]);

        if (frame.chunks_across == 0) {
            first_column.store(&block.across[i]);
            first_row.store(&block.down[i]);
            continue;
        }
        const L chunk = first_row.template right<chunk_shift>() * L(frame.chunks_across) +
                        first_column.template right<chunk_shift>();
        (chunk & usable).store(&block.across[i]);
        ((first_column & L(chunk_side - 4)).times_small(strip_rows / 4) +
         (first_row & L(chunk_side - 1)))
            .store(&block.down[i]);
    }
}

template <class L>
void prepare_block(const LaneFrame& frame, const Box* boxes, const Vec2* by, std::size_t count,
                   Block& block) {
    // A copy, which the compiler can tell is not changed by what is stored.
    const LaneFrame own = frame;
    if (own.shifts) return prepare_lanes<L, true>(own, boxes, by, count, block);
    prepare_lanes<L, false>(own, boxes, by, count, block);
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
        const L clear = L::load(&block.clear[i]);
        const L ground = L::load(&block.ground[i]);
        const L in_air = L::equal(full & ground, zero);
        const L slips = L::and_not(L::equal(full & L::load(&block.held[i]), zero), in_air);
        const L in_way = (full & clear) | (L::load(&block.shaped[i]) & (clear | ground));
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
