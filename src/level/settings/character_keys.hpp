// The character's settings as data: for reading, scaling, writing and tuning them.
#pragma once

#include <ledge/level/level.hpp>

#include <span>
#include <string_view>

namespace ledge::detail {

enum class Unit : std::uint8_t { pixels, speed, seconds, degrees, ratio };

/// What the characters' own `problem` accepts.
struct Range {
    Unit unit;
    double least;
    double most;
};

struct CharacterKey {
    std::string_view name; ///< After "character.".
    std::optional<double> CharacterSettings::* given;
    double PlatformerSettings::* side;
    Range range;
    double TopDownSettings::* top = nullptr; ///< Null if that character has no such setting.

    // Out of line, since GCC 12 takes the inlined access for an overflow.
    [[nodiscard]] std::optional<double>& in(CharacterSettings& settings) const;
    [[nodiscard]] std::optional<double> in(const CharacterSettings& settings) const;
};

/// All but `preset`, `extra_jumps` and `health`, which are not doubles.
[[nodiscard]] std::span<const CharacterKey> character_keys();

/// In the order of PlatformerPreset.
[[nodiscard]] std::vector<std::string_view> preset_names();

/// The settings that the level passes on to its other rooms: without those of its own room's
/// ledge.toml, and with all that its character takes from defaults written out.
[[nodiscard]] Settings settled(const Level& level);

} // namespace ledge::detail
