// The part of a game's state that changes seldom. Snapshots share it, and a change replaces it.
#pragma once

#include "game/atlas.hpp"

#include <ledge/game/game.hpp>

#include <memory>
#include <vector>

namespace ledge::detail {

/// A level as it was when the character last left it.
struct LeftLevel {
    Level level;
    std::vector<LitBomb> bombs; ///< Their fuses wait.
    std::uint64_t hash = 0;
};

struct Visit {
    MapAddress map;
    std::shared_ptr<const LeftLevel> left; ///< Null for the level that the character is in.
    std::vector<ShapeId> seams;            ///< See seams.hpp.
};

/// Where a chaser sleeps.
struct Post {
    const LevelObject* object = nullptr;
    Box range;
    AnyPaths paths;  ///< Through its range, in the level as it was loaded.
    AnyPaths latest; ///< Those, as last updated, which saves updating them afresh at each waking.
};

/// Each with its paths, so that waking need not make them.
[[nodiscard]] std::vector<Post> posts_in(const Level& level, Atlas& atlas, View view, double tile);

struct Journey {
    std::shared_ptr<Atlas> atlas;
    std::vector<Visit> visits; ///< In the order of first arrival.
    std::size_t here = 0;
    std::vector<Post> posts; ///< Of this level.
    Respawn respawn;
    std::size_t respawn_visit = 0;
    const Level* next_level = nullptr; ///< In the atlas.

    double tile = 0;                 ///< The side of this level's tiles, which scales the defaults.
    std::uint64_t level_key = 0;     ///< Of this level's address.
    std::uint64_t removed_key = 0;   ///< A sum over the bombs and solids that are gone.
    bool has_solid_triggers = false; ///< In this level, such as solid spikes.

    /// Null if the character has not been there.
    [[nodiscard]] const Visit* visit_to(const MapAddress& map) const {
        for (const Visit& visit : visits)
            if (visit.map == map) return &visit;
        return nullptr;
    }
};

} // namespace ledge::detail
