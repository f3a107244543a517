// Plays games in tests.
#pragma once

#include "support/sketch.hpp"

#include <ledge/game/game.hpp>

#include <gmock/gmock.h>

#include <initializer_list>
#include <utility>

namespace ledge::test {

/// Plays on, and returns the names of the events.
inline std::string play(Game& game, int ticks, const GameInput& input = {}) {
    std::string events;
    for (int i = 0; i < ticks; ++i) {
        game.step(input);
        for (const GameEvent& event : game.events()) events.append(name_of(event.type)).append(" ");
    }
    return events;
}

/// Plays until the tick with such an event, and returns how many that took: 0 if it never comes.
inline int play_until(Game& game, GameEvent::Type type, const GameInput& input = {}) {
    for (int ticks = 1; ticks <= 600; ++ticks) {
        game.step(input);
        if (std::ranges::count(game.events(), type, &GameEvent::type) > 0) return ticks;
    }
    return 0;
}

inline std::uint64_t state_hash(const Game& game) {
    Hash hash;
    game.hash_into(hash);
    return hash.value();
}

using Values = std::initializer_list<std::pair<std::string, std::string>>;

inline std::string properties(Values values) {
    std::string xml = "<properties>";
    for (const auto& [name, value] : values)
        xml.append("<property name='").append(name).append("' value='").append(value).append("'/>");
    return xml + "</properties>";
}

/// An object that fills a cell. Its id comes from its place.
inline std::string thing(const std::string& type, int column, int row, Values values = {},
                         const std::string& name = "") {
    return object("id='" + std::to_string(100 * row + column + 100) + "' type='" + type +
                      "' name='" + name + "' x='" + std::to_string(16 * column) + "' y='" +
                      std::to_string(16 * row) + "' width='16' height='16'",
                  properties(values));
}

/// A level's own ground, with the player at its left and objects on it.
inline Sketch corridor(const std::string& things,
                       const Rows& rows = {"............", "............", "............",
                                           "............", "############"}) {
    return Sketch().layer("Ground", rows).player(8, 64).objects("Things", things);
}

} // namespace ledge::test
