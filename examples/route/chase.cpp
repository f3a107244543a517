// An enemy that finds its own way to the hero: up two steps, and over a gap.
#include <ledge/route/paths.hpp>

#include <array>
#include <iostream>

int main() {
    const std::array tiles{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, //
                           0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, //
                           0, 0, 0, 0, 0, 1, 0, 0, 0, 1, 1, 1, //
                           0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, //
                           0, 0, 0, 1, 1, 1, 0, 0, 0, 0, 0, 0, //
                           0, 0, 0, 1, 1, 1, 0, 0, 0, 0, 0, 0, //
                           1, 1, 1, 1, 1, 1, 0, 0, 0, 0, 0, 0};
    auto grid = ledge::Grid::make({16, 16});
    if (!grid || !grid->fill(tiles, 12)) return 1;
    ledge::World world{*grid};

    ledge::Platformer hero{world, {176, 32}};
    ledge::Platformer enemy{world, {8, 96}, {.run_speed = 100, .jump_height = 40}};
    const auto paths = ledge::PlatformerPaths::make(world, {0, 0, 192, 112}, enemy.settings());
    if (!paths) return 1;

    ledge::PlatformerFollower follower;
    int jumps = 0;
    for (int tick = 0; tick < 600; ++tick) {
        hero.step(world, {});
        enemy.step(world, follower.steer(*paths, enemy, hero.box().feet()));
        if (enemy.state().jumped) ++jumps;
        if (follower.status() == ledge::FollowStatus::arrived) {
            std::cout << "Caught after " << jumps << " jumps\n";
            return 0;
        }
    }
    return 1;
}
