// The two cases that make up nearly every move in a game: flying through empty cells, and running
// along a level floor of full ones. Each is one window of a bit plane and a mask.
//
// As for `FullCellMove`, the answer is `Mover`'s to the bit.
#pragma once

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

/// The cells from a corner, with all but the first few columns and rows cleared.
inline Window cells_from(const GridView& view, Layers mask, std::uint64_t left, std::uint64_t top,
                         std::uint64_t last_column, std::uint64_t last_row) {
    static constexpr auto masks = [] {
        std::array<CellBits, 40> table{};
        for (Units i = 0; i < std::ssize(table); ++i)
            table[i] = first_columns(i / 8 + 1) & first_rows(i % 8 + 1);
        return table;
    }();
    const Units column = view.x().unshifted(left);
    const Units row = view.y().unshifted(top);
    const Chunk* chunk = view.chunk_with(column, row);
    if (!chunk) return {};
    const Window window = chunk->window(column, row, mask);
    const CellBits wanted = masks[8 * last_column + last_row];
    return {(window.full >> (column & 3)) & wanted, (window.shaped >> (column & 3)) & wanted};
}

/// False, with `motion` untouched, in any other case, unusable numbers included.
inline bool open_way(const GridView& view, GridId id, Layers mask, const Box& box, double dx,
                     double dy, Motion& motion) {
    const Stretch y(view.y(), to_units(box.y), to_units(box.h), to_units(dy));
    if (!y.is_modest()) return false;
    // This is the branch that cannot be predicted, so it comes as early as it can.
    const bool standing = y.rests_on_edge();
    const std::uint64_t top = y.first();
    const std::uint64_t last_row = (standing ? y.after() : y.last(flush_gap + 1)) - top;
    const Stretch x(view.x(), to_units(box.x), to_units(box.w), to_units(dx));
    const std::uint64_t left = x.first();
    const std::uint64_t last_column = x.last(0) - left;
    if (!x.is_modest() || last_column >= 5 || last_row >= 8) return false;

    const Window cells = cells_from(view, mask, left, top, last_column, last_row);
    if (!standing) {
        if ((cells.full | cells.shaped) != 0) return false;
        motion.box = {on_lattice(box.x) + on_lattice(dx), on_lattice(box.y) + on_lattice(dy),
                      on_lattice(box.w), on_lattice(box.h)};
        return true;
    }
    // A box that goes less than half its width still has the cell under its middle at the end.
    const std::uint64_t middle = x.middle();
    const CellBits floor = cells.full >> (8 * last_row);
    const CellBits unsupported = (~floor >> (middle - left)) & 1U;
    if (((cells.full ^ (floor << (8 * last_row))) | cells.shaped | unsupported) != 0 ||
        !x.goes_less_than_half())
        return false;
    motion.box = {on_lattice(box.x) + on_lattice(dx), on_lattice(box.y), on_lattice(box.w),
                  on_lattice(box.h)};
    motion.unspent.y = on_lattice(dy);
    motion.floor = true;
    const Cell under{static_cast<std::int32_t>(view.x().unshifted(middle)),
                     static_cast<std::int32_t>(view.y().unshifted(top + last_row))};
    if (motion.unspent.y > 0) motion.contacts.push_back({{0, -1}, 0, {id, under}});
    return true;
}

} // namespace ledge::detail
