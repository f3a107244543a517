// What passes between the batch path's vector code and the rest of it.
//
// Boxes go through in blocks, in three steps. `prepare` finds each one's window of cells, and makes
// masks of the cells that matter. The windows are fetched one by one, which on most processors is
// no slower than a gather. `resolve` then finishes the boxes that fly, run along a level floor of
// full cells or land on one, and lists the others for the scalar code.
#pragma once

#include "collision/chunks.hpp"

#include <ledge/collision/batch.hpp>

#include <array>
#include <string_view>

namespace ledge::detail {

struct StopBits {
    static constexpr auto down = static_cast<std::int32_t>(Stop::side_bit(Direction::down));
    static constexpr auto floor = static_cast<std::int32_t>(Stop::floor_bit);

    /// For a motion that met only level and upright faces.
    static Stop of(Point by, bool level, bool upright, bool on_floor) {
        constexpr std::uint32_t up = Stop::side_bit(Direction::up) | Stop::ceiling_bit;
        const std::uint32_t vertical = by.y < 0 ? up : down;
        const std::uint32_t sideways =
            Stop::side_bit(by.x < 0 ? Direction::left : Direction::right) | Stop::wall_bit;
        Stop stop;
        stop.bits_ = (level ? vertical : 0) | (upright ? sideways : 0) | (on_floor ? floor : 0);
        return stop;
    }
};

/// One axis of a grid in 32 bits. Positions count from `origin`, where some chunk starts.
struct LaneAxis {
    std::int32_t origin = 0;
    std::int32_t low = 0;   ///< Only a box that keeps from here...
    std::int32_t span = 0;  ///< ...to this much further is taken.
    std::int32_t size = 0;  ///< Of a cell.
    std::int32_t shift = 0; ///< Its logarithm, if both axes have a whole one.
    float inverse = 0;
};

/// What is the same for every box of a batch.
struct LaneFrame {
    LaneAxis x;
    LaneAxis y;
    bool shifts = false;
    /// The dense table whose corner is the origin, if all that the mask sees is in its solid
    /// planes.
    const Chunk* const* chunks = nullptr;
    std::int32_t chunks_across = 0;
    std::int32_t snap = 0; ///< Ground nearer than this draws a box down onto it.
    bool slides = true;    ///< It goes on after a contact.
    bool names_cells = false;
};

struct Block {
    static constexpr std::size_t capacity = 192;
    using Ints = std::array<std::int32_t, capacity>;

    // From `prepare`. Masks are of a window's first four rows.
    alignas(32) Ints x, y, w, h, dx, dy;
    Ints gap;    ///< Down to the last row.
    Ints clear;  ///< Cells that have to be empty.
    Ints ground; ///< Cells of the last row that it may come to stand on.
    Ints held;   ///< One of these has to be full if any of those is.
    Ints usable; ///< -1, or 0 if the rest means nothing.
    Ints across; ///< The window's column, or with a dense table its chunk.
    Ints down;   ///< The window's row, or with a dense table its offset in a plane.
    Ints under_column, under_row; ///< Only if cells are named.

    // Fetched. With a dense table, `prepare` fetches the full cells itself.
    Ints full, shaped;

    // From `resolve`.
    struct Deferred {
        std::array<double, 4>
            box; ///< As it was given: its place in the batch has been written over.
        std::size_t index;
    };
    std::size_t deferred_count;
    std::array<Deferred, capacity> deferred;

    template <std::size_t Count>
    void fetch(const Chunk* const* chunks, Plane Chunk::* plane, std::size_t first, Ints& windows) {
#ifdef __GNUC__
#pragma GCC unroll 8
#endif
        for (std::size_t lane = 0; lane < Count; ++lane) {
            const std::size_t i = first + lane;
            windows[i] = (chunks[across[i]]->*plane)
                             .template at<std::int32_t>(static_cast<std::size_t>(down[i]));
        }
    }
};

/// One instruction set's code. Counts are multiples of `lane_group`.
struct LaneKernel {
    std::string_view name;
    void (*prepare)(const LaneFrame&, const Box*, const Vec2*, std::size_t count, Block&);
    void (*resolve)(const LaneFrame&, Block&, std::size_t count, Box*, Stop*);
};

inline constexpr std::size_t lane_group = 8;

/// Each is null unless this build has it and this processor can run it.
const LaneKernel* avx2_kernel();
const LaneKernel* neon_kernel();

} // namespace ledge::detail
