// A world's queries, in the coordinates in which a character's up is up.
#pragma once

#include "collision/storage/upright.hpp"

#include <ledge/collision/world.hpp>

namespace ledge::detail {

class UprightWorld {
public:
    UprightWorld(const World& world, Direction up = Direction::up) : world_(world), up_(up) {}

    [[nodiscard]] const World& world() const { return world_; }
    [[nodiscard]] bool is_turned() const { return up_ != Direction::up; }

    /// From the world's coordinates, and back to them.
    template <class Value>
    [[nodiscard]] Value in(const Value& value) const {
        return is_turned() ? to_upright(up_)(value) : value;
    }
    template <class Value>
    [[nodiscard]] Value out(const Value& value) const {
        return is_turned() ? from_upright(up_)(value) : value;
    }

    // Each is as the world's own.
    [[nodiscard]] Motion sweep(const Box& box, Vec2 by, const Filter& filter,
                               double max_slope = default_max_slope) const;
    [[nodiscard]] Motion walk(const Box& box, Vec2 by, const Filter& filter,
                              double max_slope) const;
    [[nodiscard]] std::optional<Contact> ground_below(const Box& box, double distance,
                                                      const Filter& filter) const;

    [[nodiscard]] bool can_move(const Box& box, Direction way, double distance,
                                const Filter& filter) const {
        return world_.can_move(out(box), out(way), distance, filter);
    }
    [[nodiscard]] bool overlap(const Box& box, const Filter& filter) const {
        return world_.overlap(out(box), filter);
    }
    [[nodiscard]] std::size_t overlapping(const Box& box, std::span<Part> parts,
                                          const Filter& filter) const {
        return world_.overlapping(out(box), parts, filter);
    }
    [[nodiscard]] std::optional<Box> bounds(Part part) const {
        const std::optional<Box> box = world_.bounds(part);
        return box ? std::optional(in(*box)) : std::nullopt;
    }

private:
    const World& world_;
    Direction up_;
};

} // namespace ledge::detail
