// The roles in the tiles around a game's character, for a program that learns to play.
#pragma once

#include <ledge/game/game.hpp>

#include <map>
#include <span>

namespace ledge::c {

/// It charts each room once, for all the games of a level, and asks a game only about what play can
/// change.
class Observer {
public:
    /// `roles` is rows of this many columns.
    void observe(const Game& game, int columns, std::span<std::uint8_t> roles);

private:
    /// What may move or go. Its part and box are those of its room alone.
    struct Thing {
        Part part;
        Box box;
        Role role = Role::none;
    };

    struct Chart {
        Level room; // Keeps the key of `charts_` alive.
        Vec2 tile;
        TileArea area = {};
        std::vector<std::uint8_t> roles;
        std::vector<Thing> still; // From left to right.
        double widest = 0;
        std::vector<Thing> moving;
    };

    [[nodiscard]] static Chart chart_of(const Level& room);
    [[nodiscard]] const Chart& chart(const Game& game, std::size_t room);

    std::map<const void*, Chart> charts_;
};

} // namespace ledge::c
