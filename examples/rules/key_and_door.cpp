// A key and its door: two shapes that carry the same number of the game's own.
#include "room.hpp"

#include <set>
#include <vector>

namespace {

constexpr ledge::Layers key_layer = 1U << 22U;

void use_keys(ledge::World& world, const ledge::Platformer& hero, std::set<std::uint64_t>& keys) {
    std::vector<ledge::Event> events;
    world.finish_tick(events);
    for (const ledge::Event& event : events) {
        const auto key = world.surface(event.other);
        if (event.type != ledge::Event::Type::enter || !key) continue;
        keys.insert(key->user);
        world.remove_shape(event.other.shape());
    }
    for (const ledge::Contact& contact : hero.contacts()) {
        const auto door = world.surface(contact.part);
        if (door && keys.erase(door->user) > 0) world.remove_shape(contact.part.shape());
    }
}

} // namespace

std::string key_and_door() {
    ledge::World world = room({"", "", "############"});
    const ledge::Shape door = *ledge::Shape::rectangle({0, 0, 8, 32});
    world.add_shape(door, {.user = 1}, {80, 0});
    world.add_shape(door, {.user = 2}, {140, 0});
    world.add_shape(*ledge::Shape::rectangle({8, 20, 8, 8}), {.layers = key_layer, .user = 1});
    ledge::Platformer hero{world, {50, 32}, {.senses = key_layer}};

    std::set<std::uint64_t> keys;
    std::string story = "key: gets to x =";
    for (const auto& [move, ticks] : {std::pair{1.0, 30}, {-1.0, 34}, {1.0, 90}}) {
        for (int tick = 0; tick < ticks; ++tick) {
            hero.step(world, {.move = move});
            use_keys(world, hero, keys);
        }
        if (move > 0) story += " " + px(hero.box().right());
    }
    return story;
}
