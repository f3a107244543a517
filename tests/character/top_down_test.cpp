#include "collision/stage.hpp"

#include <ledge/character/top_down.hpp>

#include <cmath>

namespace ledge::test {
namespace {

class SeenFromAbove : public Stage {
protected:
    /// Holds a stick for some ticks from a place, checking that no tick is faster than it should
    /// be.
    TopDown go(const Box& from, Vec2 stick, int ticks) {
        TopDown hero(world, flip(from.feet()),
                     {.width = from.w, .height = from.h, .run_speed = 60});
        for (int tick = 0; tick < ticks; ++tick) {
            const Box before = hero.box();
            hero.step(world, {flip(stick)});
            EXPECT_LE(std::hypot(hero.box().x - before.x, hero.box().y - before.y), 1.01);
        }
        return hero;
    }
};
LEDGE_BOTH_HANDS(SeenFromAbove);

TEST_P(SeenFromAbove, ADiagonalIsNoFasterAndAStickIsProportional) {
    EXPECT_NEAR(flip(go({0, 0, 8, 8}, {1, 1}, 100).box()).x, 100 / std::sqrt(2), lattice_step);
    EXPECT_EQ(flip(go({0, 0, 8, 8}, {0.3, -0.4}, 100).box()), (Box{30, -40, 8, 8}));
}

TEST_P(SeenFromAbove, ItSlidesAlongAWall) {
    draw({"########"});
    const TopDown hero = go({0, 16, 8, 8}, {0.6, -0.8}, 100);
    EXPECT_EQ(flip(hero.box()), (Box{60, 16, 8, 8}));
    EXPECT_EQ(hero.state().velocity.y, 0);
}

TEST_P(SeenFromAbove, ADoorwayNeedsNoPixelAim) {
    draw({"", "##.##"});
    EXPECT_EQ(flip(go({30, 32, 14, 14}, up, 40).box()), (Box{32, -6, 14, 14}));
    EXPECT_EQ(flip(go({27, 32, 14, 14}, up, 40).box()), (Box{27, 32, 14, 14}));
    EXPECT_EQ(flip(go({35, 0, 16, 16}, down, 40).box()), (Box{32, 37, 16, 16}));
}

TEST_P(SeenFromAbove, NorDoesOneToTheSide) {
    draw({".#", "", ".#"});
    EXPECT_EQ(flip(go({2, 21, 14, 14}, {1, 0}, 40).box()), (Box{39, 18, 14, 14}));
}

TEST_P(SeenFromAbove, AGapTooNarrowDrawsNobodyAside) {
    draw({"", "##.##"});
    EXPECT_EQ(flip(go({30, 32, 17, 14}, up, 20).box()), (Box{30, 32, 17, 14}));
}

TEST_P(SeenFromAbove, ItFacesFourWaysAndKeepsOneThatFits) {
    TopDown hero(world, {});
    const std::array<std::pair<Vec2, Direction>, 6> turns{{{{0, -1}, Direction::up},
                                                           {{1, -1}, Direction::up},
                                                           {{1, 0.5}, Direction::right},
                                                           {{1, 1}, Direction::right},
                                                           {{}, Direction::right},
                                                           {{-1, 0}, Direction::left}}};
    for (const auto& [stick, facing] : turns) {
        hero.step(world, {flip(stick)});
        EXPECT_EQ(hero.state().facing, flip(facing)) << stick;
    }
}

TEST_P(SeenFromAbove, UnusableSettingsAreNamedAndMakeNoBody) {
    const TopDownSettings settings{.run_speed = -1};
    EXPECT_THAT(settings.problem()->message, testing::StartsWith("run_speed"));
    EXPECT_FALSE(TopDown(world, {}, settings).body());
}

} // namespace
} // namespace ledge::test
