// The built-in levels, ready to play.
#pragma once

#include "player/assets.hpp"
#include "player/player.hpp"

#include <stdexcept>

namespace ledge::test {

inline Result<player::Player> try_player(std::string_view name, std::vector<std::string> set = {}) {
    const MemoryFiles files = player::asset_files();
    Result<Level> level = load_level(player::built_in_level(name).value_or(""),
                                     {.load = {.files = &files}, .set = std::move(set)});
    if (!level) return level.error();
    return player::Player::make(*std::move(level), files);
}

inline player::Player make_player(std::string_view name, std::vector<std::string> set = {}) {
    Result<player::Player> made = try_player(name, std::move(set));
    if (!made) throw std::runtime_error(made.error().text());
    return *std::move(made);
}

/// The middle of an on-screen button, from (0, 0) to (1, 1) across the window.
inline Vec2 spot_of(const player::Player& player, player::Action action, player::Size window) {
    const Vec2 middle = player.buttons().box_of(action).centre();
    return {middle.x / window.width, middle.y / window.height};
}

// Places in the classic level.
inline constexpr double classic_floor = 240;
inline constexpr double classic_bricks_underside = 144;
inline constexpr double classic_crates = 528;

} // namespace ledge::test
