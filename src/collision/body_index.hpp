// The broad phase for bodies: hashed grids, one for each class of size. A body is filed under the
// cell of its top-left corner alone, so moving it costs next to nothing.
#pragma once

#include "base/visitor.hpp"
#include "geometry/beam.hpp"

#include <ledge/collision/surface.hpp>

#include <array>
#include <optional>
#include <vector>

namespace ledge::detail {

class BodyIndex {
public:
    /// Adds or updates.
    void put(std::uint32_t index, const Rect& box, Layers layers);
    void remove(std::uint32_t index);

    /// Moves one that is there.
    void shift(std::uint32_t index, Point by) {
        Entry& entry = entries_[index];
        const auto x = static_cast<std::int32_t>(by.x);
        const auto y = static_cast<std::int32_t>(by.y);
        const auto [left, top, right, bottom] = entry.edges;
        const Edges edges{left + x, top + y, right + x, bottom + y};
        if ((((left ^ edges[0]) | (top ^ edges[1])) >> shift_of(entry.level)) != 0)
            return refile(index, edges);
        entry.edges = edges;
    }

    /// Visits those that the beam touches, on the layers of `mask` if there is one.
    template <class Visit>
    void each(const Beam& beam, std::optional<Layers> mask, const Visit& visit) const {
        const auto offer = [&](std::uint32_t i) {
            const Entry& entry = entries_[i];
            if ((!mask || (entry.layers & *mask) != 0) && beam.touches(entry.box())) visit(i);
        };
        for (unsigned levels = levels_; levels != 0; levels &= levels - 1) {
            const auto level = static_cast<std::size_t>(std::countr_zero(levels));
            beam.each_slice(Units{2} << shift_of(level), whole_range,
                            [&](const Rect& slice) { search(level, slice, offer); });
        }
    }

private:
    static constexpr std::uint32_t none = ~std::uint32_t{0};
    static constexpr std::size_t level_count = 10;

    /// Level 0 has cells of 32 px, and each next one four times that.
    static constexpr int shift_of(std::size_t level) { return 13 + 2 * static_cast<int>(level); }

    struct Cell {
        std::size_t level;
        Point place;

        bool operator==(const Cell&) const = default;
    };

    using Edges = std::array<std::int32_t, 4>;

    // Kept to 32 bytes: a search in a crowd reads little else.
    struct Entry {
        Edges edges{};
        Layers layers = 0;
        std::uint32_t level = none; // For a body that is gone.
        std::uint32_t next = none;
        std::uint32_t previous = none;

        [[nodiscard]] Rect box() const { return {edges[0], edges[1], edges[2], edges[3]}; }
        [[nodiscard]] bool present() const { return level != none; }
        [[nodiscard]] Cell cell() const {
            return {level, {edges[0] >> shift_of(level), edges[1] >> shift_of(level)}};
        }
    };

    [[nodiscard]] std::size_t bucket_of(const Cell& cell) const;
    void refile(std::uint32_t index, Edges edges);
    void link(std::uint32_t index);
    void unlink(std::uint32_t index);
    void search(std::size_t level, const Rect& area, Visitor<std::uint32_t> visit) const;

    unsigned levels_ = 0;                             // A bit for each that has held a body.
    std::array<std::int32_t, level_count> largest_{}; // The longest side that each level has held.
    std::vector<Entry> entries_;
    std::vector<std::uint32_t> buckets_;
};

} // namespace ledge::detail
