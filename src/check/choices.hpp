// What a player could usefully do next.
#pragma once

#include "check/compass.hpp"

#include <ledge/game/game.hpp>

namespace ledge::detail {

/// What to do for the next few ticks.
struct Choice {
    enum class Jump : std::uint8_t {
        none,
        hold,  ///< Keeps it down, to the top of the jump at most.
        press, ///< Lets go first if need be, then presses and holds.
    };

    int x = 0;
    int y = 0;
    Jump jump = Jump::none;
    int hold_ticks = 0; ///< If not 0, it lets go of jump after so many.
    bool dash = false;
    std::uint32_t buttons = 0; ///< The game's own.
    /// If set, the choice is only to go on from this of a search's rests.
    std::optional<std::uint32_t> rest = std::nullopt;
};

/// Appends every choice for the next `ticks`, but those that would do just the same as another.
void list_choices(const Game& game, const Chart& chart, int ticks, std::vector<Choice>& choices);

/// Appends each choice again with each of these buttons held.
void add_buttons(std::uint32_t buttons, std::vector<Choice>& choices);

/// Turns one choice into buttons, tick by tick.
class Fingers {
public:
    explicit Fingers(const Choice& choice) : choice_(choice) {}

    [[nodiscard]] GameInput next(const Game& game);

private:
    Choice choice_;
};

} // namespace ledge::detail
