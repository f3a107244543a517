// The two cases that make up nearly every move in a game: flying through empty cells, and running
// along a level floor of full ones. Each is one window of a bit plane and a mask.
//
// As for `FullCellMove`, the answer is `Mover`'s to the bit.
#pragma once

#include "collision/contact_list.hpp"
#include "collision/grid_view.hpp"

#include <ledge/collision/motion.hpp>

namespace ledge::detail {

/// A box and its motion along one axis, from numbers that may be anything that `to_units` gives.
class Stretch {
public:
    Stretch(const GridAxis& axis, Units start, Units length, Units by)
        : axis_(axis), start_(axis.shifted(start)),
          end_(start_ + static_cast<std::uint64_t>(length)), by_(by),
          // Masks, not branches, for the direction: in a crowd they come in no order.
          back_(static_cast<std::uint64_t>(by & (by >> 63))),
          oversize_(((static_cast<std::uint64_t>(length) - 1) |
                     (static_cast<std::uint64_t>(by) + (1U << 23U))) >>
                    24U) {}

    /// Whether the numbers are usable and modest, so that the rest means something.
    [[nodiscard]] bool is_modest() const { return oversize_ == 0 && axis_.is_well_inside(start_); }

    [[nodiscard]] bool rests_on_edge() const { return (axis_.past_edge(end_) | back_) == 0; }

    // Shifted indices.
    [[nodiscard]] std::uint64_t first() const { return axis_.shifted_index(start_ + back_); }
    [[nodiscard]] std::uint64_t middle() const {
        return axis_.shifted_index((start_ + end_ - 1) / 2);
    }
    [[nodiscard]] std::uint64_t after() const { return axis_.shifted_index(end_); }
    [[nodiscard]] std::uint64_t last(Units margin) const {
        return axis_.shifted_index(end_ + static_cast<std::uint64_t>(by_ + margin - 1) - back_);
    }

    [[nodiscard]] bool goes_less_than_half() const {
        return 2 * (static_cast<std::uint64_t>(by_) - 2 * back_) < end_ - start_;
    }

private:
    const GridAxis& axis_;
    std::uint64_t start_;
    std::uint64_t end_;
    Units by_;
    std::uint64_t back_;
    std::uint64_t oversize_;
};

/// The first 1 to 5 columns of the first 1 to 8 rows.
inline constexpr auto corner_masks = [] {
    std::array<CellBits, 40> table{};
    for (Units i = 0; i < std::ssize(table); ++i)
        table[i] = first_columns(i / 8 + 1) & first_rows(i % 8 + 1);
    return table;
}();

/// Rounds a box and moves it. The caller is about to copy it 16 bytes at a time, which stalls
/// unless it was stored that way.
inline void store_moved(Box& to, const Box& box, double dx, double dy) {
#ifdef __GNUC__
    using Pair [[gnu::vector_size(16)]] = double;
    const auto rounded = [](Pair pair) { return (pair + rounding_shift) - rounding_shift; };
    const std::array<Pair, 2> pairs{rounded(Pair{box.x, box.y}) + rounded(Pair{dx, dy}),
                                    rounded(Pair{box.w, box.h})};
    to = std::bit_cast<Box>(pairs);
#else
    to = {on_lattice(box.x) + on_lattice(dx), on_lattice(box.y) + on_lattice(dy), on_lattice(box.w),
          on_lattice(box.h)};
#endif
}

/// Nothing unless the way is clear. For a box that is standing, the cell under its middle.
template <bool Standing>
std::optional<Cell> clear_run(const GridView& view, Layers mask, const Stretch& y, const Box& box,
                              double dx) {
    const std::uint64_t top = y.first();
    const std::uint64_t last_row = (Standing ? y.after() : y.last(flush_gap + 1)) - top;
    if (last_row >= 8) return std::nullopt;
    const Stretch x(view.x(), to_units(box.x), to_units(box.w), to_units(dx));
    // A box that goes less than half its width still has the cell under its middle at the end.
    if (!x.is_modest() || (Standing && !x.goes_less_than_half())) return std::nullopt;
    const std::uint64_t left = x.first();
    const std::uint64_t last_column = x.last(0) - left;
    if (last_column >= 5) return std::nullopt;
    const std::uint64_t middle = Standing ? x.middle() - left : 0;

    const Units column = view.x().unshifted(left);
    const Units row = view.y().unshifted(top);
    const Chunk* chunk = view.chunk_with(column, row);
    const Window window = chunk ? chunk->window(column, row, mask) : Window{};
    const CellBits near = corner_masks[8 * last_column + last_row] << (column & 3);
    if (!Standing)
        return ((window.full | window.shaped) & near) == 0 ? std::optional(Cell{}) : std::nullopt;
    const CellBits unsupported = (~window.full >> (8 * last_row + middle + (column & 3))) & 1U;
    if (((window.full & (near >> 8U)) | (window.shaped & near) | unsupported) != 0)
        return std::nullopt;
    return Cell{static_cast<std::int32_t>(column + middle),
                static_cast<std::int32_t>(row + last_row)};
}

/// False, with `motion` untouched, in any other case, unusable numbers included.
inline bool open_way(const GridView& view, GridId id, Layers mask, const Box& box, double dx,
                     double dy, Motion& motion) {
    const Stretch y(view.y(), to_units(box.y), to_units(box.h), to_units(dy));
    if (!y.is_modest()) return false;
    // This is the branch that cannot be predicted, so it comes as early as it can.
    if (!y.rests_on_edge()) {
        if (!clear_run<false>(view, mask, y, box, dx)) return false;
        store_moved(motion.box, box, dx, dy);
        return true;
    }
    const auto under = clear_run<true>(view, mask, y, box, dx);
    if (!under) return false;
    store_moved(motion.box, box, dx, 0);
    motion.unspent.y = on_lattice(dy);
    motion.floor = true;
    if (motion.unspent.y > 0) ContactList::add(motion.contacts, {{0, -1}, 0, {id, *under}});
    return true;
}

} // namespace ledge::detail
