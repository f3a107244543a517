// Pushing a crate: it is a body that blocks the hero, and a contact with its side moves it.
#include "room.hpp"

namespace {

constexpr ledge::Layers blocking = ledge::solid_layer | ledge::body_layer;

void push_crate(ledge::World& world, const ledge::Platformer& hero, ledge::BodyId crate) {
    double push = 0;
    for (const ledge::Contact& contact : hero.contacts()) {
        if (contact.part.body() == crate && hero.state().grounded) push = -contact.normal.x;
    }
    world.walk_body(crate, {push, 4}); // It falls at a steady 4 px a tick.
}

} // namespace

std::string crate() {
    ledge::World world = room({"..........#", //
                               "#####.....#", //
                               "###########"});
    ledge::Platformer hero{world, {8, 16}, {.blocked_by = blocking}};
    const ledge::BodyId crate = world.add_body({.box = {32, 0, 16, 16}, .blocked_by = {blocking}});
    for (int tick = 0; tick < 200; ++tick) {
        hero.step(world, {.move = 1});
        push_crate(world, hero, crate);
    }
    const ledge::Box box = world.bounds(crate).value_or(ledge::Box{});
    return "crate: pushed off the ledge, to " + px(box.x) + ", " + px(box.y);
}
