// Plays long runs and compares their hashes with those pinned here. tools/cross builds it with
// other compilers and for other processors.
//
// A change that alters a hash changes the simulation: raise `simulation_version` with it.
#include "collision/batch_check.hpp"
#include "pinned/playground.hpp"

#include <ledge/character/top_down.hpp>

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
    for (const Pin& pin : {Pin{"standard", side_view(standard, 60), 0xe2ef1ca52a597e61U},
                           Pin{"agile", side_view(agile, 50), 0x61dd277654814656U},
                           Pin{"heavy", side_view(heavy, 144), 0x6bb70ad9db8f0b07U},
                           Pin{"crowd", crowd_from_above(), 0x2ee50b79548af273U}}) {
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
