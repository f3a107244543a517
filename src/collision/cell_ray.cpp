#include "collision/cell_ray.hpp"

#include "collision/ray.hpp"

namespace ledge::detail {
namespace {

/// A ray's way along one axis of a grid.
struct Crossings {
    Units back; ///< -1 if it goes toward lower numbers, else 0.
    Units speed;
    Units first; ///< The cell that it sets out through.
    Units gap;   ///< To the far edge of that cell.
    Units count; ///< Of the edges that it crosses before its end.

    Crossings(const GridAxis& axis, Units start, Units by)
        : back(by >> 63), speed(std::abs(by)), first(axis.index_at(start + back)),
          gap(std::abs(axis.start_of(first + 1 + back) - start)),
          count(std::abs(axis.index_at(start + by - static_cast<Units>(by > 0)) - first)) {}

    [[nodiscard]] Units step() const { return back | 1; }
};

struct Entry {
    enum class Kind : std::uint8_t { unsure, none, upright, level };

    Kind kind = Kind::unsure;
    Point cell{};
};

/// The first cell that the ray enters which is not empty.
Entry first_entry(const GridView& view, Layers mask, const Crossings& x, const Crossings& y) {
    const Units x_cost = view.x().size() * y.speed;
    const Units y_cost = view.y().size() * x.speed;
    const Units down = 8 * y.step();
    // Negative if the next edge is an upright one, and zero at a corner.
    Units lead = x.gap * y.speed - y.gap * x.speed;
    Point cell{x.first, y.first};
    for (Units left = x.count + y.count;;) {
        // A window with at least four cells ahead each way.
        const Point corner{(cell.x + 4 * x.back) & ~3, cell.y + 7 * y.back};
        const Window window = view.window(corner.x, corner.y, mask);
        const CellBits taken = window.full | window.shaped;
        const auto is_taken = [&](Units bit) { return ((taken >> bit) & 1U) != 0; };
        const auto cell_at = [&](Units bit) { return corner + Point{bit & 7, bit >> 3}; };
        Units place = (cell.x - corner.x) + 8 * (cell.y - corner.y);
        if (is_taken(place)) return {};
#ifdef __GNUC__
#pragma GCC unroll 4
#endif
        for (int i = 0; i < 4; ++i) {
            if (left-- == 0) return {Entry::Kind::none};
            if (lead == 0 && (is_taken(place + x.step()) || is_taken(place + down) ||
                              is_taken(place + x.step() + down))) [[unlikely]]
                return {};
            const Units across = lead >> 63;
            lead += ((x_cost + y_cost) & across) - y_cost;
            place += ((x.step() - down) & across) + down;
            if (!is_taken(place)) continue;
            if (((window.shaped >> place) & 1U) != 0) return {};
            return {across != 0 ? Entry::Kind::upright : Entry::Kind::level, cell_at(place)};
        }
        cell = cell_at(place);
    }
}

struct CellHit {
    Fraction time = at_end;
    Point normal{};
    Part part;
};

/// Makes `best` the hit in this grid, if that is earlier. False if it cannot tell.
bool cast_in(const GridView& view, GridId id, Layers mask, Point from, Point by, CellHit& best) {
    // A longer ray may be mostly outside the map, which the general search skips.
    constexpr Units most_cells = 1024;
    const Crossings x(view.x(), from.x, by.x);
    const Crossings y(view.y(), from.y, by.y);
    if (view.latest().overhang != 0 || x.count + y.count > most_cells) return false;
    const bool on_side = x.gap == view.x().size();
    const bool on_top = y.gap == view.y().size();
    if (on_side || on_top) [[unlikely]] {
        const auto around = view.patch(rect_at(from), mask);
        if ((on_side && by.x == 0) || (on_top && by.y == 0) || !around || around->cells.shaped != 0)
            return false;
    }
    const Entry entry = first_entry(view, mask, x, y);
    if (entry.kind <= Entry::Kind::none) return entry.kind == Entry::Kind::none;
    const bool upright = entry.kind == Entry::Kind::upright;
    const Units across = std::abs(view.x().start_of(entry.cell.x - x.back) - from.x);
    const Units down = std::abs(view.y().start_of(entry.cell.y - y.back) - from.y);
    const Fraction time{upright ? across : down, upright ? x.speed : y.speed};
    const std::strong_ordering order = time <=> best.time;
    if (std::is_lt(order))
        best = {time,
                {upright ? -x.step() : 0, upright ? 0 : -y.step()},
                part_of(id, entry.cell.x, entry.cell.y)};
    return std::is_neq(order);
}

} // namespace

[[gnu::flatten]] bool cast_cell_ray(const WorldState& world, const Sight& sight, Point from,
                                    Point by, RayHit& hit) {
    const Layers mask = sight.filter.mask;
    CellHit best;
    for (const Grid& grid : world.grids) {
        const GridView view(grid);
        if ((view.latest().layers & mask) != 0 &&
            !cast_in(view, id_of(world, grid), mask, from, by, best))
            return false;
    }
    if (sees_off_grid(world, mask)) {
        Beam beam(rect_at(from), by);
        beam.shorten(best.time);
        if (any_off_grid(world, sight, beam)) return false;
    }
    if (best.normal == Point{}) {
        hit.point = to_pixels(from + by);
        hit.contact.fraction = 1;
        return true;
    }
    hit.hit = true;
    hit.point = point_along(from, by, best.time);
    hit.contact = {{static_cast<double>(best.normal.x), static_cast<double>(best.normal.y)},
                   best.time.value(),
                   best.part};
    return true;
}

} // namespace ledge::detail
