// A mechanic is a rule of play: one struct, whose fields are its state and whose functions are
// called as the game goes. `Game::add` takes one, and from then on it is copied, hashed, saved,
// drawn and searched with the game. Ledge's own rules are mechanics too.
//
//     struct Fans {
//         static constexpr std::string_view name = "fans";
//         static constexpr ledge::Layers layers = 1U << 20U;
//         int uses = 0;
//
//         void touch(ledge::GameContext& play, const ledge::GameTouch&) {
//             if (uses < 3 && play.platformer()->launch(80)) ++uses;
//         }
//     };
//
// All but `name` may be left out:
//
//     name                      Names it in saves.
//     layers, or role           What its things are on, or what role they have.
//     buttons                   Those of `GameInput::buttons` that it reads, for a search to try.
//     start(play, Part)         For each of its things, when that room is first awake.
//     start(play, LevelRoom)    For each room, likewise.
//     enter(play)               After a start, a change of rooms or a load. Repeating it must do
//                               no harm.
//     before_move(play)         On each tick, before the character moves.
//     touch(play, GameTouch)    For each of its things that the character has met.
//     after_move(play)          On each tick, after that.
//     leave(play)               Before a death or a change of rooms.
//     draw(game, GameLooks&)    Const. Adds what it shows.
//     key(game, SearchKey&)     Const. Without it, a search tells apart every value of the state.
//     effects()                 Const. A `MechanicEffects`. Without it, no level is proved
//     impossible.
//
// Its state is as collision/state.hpp says. docs/mechanics.md has more.
#pragma once

#include <ledge/collision/state.hpp>
#include <ledge/draw/quad.hpp>
#include <ledge/game/events.hpp>

#include <span>
#include <string>
#include <vector>

namespace ledge {

class Game;

namespace detail {
class Referee;
}

/// The character has met something. A solid thing is met on every tick in which they touch, and
/// any other when they begin to overlap.
struct GameTouch {
    Part part;
    /// Out of its face: (0, -1) if the character came down on it. Zero if no motion caused it.
    Vec2 normal;
    bool solid = false;
    bool arrived = false; ///< The character came to it, and was not put there.
};

/// What a mechanic can do during a call. Positions are in the pixels of the character's room.
class GameContext {
public:
    explicit GameContext(detail::Referee& referee) : referee_(&referee) {}

    [[nodiscard]] const Game& game() const;
    /// With the rooms around it. Change its cells through the level, and not its world's grids.
    [[nodiscard]] Level& level() const;
    /// One of these is null, by the level's view.
    [[nodiscard]] Platformer* platformer() const;
    [[nodiscard]] TopDown* top_down() const;
    /// The character's, as of its last move, and as it was when the tick began.
    [[nodiscard]] const Box& box() const;
    [[nodiscard]] const Box& box_before() const;

    /// Before the character moves, changing it steers the character.
    [[nodiscard]] GameInput& input() const;
    /// What `World::finish_tick` said in this tick, of every body. Empty before the move, and after
    /// a change of rooms.
    [[nodiscard]] std::span<const Event> body_events() const;
    /// Whether the character has died, finished or been sent elsewhere in this tick.
    [[nodiscard]] bool is_gone() const;

    [[nodiscard]] int ticks_in(double seconds) const;
    /// The shorter side of the level's tiles.
    [[nodiscard]] double tile() const;

    /// Another mechanic's state. Null if the game has none of that type.
    template <class Mechanic>
    [[nodiscard]] Mechanic* find() const;

    /// Adds to `Game::events`.
    void say(GameEvent::Type type, const Box& box) const;

    /// In this tick, a side-view character goes at this velocity, as by `Platformer::drive`.
    void drive(Vec2 velocity) const;
    /// Throws it, and for 0.2 s takes the controls away. It says `hit`.
    void knock_back(Vec2 velocity) const;
    /// The velocity that throws it clear of something that it has run into.
    [[nodiscard]] Vec2 recoil_from(const Box& thing) const;
    /// Takes one of its health and throws it clear, unless it was hurt within the last second.
    void hurt(const Box& by) const;
    /// It is back at its checkpoint when the tick ends.
    void kill() const;
    /// False, with nothing changed, if there is a `next` level and it cannot be loaded.
    [[nodiscard]] bool finish(const std::optional<MapAddress>& next = std::nullopt) const;
    void count_pickup() const;
    void set_respawn(const Respawn& respawn) const;

    /// Sends it, with its speed, to a place in any map's own pixels. False, with nothing changed,
    /// if that cannot be loaded, or has no room within the character's size of there. Handles that
    /// are not in a mechanic's state mean nothing after it.
    [[nodiscard]] bool go_to(const MapAddress& map, Vec2 feet) const;

private:
    [[nodiscard]] void* state_of(const void* type) const;

    detail::Referee* referee_;
};

/// How one of the map's things looks just now, beyond where it is.
struct ThingLook {
    Part part;
    Direction facing = Direction::right;
    /// A switch is on, an enemy walks, something is about to crumble, or an exit is open.
    bool active = false;
};

struct GameLooks {
    std::vector<Quad> quads;       ///< To draw in front of the map.
    std::vector<ThingLook> things; ///< For art of your own.
    std::vector<std::string> keys; ///< The `id` of each that the character holds.
};

/// A promise of the most that a mechanic does to help the character on, so that a check can prove
/// that a level cannot be finished. It may also kill, count and draw. It does not otherwise move
/// the character, add or move anything, or change a setting or a surface.
///
/// It acts only once one of its things has been touched. With no `layers` or `role`, it may act at
/// any time.
struct MechanicEffects {
    Layers opens = 0;      ///< It may remove, and restore, anything of the map's on these layers.
    double launches = 0;   ///< It may `launch` the character so high, at a touch.
    bool finishes = false; ///< It may finish the game.
};

/// Tells a search which games differ. The order of the calls is of no account. Whatever is left
/// out can turn a level that can be finished into a `no_route`; what has been done to cells and
/// shapes is there already.
class SearchKey {
public:
    /// State that changes now and then, such as whether a lever has been pulled.
    template <class... State>
    void add(const State&... state) {
        add_hash(hash_state(state...), Kind::lasting);
    }

    // A search rounds these to its own resolution. `thing` tells one from another.

    /// Something will happen after so many ticks.
    virtual void add_timer(Part thing, int ticks) = 0;
    /// Something that stays where it is put.
    virtual void add_place(Part thing, const Box& box) = 0;
    /// Something that moves by itself.
    virtual void add_mover(Part thing, const Box& box, Vec2 velocity) = 0;
    /// Something within `reach` does the same every `period` ticks of a clock that reads `tick`,
    /// at `pace` pixels a tick. A mechanic that reads `Game::tick` has to say this.
    virtual void add_cycle(const Box& reach, double period, double pace, std::int64_t tick) = 0;
    /// A hint: this is as good as being so many tiles nearer to the exit.
    virtual void add_progress(double tiles) = 0;

protected:
    enum class Kind : std::uint8_t {
        lasting,    ///< A new value is worth exploring afresh.
        incidental, ///< What is left of the level.
        passing,    ///< It may change on every tick.
        health,     ///< More of it is never worse.
    };

    SearchKey() = default;
    SearchKey(const SearchKey&) = default;
    SearchKey& operator=(const SearchKey&) = default;
    ~SearchKey() = default;

private:
    friend class Game;

    virtual void add_hash(std::uint64_t hash, Kind kind) = 0;
};

namespace detail {

/// Its address stands for the type.
template <class Mechanic>
inline char mechanic_type =
    0; // NOLINT(*-non-const-global-variables): linkers merge equal constants

} // namespace detail

template <class Mechanic>
Mechanic* GameContext::find() const {
    return static_cast<Mechanic*>(state_of(&detail::mechanic_type<Mechanic>));
}

} // namespace ledge
