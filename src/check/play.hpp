// One state of a search of Ledge's own game.
#pragma once

#include "check/choices.hpp"
#include "check/doubts.hpp"
#include "check/game_key.hpp"

namespace ledge::detail {

struct Play {
    Game game;
    std::uint64_t key = 0;
    GameKeys keys = {};
    Errands::Set errands_done = 0;
    std::uint32_t chart = 0;
    Stage stage = 0;
    int openings = 0; ///< Blasts and doors unlocked.
    int turns = 0;    ///< Changes of buttons. Of two plays that get as far, the calmer goes first.
    int creep = 0;    ///< Choices for which its speed has changed, yet stayed in one band.
    Choice last = {};
    Vec2 footing = {}; ///< Where it last stood.
    /// It has left the very brink of a ledge, and not let go since. Such leaps decide what can be
    /// reached, so they are told apart more finely.
    bool bold = false;
    bool fine = false;    ///< It is where the search looks closely.
    bool is_root = false; ///< It is no play, and leads to the rests that are in doubt.
    bool reborn = false;
    bool lost = false;

    [[nodiscard]] Stage stage_in_doubt() const { return keys.has_timers ? any_stage : stage; }

    /// A crate may be pushed, or a race begun, far from where that is of use.
    [[nodiscard]] bool is_in(Doubts& doubts) const {
        const bool reaches_far =
            (keys.places != 0 || keys.has_passing || keys.has_timers) && !doubts.is_merged();
        return reaches_far ? doubts.is_any_missed(any_stage)
                           : doubts.covers(stage_in_doubt(), chart, game.box().feet());
    }
};

} // namespace ledge::detail
