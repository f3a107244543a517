// Stomping: the hero senses enemies, and the event's normal says who came down on whom.
#include "room.hpp"

#include <vector>

namespace {

constexpr ledge::Layers enemy_layer = 1U << 21U;

std::string meet_enemies(ledge::World& world, ledge::Platformer& hero) {
    std::vector<ledge::Event> events;
    world.finish_tick(events);
    for (const ledge::Event& event : events) {
        if (event.type != ledge::Event::Type::enter) continue;
        if (event.normal.y < 0) {
            world.remove_body(event.other.body());
            hero.launch(32);
            return " stomps";
        }
        hero.knock_back({event.normal.x * 150, -120}, 0.3);
        return " is hurt";
    }
    return "";
}

} // namespace

std::string stomping() {
    ledge::World world = room({"", "", "", "", "############"});
    ledge::Platformer hero{world, {40, 10}, {.senses = enemy_layer}};
    world.add_body({.box = {34, 52, 12, 12}, .surface = {.layers = enemy_layer}});
    const ledge::BodyId walker =
        world.add_body({.box = {140, 52, 12, 12}, .surface = {.layers = enemy_layer}});
    std::string story = "stomping: the hero";
    for (int tick = 0; tick < 110; ++tick) {
        hero.step(world, {});
        world.walk_body(walker, {-1, 1});
        story += meet_enemies(world, hero);
    }
    return story;
}
