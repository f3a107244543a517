// Ledge's own rules of play: one character in a level, with its lifts, pickups, hazards,
// checkpoints, springs, portals, bombs, chasers and exit. docs/rules.md gives them in full.
//
// It is one client of the other layers' public headers, so a game with other rules can start from
// a copy of its source. It is a value: to take a snapshot, copy it. Copies may be played on
// different threads.
#pragma once

#include <ledge/base/moved.hpp>
#include <ledge/level/level.hpp>

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <variant>
#include <vector>

namespace ledge {

namespace detail {

struct Actors;
struct Journey;

/// Owns a game's lit bombs and waking chasers, and takes no memory while there are none.
class ActorsHolder {
public:
    ActorsHolder();
    ActorsHolder(const ActorsHolder& other);
    ActorsHolder(ActorsHolder&& other) noexcept;
    ActorsHolder& operator=(const ActorsHolder& other);
    ActorsHolder& operator=(ActorsHolder&& other) noexcept;
    ~ActorsHolder();

    [[nodiscard]] const Actors* find() const { return actors_.get(); }
    Actors& get();

private:
    std::unique_ptr<Actors> actors_;
};

} // namespace detail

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
        dash,
        spring,
        pickup,
        checkpoint,
        portal, ///< The character is at its target, perhaps in another level.
        cross,  ///< It has gone over an edge into a neighbour.
        light,  ///< A bomb's fuse has been lit.
        explode,
        shatter, ///< A blast has removed something breakable.
        hit,     ///< A blast or a chaser has knocked the character back.
        crush,   ///< A moving platform left it no room. `die` follows.
        die,     ///< It is back at its checkpoint when the tick ends.
        exit,
    };

    Type type = Type::jump;
    /// Around the thing that it is about, else the character, in the level where it happened.
    /// For `explode`, around the blast.
    Box box;

    bool operator==(const GameEvent&) const = default;
};

/// As `ledge run --trace` spells it.
[[nodiscard]] std::string_view name_of(GameEvent::Type type);

struct LitBomb {
    Part part;
    int ticks_left = 0;

    bool operator==(const LitBomb&) const = default;
};

/// An enemy that has left its post. Its object moves with it: see `Level::offset_of`.
struct Chaser {
    const LevelObject* object = nullptr;
    Box box;
    Vec2 velocity;
    Direction facing = Direction::right;
    bool grounded = true;
};

/// Where the character comes back to life.
struct Respawn {
    MapAddress map;
    Vec2 feet;
    std::optional<Box> checkpoint; ///< Nothing until one has been reached.
};

class Game {
public:
    /// Puts the level's own character, for its view, at its spawn. The maps that it leads to are
    /// loaded as they are needed, with `Level::load_linked`.
    explicit Game(Level level);

    /// Plays one tick, of 1 / `level().settings().tick_rate` seconds. Once the game is finished,
    /// it only clears the events.
    void step(const GameInput& input);

    /// The one that the character is in, as play has left it.
    [[nodiscard]] const Level& level() const { return level_; }
    /// How many have been played.
    [[nodiscard]] std::int64_t tick() const { return tick_; }
    /// What happened in the last tick, in order.
    [[nodiscard]] std::span<const GameEvent> events() const { return events_; }

    // ---- The character, as of the last tick

    /// One of these is null, by the level's view.
    [[nodiscard]] const Platformer* platformer() const;
    [[nodiscard]] const TopDown* top_down() const;

    [[nodiscard]] BodyId body() const;
    [[nodiscard]] const Box& box() const;
    [[nodiscard]] Vec2 velocity() const;
    [[nodiscard]] Direction facing() const;
    [[nodiscard]] bool grounded() const; ///< Always, when seen from above.
    [[nodiscard]] std::span<const Contact> contacts() const;

    // ---- Progress

    [[nodiscard]] int pickups() const { return pickups_; }
    [[nodiscard]] int deaths() const { return deaths_; }
    [[nodiscard]] const Respawn& respawn() const;
    /// Those in this level.
    [[nodiscard]] std::span<const LitBomb> lit_bombs() const;
    /// Those that are awake. One that sleeps has no state.
    [[nodiscard]] std::span<const Chaser> chasers() const;

    /// Whether an exit has been reached. A game that has been moved from is finished too.
    [[nodiscard]] bool finished() const { return finished_; }
    /// The level that that exit names, for the next game. Null if it names none.
    [[nodiscard]] const Level* next_level() const;

    /// Why maps that it needed could not be loaded. The ways to them stay shut.
    [[nodiscard]] std::vector<Diagnostic> load_errors() const;

    // ---- Changes from outside. Each returns false, with nothing changed, if it cannot be made.

    /// Lights a bomb as a touch would.
    bool light(Part bomb);

    /// Puts the character at rest at the free place nearest to `feet`, within its own size.
    bool teleport(Vec2 feet);

    /// As the character's own `set_settings`. Its tick rate and its layers stay the level's, and
    /// its `up` must be up.
    bool set_character(PlatformerSettings settings);
    bool set_character(TopDownSettings settings);

    // ----

    /// Adds all that affects what happens next, but for the settings.
    void hash_into(Hash& hash) const;

    /// For a search: two games that agree on this are in the same level, and have the same bombs
    /// and walls left in every level. It takes no account of the order of events.
    [[nodiscard]] std::uint64_t progress_key() const;

private:
    class Rules;

    detail::Kept<const detail::Journey> journey_; // What changes seldom.
    Level level_;
    std::variant<Platformer, TopDown> character_;
    std::int64_t tick_ = 0;
    int pickups_ = 0;
    int deaths_ = 0;
    detail::LeftAt<true> finished_;
    std::vector<GameEvent> events_;
    detail::ActorsHolder actors_;
};

} // namespace ledge
