// What is made of real maps, with no settings. The values were checked against pictures of each
// map with its collision laid over it.
#include "support/corpus.hpp"
#include "support/sketch.hpp"

#include <ledge/game/game.hpp>

#include <map>

namespace ledge::test {
namespace {

struct RealLevel {
    std::string path;
    std::string roles;
    Vec2 size;   ///< Of the character.
    Vec2 stands; ///< Where its feet come to rest.
    View view = View::side;
};

std::vector<RealLevel> real_levels() {
    const std::string ldtk = "ldtk/app/extraFiles/samples/";
    const std::string phaser = "phaser-tilemap-posts/examples/";
    return {
        {"tiled/examples/sticker-knight/map/sandbox.tmx",
         "solid 18, pickup 6, exit 1, spawn 1",
         {96, 160},
         {109, 991}},
        {"tiled/examples/sticker-knight/map/sandbox2.tmx",
         "solid 32, hazard 4, pickup 6, exit 1, spawn 1",
         {96, 160},
         {352, 448}},
        {"melonjs/platformer/data/map/map1.tmx",
         "solid 12, one_way 6, slope 1, pickup 1, spawn 1",
         {26, 88},
         {268.5, 980}},
        {"melonjs/platformer/data/map/map2.json",
         "solid 6, one_way 7, pickup 13, spawn 1",
         {26, 88},
         {262.5, 980}},
        {phaser + "post-2/assets/tilemaps/platformer.tmx",
         "solid 149, hazard 69, spawn 1",
         {24, 32},
         {160, 224}},
        {phaser + "post-5/assets/tilemaps/level.tmx",
         "solid 208, hazard 145, spawn 1",
         {48, 64},
         {100, 384}},
        {"sunnyland/assets/maps/level1.tmj",
         "solid 341, ladder 11, one_way 9, slope 12, hazard 21, pickup 6, spawn 1",
         {11, 19},
         {94.17578125, 160}},
        {"sunnyland/assets/maps/level2.tmj",
         "solid 243, one_way 34, pickup 4, spawn 1",
         {11, 19},
         {48, 128}},
        {"arcade/arcade/resources/assets/tiled_maps/map_with_ladders.json",
         "solid 50, ladder 6, moving_platform 1, pickup 11",
         {96, 128},
         {192, 2048}},
        {ldtk + "Typical_2D_platformer_example.ldtk",
         "solid 636, ladder 21, spawn 1",
         {12, 16},
         {184, 208}},
        {ldtk + "WorldMap_GridVania_layout.ldtk",
         "solid 322, ladder 1, pickup 3, spawn 1",
         {12, 16},
         {296, 176}},
        {ldtk + "Entities.ldtk",
         "solid 1069, pickup 1, portal 2, exit 1, spawn 1",
         {12, 16},
         {72, 368}},
        {ldtk + "Typical_TopDown_example.ldtk",
         "solid 200, pickup 2, spawn 1",
         {12, 12},
         {168, 176},
         View::top},
        {"tiled/examples/orthogonal-outside.tmx", "spawn 1", {12, 12}, {192, 160}, View::top},
    };
}

std::string role_counts(const Level& level) {
    std::map<Role, std::size_t> counts;
    for (const LevelReport::Use& use : level.report().roles) counts[use.role] += use.count;
    std::string text;
    for (const auto& [role, count] : counts)
        text.append(text.empty() ? "" : ", ")
            .append(name_of(role))
            .append(" " + std::to_string(count));
    return text;
}

TEST(RealLevels, GetTheirGroundSpawnAndCharacter) {
    LEDGE_NEEDS_CORPUS();
    for (const RealLevel& real : real_levels()) {
        SCOPED_TRACE(real.path);
        const Result<Level> level = load_level(corpus_path(real.path));
        ASSERT_TRUE(level) << level.error().text();
        EXPECT_EQ(role_counts(*level), real.roles);
        EXPECT_EQ(level->view(), real.view);
        Game game(*level);
        for (int i = 0; i < 120; ++i) game.step({});
        EXPECT_TRUE(game.grounded());
        EXPECT_EQ((Vec2{game.box().w, game.box().h}), real.size);
        EXPECT_EQ(game.box().feet(), real.stands);
    }
}

TEST(RealLevels, SlopesFromPicturesMeetTheirNeighboursWithoutALip) {
    LEDGE_NEEDS_CORPUS();
    const Result<Level> level = load_level(corpus_path("sunnyland/assets/maps/level1.tmj"));
    ASSERT_TRUE(level);
    // This map's game keeps each slope's two heights in a property: none, whole or half.
    const std::map<char, double> heights{{'0', 0}, {'1', 16}, {'2', 8}};
    int slopes = 0;
    level->map().find_layer("main")->cells.for_each([&](int column, int row, Gid gid) {
        const TileInfo* tile = level->map().tile(gid).tile;
        const auto ends = tile ? tile->properties.text("slope") : std::nullopt;
        if (!ends) return;
        ++slopes;
        const double height = 0.75 * heights.at(ends->front()) + 0.25 * heights.at(ends->back());
        EXPECT_EQ(level->world.ray({column * 16.0 + 4, row * 16.0}, {0, 16}).point.y,
                  row * 16 + 16 - height);
    });
    EXPECT_EQ(slopes, 12);
}

} // namespace
} // namespace ledge::test
