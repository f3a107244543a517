// A character plays the same whether its moves take the quick way or the general one.
#include "collision/no_index.hpp"
#include "collision/tile_world.hpp"

#include <ledge/character/platformer.hpp>

#include <gtest/gtest.h>

namespace ledge::test {
namespace {

struct Twin {
    World world;
    Platformer hero;

    Twin(World start, Vec2 feet, const PlatformerSettings& settings)
        : world(std::move(start)), hero(world, feet, settings) {}

    [[nodiscard]] std::uint64_t hash() const {
        Hash hash;
        hero.hash_into(hash);
        return hash.value();
    }
};

PlatformerSettings any_settings(TileWorld& dice) {
    auto settings = PlatformerSettings::preset(static_cast<PlatformerPreset>(dice.between(0, 4)));
    if (dice.chance(70)) settings.wall_slide_speed = 0;
    if (dice.chance(20)) settings.gravity_scale = dice.between(-1, 2) / 2.0;
    if (dice.chance(20)) settings.tick_rate = dice.between(20, 1000);
    if (dice.chance(20)) settings.ladders = TileWorld::coin_layer;
    return settings;
}

void change_buttons(TileWorld& dice, PlatformerInput& input) {
    if (dice.chance(2)) input.move = dice.between(-3, 3) / 2.0;
    if (dice.chance(5)) input.jump = !input.jump;
    if (dice.chance(1)) input.dash = !input.dash;
    if (dice.chance(input.climb == 0 ? 1 : 20)) input.climb = dice.between(-1, 1);
}

/// What a game may do between two ticks.
void meddle(TileWorld& dice, std::array<Twin, 2>& twins) {
    const PlatformerState& state = twins[0].hero.state();
    const bool is_lost = state.embedded || state.velocity.y >= 400;
    const int choice = is_lost ? 3 : dice.between(0, 399);
    if (choice > 5) return;
    const TileWorld::Runner place = dice.runner();
    const PlatformerSettings settings = any_settings(dice);
    for (auto& [world, hero] : twins) {
        if (choice == 0) hero.set_velocity({hero.state().velocity.x, place.by.y * 60});
        if (choice == 1) hero.knock_back({hero.state().velocity.x, 0}, 0.1);
        if (choice == 2) hero.set_settings(world, settings);
        if (choice == 3) hero.teleport(world, place.box.feet());
        if (choice == 4) world.move_body(hero.body(), place.by);
        if (choice == 5) hero.launch(20);
    }
}

TEST(CharacterAndIndex, EveryTickIsTheSameWithoutIt) {
    for (std::uint64_t seed = 0; seed < 50; ++seed) {
        TileWorld level(seed);
        const Vec2 feet = level.runner().box.feet();
        const Twin start(level.world, feet, any_settings(level));
        std::array twins{start, start};
        auto& [quick, whole] = twins;
        whole.world = without_index(whole.world);
        PlatformerInput input{.move = 1};
        for (int tick = 0; tick < 600; ++tick) {
            change_buttons(level, input);
            meddle(level, twins);
            for (auto& [world, hero] : twins) hero.step(world, input);
            ASSERT_TRUE(quick.hero.box() == whole.hero.box() &&
                        quick.hero.state() == whole.hero.state() &&
                        quick.hero.memory() == whole.hero.memory() &&
                        std::ranges::equal(quick.hero.contacts(), whole.hero.contacts()) &&
                        quick.hash() == whole.hash())
                << "seed " << seed << ", tick " << tick;
        }
    }
}

} // namespace
} // namespace ledge::test
