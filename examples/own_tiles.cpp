#include <ledge/collision/world.hpp>

#include <array>
#include <iostream>

int main() {
    const std::array tiles{0, 0, 0, 1, //
                           0, 0, 0, 1, //
                           1, 1, 1, 1};
    auto grid = ledge::Grid::make({16, 16});
    if (!grid || !grid->fill(tiles, 4)) return 1;
    const ledge::World world{*grid};

    const ledge::Motion motion = world.move({0, 0, 8, 16}, {1000, 1000});
    if (motion.floor && motion.wall)
        std::cout << "In the corner at " << motion.box.x << ", " << motion.box.y << '\n';
}
