// The built-in levels, ready to play.
#pragma once

#include "player/shared/assets.hpp"
#include "player/tools/workbench.hpp"
#include "support/sketch.hpp"

#include <stdexcept>

namespace ledge::test {

inline Result<player::Player> try_player(std::string_view name, std::vector<std::string> set = {}) {
    static const MemoryFiles files = player::asset_files();
    // At full speed from the first tick, distances are easy to reckon.
    set.insert(set.begin(), "character.preset=tight");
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

inline void hold(player::Player& player, int ticks, const GameInput& input,
                 const std::vector<Vec2>& pointers = {}) {
    for (int i = 0; i < ticks; ++i) player.tick(input, pointers);
}

/// Twenty tiles of floor at y = 64, with the spawn at x = 24, and these objects.
inline Sketch corridor(const std::string& objects = "") {
    const std::string air(20, '.');
    return Sketch()
        .layer("Ground", {air, air, air, air, std::string(20, '#')})
        .player(24, 64)
        .objects("Things", objects);
}

/// A tile in size, on that floor.
inline std::string thing(const std::string& role, int x, const std::string& inside = "") {
    return object("type='" + role + "' x='" + std::to_string(x) + "' y='48' width='16' height='16'",
                  inside);
}

inline std::string white_tiles() {
    return *encode_png(Image(144, 16, white_color));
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
