// A leg is a stretch of a route from one standstill to the next. A person gets ready anew at each,
// so only slips within a leg add up.
#pragma once

#include "check/allowance.hpp"

#include <ledge/game/game.hpp>
#include <ledge/game/script.hpp>

namespace ledge::detail {

struct RouteLeg {
    std::vector<ScriptRun> runs;
    int margin = 0;           ///< The fewest lengths in a row that any one run may have.
    std::size_t tightest = 0; ///< That run.
};

/// Plays the runs, and then lets go. False unless the character lives and comes to rest, or
/// finishes. With `inputs`, it appends all that was held.
bool play_to_rest(Game& game, std::span<const ScriptRun> runs,
                  std::vector<GameInput>* inputs = nullptr);

/// Whether the same has been done in both, and a short safe walk leads from one to the other.
[[nodiscard]] bool are_close(const Game& one, const Game& other);

/// Drops and moves changes of buttons, to widen the margin of a leg that has to end close to where
/// it now does.
[[nodiscard]] RouteLeg ease(const Game& start, std::vector<ScriptRun> runs, const Allowance& time);

/// A quarter of a second. No margin counts for more.
[[nodiscard]] int widest_margin(const Game& game);

} // namespace ledge::detail
