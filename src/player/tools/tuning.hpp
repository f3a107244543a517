// The character's settings as dials, and what has been changed on them and not yet saved.
#pragma once

#include "level/settings/character_keys.hpp"
#include "level/settings/settings_edit.hpp"

#include <ledge/game/game.hpp>

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace ledge::player {

struct Dial {
    std::string_view name; ///< After "character.".
    detail::Range range;
    double value = 0;
    bool whole = false;
};

/// Those that this game's character has.
[[nodiscard]] std::vector<Dial> dials_of(const Game& game);

/// The one of these that the game has no use for is at its defaults.
struct BothSettings {
    PlatformerSettings side;
    TopDownSettings top;
};

/// The character's settings, with one changed.
[[nodiscard]] BothSettings turned(const Game& game, std::string_view name, double value);

class Tuning {
public:
    /// A dial that is turned back to where it began is no change.
    void note(const Dial& dial, double value);
    void note_preset(std::string_view preset);

    [[nodiscard]] const detail::CharacterValues& values() const { return values_; }
    /// As for LevelOptions::set.
    [[nodiscard]] std::vector<std::string> assignments() const;

private:
    detail::CharacterValues values_;
    std::map<std::string, double> first_;
};

/// The ledge.toml that the level's settings came from, or else where one would go.
[[nodiscard]] std::string settings_file_of(const Level& level);

} // namespace ledge::player
