// What passes between the batch path's vector code and the rest of it.
//
// Boxes go through in blocks, in three steps. `prepare` finds each one's bucket and key. Then the
// buckets are sifted one by one, which on most processors is no slower than a gather. `resolve`
// stops each axis at its nearest piece, as `QuickMove` does, and lists the boxes that need more.
#pragma once

#include "collision/exact/gait.hpp"
#include "collision/quick/static_index.hpp"

#include <ledge/collision/batch.hpp>

#include <array>
#include <span>
#include <string_view>

namespace ledge::detail {

struct StopBits {
    static constexpr auto up = Stop::side_bit(Direction::up) | Stop::ceiling_bit;
    static constexpr auto down = Stop::side_bit(Direction::down);
    static constexpr auto left = Stop::side_bit(Direction::left) | Stop::wall_bit;
    static constexpr auto right = Stop::side_bit(Direction::right) | Stop::wall_bit;
    static constexpr auto floor = Stop::floor_bit;
};

/// What is the same for every box of a batch.
struct LaneFrame {
    const StaticIndex* index = nullptr;
    Filter filter;
    Rect room{};                  ///< Only a box that keeps within this is taken...
    std::span<const Rect> movers; ///< ...and off these.
    Rect places{};                ///< The columns and rows of buckets, inclusive.
    /// Those buckets, row after row. Null if there are too many to be worth listing.
    const Bucket* const* buckets = nullptr;
    bool walks = false;
    bool slides = true; ///< It goes on after a contact.
    bool names_parts = false;
};

struct Block {
    static constexpr std::size_t capacity = 128;
    using Ints = std::array<std::int32_t, capacity>;

    // From `prepare`.
    alignas(32) Ints x, y, w, h, dx, dy;
    Ints usable; ///< -1, or 0 if the rest means nothing.
    Ints place;  ///< Of its bucket, row after row.
    Ints key;
    Ints near; ///< A bit for each of its bucket's pieces that it may meet.
    std::array<const IndexedPiece*, capacity> pieces;

    // From `resolve`.
    Ints floor; ///< Which of the pieces stopped it, if parts are named.
    struct Deferred {
        std::array<double, 4> box; ///< As it was given: the batch's has been written over.
        std::size_t index;
    };
    std::size_t deferred_count;
    std::array<Deferred, capacity> deferred;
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
const LaneKernel* wasm_kernel();

/// As the public calls, but it returns how many boxes the vector lanes finished.
std::size_t move_batch(const World& owner, Gait gait, const Batch& batch, const Filter& filter,
                       double max_slope);

} // namespace ledge::detail
