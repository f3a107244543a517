// Ledge's own rules of play: one character in a level, with its moving platforms and its pits.
//
// It is one client of the other layers' public headers, so a game with other rules can start from
// a copy of its source. It is a value: to take a snapshot, copy it.
#pragma once

#include <ledge/level/level.hpp>

#include <cstdint>
#include <span>
#include <string_view>
#include <variant>
#include <vector>

namespace ledge {

/// What is held down during a tick.
struct GameInput {
    bool left = false;
    bool right = false;
    bool up = false;
    bool down = false;
    bool jump = false;
    bool dash = false;
    Vec2 stick = {}; ///< From -1 to 1 each way, y down. It adds to the four directions.

    bool operator==(const GameInput&) const = default;
};

struct GameEvent {
    enum class Type : std::uint8_t {
        jump,
        land,
        crush, ///< A moving platform left it no room. `die` follows.
        die,   ///< It is back at the spawn when the tick ends.
    };

    Type type = Type::jump;
    Vec2 at; ///< Where the character's feet were.

    bool operator==(const GameEvent&) const = default;
};

/// As `ledge run --trace` spells it.
[[nodiscard]] std::string_view name_of(GameEvent::Type type);

/// An object that is no longer where the map has it.
struct MovedObject {
    int id = 0;  ///< Its MapObject::id.
    Vec2 offset; ///< From where the map has it.

    bool operator==(const MovedObject&) const = default;
};

class Game {
public:
    /// Puts the level's own character, for its view, at its spawn.
    explicit Game(Level level);

    /// Plays one tick, of 1 / `level().settings().tick_rate` seconds.
    void step(const GameInput& input);

    [[nodiscard]] const Level& level() const { return level_; }
    /// How many have been played.
    [[nodiscard]] std::int64_t tick() const { return tick_; }

    // The character, as of the last tick.
    [[nodiscard]] BodyId body() const;
    [[nodiscard]] const Box& box() const;
    [[nodiscard]] Vec2 velocity() const;
    [[nodiscard]] Direction facing() const;
    [[nodiscard]] bool grounded() const; ///< Always, when seen from above.
    [[nodiscard]] bool climbing() const;
    [[nodiscard]] const Contacts& contacts() const;

    /// What happened in the last tick, in order.
    [[nodiscard]] std::span<const GameEvent> events() const { return events_; }

    /// One for each of the level's moving platforms, in that order.
    [[nodiscard]] std::span<const MovedObject> moved_objects() const { return moved_; }

    /// Adds all that affects what happens next.
    void hash_into(Hash& hash) const;

private:
    void move_platforms();
    void move_character(const GameInput& input);
    void die();

    Level level_;
    std::variant<Platformer, TopDown> character_;
    std::int64_t tick_ = 0;
    std::vector<MovedObject> moved_;
    std::vector<GameEvent> events_;

    // Used within a tick only, and kept for their memory.
    std::vector<ShapeMove> moves_;
    std::vector<Event> world_events_;
};

} // namespace ledge
