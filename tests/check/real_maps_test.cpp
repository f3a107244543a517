// The check and the paths, on platformers that were made for other engines.
#include "check/checked.hpp"
#include "route/yard.hpp"
#include "support/corpus.hpp"

#include <random>

namespace ledge::test {
namespace {

std::vector<std::string> real_platformers() {
    const std::string arcade = "arcade/arcade/resources/assets/tiled_maps/";
    const std::string ldtk = "ldtk/app/extraFiles/samples/";
    const std::string phaser = "phaser-tilemap-posts/examples/";
    return {"tiled/examples/sticker-knight/map/sandbox.tmx",
            "tiled/examples/sticker-knight/map/sandbox2.tmx",
            "melonjs/platformer/data/map/map1.tmx",
            "melonjs/platformer/data/map/map2.json",
            phaser + "post-2/assets/tilemaps/platformer.tmx",
            phaser + "post-5/assets/tilemaps/level.tmx",
            "sunnyland/assets/maps/level1.tmj",
            "sunnyland/assets/maps/level2.tmj",
            arcade + "level_1.json",
            arcade + "level_2.json",
            arcade + "map_with_ladders.json",
            ldtk + "Typical_2D_platformer_example.ldtk",
            ldtk + "WorldMap_GridVania_layout.ldtk",
            ldtk + "Entities.ldtk"};
}

/// Of 100 random pairs of places with a path between them.
int arrivals_in(const Level& level) {
    World ground = level.world;
    for (const MovingPlatform& lift : level.moving_platforms())
        for (const ShapeId shape : lift.object->shapes) ground.remove_shape(shape);
    constexpr Layers hazards = layer_of(Role::hazard);
    const PlatformerPaths paths =
        *PlatformerPaths::make(ground, level.bounds(), level.platformer(), {.avoid = hazards});
    const std::span<const Vec2> places = paths.places();
    std::mt19937 random(1);
    int arrivals = 0;
    for (int pairs = 0, tries = 0; pairs < 100 && tries < 2000; ++tries) {
        const Vec2 from = places[random() % places.size()];
        const Vec2 to = places[random() % places.size()];
        if (!paths.find(from, to)) continue;
        ++pairs;
        World world = ground;
        Platformer enemy(world, from, level.platformer());
        enemy.step(world, {.climb = -1}); // If the place is on a ladder, it takes hold.
        PlatformerFollower follower;
        arrivals += follow(follower, paths, world, enemy, to, hazards) ? 1 : 0;
    }
    return arrivals;
}

TEST(RealPlatformers, TheFollowerArrives) {
    LEDGE_NEEDS_CORPUS();
    LEDGE_NEEDS_OPTIMISED();
    for (const std::string& path : real_platformers()) {
        const Result<Level> level = load_level(corpus_path(path));
        ASSERT_TRUE(level) << level.error().text();
        EXPECT_GE(arrivals_in(*level), 99) << path;
    }
}

TEST(RealPlatformers, LintFindsOnlyWhatTheirOwnEnginesSupply) {
    LEDGE_NEEDS_CORPUS();
    std::string errors;
    for (const std::string& path : real_platformers()) {
        for (const Problem& problem : lint_level(*load_level(corpus_path(path))))
            errors += problem.severity == Severity::error ? problem.code + " " : "";
    }
    EXPECT_EQ(errors, "exit_to_nowhere exit_to_nowhere platform_without_path ");
}

} // namespace
} // namespace ledge::test
