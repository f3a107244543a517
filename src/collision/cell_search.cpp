#include "collision/cell_search.hpp"

namespace ledge::detail {
namespace {

/// Of a cell: well above the error of the arithmetic.
constexpr double search_margin = 0x1p-20;

/// For each place in a line: the bits from it up, then the bits from it down.
constexpr auto line_ends = [] {
    std::array<std::uint64_t, 128> table{};
    for (std::size_t i = 0; i < 64; ++i) {
        table[i] = ~std::uint64_t{0} << i;
        table[64 + i] = ~std::uint64_t{0} >> (63 - i);
    }
    return table;
}();

} // namespace

// Once turned, x is along the axis in which the line goes further, and y counts the chunk's lines
// that it crosses. There are no branches on its direction, which cannot be predicted.
[[gnu::flatten, gnu::noinline]] std::uint64_t first_cell_along(const Grid& grid, Pair from, Pair by,
                                                               int skip) {
    const PairTest steep = by.magnitude() < by.magnitude().swapped();
    const unsigned axis = steep.bits() & 1U;
    const auto turned_back = [axis](std::uint64_t packed) {
        return std::rotl(packed, static_cast<int>(32 * axis));
    };
    const Pair start = from.swapped_if(steep);
    const Pair way = by.swapped_if(steep);
    const Pair heading = way.sign();
    const Pair before = start - heading * Pair(search_margin);
    const Pair after = start + way + heading * Pair(search_margin);
    const std::uint64_t first = WholePair(before).packed();
    const std::uint64_t last = WholePair(after).packed();

    // The cell that bit 0 of the present line stands for.
    const std::uint32_t base =
        std::min(static_cast<std::uint32_t>(first), static_cast<std::uint32_t>(last)) &
        ~std::uint32_t{chunk_side - 1};
    std::uint64_t corner = (first & ~std::uint64_t{0xffff'ffff}) | base;
    const auto step = static_cast<std::uint64_t>(static_cast<std::int64_t>(heading.y())) << 32U;
    const std::uint64_t end = ((last & ~std::uint64_t{0xffff'ffff}) | base) + step;

    // Where it is while it is in that line, from the lower place to the higher.
    const Pair origin = WholePair(corner).real();
    const Pair least((min(before, after) - origin).x());
    const Pair most((max(before, after) - origin).x());
    const Pair slope(way.x() / std::max(way.magnitude().y(), 1e-9));
    const Pair within = start - origin;
    const Pair middle = Pair(within.x()) + Pair(((Pair(0.5) - within) * heading).y()) * slope;
    Pair span = middle + slope.magnitude() * Pair(Vec2{-0.5 - search_margin, 0.5 + search_margin}) +
                Pair(Vec2{-search_margin, search_margin});

    const GridView view(grid);
    const auto direction = static_cast<std::int64_t>(step) >> 32;
    const auto line_of = [](std::uint64_t packed) { return static_cast<Units>(packed >> 32U); };
    const std::uint64_t* ends = line_ends.data();
    const auto lines_at = [&](std::uint64_t turned) {
        const std::uint64_t cell = turned_back(turned);
        const Units column = static_cast<std::uint32_t>(cell) - GridScale::bias;
        return view.chunk_with(column, line_of(cell) - GridScale::bias).lines[axis].data();
    };
    while (corner != end) {
        const std::uint32_t* lines = lines_at(corner);
        const std::uint32_t* next_lines = lines_at(corner + chunk_side);
        const Units first_place = line_of(corner) & (chunk_side - 1);
        const Units stop =
            std::clamp<Units>(first_place + line_of(end) - line_of(corner), -1, chunk_side);
        Units line = first_place;
        do {
            const std::uint64_t places = WholePair(min(max(span, least), most)).packed();
            std::uint64_t bits = (lines[line] | (std::uint64_t{next_lines[line]} << 32U)) &
                                 ends[static_cast<std::uint32_t>(places)] &
                                 ends[64 + (places >> 32U)];
            while (bits != 0) [[unlikely]] {
                const int lowest = std::countr_zero(bits);
                const int highest = 63 - std::countl_zero(bits);
                const int backward = -static_cast<int>((way < Pair(0)).bits() & 1U);
                const int place = lowest + ((highest - lowest) & backward);
                const Units offset = (line - first_place) * (Units{1} << 32) + place;
                if (skip-- == 0) return turned_back(corner + static_cast<std::uint64_t>(offset));
                bits ^= std::uint64_t{1} << place;
            }
            span = span + slope;
            line += direction;
        } while (line != stop);
        corner += static_cast<std::uint64_t>(stop - first_place) << 32U;
    }
    return 0;
}

} // namespace ledge::detail
