#include <ledge/level/level.hpp>

#include <iostream>

int main() {
    auto level = ledge::load_level("assets/classic/classic.tmx");
    if (!level) {
        std::cerr << level.error().text() << '\n'; // The file, the line and the cause.
        return 1;
    }
    ledge::Platformer hero{level->world, level->spawn, level->platformer()};
    for (int tick = 0; tick < 60; ++tick) hero.step(level->world, {.move = 1, .jump = tick < 20});
    std::cout << "The hero ran " << hero.box().feet().x - level->spawn.x << " px\n";
}
