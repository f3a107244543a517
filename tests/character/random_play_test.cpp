// Every ability meets every kind of ground, under random input.
#include "pinned/playground.hpp"

#include <gtest/gtest.h>

namespace ledge::test {
namespace {

TEST(RandomPlay, NobodyEntersASolidOrHangsInTheAirAndAMirroredRunIsTheMirrorImage) {
    for (std::uint64_t seed = 1; seed <= 6; ++seed) {
        const PlatformerSettings settings = PlatformerSettings::preset(
            seed % 3 == 0 ? PlatformerPreset::heavy : PlatformerPreset::agile);
        Playground drawn(seed, settings, false);
        Playground mirrored(seed, settings, true);
        int ticks_hung = 0;
        double last_height = 0;
        for (int tick = 0; tick < 1500; ++tick) {
            drawn.step();
            mirrored.step();
            const Box box = drawn.hero.box();
            ASSERT_FALSE(drawn.world.overlap(box)) << "seed " << seed << ", tick " << tick;
            const PlatformerState& state = drawn.hero.state();
            const bool falling = !state.grounded && !state.climbing && state.velocity.y > 50;
            ticks_hung = falling && box.y == last_height ? ticks_hung + 1 : 0;
            last_height = box.y;
            ASSERT_LT(ticks_hung, 10) << "seed " << seed << ", tick " << tick;
            ASSERT_EQ(mirrored.hero.box(), (Box{0 - box.right(), box.y, box.w, box.h}))
                << "seed " << seed << ", tick " << tick;
        }
    }
}

TEST(RandomPlay, ASnapshotRepeatsTheRunThatFollowedIt) {
    Playground playground(9, PlatformerSettings::preset(PlatformerPreset::agile), false);
    for (int round = 0; round < 20; ++round) {
        Playground saved = playground;
        std::vector<std::uint64_t> hashes;
        for (int tick = 0; tick < 60; ++tick) {
            playground.step();
            hashes.push_back(playground.hash());
        }
        for (const std::uint64_t hash : hashes) {
            saved.step();
            ASSERT_EQ(saved.hash(), hash);
        }
    }
}

} // namespace
} // namespace ledge::test
