// A ray among full cells.
//
// It judges each cell that `first_cell_along` offers, and gives up where it touches any other kind
// of tile, grazes a cell or meets its corner. Its lengths are whole steps below 2^26, so doubles
// hold their products exactly, and its answer is `cast_ray`'s to the bit.
#pragma once

#include "collision/cell_search.hpp"
#include "collision/scan.hpp"

#include <ledge/collision/motion.hpp>

namespace ledge::detail {

class CellRay {
public:
    /// In pixels, along each axis.
    static constexpr double longest = 65'536;

    enum class Verdict : std::uint8_t { passes, stops, unsure };

    /// Both are on the lattice, and the ray is in range.
    CellRay(Pair from, Pair by, Layers mask) : from_(from), by_(by), mask_(mask) {}

    /// Writes to `hit` only if it stops.
    Verdict cast_in(const Grid& grid, GridId id, RayHit& hit) const {
        const GridView view(grid);
        const Pair start = view.scale().cells_to(from_);
        const Pair way = view.scale().cells_in(by_);
        if (view.latest().overhang != 0) return Verdict::unsure;
        // Nearly always, the first cell that is offered settles it.
        if ((way.magnitude() <= Pair(longest_search)).bits() == 3) [[likely]] {
            const std::uint64_t cell = first_cell_along(grid, start, way, 0);
            if (cell == 0) return Verdict::passes;
            if (const Verdict verdict = judge(view, id, cell, hit); verdict != Verdict::passes)
                return verdict;
        }
        return cast_in_stretches(grid, id, hit);
    }

private:
    [[gnu::noinline]] Verdict cast_in_stretches(const Grid& grid, GridId id, RayHit& hit) const {
        // Beyond these, the general search is quicker: it skips other layers, and what is outside
        // the map.
        constexpr int most_skipped = 8;
        constexpr int most_stretches = 64;
        const GridView view(grid);
        const Pair way = view.scale().cells_in(by_);
        const int count = 1 + static_cast<int>(std::max(way.magnitude().x(), way.magnitude().y()) /
                                               longest_search);
        if (count > most_stretches) return Verdict::unsure;
        const Pair stretch = way / Pair(count);
        for (int i = 0; i < count; ++i) {
            const Pair start = view.scale().cells_to(from_) + stretch * Pair(i);
            for (int skip = 0;
                 const std::uint64_t cell = first_cell_along(grid, start, stretch, skip); ++skip) {
                const Verdict verdict =
                    skip < most_skipped ? judge(view, id, cell, hit) : Verdict::unsure;
                if (verdict != Verdict::passes) return verdict;
            }
        }
        return Verdict::passes;
    }

    Verdict judge(const GridView& view, GridId id, std::uint64_t cell, RayHit& hit) const {
        const Units column = static_cast<std::uint32_t>(cell) - GridScale::bias;
        const Units row = static_cast<Units>(cell >> 32U) - GridScale::bias;
        const Sheet& sheet = view.latest();
        if ((sheet.shaped_layers | (sheet.layers & ~mask_)) != 0) {
            const Window window = view.window(column, row, mask_);
            if (((window.shaped >> (column & 3)) & 1U) != 0) return Verdict::unsure;
            if (((window.full >> (column & 3)) & 1U) == 0) return Verdict::passes;
        }

        // Mirrored, so that the ray goes forward on both axes.
        const Pair zero(0);
        const Pair heading = by_.sign();
        const Pair speed = by_.magnitude();
        const Pair size = view.scale().size();
        const Pair near =
            (view.scale().start_of(WholePair(cell)) + size.where(by_ < zero) - from_) * heading;
        const Pair far = near + size;
        // Times over one denominator. It enters by the face that it comes to last.
        const Pair enters = near * speed.swapped();
        const PairTest face = enters.swapped() < enters;
        const bool within = (enters < (far * speed.swapped()).swapped()).bits() == 3;
        if (!within || (face & (zero < near) & (near < speed)).bits() == 0) [[unlikely]] {
            const PairTest moves = zero < speed;
            const unsigned apart =
                (moves & (far <= zero)).bits() | (moves & (speed <= near)).bits();
            return apart != 0 ? Verdict::passes : Verdict::unsure;
        }

        // As `point_along`.
        const Pair distance = near.where(face) + near.where(face).swapped();
        const Pair pace = speed.where(face) + speed.where(face).swapped();
        const Pair scaled = speed * distance * Pair(units_per_pixel);
        const Pair whole = WholePair(scaled / pace).real();
        const Pair step = heading * Pair(lattice_step);
        hit.hit = true;
        ((from_ + whole * step) + (scaled - whole * pace) / pace * step).store(hit.point);
        (zero - heading).where(face).store(hit.contact.normal);
        hit.contact.fraction = distance.x() / pace.x();
        hit.contact.part = part_of(id, column, row);
        return Verdict::stops;
    }

    Pair from_;
    Pair by_;
    Layers mask_;
};

} // namespace ledge::detail
