// Growing: a change of size is refused while there is no room, so ask until it is granted.
#include "room.hpp"

std::string growing() {
    ledge::World world = room({"###.....", //
                               "........", //
                               "########"});
    ledge::Platformer hero{world, {8, 32}};
    const ledge::PlatformerSettings big{.height = 30};
    for (int tick = 0; tick < 120 && !hero.set_settings(world, big); ++tick)
        hero.step(world, {.move = 1});
    return "growing: " + px(hero.box().h) + " px tall at x = " + px(hero.box().x);
}
