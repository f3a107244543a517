// Where a level starts, and how large its character is.
#pragma once

#include "level/notes.hpp"
#include "level/survey.hpp"

#include <ledge/level/level.hpp>

#include <optional>
#include <string>

namespace ledge::detail {

struct SpawnMarker {
    const LayerItem* item = nullptr; ///< Null if there is none.
    int claim = 0;                   ///< The higher, the more surely it is the player's.
    std::size_t rivals = 0;          ///< Others with the same claim.
    std::string source;
    std::string guessed_since; ///< Empty unless it is a guess.
};

/// No marker has a higher claim, unless the settings name it.
inline constexpr int sure_claim = 8;

[[nodiscard]] SpawnMarker find_spawn_marker(const Survey& survey);

/// For a map that marks none: an object that is named like the player, or the only one there is.
[[nodiscard]] SpawnMarker guess_spawn_marker(const Survey& survey);

/// The length that a level's tiles give it, in pixels.
[[nodiscard]] double tile_size_of(const Map& map);

/// The size of character that a marker shows. Nothing if it shows only a place.
[[nodiscard]] std::optional<Vec2> size_shown_by(const Map& map, const LayerItem& marker);

/// Both kinds of character, as the settings have them, and else scaled to the tiles and `shown`.
struct Characters {
    PlatformerSettings platformer;
    TopDownSettings top_down;

    [[nodiscard]] Box box_at(Vec2 feet, View view) const;
};
[[nodiscard]] Characters scale_characters(const Map& map, const Settings& settings,
                                          std::optional<Vec2> shown);

/// The feet of a place to stand near the left of the largest open space, if there is one.
/// `around` is a point of the leftmost ground.
[[nodiscard]] std::optional<Vec2> find_standing_place(const Level& level, Vec2 size, Vec2 around);

} // namespace ledge::detail
