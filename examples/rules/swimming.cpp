// Swimming: in water the character has other settings, and jump is a stroke.
#include "room.hpp"

namespace {

const ledge::PlatformerSettings on_land{};
const ledge::PlatformerSettings in_water{
    .run_speed = 60, .gravity_scale = 0.25, .max_fall_speed = 40};

void swim(ledge::World& world, ledge::Platformer& hero, ledge::PlatformerInput input) {
    const bool wet = world.part_at(hero.box().centre(), {.mask = water_layer}).has_value();
    hero.set_settings(world, wet ? in_water : on_land);
    const bool stroke = wet && input.jump && !hero.memory().jump_held;
    hero.step(world, input);
    if (stroke) hero.set_velocity({hero.state().velocity.x, -150});
}

} // namespace

std::string swimming() {
    ledge::World world = room({"........", //
                               "#~~~####", //
                               "#~~~####", //
                               "#~~~####", //
                               "########"});
    ledge::Platformer hero{world, {40, 0}};
    for (int tick = 0; tick < 40; ++tick) swim(world, hero, {});
    const double sinking = hero.state().velocity.y;
    for (int tick = 0; tick < 300 && (hero.box().x < 64 || !hero.state().grounded); ++tick)
        swim(world, hero, {.move = 1, .jump = tick % 20 == 0});
    return "swimming: sinks at " + px(sinking) +
           " px/s, climbs out at y = " + px(hero.box().bottom());
}
