// What a search has come upon so far.
#pragma once

#include "base/flat_map.hpp"
#include "check/compass.hpp"
#include "check/doubts.hpp"
#include "check/game_key.hpp"

#include <ledge/check/check.hpp>

#include <set>

namespace ledge::detail {

class Findings {
public:
    using Footing = std::uint32_t;

    Findings(const Game& game, const Compass& compass);

    /// Notes that the character has been able to stay at a place.
    Footing stand(std::size_t chart, Vec2 feet);
    [[nodiscard]] bool has_stood(std::size_t chart, Vec2 feet) const;
    /// Notes a pickup, a checkpoint or an exit of the first level.
    void reach(const GameEvent& event);

    /// The stage of a game with this key. One that has only changed rooms stays at `before`.
    [[nodiscard]] Stage stage_of(std::uint64_t key, std::optional<Stage> before);

    /// With no exit to get to, getting back to the start is the way out of a trap.
    [[nodiscard]] bool is_home(const Game& game) const;

    /// Whether dying could lead anywhere new: to a place that it has not stood at, to a changed
    /// level, or to a fall from the spawn that meets a lift at another time.
    [[nodiscard]] bool death_matters() const;

    struct Stand {
        std::size_t chart = 0;
        Vec2 feet;
    };
    /// By footing.
    [[nodiscard]] std::span<const Stand> stands() const { return stands_; }
    [[nodiscard]] std::vector<Box> ground() const;
    [[nodiscard]] std::vector<Unreached> unreached() const;
    /// Gathers places that lie together.
    [[nodiscard]] std::vector<Trap> traps(std::span<const Footing> footings) const;

    // What a search that left out clocks and deaths would have to put back in.
    std::set<Cycle> cycles_met;
    std::set<std::tuple<std::size_t, double, double>> respawns; ///< By chart and feet.
    bool has_died = false;
    bool has_changed_level = false; ///< Or has met something whose state a rough search rounds.
    bool has_met_mover = false;
    std::vector<std::uint64_t> first_keys; ///< By chart: what had been done, as first seen there.

private:
    [[nodiscard]] std::uint64_t key_at(std::size_t chart, Vec2 feet) const;
    [[nodiscard]] bool was_reached(Role role, Part part, const Box& box) const;

    const Level& level_;
    Box character_;
    double cell_;
    std::optional<Vec2> home_;
    FlatMap<Footing> numbers_; // Plus one.
    std::vector<Stand> stands_;
    FlatMap<GameEvent> reached_;
    FlatMap<Stage> stages_; // Plus one.
    Stage stage_count_ = 0;
};

} // namespace ledge::detail
