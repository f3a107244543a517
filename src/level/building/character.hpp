// How large a level's character is, and where it can stand.
#pragma once

#include "level/facts/survey.hpp"

#include <ledge/level/level.hpp>

#include <optional>
#include <string>

namespace ledge::detail {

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
