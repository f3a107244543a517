// The maps that a game can get to, and about how far each point in them is from an exit.
//
// The distance only says what to try first. No verdict rests on it.
#pragma once

#include "check/allowance.hpp"

#include <ledge/level/level.hpp>

#include <cmath>
#include <map>
#include <vector>

namespace ledge::detail {

/// A lift, as the clock that it keeps.
struct LiftClock {
    Box sweep;
    double period = 0;      ///< In ticks.
    double pace = 0;        ///< Pixels a tick.
    std::size_t number = 0; ///< Among those of all the maps.
    bool breaks = false;    ///< A blast can reach it.

    /// How far into its round it is, in pixels, with a wait counted as if it went on.
    [[nodiscard]] double phase_at(std::int64_t tick) const {
        const auto time = static_cast<double>(tick);
        return (time - std::floor(time / period) * period) * pace;
    }
};

struct Chart {
    Level level;
    Box extent;
    std::vector<LiftClock> lifts;
    bool has_ladders = false;
    bool has_solid_pickups = false; ///< Or any others that do more than count.

    double cell = 0;
    int columns = 0;
    int rows = 0;
    std::size_t first_cell = 0;
};

class Compass {
public:
    /// Loads the neighbours, and the maps that portals lead to, while time and memory last.
    explicit Compass(const Level& first, const Allowance& time = {},
                     std::size_t max_bytes = ~std::size_t{0});

    /// If not, it is of no use.
    [[nodiscard]] bool is_complete() const { return is_complete_; }
    /// About how much memory it has taken.
    [[nodiscard]] std::size_t bytes() const { return bytes_; }

    [[nodiscard]] bool has_exit() const { return has_exit_; }
    [[nodiscard]] std::size_t lift_count() const { return lift_count_; }
    [[nodiscard]] std::span<const Chart> charts() const { return charts_; }

    /// The first level's is number 0.
    [[nodiscard]] const Chart& chart(std::size_t number) const { return charts_[number]; }
    [[nodiscard]] std::size_t number_of(const MapAddress& map) const;

    /// In cells.
    [[nodiscard]] double distance(std::size_t chart, Vec2 point) const;

private:
    struct Door {
        std::size_t to = 0;
        std::size_t from = 0;

        auto operator<=>(const Door&) const = default;
    };

    void add_chart(const Level& level);
    std::optional<std::size_t> reach(const MapAddress& map);
    void add_doors(std::size_t number);
    void add_border(std::size_t number, const Neighbour& neighbour);
    [[nodiscard]] std::size_t cell_at(std::size_t chart, Vec2 point) const;
    [[nodiscard]] bool measure(const Allowance& time);

    std::vector<Chart> charts_;
    std::map<MapAddress, std::optional<std::size_t>> asked_;
    std::vector<Door> doors_;
    std::vector<std::size_t> exits_;
    std::vector<float> distances_;
    std::size_t lift_count_ = 0;
    std::size_t bytes_ = 0;
    bool has_exit_ = false;
    bool is_complete_ = false;
};

} // namespace ledge::detail
