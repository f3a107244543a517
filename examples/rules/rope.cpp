// A rope: the game works out the swing and drives the character, which then flies on by itself.
#include "room.hpp"

namespace {

constexpr double tick_time = 1.0 / 60;

/// Falls for a tick, and is pulled back to the rope's length.
void swing(ledge::World& world, ledge::Platformer& hero, ledge::Vec2 hook, double length) {
    const ledge::Vec2 hands = hero.box(world).centre();
    const ledge::Vec2 falling = hero.state().velocity + ledge::Vec2{0, 700 * tick_time};
    ledge::Vec2 rope = hands + falling * tick_time - hook;
    if (rope.length() > length) rope = rope * (length / rope.length());
    hero.drive(world, (hook + rope - hands) * (1 / tick_time));
}

} // namespace

std::string rope() {
    ledge::World world;
    ledge::Platformer hero{world, {-100, 8}, {.keep_speed = 1}};
    while (hero.box().centre().x < 0) swing(world, hero, {0, 0}, 100);
    const double let_go = hero.state().velocity.x;
    for (int tick = 0; tick < 30; ++tick) hero.step(world, {.move = 1});
    return "rope: lets go at " + px(let_go) + " px/s, and flies on at " +
           px(hero.state().velocity.x);
}
