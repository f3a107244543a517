// Seeded worlds that are hard on a mover: thin wedges, overlapping shapes, exact fits, one-way
// slopes and far coordinates. Each is kept as plain lists of points too, for the checkers.
#pragma once

#include <ledge/collision/world.hpp>

#include <cstdint>
#include <optional>
#include <random>
#include <vector>

namespace ledge::test {

/// In steps of the lattice, from the middle of the world.
struct Spot {
    std::int64_t x;
    std::int64_t y;

    bool operator==(const Spot&) const = default;
};

struct Figure {
    std::vector<Spot> points;
    bool closed = true;
    bool one_way = false; ///< Upward; only for bare lines.
};

struct Trial {
    Spot corner;
    Spot size;
    Spot by;
};

class RandomWorld {
public:
    enum class Kind : std::uint8_t { full_cells, shapes, one_ways };

    RandomWorld(std::uint64_t seed, Kind kind);

    /// A box that is often lined up with the level, and a motion that often aims at a corner.
    Trial trial();
    Spot motion();
    Spot motion_toward_something(const Trial& from);

    [[nodiscard]] const World& world() const { return world_; }
    [[nodiscard]] const World& mirrored() const { return mirrored_; } ///< About x = 0.
    [[nodiscard]] const std::vector<Figure>& figures() const { return figures_; }

    [[nodiscard]] Vec2 point(Spot spot) const;
    [[nodiscard]] Box box(const Trial& trial) const;
    [[nodiscard]] Spot corner_of(const Box& box) const;
    static Vec2 pixels(Spot spot);

    /// From `low` to `high`, inclusive. The standard's distributions differ between platforms.
    std::int64_t between(std::int64_t low, std::int64_t high);

private:
    bool chance(int percent) { return between(0, 99) < percent; }
    std::int64_t length(std::int64_t low, std::int64_t high);
    Spot spot(std::int64_t reach);
    Spot random_vertex();
    void add_cells(bool shaped);
    void add_figure(bool one_ways);
    static Shape shape_of(const Figure& figure, Spot offset, bool mirror);

    std::mt19937_64 random_;
    Spot origin_{};
    Spot cell_{};
    std::int64_t grain_ = 1; // Most lengths are a multiple of this, which makes for exact fits.
    World world_;
    World mirrored_;
    std::vector<Figure> figures_;
};

} // namespace ledge::test
