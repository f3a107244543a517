// Moves many boxes in one call: particles, bullets, swarms, training runs.
//
// Each box gets exactly what `World::sweep`, `move` or `walk` would give it, so the boxes do not
// block each other. They may all differ in size. The work is done several boxes at a time with
// AVX2, NEON or WebAssembly's vectors, where the processor has them.
//
// The calls allocate nothing and leave the world unchanged, so your threads may each take a
// `slice` of one batch.
#pragma once

#include <ledge/collision/world.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

namespace ledge {

namespace detail {
struct StopBits;
}

/// How one box's motion ended: a `Motion` in brief.
class Stop {
public:
    Stop() = default;
    explicit Stop(const Motion& motion);

    /// Whether anything was in its way.
    [[nodiscard]] bool hit() const { return (bits_ & any_side) != 0; }

    /// Whether that side of the box ran into something. A slanted face counts for the side that it
    /// is more nearly square to, and at 45° for the top or the bottom.
    [[nodiscard]] bool hit(Direction side) const { return (bits_ & side_bit(side)) != 0; }

    // As in `Motion`.
    [[nodiscard]] bool floor() const { return (bits_ & floor_bit) != 0; }
    [[nodiscard]] bool wall() const { return (bits_ & wall_bit) != 0; }
    [[nodiscard]] bool ceiling() const { return (bits_ & ceiling_bit) != 0; }
    [[nodiscard]] bool embedded() const { return (bits_ & embedded_bit) != 0; }
    [[nodiscard]] bool refused() const { return (bits_ & refused_bit) != 0; }

    bool operator==(const Stop&) const = default;

private:
    friend struct detail::StopBits;

    static constexpr std::uint32_t side_bit(Direction side) {
        return 1U << static_cast<unsigned>(side);
    }
    static constexpr std::uint32_t any_side = 15;
    static constexpr std::uint32_t floor_bit = 1U << 4U;
    static constexpr std::uint32_t wall_bit = 1U << 5U;
    static constexpr std::uint32_t ceiling_bit = 1U << 6U;
    static constexpr std::uint32_t embedded_bit = 1U << 7U;
    static constexpr std::uint32_t refused_bit = 1U << 8U;

    std::uint32_t bits_ = 0;
};

/// Your arrays, with one element for each box.
struct Batch {
    std::span<Box> boxes; ///< Each is replaced by where it ends.
    std::span<const Vec2> by;
    std::span<Stop> stops;

    /// Leave it empty unless you want to know what stopped them. Each gets its motion's last
    /// contact, whose `part` names the cell, shape or body; or `Contact{}` if there was none.
    // NOLINTNEXTLINE(readability-redundant-member-init): callers may leave it out without a warning
    std::span<Contact> contacts = {};

    /// The `count` boxes from `first`, or as many of them as there are.
    [[nodiscard]] Batch slice(std::size_t first, std::size_t count) const;
};

// Each returns false, with nothing changed, if the arrays differ in length.
bool sweep_all(const World& world, const Batch& batch, const Filter& filter = {},
               double max_slope = default_max_slope);
bool move_all(const World& world, const Batch& batch, const Filter& filter = {},
              double max_slope = default_max_slope);
bool walk_all(const World& world, const Batch& batch, const Filter& filter = {},
              double max_slope = default_max_slope);

struct Ray {
    Vec2 from;
    Vec2 by;
};

/// Gives each ray what `World::ray` would. False, with nothing changed, if the lengths differ.
bool ray_all(const World& world, std::span<const Ray> rays, std::span<RayHit> hits,
             const Filter& filter = {});

/// What the batch calls use on this processor: "avx2", "neon", "wasm" or "scalar".
[[nodiscard]] std::string_view batch_instructions();

} // namespace ledge
