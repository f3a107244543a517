// Plays long runs and compares their hashes with those pinned here. tools/cross builds it with
// other compilers and for other processors.
//
// A change that alters a hash changes the simulation: raise `simulation_version` with it.
#include "collision/batch_check.hpp"
#include "pinned/playground.hpp"

#include <ledge/character/top_down.hpp>
#include <ledge/collision/bounce.hpp>
#include <ledge/collision/state.hpp>
#include <ledge/geometry/angle.hpp>

#include <cinttypes>
#include <cstdio>
#include <string>

namespace ledge::test {
namespace {

std::uint64_t side_view(PlatformerPreset preset, int tick_rate) {
    PlatformerSettings settings = PlatformerSettings::preset(preset);
    settings.tick_rate = tick_rate;
    Playground playground(static_cast<std::uint64_t>(tick_rate), settings, false);
    Hash run;
    for (int tick = 0; tick < 10'000; ++tick) {
        playground.step();
        run.add(playground.hash());
    }
    return run.value();
}

/// Characters seen from above, which block each other, and rays cast between them.
std::uint64_t crowd_from_above() {
    Playground playground(3, {}, false);
    World& world = playground.world;
    Dice& dice = playground.dice;
    std::vector<std::pair<TopDown, TopDownInput>> crowd;
    for (int i = 0; i < 12; ++i) {
        const TopDownSettings settings{.run_speed = 70.0 + 13 * i,
                                       .blocked_by = solid_layer | body_layer};
        crowd.emplace_back(TopDown(world, playground.free_place(), settings), TopDownInput{});
    }
    Hash run;
    for (int tick = 0; tick < 1000; ++tick) {
        playground.step();
        for (auto& [walker, input] : crowd) {
            if (dice.one_in(20)) input.move = {dice.roll(21) / 10.0 - 1, dice.roll(21) / 10.0 - 1};
            walker.step(world, input);
            walker.hash_into(run);
        }
        const Vec2 eye = playground.hero.box().centre();
        const RayHit ray = world.ray(eye, crowd[0].first.box().centre() - eye);
        run.add(playground.hash()).add(ray.point.x).add(ray.point.y).add(ray.contact.normal.x);
    }
    return run.value();
}

/// Crates, a wheel, a ball, and a character with every ability whose up keeps changing.
std::uint64_t all_that_moves() {
    PlatformerSettings settings = PlatformerSettings::preset(PlatformerPreset::agile);
    settings.blocked_by = solid_layer | body_layer;
    settings.keep_speed = 0.7;
    settings.ledge_pull_speed = settings.wall_climb_speed = settings.swim_speed = 55;
    settings.water = Playground::zone_layer;
    Playground playground(4, settings, false);
    World& world = playground.world;
    Body hero = world.body(playground.hero.body()).value_or(Body{});
    hero.pushes = body_layer;
    hero.carries = true;
    world.set_body(playground.hero.body(), hero);
    const auto somewhere = [&] {
        const Vec2 feet = playground.free_place();
        return Body{.box = {feet.x - 6, feet.y - 12, 12, 12}, .blocked_by = {settings.blocked_by}};
    };
    std::array<BodyId, 24> crates;
    for (BodyId& crate : crates) crate = world.add_body(somewhere());
    const BodyId ball = world.add_body(somewhere());
    const ShapeId wheel = world.add_shape(*Shape::rectangle({-70, -3, 140, 6}), {}, {120, 100});
    Vec2 velocity;
    Hash run;
    for (int tick = 0; tick < 2000; ++tick) {
        const ShapeMove turn{wheel, {}, 1.7 * sin_degrees(tick), {10, 0}};
        world.move_shapes({&turn, 1});
        for (const BodyId crate : crates) world.walk_body(crate, {0, 2});
        if (tick % 100 == 0) {
            settings.up = static_cast<Direction>(playground.dice.roll(4));
            playground.hero.set_settings(world, settings);
            velocity = direction_at(tick) * 400;
        }
        velocity = bounce_body(world, ball, velocity + Vec2{0, 5}, 1.0 / 60, {0.8}).velocity;
        playground.step();
        run.add(playground.hash()).add(velocity.x).add(velocity.y);
    }
    return run.value();
}

/// The bytes of saves, and play that goes on from what is read of them.
std::uint64_t saves() {
    Playground playground(5, PlatformerSettings::preset(PlatformerPreset::agile), false);
    Hash run;
    for (int tick = 0; tick < 600; ++tick) {
        playground.step();
        if (tick % 20 != 0) continue;
        const std::string bytes = save_state(playground.world, playground.hero);
        playground.world = World();
        run.add(load_state(bytes, playground.world, playground.hero).has_value());
        run.add(hash_state(bytes)).add(playground.hash());
    }
    return run.value();
}

struct Pin {
    const char* name;
    std::uint64_t got;
    std::uint64_t pinned;
};

} // namespace
} // namespace ledge::test

int main() {
    using namespace ledge::test;
    using enum ledge::PlatformerPreset;
    int differences = 0;
    for (const Pin& pin : {Pin{"standard", side_view(standard, 60), 0xb20ed98cbb873546U},
                           Pin{"agile", side_view(agile, 50), 0x73b837a249dcb10fU},
                           Pin{"heavy", side_view(heavy, 144), 0xe7ad538f0da4313fU},
                           Pin{"crowd", crowd_from_above(), 0x84c69c98d3b6703cU},
                           Pin{"moving", all_that_moves(), 0xa7888dae1f14f85bU},
                           Pin{"saves", saves(), 0x59c0103f07354fdcU}}) {
        std::printf("%-8s %016" PRIx64 " %s\n", pin.name, pin.got,
                    pin.got == pin.pinned ? "as pinned" : "DIFFERS");
        differences += pin.got == pin.pinned ? 0 : 1;
    }
    const BatchReport batch = check_batch(20);
    const std::string instructions(batch.instructions);
    const bool same = batch.mismatches == 0 && (batch.in_lanes > 0 || instructions == "scalar");
    std::printf("batch    %s, %s\n", instructions.c_str(), same ? "as single moves" : "DIFFERS");
    differences += same ? 0 : 1;
    return differences == 0 ? 0 : 1;
}
