// The maps that a game can get to, and about how far each point in them is from an exit.
//
// The distance only says what to try first. No verdict rests on it.
#pragma once

#include "check/allowance.hpp"
#include "check/errands.hpp"

#include <ledge/level/rooms.hpp>

#include <cmath>
#include <map>
#include <vector>

namespace ledge::detail {

struct Chart {
    Level level;
    Box extent;
    std::vector<Box> lifts;   ///< Around the path of each.
    bool has_ladders = false; ///< Or it has neighbours, which may.

    double cell = 0;
    int columns = 0;
    int rows = 0;
    std::size_t first_cell = 0;
};

enum class Going : std::uint8_t { open, sky, breakable, wall };

class Compass {
public:
    /// Loads the neighbours, and the maps that portals lead to, while time and memory last.
    explicit Compass(const Rooms& rooms, const Allowance& time = {},
                     std::size_t max_bytes = ~std::size_t{0});

    /// If not, it is of no use.
    [[nodiscard]] bool is_complete() const { return is_complete_; }
    /// About how much memory it has taken.
    [[nodiscard]] std::size_t bytes() const { return bytes_; }

    [[nodiscard]] bool has_exit() const { return has_exit_; }
    [[nodiscard]] std::span<const Chart> charts() const { return charts_; }

    /// The first level's is number 0.
    [[nodiscard]] const Chart& chart(std::size_t number) const { return charts_[number]; }
    [[nodiscard]] std::size_t number_of(const MapAddress& map) const;
    [[nodiscard]] std::optional<MapAddress> other_than_first(std::size_t number) const {
        return number == 0 ? std::nullopt : std::optional(charts_[number].level.address());
    }

    [[nodiscard]] const Errands& errands() const { return errands_; }

    /// In cells, by way of whichever errands that are not `done` would shorten it.
    [[nodiscard]] double distance(std::size_t chart, Vec2 point, Errands::Set done) const;

private:
    struct Door {
        std::size_t to = 0;
        std::size_t from = 0;

        auto operator<=>(const Door&) const = default;
    };

    void add_chart(const Level& level);
    std::optional<std::size_t> reach(const MapAddress& map);
    void add_edge_exits(std::size_t number);
    void add_doors(std::size_t number);
    void add_border(std::size_t number, const Neighbour& neighbour);
    [[nodiscard]] std::size_t cell_at(std::size_t chart, Vec2 point) const;
    [[nodiscard]] bool survey(const Allowance& time);
    [[nodiscard]] std::vector<Going> going_with(Errands::Set done) const;
    [[nodiscard]] std::vector<float> measure(Errands::Set done) const;
    [[nodiscard]] const std::vector<float>& distances(Errands::Set done) const;

    Rooms rooms_;
    std::vector<Chart> charts_;
    std::map<MapAddress, std::optional<std::size_t>> asked_;
    std::vector<Door> doors_;
    std::vector<std::size_t> exits_;
    Errands errands_;
    std::vector<Going> going_; // For each cell of each chart.
    std::size_t cells_ = 0;
    mutable std::map<Errands::Set, std::vector<float>> distances_; // Measured as they are needed.
    std::size_t bytes_ = 0;
    bool has_exit_ = false;
    bool is_complete_ = false;
};

} // namespace ledge::detail
