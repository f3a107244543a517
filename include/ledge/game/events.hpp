// What goes into a tick of a game, and what comes out of it.
#pragma once

#include <ledge/level/level.hpp>

#include <cstdint>
#include <optional>
#include <string_view>

namespace ledge {

/// What is held down during a tick.
struct GameInput {
    bool left = false;
    bool right = false;
    bool up = false;
    bool down = false;
    bool jump = false;
    bool dash = false;
    Vec2 stick = {};           ///< From -1 to 1 each way, y down. It adds to the four directions.
    std::uint32_t buttons = 0; ///< The game's own, one to a bit, for its mechanics to read.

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
        key,     ///< It has picked one up.
        unlock,  ///< A key has opened a door.
        switch_, // NOLINT(readability-identifier-naming): without the line, it is a keyword
        stomp,
        hurt,    ///< It has lost health. If that was its last, `die` follows.
        crumble, ///< Something has given way.
        custom,  ///< For a game's own mechanics to say.
    };

    Type type = Type::jump;
    /// Around the thing that it is about, else the character, in the level where it happened.
    /// For `explode`, around the blast.
    Box box;

    bool operator==(const GameEvent&) const = default;
};

/// As `ledge run --trace` spells it.
[[nodiscard]] std::string_view name_of(GameEvent::Type type);

/// Where the character comes back to life, in the pixels of that map.
struct Respawn {
    MapAddress map;
    Vec2 feet;
    std::optional<Box> checkpoint; ///< Nothing until one has been reached.
};

} // namespace ledge
