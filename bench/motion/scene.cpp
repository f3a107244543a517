#include "scene.hpp"

#include "dice.hpp"
#include "runners.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace bench {
namespace {

Start start_at(const ledge::Box& box, double run_speed, Dice& dice) {
    const double speed = dice.between(60, 180) * run_speed / 120;
    const int rest = dice.between(25, 70);
    return {box, {dice.between(0, 1) == 0 ? speed : -speed, 0}, {rest, dice.between(0, rest)}};
}

} // namespace

Scene::Scene(const Terrain& terrain, Call how)
    : world(terrain.bare_grid()),
      bounds{0, 0, terrain.columns * cell_size, terrain.rows * cell_size}, call(how),
      hero{.width = 12, .height = 24, .jump_height = 50, .jump_time = 1.0 / 3} {}

Scene::Scene(const ledge::Level& loaded)
    : world(loaded.world), bounds(loaded.bounds()),
      tile(std::min(loaded.map().tile_width, loaded.map().tile_height)), hero(loaded.platformer()),
      level(loaded) {
    // Any faster, and the probe points would fall through the floor.
    hero.max_fall_speed = std::min(hero.max_fall_speed, 0.9 * tile / tick_seconds);
    hero.tick_rate = 60;
    outline = outline_of(loaded, longest_ray * tile + hero.jump_height + hero.height);
}

void Scene::populate(const Terrain& terrain, int bodies, Spread spread) {
    Dice dice;
    ledge::World taken = world;
    starts.clear();
    for (int attempt = 0; std::ssize(starts) < bodies; ++attempt) {
        const int column = dice.between(2, (spread == Spread::together ? 64 : terrain.columns) - 3);
        const bool low = spread == Spread::usual ? attempt % 2 == 0 : spread == Spread::together;
        const int row = low ? terrain.ground[column] - dice.between(2, 12)
                            : dice.between(4, terrain.sky_rows());
        const ledge::Box box{column * tile + dice.between(0, 15), row * tile, hero.width,
                             hero.height};
        if (taken.overlap({box.x - 1, box.y - 1, box.w + 2, box.h + 2},
                          {.mask = ledge::all_layers}))
            continue;
        if (call == Call::move_body) taken.add_body({box});
        starts.push_back(start_at(box, hero.run_speed, dice));
    }
}

void Scene::scatter(int bodies) {
    Dice dice;
    starts.clear();
    homes.clear();
    for (int attempt = 0; std::ssize(starts) < bodies; ++attempt) {
        if (attempt == 1000 * bodies)
            throw std::runtime_error("it has too little ground to stand on");
        const ledge::Box box{std::round(bounds.x + dice.share() * (bounds.w - hero.width)),
                             std::round(bounds.y + dice.share() * (bounds.h - hero.height)),
                             hero.width, hero.height};
        if (world.overlap(box) || !world.ground_below(box, hero.jump_height)) continue;
        starts.push_back(start_at(box, hero.run_speed, dice));
        if (level) homes.push_back(box);
    }
}

void Scene::settle(int ticks) {
    const std::unique_ptr<Runners> runners = ledge_runners(*this);
    for (int tick = 0; tick < ticks; ++tick) runners->tick();
    starts.clear();
    for (const Sample& sample : runners->sample()) starts.push_back(sample.state);
}

} // namespace bench
