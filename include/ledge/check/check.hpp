// Proves that a level can be finished under Ledge's own rules, by playing it.
//
//     ledge::LevelCheck check{ledge::Game(*level)};
//     while (check.advance(1000)) show_progress(check.states());
//     if (check.report().verdict != ledge::Verdict::beatable) ...
//
// It is one client of route/search.hpp. docs/check.md says what it can miss.
#pragma once

#include <ledge/check/lint.hpp>
#include <ledge/game/script.hpp>
#include <ledge/route/search.hpp>

#include <functional>
#include <memory>
#include <string_view>
#include <vector>

namespace ledge {

enum class Verdict : std::uint8_t {
    beatable,  ///< The route has been played through.
    no_route,  ///< Every state at the search's resolution was tried.
    undecided, ///< The search has not ended, or its budget ran out.
    no_exit,   ///< There is none in the level, nor in any that it leads to.
};

/// As `ledge check` spells it.
[[nodiscard]] std::string_view name_of(Verdict verdict);

struct CheckOptions {
    bool explore = false; ///< Goes on after the verdict, to list what is not reached and the traps.
    std::size_t max_states = SearchOptions{}.max_states;
    std::size_t max_bytes = SearchOptions{}.max_bytes;
};

struct Unreached {
    Role role = Role::pickup; ///< Or a checkpoint, or an exit.
    Box box;

    bool operator==(const Unreached&) const = default;
};

/// Somewhere to get to, from which the character can neither finish nor die.
struct Trap {
    Vec2 feet; ///< One place in it.
    Box box;

    bool operator==(const Trap&) const = default;
};

/// All places are in the level where the game starts.
struct CheckReport {
    Verdict verdict = Verdict::undecided;
    SearchStatus status = SearchStatus::running;
    std::size_t states = 0;

    std::vector<ScriptRun> route;
    std::int64_t ticks = 0;
    /// The middle of the character along the route. A portal or a death starts a new line.
    std::vector<std::vector<Vec2>> trail;
    /// Strips along wherever it has stood or climbed so far.
    std::vector<Box> ground;

    std::vector<Unreached> unreached;
    std::vector<Trap> traps;
    /// Whether those two lists are final. Without `explore`, they are empty and this is false.
    bool complete = false;

    std::vector<Problem> problems;
    std::vector<IgnoredClass> ignored;
};

/// The same game and options give the same report on any machine.
class LevelCheck {
public:
    /// The route starts from the game as it is.
    explicit LevelCheck(const Game& game, const CheckOptions& options = {});
    /// For a caller with a time limit. While the check sets up, it asks `spent` what share of that
    /// time has gone, and cuts short the lint, or ends undecided, so as to keep within it.
    LevelCheck(const Game& game, const CheckOptions& options, const std::function<double()>& spent);
    LevelCheck(LevelCheck&& other) noexcept;
    LevelCheck& operator=(LevelCheck&& other) noexcept;
    ~LevelCheck();

    /// Tries up to this many states, at some microseconds each. False once the check has ended.
    bool advance(std::size_t tries = ~std::size_t{0});

    [[nodiscard]] std::size_t states() const;

    /// What is known so far.
    [[nodiscard]] CheckReport report() const;

private:
    class Work;
    std::unique_ptr<Work> work_;
};

} // namespace ledge
