// A game with its past: what was held since the start, and the last minute to go back through.
#pragma once

#include <ledge/game/script.hpp>

#include <deque>
#include <optional>
#include <span>
#include <vector>

namespace ledge::player {

class Timeline {
public:
    explicit Timeline(const Game& start) : start_(start), game_(start) {}

    [[nodiscard]] const Game& start() const { return start_; }
    [[nodiscard]] const Game& game() const { return game_; }
    /// A tick ago, or the present if there is no past.
    [[nodiscard]] const Game& before() const { return past_.empty() ? game_ : past_.back(); }

    /// What leads from `start` to `game`. Nothing if more than input has changed the game.
    [[nodiscard]] std::optional<std::span<const ScriptRun>> script() const;

    void step(const GameInput& input);
    /// Undoes a tick. False if there is none left.
    bool step_back();
    void restart();

    /// Goes on with another game, which has no past.
    void jump_to(Game game);

    /// Gives the character the settings for its view, now and after going back.
    bool tune(const PlatformerSettings& side, const TopDownSettings& top);
    /// Begins with `level`, and keeps the tuning.
    void begin(const Level& level);

private:
    struct Tuning {
        PlatformerSettings side;
        TopDownSettings top;
    };

    void retune();

    Game start_;
    Game game_;
    std::deque<Game> past_;
    std::vector<ScriptRun> script_;
    std::optional<Tuning> tuning_;
    bool jumped_ = false;
};

} // namespace ledge::player
