// What all the ways of working out a motion have in common.
#pragma once

#include "geometry/lattice.hpp"

#include <array>
#include <span>

namespace ledge::detail {

enum class Gait : std::uint8_t { sweep, move, walk };

/// The straight legs of a short motion.
class Route {
public:
    static constexpr std::size_t capacity = 6;

    [[nodiscard]] std::span<const Point> legs() const { return {legs_.data(), count_}; }
    [[nodiscard]] bool is_full() const { return count_ == capacity; }

    void add(Point leg) {
        if (leg != Point{}) legs_[count_++] = leg;
    }

private:
    std::array<Point, capacity> legs_;
    std::size_t count_ = 0;
};

} // namespace ledge::detail
