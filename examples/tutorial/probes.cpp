#include <ledge/collision/probes.hpp>

#include <algorithm>
#include <array>
#include <iostream>

void compare(const ledge::World& world, const ledge::Box& box, double step) {
    std::array<ledge::Probe, 3> points;
    ledge::probe(world, box, ledge::Direction::right, points, {.distance = step});
    const bool blocked = std::ranges::any_of(points, &ledge::Probe::solid);
    std::cout << "probes " << (blocked ? box.x : box.x + step) << ", sweep "
              << world.sweep(box, {step, 0}).box.x << '\n';
}

int main() {
    const std::array tiles{0, 0, 0, 1, 0, 0}; // A wall from x = 48 to 64.
    auto grid = ledge::Grid::make({16, 16});
    if (!grid || !grid->fill(tiles, 6)) return 1;
    const ledge::World world{*grid};

    compare(world, {0, 0, 8, 16}, 80);     // probes 80, sweep 40: through the wall
    compare(world, {20, 0, 8, 16}, 30);    // probes 20, sweep 40: short of the wall
    compare(world, {38, -15.5, 8, 16}, 4); // probes 42, sweep 40: into the wall's corner
}
