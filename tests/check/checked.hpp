// Runs checks for tests.
#pragma once

#include "support/drawn_level.hpp"

#include <ledge/check/check.hpp>

#include <gtest/gtest.h>

namespace ledge::test {

/// Unoptimised builds are too slow to try every state of more than a tiny level.
#ifdef NDEBUG
inline constexpr bool is_optimised = true;
#else
inline constexpr bool is_optimised = false;
#endif

/// Also plays the route, if there is one, in a game of its own.
inline CheckReport checked(const Level& level, const CheckOptions& options = {}) {
    LevelCheck check(Game(level), options);
    check.advance();
    CheckReport report = check.report();
    Game game(level);
    for (const ScriptRun& run : report.route) {
        for (std::int64_t tick = 0; tick < run.ticks; ++tick) game.step(run.input);
    }
    EXPECT_EQ(game.finished(), report.verdict == Verdict::beatable);
    EXPECT_EQ(game.tick(), report.ticks);
    return report;
}

} // namespace ledge::test

#define LEDGE_NEEDS_OPTIMISED()                                                                    \
    if (!::ledge::test::is_optimised) GTEST_SKIP() << "too slow without optimisation"
