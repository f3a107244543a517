// The broad phase for bodies: hashed grids, one for each class of size and proportion. A body is
// filed under the cell of its top-left corner alone, so moving it costs next to nothing.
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
        if (((left ^ edges[0]) >> entry.size.x | (top ^ edges[1]) >> entry.size.y) != 0)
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
        for (const SizeClass& bodies : classes_) {
            if (mask && (bodies.layers & *mask) == 0) continue;
            beam.each_slice(Units{2} << std::min(bodies.size.x, bodies.size.y), whole_range,
                            [&](const Rect& slice) { search(bodies, slice, beam, offer); });
        }
    }

private:
    static constexpr std::uint32_t none = ~std::uint32_t{0};

    /// The logarithms of a cell's sides.
    struct CellSize {
        std::uint8_t x = 0;
        std::uint8_t y = 0;

        [[nodiscard]] static CellSize to_hold(const Rect& box);
        bool operator==(const CellSize&) const = default;
    };

    /// The bodies that are filed in cells of one size.
    struct SizeClass {
        CellSize size;
        std::uint32_t count = 0;
        Layers layers = 0; // These two cover all that it has held since it was last empty.
        Point largest{};
    };

    struct Cell {
        CellSize size;
        Point place;

        bool operator==(const Cell&) const = default;
    };

    using Edges = std::array<std::int32_t, 4>;

    // Kept to 32 bytes: a search in a crowd reads little else.
    struct Entry {
        Edges edges{};
        Layers layers = 0;
        CellSize size; // Zero for a body that is gone.
        std::uint32_t next = none;
        std::uint32_t previous = none;

        [[nodiscard]] Rect box() const { return {edges[0], edges[1], edges[2], edges[3]}; }
        [[nodiscard]] bool present() const { return size != CellSize{}; }
        [[nodiscard]] Cell cell() const { return {size, {edges[0] >> size.x, edges[1] >> size.y}}; }
    };

    [[nodiscard]] std::size_t bucket_of(const Cell& cell) const;
    void refile(std::uint32_t index, Edges edges);
    void link(std::uint32_t index);
    void unlink(std::uint32_t index);
    void leave_class(const Entry& entry);
    /// Ends early if the beam is stopped.
    void search(const SizeClass& bodies, const Rect& area, const Beam& beam,
                Visitor<std::uint32_t> visit) const;

    std::vector<SizeClass> classes_; // None is empty.
    std::vector<Entry> entries_;
    std::vector<std::uint32_t> buckets_;
};

} // namespace ledge::detail
