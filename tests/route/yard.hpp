// A world of 16 px tiles drawn as text: "#" solid, "-" one-way, "H" ladder, "^" hazard, "~" ice,
// "<" a belt and "/" a slope. "A" and "B" mark two places.
#pragma once

#include <ledge/route/paths.hpp>

#include <algorithm>
#include <array>
#include <string>
#include <vector>

namespace ledge::test {

inline constexpr Layers hazard_layer = 1U << 20U;

struct Yard {
    explicit Yard(std::vector<std::string> rows, bool mirrored = false)
        : area{0, 0, 16.0 * static_cast<double>(rows[0].size()),
               16.0 * static_cast<double>(rows.size())} {
        constexpr std::string_view tiles = "#-H^~</";
        const std::array slope{Vec2{0, 16}, Vec2{mirrored ? 0.0 : 16.0, 0}, Vec2{16, 16}};
        Grid grid = *Grid::make({16, 16});
        grid.define(2, {{.one_way = Direction::up}});
        grid.define(3, {{.layers = ladder_layer}});
        grid.define(4, {{.layers = hazard_layer}});
        grid.define(5, {{.friction = 0.1}});
        grid.define(6, {{.conveyor = mirrored ? 60.0 : -60.0}});
        grid.define(7, {.shape = *Shape::polygon(slope)});
        for (int row = 0; row < static_cast<int>(rows.size()); ++row) {
            if (mirrored) std::ranges::reverse(rows[row]);
            for (int column = 0; column < static_cast<int>(rows[row].size()); ++column) {
                const char letter = rows[row][column];
                grid.set({column, row}, static_cast<TileId>(tiles.find(letter) + 1));
                if (letter == 'A') a = grid.box_of({column, row}).feet();
                if (letter == 'B') b = grid.box_of({column, row}).feet();
            }
        }
        world = World(grid);
    }

    World world;
    Box area;
    Vec2 a;
    Vec2 b;
};

/// Whether it arrives within a minute, and unharmed.
template <class Follower, class Paths, class Character>
bool follow(Follower& follower, const Paths& paths, World& world, Character& character, Vec2 target,
            Layers harmful = hazard_layer) {
    for (int tick = 0; tick < 60 * character.settings().tick_rate; ++tick) {
        character.step(world, follower.steer(paths, character, target));
        if (world.overlap(character.box(), {harmful})) return false;
        if (follower.status() != FollowStatus::arrived) continue;
        const Vec2 gap = character.box().feet() - target;
        return std::abs(gap.x) <= 4 && std::abs(gap.y) <= 8;
    }
    return false;
}

} // namespace ledge::test
