// A second opinion, which shares nothing with the check: a breadth-first search of small levels of
// blocks and hazards, with every button combination on every other tick, at twice the resolution.
#pragma once

#include "support/drawn_level.hpp"

#include <ledge/game/game.hpp>

#include <cmath>
#include <deque>
#include <random>
#include <unordered_set>

namespace ledge::test {

inline std::uint64_t fine_key(const Game& game) {
    const PlatformerMemory& memory = game.platformer()->memory();
    Hash hash;
    hash.add(std::floor(game.box().x)).add(std::floor(game.box().y));
    hash.add(std::round(game.velocity().x / 20)).add(std::round(game.velocity().y / 20));
    hash.add(game.grounded()).add(memory.jumping).add(memory.jump_held).add(memory.coyote_ticks);
    return hash.value();
}

inline bool can_be_finished(const Level& level) {
    std::deque<Game> games{Game(level)};
    std::unordered_set<std::uint64_t> seen;
    Game next(level);
    for (; !games.empty(); games.pop_front()) {
        for (int buttons = 0; buttons < 6; ++buttons) {
            const GameInput input{
                .left = buttons % 3 == 1, .right = buttons % 3 == 2, .jump = buttons > 2};
            next = games.front();
            for (int tick = 0; tick < 2; ++tick) next.step(input);
            if (next.deaths() > 0) continue;
            if (next.finished()) return true;
            if (seen.insert(fine_key(next)).second) games.push_back(next);
        }
    }
    return false;
}

/// The spawn is at the bottom left, and the exit somewhere on the right.
inline Rows random_level(unsigned seed, std::size_t columns, std::size_t rows) {
    std::mt19937 random(seed);
    Rows level(rows, std::string(columns, '.'));
    for (std::string& row : level) {
        for (char& cell : row) cell = "##^-........"[random() % 12];
    }
    level[rows - 1][0] = '#';
    level[rows - 2][0] = 'S';
    level[random() % (rows - 1)][columns - 1] = 'E';
    level.front() = std::string(columns, '#');
    if (std::ranges::none_of(level, [](const std::string& row) { return row.back() == 'E'; }))
        level[1].back() = 'E';
    return level;
}

} // namespace ledge::test
