// The two cases that make up nearly every move in a game: flying through empty cells, and running
// along a level floor of full ones. Both are one window of a bit plane and a mask. They share one
// path with no branch between them, since in a crowd they come in no order.
//
// As for `FullCellMove`, the answer is `Mover`'s to the bit.
#pragma once

#include "collision/contact_list.hpp"
#include "collision/grid_view.hpp"

#include <limits>
#include <optional>

namespace ledge::detail {

struct OpenWay {
    Pair gone;
    Pair unspent;
    Cell under; ///< Only on a floor.
    bool floor;

    /// Whether the floor stopped it, which is its only contact.
    [[nodiscard]] bool pressed() const { return (Pair(0) < unspent).bits() != 0; }

    [[nodiscard]] Contact contact(GridId id) const { return {{0, -1}, 0, {id, under}}; }
    [[nodiscard]] Point steps() const { return {to_units(gone.x()), to_units(gone.y())}; }

    void describe(GridId id, Pair corner, Pair size, Motion& motion) const {
        Pair::store(motion.box, corner + gone, size);
        unspent.store(motion.unspent);
        motion.floor = floor;
        ContactList::set(motion.contacts, contact(id), pressed());
    }
};

inline Pair corner_of(const Rect& box) {
    return Pair(to_pixels(box.corner()));
}

inline Pair size_of(const Rect& box) {
    return Pair(to_pixels(Point{box.width(), box.height()}));
}

/// Nothing in any other case. The view is a `GridView` or a `PlainGrid`. The three pairs are on the
/// lattice, or are whatever `on_lattice` makes of unusable numbers.
template <class View>
std::optional<OpenWay> open_way(const View& view, Layers mask, Pair corner, Pair size, Pair by) {
    const GridScale& scale = view.scale();
    const Pair zero(0);
    const Pair end = corner + size;
    const Pair back = by.where(by < zero);
    const Pair low = corner + back;
    const Pair high = end + (by - back);
    if (((zero - low <= scale.limit()) & (high <= scale.limit()) & (zero < size)).bits() != 3)
        [[unlikely]]
        return std::nullopt;

    // The cells that it passes over, down to where ground would be near enough to stand on.
    const std::uint64_t first = scale.index_at(low).packed();
    const WholePair last = scale.index_at(high + Pair(to_pixels(Point{-1, flush_gap})));
    const std::uint64_t extent = last.packed() - first;
    if (((extent + 3) & ~std::uint64_t{0x7'0000'0007}) != 0) [[unlikely]]
        return std::nullopt; // Over 5 by 8.
    const auto last_row = static_cast<Units>(extent >> 32U);
    const Units column = static_cast<std::uint32_t>(first) - GridScale::bias;
    const Units row = static_cast<Units>(first >> 32U) - GridScale::bias;
    const Window window = view.window(column, row, mask);
    const CellBits near = corner_mask(static_cast<std::uint32_t>(extent), last_row) << (column & 3);

    constexpr double never = std::numeric_limits<double>::infinity();
    const PairTest on_edge = equal(scale.start_of(last), end);
    const PairTest standing = on_edge & (Pair(Vec2{never, 0}) <= by);
    const CellBits stands = standing.bits() >> 1U;
    // A box that goes less than half its width still has the cell under its middle at the end.
    const CellBits keeps_middle = (high - low < size * Pair(1.5)).bits();
    const Pair centre = corner + size * Pair(0.5) - Pair(0.75 * lattice_step);
    const Units middle =
        static_cast<std::uint32_t>(scale.index_at(centre).packed()) - GridScale::bias;
    const CellBits supported =
        keeps_middle & (window.full >> (8 * last_row + middle - (column & ~3)));
    const CellBits passed = near >> (4 * (on_edge.bits() & 2U));
    if (((window.full & passed) | (window.shaped & near) | (stands & ~supported)) != 0) [[unlikely]]
        return std::nullopt;

    const Pair unspent = by.where(standing);
    const Cell under{static_cast<std::int32_t>(middle), static_cast<std::int32_t>(row + last_row)};
    return OpenWay{by - unspent, unspent, under, stands != 0};
}

} // namespace ledge::detail
