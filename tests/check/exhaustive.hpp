// A second opinion, which shares nothing with the check: a breadth-first search of small levels,
// with every button combination on every other tick, at twice the resolution.
#pragma once

#include "support/mechanic_scenes.hpp"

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
    hash.add(game.progress_key());
    for (const LevelObject& object : game.level().objects()) {
        const Vec2 offset = game.level().offset_of(object).value_or(Vec2{-99, -99});
        hash.add(std::floor(offset.x / 2)).add(std::floor(offset.y / 2));
    }
    for (const MovingPlatform& lift : game.level().moving_platforms())
        hash.add(std::fmod(static_cast<double>(game.tick()) / 30, 2 * lift.period()) <
                 lift.period());
    for (const LitBomb& bomb : game.lit_bombs()) hash.add(bomb.ticks_left / 2);
    for (const ThingLook& look : game.looks().things)
        hash.add(look.active).add(static_cast<int>(look.facing));
    return hash.value();
}

/// Nothing if there are over `most` states. It does not die on purpose.
inline std::optional<bool> can_be_finished(const Level& level, std::size_t most = 400'000) {
    std::deque<Game> games{Game(level)};
    std::unordered_set<std::uint64_t> seen;
    Game next(level);
    for (; !games.empty(); games.pop_front()) {
        if (seen.size() > most) return std::nullopt;
        for (int buttons = 0; buttons < 7; ++buttons) {
            const GameInput input{.left = buttons % 3 == 1,
                                  .right = buttons % 3 == 2,
                                  .down = buttons == 6,
                                  .jump = buttons > 2};
            next = games.front();
            for (int tick = 0; tick < 2; ++tick) next.step(input);
            if (next.deaths() > 0) continue;
            if (next.finished()) return true;
            if (seen.insert(fine_key(next)).second) games.push_back(next);
        }
    }
    return false;
}

/// 5 by 5 tiles, with the spawn at the bottom left and the exit somewhere on the right. The seeds
/// take the mechanics in turn, and one that moves comes with a low jump.
inline Level small_level(unsigned seed) {
    constexpr std::size_t side = 5;
    constexpr std::array mechanics{"", "", "LM", "Bx", "kD", "1D", "4h", "ff", "c", "e", "s", "PT"};
    const std::string things = mechanics.at(seed % mechanics.size());
    std::mt19937 random(seed);
    Rows level(side, std::string(side, '.'));
    for (std::string& row : level) {
        for (char& cell : row) cell = "###^-......."[random() % 12];
    }
    for (const char letter : things) {
        std::string& row = level[1 + random() % (side - 1)];
        row[1 + random() % (side - 2)] = letter;
    }
    level.front() = std::string(side, '#');
    level[side - 1][0] = '#';
    level[side - 2][0] = 'S';
    level[1 + random() % (side - 2)].back() = 'E';
    if (things.find_first_of("LBfce") == std::string::npos) return load_mechanics(level);
    return load_mechanics(
        level, {"character.preset=tight", "character.jump_height=18", "character.jump_time=0.2"});
}

} // namespace ledge::test
