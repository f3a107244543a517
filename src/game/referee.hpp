// Applies a game's mechanics to it, for one tick or one change from outside.
#pragma once

#include "game/journey.hpp"

namespace ledge::detail {

class Referee {
public:
    explicit Referee(Game& game)
        : game_(game), level_(game.rooms_.level), memory_(game.parts_.memory()),
          start_(game.box()) {}

    // referee.cpp: the order of a tick, and which mechanics are called.
    void play(const GameInput& input);
    /// Brings all that follows from the level up to date, once that has been replaced. It starts
    /// the mechanics from the first one on, in those of its rooms that are new to them.
    void enter(std::size_t first_mechanic, std::span<const std::size_t> new_rooms);
    void use(std::size_t mechanic);

    // travel.cpp
    void set_respawn(const Respawn& respawn);
    /// The place nearest to `feet` where the character fits, within so many of its sizes.
    [[nodiscard]] std::optional<Vec2> room_near(const Level& level, Vec2 feet, double sizes) const;

    [[nodiscard]] GameContext context() { return GameContext(*this); }
    Journey& change_journey();
    /// Those that are not Ledge's own.
    [[nodiscard]] static std::span<const AddedMechanic> added_to(const Game& game) {
        const Rulebook& rules = *game.parts_.journey->rules;
        return std::span(rules.mechanics).subspan(rules.own);
    }

private:
    friend class ledge::GameContext;

    [[nodiscard]] const Journey& journey() const { return *game_.parts_.journey; }
    [[nodiscard]] const Rulebook& rules() const { return *journey().rules; }
    void say(GameEvent::Type type, const Box& box) { memory_.said.push_back({type, box}); }
    AnyMechanic& state_of(std::size_t mechanic);
    void call(Hook hook);
    void start(std::size_t first_mechanic, std::span<const std::size_t> rooms);
    void move_character();

    // touches.cpp
    void feel_what_moved();
    void meet_things();
    void note_solid(const GameTouch& touch);
    void feel_solids(const Box& box, Layers only);
    void touch(const GameTouch& touch);

    // travel.cpp
    void cross_edge();
    void die();
    void go_to(const MapAddress& map, Vec2 feet);
    void arrive(std::optional<Vec2> shift);
    [[nodiscard]] Vec2 room_beside_lifts(Vec2 feet) const;

    Game& game_;
    Level& level_;
    TickMemory& memory_;
    Box start_; // Of the character, before the tick.
    GameInput input_;
    std::optional<Vec2> driven_;
    bool dead_ = false;
    bool gone_ = false; // It has died, left or finished, and touches nothing more in this tick.
};

} // namespace ledge::detail
