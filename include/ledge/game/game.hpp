// One character in a level and the rooms around it, under Ledge's own rules of play and any that
// you add. docs/rules.md gives those in full, and mechanic.hpp says how to write one.
//
// It is a value: to take a snapshot, copy it, and to save it, call `save_state`. Copies may be
// played on different threads.
#pragma once

#include <ledge/base/moved.hpp>
#include <ledge/game/any_mechanic.hpp>
#include <ledge/level/rooms.hpp>

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <variant>
#include <vector>

namespace ledge {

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

class Game {
public:
    /// Puts the level's own character, for its view, at its spawn. The maps that it leads to are
    /// loaded as they are needed, with `Level::load_linked`.
    explicit Game(Level level);

    /// Adds a rule of your own, which acts after Ledge's. False once a tick has been played, or if
    /// the game has a mechanic of that name.
    template <class Mechanic>
    bool add(Mechanic mechanic) {
        return add_any(std::make_unique<detail::MechanicOf<Mechanic>>(std::move(mechanic)));
    }

    /// Its state. Null if the game has none of that type. It is valid until the game changes.
    template <class Mechanic>
    [[nodiscard]] const Mechanic* find() const {
        return static_cast<const Mechanic*>(state_of(&detail::mechanic_type<Mechanic>));
    }

    /// The names of those that were added, and all the `buttons` that they read.
    [[nodiscard]] std::vector<std::string_view> added_mechanics() const;
    [[nodiscard]] std::uint32_t buttons() const;

    /// Plays one tick, of 1 / `level().settings().tick_rate` seconds. Once the game is finished,
    /// it only clears the events.
    void step(const GameInput& input);

    /// The one that the character is in, as play has left it, with the rooms around it.
    [[nodiscard]] const Level& level() const { return rooms_.level; }
    [[nodiscard]] const Rooms& rooms() const { return rooms_; }
    /// How many have been played.
    [[nodiscard]] std::int64_t tick() const { return tick_; }
    /// What happened in the last tick, in order.
    [[nodiscard]] std::span<const GameEvent> events() const { return parts_.events(); }
    /// What the last tick added to every position, if the character went into another room.
    [[nodiscard]] Vec2 shift() const;
    /// What its mechanics show.
    [[nodiscard]] GameLooks looks() const;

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
    [[nodiscard]] int health() const { return health_; }
    /// For which it cannot be hurt again.
    [[nodiscard]] int safe_ticks() const { return safe_ticks_; }
    [[nodiscard]] const Respawn& respawn() const;
    /// Those in the rooms that are awake.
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

    /// See collision/state.hpp. Load into a game of the same first level, with the same mechanics.
    void visit_state(Archive& archive);

    /// For a search: two games that agree on this are in the same level, and have the same bombs
    /// and walls left in every level. It takes no account of the order of events.
    [[nodiscard]] std::uint64_t progress_key() const;
    /// Adds all that a search has to tell apart, but for the character's motion and its respawn.
    void key_into(SearchKey& key) const;

private:
    friend class detail::Referee;
    friend class GameContext;

    bool add_any(std::unique_ptr<detail::AnyMechanic> mechanic);
    [[nodiscard]] const void* state_of(const void* type) const;

    Rooms rooms_;
    std::variant<Platformer, TopDown> character_;
    std::int64_t tick_ = 0;
    int pickups_ = 0;
    int deaths_ = 0;
    int health_ = 1;
    std::int16_t safe_ticks_ = 0;
    detail::LeftAt<true> finished_;
    detail::GameParts parts_;
};

} // namespace ledge
