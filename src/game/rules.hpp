// The rules, applied to one game for one tick.
#pragma once

#include "game/actors.hpp"
#include "game/journey.hpp"

#include <ledge/game/game.hpp>

namespace ledge {
namespace detail {

/// All that does something when the character touches it.
inline constexpr Layers touchable =
    layer_of(Role::hazard) | layer_of(Role::pickup) | layer_of(Role::checkpoint) |
    layer_of(Role::spring) | layer_of(Role::portal) | layer_of(Role::bomb) | layer_of(Role::exit);

inline void hash_part(Hash& hash, Part part) {
    hash.add(static_cast<int>(part.kind())).add(static_cast<std::uint32_t>(part.grid()));
    hash.add(part.cell().column).add(part.cell().row);
}

inline void hash_bombs(Hash& hash, std::span<const LitBomb> bombs) {
    for (const LitBomb& bomb : bombs) hash_part(hash.add(bomb.ticks_left), bomb.part);
}

} // namespace detail

class Game::Rules {
public:
    explicit Rules(Game& game)
        : game_(game), level_(game.level_), actors_(game.actors_.get()), start_(game.box()) {}

    // rules.cpp: the order of a tick, and what a touch does.
    void play(const GameInput& input);

    // bombs.cpp
    bool light(Part bomb, std::optional<int> ticks = std::nullopt);

    // travel.cpp
    void begin_journey();
    /// The place nearest to `feet` where the character fits, within so many of its sizes.
    [[nodiscard]] std::optional<Vec2> room_near(const Level& level, Vec2 feet, double sizes) const;

private:
    void say(GameEvent::Type type, const Box& box) { game_.events_.push_back({type, box}); }
    [[nodiscard]] int ticks_in(double seconds) const;
    [[nodiscard]] double tile() const;
    [[nodiscard]] const detail::Journey& journey() const { return *game_.journey_; }
    detail::Journey& change_journey();

    void move_platforms();
    void move_character(const GameInput& input);
    void meet_things();
    void note_touch(Part part, bool from_above, bool arrived);
    void feel_solids(const Box& box);
    /// `arrived` says that the character came to it, and was not put there.
    void touch(Part part, Layers layers, bool arrived);
    void spring(Part part);
    void reach_checkpoint(const Box& marker);
    void reach_exit(Part part);
    void remove(Part part);
    void knock_back(Vec2 velocity);

    void burn_fuses();
    void explode(Part bomb);

    void chase();
    void wake(std::size_t index);
    bool pursue(detail::Pursuer& pursuer);
    void bump(const Chaser& chaser);
    void show_at(const LevelObject& object, Vec2 offset);
    void put_to_sleep(const detail::Pursuer& pursuer);
    void call_off_chasers();

    /// As it is now. Null if it cannot be loaded.
    [[nodiscard]] const Level* level_at(const MapAddress& map) const;
    [[nodiscard]] Vec2 room_beside_lifts(Vec2 feet) const;
    void take_portal(Part portal);
    void cross_edge();
    void die();
    void go_to(const Level& level, Vec2 feet);
    void settle_in(detail::Journey& journey);

    Game& game_;
    Level& level_;
    detail::Actors& actors_;
    Box start_; // Of the character, before the tick.
    bool dead_ = false;
    bool gone_ = false; // It has died, left or finished, and touches nothing more in this tick.
};

} // namespace ledge
