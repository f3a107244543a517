// Pushing crates: they are bodies that block the hero, and the hero's body pushes their layer.
#include "room.hpp"

#include <array>

namespace {

constexpr ledge::Layers blocking = ledge::solid_layer | ledge::body_layer;

void let_push(ledge::World& world, const ledge::Platformer& hero) {
    ledge::Body body = world.body(hero.body()).value_or(ledge::Body{});
    body.pushes = ledge::body_layer;
    world.set_body(hero.body(), body);
}

} // namespace

std::string crate() {
    // The ground is a lift that rises.
    ledge::World world;
    const ledge::ShapeMove ground{world.add_shape(hill()), {0, -0.25}};
    ledge::Platformer hero{world, {8, 64}, {.run_speed = 60, .blocked_by = blocking}};
    let_push(world, hero);
    const std::array crates{world.add_body({.box = {24, 48, 16, 16}, .blocked_by = {blocking}}),
                            world.add_body({.box = {24, 32, 16, 16}, .blocked_by = {blocking}})};
    for (int tick = 0; tick < 240; ++tick) {
        world.move_shapes({&ground, 1});
        hero.step(world, {.move = 1});
        for (const ledge::BodyId crate : crates) world.walk_body(crate, {0, 4}); // They fall.
    }
    const ledge::Box top = world.bounds(crates[1]).value_or(ledge::Box{});
    return "crate: a stack is pushed over the hill, to " + px(top.x) + ", " + px(top.y);
}
