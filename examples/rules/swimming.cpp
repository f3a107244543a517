// Swimming: water is a layer, and `swim_speed` turns the ability on.
#include "room.hpp"

std::string swimming() {
    ledge::World world = room({"........", //
                               "#~~~####", //
                               "#~~~####", //
                               "#~~~####", //
                               "########"});
    ledge::Platformer hero{world, {40, 0}, {.swim_speed = 60, .water = water_layer}};
    for (int tick = 0; tick < 60; ++tick) hero.step(world, {});
    const double sinking = hero.state().velocity.y;
    for (int tick = 0; tick < 300 && (hero.box().x < 64 || !hero.state().grounded); ++tick)
        hero.step(world, {.move = 1, .climb = -1, .jump = tick % 20 < 10});
    return "swimming: sinks at " + px(sinking) +
           " px/s, climbs out at y = " + px(hero.box().bottom());
}
