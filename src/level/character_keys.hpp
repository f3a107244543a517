// The character's settings as data: for reading, scaling, writing and tuning them.
#pragma once

#include <ledge/level/level.hpp>

#include <span>
#include <string_view>

namespace ledge::detail {

struct CharacterKey {
    std::string_view name; ///< After "character.".
    std::optional<double> CharacterSettings::* given;
    double PlatformerSettings::* side; ///< Null if that character has no such setting.
    double TopDownSettings::* top;     ///< Likewise.
    double least;
    double most;
};

[[nodiscard]] std::span<const CharacterKey> character_keys();

/// The level's settings, with all that its character takes from defaults written out.
[[nodiscard]] Settings settled(const Level& level);

} // namespace ledge::detail
