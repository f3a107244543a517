// What the examples share: a room drawn as text.
#pragma once

#include <ledge/character/platformer.hpp>

#include <array>
#include <initializer_list>
#include <string>
#include <string_view>

/// A layer of the game's own. Nothing is blocked by it.
inline constexpr ledge::Layers water_layer = 1U << 20U;

/// Cells of 16 px, each with its character as its tile. `.` is empty, `~` is water, and any other
/// is solid.
inline ledge::World room(std::initializer_list<std::string_view> rows) {
    ledge::Grid grid = *ledge::Grid::make({16, 16});
    grid.define('~', {{.layers = water_layer}});
    int row = 0;
    for (const std::string_view text : rows) {
        int column = 0;
        for (const char c : text) grid.set({column++, row}, c == '.' ? 0 : c);
        ++row;
    }
    return ledge::World(grid);
}

/// Level ground from 0 to 300 at y = 64, with a hill from 64 to 208.
inline ledge::Shape hill() {
    const std::array<ledge::Vec2, 8> corners{
        {{0, 64}, {64, 64}, {112, 16}, {128, 16}, {208, 64}, {300, 64}, {300, 80}, {0, 80}}};
    return *ledge::Shape::polygon(corners);
}

inline std::string px(double pixels) {
    return std::to_string(static_cast<int>(pixels));
}

// Each plays a short scene under its rule, and says how that ended.
std::string swimming();
std::string stomping();
std::string block_from_below();
std::string growing();
std::string crate();
std::string key_and_door();
std::string patrol();
std::string rope();
