// Stomping: the hero senses enemies, and stomps one that it comes down on from the air.
#include "room.hpp"

#include <vector>

namespace {

constexpr ledge::Layers enemy_layer = 1U << 21U;

std::string meet_enemies(ledge::World& world, ledge::Platformer& hero) {
    std::vector<ledge::Event> events;
    world.finish_tick(events);
    for (const ledge::Event& event : events) {
        if (event.type != ledge::Event::Type::enter) continue;
        // The normal alone is not enough: on a slope or a lift, an enemy can come up from below.
        const ledge::PlatformerState& state = hero.state();
        const bool falls = state.landed || (!state.grounded && state.velocity.y > 0);
        world.remove_body(event.other.body());
        if (falls && event.normal.y < 0) {
            hero.launch(32);
            return " stomps";
        }
        hero.knock_back({event.normal.x * 150, -120}, 0.3);
        return " is hurt";
    }
    return "";
}

/// The ground is a lift, which moves by `drift` in each tick.
std::string story(ledge::Vec2 feet, const ledge::Box& enemy, double walk, ledge::Vec2 drift) {
    ledge::World world;
    const ledge::ShapeMove ground{world.add_shape(hill()), drift};
    ledge::Platformer hero{world, feet, {.senses = enemy_layer}};
    const ledge::BodyId walker = world.add_body({.box = enemy, .surface = {.layers = enemy_layer}});
    std::string told;
    for (int tick = 0; tick < 110; ++tick) {
        world.move_shapes({&ground, 1});
        hero.step(world, {});
        world.walk_body(walker, {walk, 1});
        told += meet_enemies(world, hero);
    }
    return told;
}

} // namespace

std::string stomping() {
    std::string told = "stomping: the hero";
    for (const ledge::Vec2 drift : {ledge::Vec2{}, ledge::Vec2{0, -0.5}}) {
        told += story({20, 10}, {14, 52, 12, 12}, 0, drift);
        told += story({100, 22}, {20, 58, 6, 6}, 1, drift);
    }
    return told;
}
