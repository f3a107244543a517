#include "route/yard.hpp"

#include <gmock/gmock.h>

#include <limits>
#include <random>

namespace ledge::test {
namespace {

using Lines = std::vector<std::string>;

PlatformerPaths paths_in(const Yard& yard, const PlatformerSettings& settings = {}) {
    return *PlatformerPaths::make(yard.world, yard.area, settings, {.avoid = hazard_layer});
}

/// The moves from A to B but for walking, if a follower arrives by them, in a mirror too.
std::string way_in(const Lines& rows, const PlatformerSettings& settings = {}) {
    std::array<std::string, 2> moves;
    for (const bool mirrored : {false, true}) {
        Yard yard(rows, mirrored);
        const PlatformerPaths paths = paths_in(yard, settings);
        const std::optional<Path> path = paths.find(yard.a, yard.b);
        std::string& said = moves[mirrored ? 1 : 0];
        said = path ? "" : "none";
        if (!path) continue;
        Platformer enemy(yard.world, yard.a, settings);
        PlatformerFollower follower;
        if (!follow(follower, paths, yard.world, enemy, yard.b)) return "lost";
        constexpr std::array names{"", "climb ", "jump ", "drop "};
        for (const PathStep& step : path->steps) said += names[static_cast<std::size_t>(step.move)];
    }
    return moves[0] == moves[1] ? moves[0] : moves[0] + "or " + moves[1];
}

TEST(PlatformerPaths, WalksOverSlopes) {
    EXPECT_EQ(way_in({".....B", ".A./##", "######"}), "");
}

TEST(PlatformerPaths, JumpsAsHighAsTheCharacterCanAndNoHigher) {
    EXPECT_EQ(way_in({"...B", "...#", "...#", "A..#", "####"}), "jump ");
    const Lines higher{"...B", "...#", "...#", "...#", "A..#", "####"};
    EXPECT_EQ(way_in(higher), "none");
    EXPECT_EQ(way_in(higher, {.extra_jumps = 1}), "jump ");
}

TEST(PlatformerPaths, TakesARunUpAtTheWidestGap) {
    EXPECT_EQ(way_in({"A..........B", "###.......##"}), "jump ");
    EXPECT_EQ(way_in({"A...........B", "###........##"}), "none");
}

TEST(PlatformerPaths, GoesOutAndBackRoundWhatIsOverhead) {
    EXPECT_EQ(way_in({"...B...", "..###..", ".......", "...A...", "..###.."}), "jump ");
}

TEST(PlatformerPaths, DropsOffALedgeAndThroughAOneWay) {
    EXPECT_EQ(way_in({"A...", "##..", "....", "B...", "####"}), "drop ");
    EXPECT_EQ(way_in({"#A#", "#-#", "#.#", "#B#", "###"}), "drop ");
}

TEST(PlatformerPaths, DropsDownAShaftOfItsOwnWidth) {
    EXPECT_EQ(way_in({"A..", "#.#", "#.#", "#.B", "###"}, {.width = 16}), "drop ");
}

TEST(PlatformerPaths, ClimbsLadders) {
    const PlatformerSettings hopless{.jump_height = 4, .jump_time = 0.1};
    EXPECT_EQ(way_in({"B..", "#H#", "#H#", "#H#", ".HA", "###"}, hopless), "climb climb ");
    EXPECT_THAT(way_in({"#A..#", "##H##", "##H##", "##H##", "#.HB#", "#####"}),
                testing::StartsWith("climb "));
    EXPECT_THAT(way_in({"B..", "#H#", "#H#", "#H#", "#H#", "...", "..A", "###"}),
                testing::StartsWith("jump "));
}

TEST(PlatformerPaths, KeepsClearOfHazards) {
    EXPECT_EQ(way_in({".......", "A.^^^.B", "#######"}), "jump ");
    EXPECT_EQ(way_in({"A..^^^^..B", "##########"}), "jump ");
    EXPECT_EQ(way_in({"#######", "#A.^.B#", "#######"}, {.jump_height = 8}), "none");
}

TEST(PlatformerPaths, CopesWithIceBeltsAndEveryPreset) {
    const Lines rows{".............B", "..........~~##", "A.............", "#~~~..<<<....."};
    for (const auto preset :
         {PlatformerPreset::standard, PlatformerPreset::tight, PlatformerPreset::heavy,
          PlatformerPreset::floaty, PlatformerPreset::agile})
        EXPECT_THAT(way_in(rows, PlatformerSettings::preset(preset)), testing::StartsWith("jump "));
    EXPECT_THAT(way_in(rows, {.tick_rate = 30}), testing::StartsWith("jump "));
}

TEST(PlatformerPaths, BodiesAndIgnoredShapesAreNoGround) {
    Yard yard({"A............B", "#............#"});
    constexpr Layers lift = 1U << 21U;
    yard.world.add_body({.box = {64, 16, 32, 16}, .surface = {solid_layer}});
    yard.world.add_shape(*Shape::rectangle({96, 16, 32, 8}), {solid_layer | lift});
    EXPECT_TRUE(PlatformerPaths::make(yard.world, yard.area, {})->find(yard.a, yard.b));
    EXPECT_FALSE(
        PlatformerPaths::make(yard.world, yard.area, {}, {.ignore = lift})->find(yard.a, yard.b));
}

TEST(PlatformerPaths, RefusesWhatIsUnusable) {
    const Yard yard({"AB", "##"});
    constexpr double nan = std::numeric_limits<double>::quiet_NaN();
    EXPECT_FALSE(PlatformerPaths::make(yard.world, {0, 0, nan, 16}, {}));
    EXPECT_FALSE(PlatformerPaths::make(yard.world, {0, 0, 4e6, 4e6}, {}));
    EXPECT_FALSE(TopDownPaths::make(yard.world, {0, 0, 4e6, 4e6}, {}));
    EXPECT_FALSE(PlatformerPaths::make(yard.world, yard.area, {.width = -1}));
    EXPECT_FALSE(PlatformerPaths::make(yard.world, yard.area, {.run_speed = 0}));
    for (const Vec2 point : {Vec2{nan, 16}, Vec2{8, nan}, Vec2{1e300, 16}, Vec2{8, 1e300}})
        EXPECT_FALSE(paths_in(yard).find(yard.a, point));
}

TEST(PlatformerPaths, AnUpdateGivesWhatMakingThemAfreshWould) {
    Yard yard({"..........", "..--...#..", "....H.....", "A...H..^.B", "###.######"});
    PlatformerPaths paths = paths_in(yard);
    const PlatformerPaths snapshot = paths;
    const std::optional<Path> first = paths.find(yard.a, yard.b);
    EXPECT_FALSE(paths.update(yard.world));
    std::mt19937 random(1);
    for (int edit = 0; edit < 8; ++edit) {
        const Cell cell{static_cast<int>(random() % 10), static_cast<int>(random() % 5)};
        Grid& grid = *yard.world.grid();
        grid.set(cell, grid.at(cell) == 0 ? 1 : 0);
        EXPECT_TRUE(paths.update(yard.world));
        const PlatformerPaths fresh = paths_in(yard);
        ASSERT_THAT(paths.places(), testing::ElementsAreArray(fresh.places()));
        for (const Vec2 from : fresh.places()) {
            const Vec2 to = fresh.places()[random() % fresh.places().size()];
            EXPECT_EQ(paths.find(from, to), fresh.find(from, to));
        }
    }
    EXPECT_EQ(snapshot.find(yard.a, yard.b), first);
}

TEST(PlatformerFollower, WaitsForAWallToOpen) {
    Yard yard({"#######", "#A.#.B#", "#######"});
    PlatformerPaths paths = paths_in(yard);
    Platformer enemy(yard.world, yard.a);
    PlatformerFollower follower;
    for (int tick = 0; tick < 5; ++tick)
        enemy.step(yard.world, follower.steer(paths, enemy, yard.b));
    EXPECT_EQ(follower.status(), FollowStatus::no_path);
    EXPECT_EQ(enemy.box().feet(), yard.a);
    yard.world.grid()->set({3, 1}, 0);
    paths.update(yard.world);
    EXPECT_TRUE(follow(follower, paths, yard.world, enemy, yard.b));
}

TEST(PlatformerFollower, RecoversWheneverItIsKnockedBack) {
    const Yard yard({"#..........B#", "#........####", "#...........#", "#....##.....#",
                     "#A..........#", "#############"});
    const PlatformerPaths paths = paths_in(yard);
    for (int when = 0; when < 120; when += 7) {
        World world = yard.world;
        Platformer enemy(world, yard.a);
        PlatformerFollower follower;
        for (int tick = 0; tick < when; ++tick)
            enemy.step(world, follower.steer(paths, enemy, yard.b));
        enemy.knock_back({-200, -100}, 0.2);
        EXPECT_TRUE(follow(follower, paths, world, enemy, yard.b)) << when;
    }
}

TEST(PlatformerFollower, GetsOffALedgeThatIsTooNarrowToHaveAPlace) {
    Yard yard({"..B", "...", "..."});
    yard.world.add_shape(*Shape::rectangle({24, 16, 24, 32}));
    yard.world.add_shape(*Shape::rectangle({23, 26, 1, 22}));
    const PlatformerSettings settings{.width = 8, .step_height = 1};
    const PlatformerPaths paths = paths_in(yard, settings);
    Platformer enemy(yard.world, {20, 26}, settings);
    PlatformerFollower follower;
    EXPECT_TRUE(follow(follower, paths, yard.world, enemy, yard.b));
}

TEST(PlatformerFollower, HopsOverABodyInItsWay) {
    Yard yard({"........", "A......B", "########"});
    const PlatformerSettings settings{.blocked_by = solid_layer | body_layer};
    const PlatformerPaths paths = paths_in(yard, settings);
    yard.world.add_body({.box = {56, 16, 12, 16}});
    Platformer enemy(yard.world, yard.a, settings);
    PlatformerFollower follower;
    EXPECT_TRUE(follow(follower, paths, yard.world, enemy, yard.b));
}

TEST(PlatformerFollower, ACopyGoesOnAlike) {
    Yard yard({"......B", "A....##", "###..##"});
    const PlatformerPaths paths = paths_in(yard);
    Platformer enemy(yard.world, yard.a);
    PlatformerFollower follower;
    const auto play = [&](World world, Platformer character, PlatformerFollower mind) {
        Hash hash;
        for (int tick = 0; tick < 60; ++tick) {
            character.step(world, mind.steer(paths, character, yard.b));
            mind.hash_into(hash);
        }
        return std::pair(hash.value(), character.box().feet());
    };
    for (int tick = 0; tick < 25; ++tick)
        enemy.step(yard.world, follower.steer(paths, enemy, yard.b));
    ASSERT_FALSE(enemy.state().grounded);
    EXPECT_EQ(play(yard.world, enemy, follower), play(yard.world, enemy, follower));
    EXPECT_EQ(play(yard.world, enemy, follower).second, yard.b);
    EXPECT_NE(play(yard.world, enemy, follower).first, play(yard.world, enemy, {}).first);
    static_assert(std::is_trivially_copyable_v<PlatformerFollower> && sizeof(follower) <= 160);
}

} // namespace
} // namespace ledge::test
