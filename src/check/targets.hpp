// The ground and the things that a level's region holds, a tile at a time.
#pragma once

#include "check/region/region.hpp"

namespace ledge::detail {

/// A tile's worth of the places of the feet.
struct Patch {
    std::size_t plane = 0;
    int column = 0;
    int row = 0;

    auto operator<=>(const Patch&) const = default;
};

struct Target {
    enum class Kind : std::uint8_t {
        floor,
        thing,
        hold, ///< A ladder, a wall or the like, which matters only as a way to the others.
    };

    Patch patch;
    Kind kind = Kind::floor;
    region::Fact fact = region::no_fact; ///< Of a thing: that it has been touched.

    auto operator<=>(const Target&) const = default;
};

class Targets {
public:
    /// The region must outlive it.
    Targets(const Region& region, double tile) : region_(&region), tile_(tile) {}

    [[nodiscard]] const Region& region() const { return *region_; }
    /// The feet are in the chart's own pixels.
    [[nodiscard]] Patch patch_at(std::size_t chart, Vec2 feet) const;

    /// In order. They are listed when first asked for.
    [[nodiscard]] std::span<const Target> all() const;
    /// The first and one past the last of those that lie within a flight across.
    [[nodiscard]] std::pair<std::uint32_t, std::uint32_t> around(const Patch& patch) const;
    /// With a run-up, if nothing were in the way.
    [[nodiscard]] bool can_fly(const Patch& from, const Patch& to) const;

private:
    [[nodiscard]] Patch patch_in_plane(std::size_t plane, Vec2 feet) const;
    /// How far across a flight gets that ends so much lower. Below 0 if there is no such flight.
    [[nodiscard]] double range(double down) const;

    const Region* region_;
    double tile_;
    mutable std::optional<std::vector<Target>> all_;
};

} // namespace ledge::detail
