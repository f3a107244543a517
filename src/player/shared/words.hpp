// What the player says, for a front end to set in type.
#pragma once

#include "player/shared/markers.hpp"
#include "sdl/bindings.hpp"

#include <ledge/game/game.hpp>

#include <string>
#include <vector>

namespace ledge::player {

/// What the person last played with.
enum class Device : std::uint8_t { keyboard, gamepad, touch };

/// A run of text, or the name of a control, which may be shown as a key or as its button.
struct Phrase {
    std::string text;
    std::optional<detail::Control> control = std::nullopt;
};

struct Counter {
    Marker icon;
    std::string_view name;
    std::string text;
};

struct Words {
    std::vector<std::string> errors;
    std::vector<Phrase> hint; ///< The nearest sign, the controls, or the overlay's numbers.
    std::vector<Counter> counters;
    std::string result; ///< Empty until the level is finished.
    std::string next;   ///< The name of the level that is about to begin, if there is one.
};

/// `text`, in which {jump} and the like stand for controls.
[[nodiscard]] std::vector<Phrase> phrases_of(std::string_view text, Device device);
[[nodiscard]] std::string plain_text(std::span<const Phrase> phrases);

/// The controls that move this character, for `phrases_of`. Buttons need no words.
[[nodiscard]] std::string controls_text(const Game& game, Device device);

/// That of the nearest sign. Empty if none is near.
[[nodiscard]] std::string_view sign_text(const Game& game);

/// The tick, the character's box and speed, and what it is on.
[[nodiscard]] std::string state_text(const Game& game);

/// The time, the pickups and the deaths. `all_pickups` is 0 if it is not known.
[[nodiscard]] std::string result_text(const Game& game, std::size_t all_pickups);

/// "3", or "3 / 12".
[[nodiscard]] std::string pickups_text(const Game& game, std::size_t all_pickups);

} // namespace ledge::player
