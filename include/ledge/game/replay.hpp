// A replay is a script with all that is needed to play it again to the bit, and hashes that tell
// whether it did. docs/replays.md gives its text.
//
//     auto replay = ledge::Replay::read(text, "run.replay");
//     auto game = replay->start("cave.tmx");
//     while (auto input = replay->next_input(*game)) {
//         game->step(*input);
//         if (auto difference = replay->difference(*game)) return report(*difference);
//     }
#pragma once

#include <ledge/base/moved.hpp>
#include <ledge/game/script.hpp>

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace ledge {

namespace detail {
struct ReplayData;
}

/// Goes up whenever the same map, settings and input would give another hash.
inline constexpr int simulation_version = 2;

/// Immutable. Copies share their data.
class Replay {
public:
    /// Plays `script` in a game that has not begun, until it ends or the exit is reached.
    [[nodiscard]] static Replay record(Game game, std::span<const ScriptRun> script);

    /// Takes a bare script too, which has no settings and never differs. `file` names the text in
    /// errors.
    [[nodiscard]] static Result<Replay> read(std::string_view text, const std::string& file);

    [[nodiscard]] std::string text() const;

    [[nodiscard]] bool is_bare_script() const;
    [[nodiscard]] std::span<const ScriptRun> script() const;
    [[nodiscard]] std::int64_t ticks() const;

    /// Loads the map with the level and the settings that were recorded. Only `load` and the
    /// pictures' settings are taken from `options`, unless this is a bare script.
    [[nodiscard]] Result<Game> start(const std::string& path,
                                     const LevelOptions& options = {}) const;

    /// Reasons to expect another result of a game at its start: another map, an older simulation,
    /// whose hashes are not checked, or a file with no ticks.
    [[nodiscard]] std::vector<Diagnostic> warnings(const Game& game) const;

    /// For the tick after `game.tick()`. Nothing once the script has ended or the exit is reached.
    [[nodiscard]] std::optional<GameInput> next_input(const Game& game) const;

    /// How the game, at its present tick, is not as recorded. Ask after every tick.
    [[nodiscard]] std::optional<Diagnostic> difference(const Game& game) const;

private:
    explicit Replay(detail::ReplayData data);

    detail::Kept<const detail::ReplayData> data_;
};

} // namespace ledge
