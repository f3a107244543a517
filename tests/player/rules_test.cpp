// What the player shows of the rules of play.
#include "player/levels.hpp"

#include <ledge/draw/raster.hpp>

#include <gmock/gmock.h>

namespace ledge::test {
namespace {

class Shown : public testing::Test {
protected:
    void open(const Sketch& map, const std::string& path = "a.tmx") {
        files.add("tiles.png", white_tiles());
        files.add("a.tmx", map.tmx());
        const LevelOptions options{
            .load = {.files = &files},
            .set = {"character.preset=tight", "camera.width=320", "camera.height=80"}};
        player_ = std::make_unique<player::Player>(
            *player::Player::make(*load_level(path, options), files));
        player_->resize({320, 80});
    }

    [[nodiscard]] player::Player& player() { return *player_; }
    [[nodiscard]] const Game& game() { return player_->game(); }

    /// The tile whose top-left corner this is, as shown.
    [[nodiscard]] Image tile_at(double x, double y = 48) {
        player_->hold_still();
        const player::Frame& frame = player_->frame();
        Image image(16, 16, frame.background);
        rasterise(frame.level, player_->pictures(), {{x, y}, 16, 16}, image);
        return image;
    }

    [[nodiscard]] bool is_bare(double x, double y = 48) {
        return tile_at(x, y) == Image(16, 16, player_->frame().background);
    }

    /// Runs right, at 2 px a tick, and waits for the dust to settle.
    void run(int pixels) {
        hold(*player_, pixels / 2, {.right = true});
        hold(*player_, 70, {});
    }

    MemoryFiles files;

private:
    std::unique_ptr<player::Player> player_;
};

TEST_F(Shown, EveryRoleWithoutAPictureHasAMarkerUnlessItIsHidden) {
    for (const char* role : {"pickup", "checkpoint", "spring", "bomb", "portal", "exit", "hazard",
                             "breakable", "chaser"}) {
        open(corridor(thing(role, 256) +
                      object("type='" + std::string(role) +
                             "' x='96' y='48' width='16' height='16' visible='0'")));
        EXPECT_FALSE(is_bare(256)) << role;
        EXPECT_TRUE(is_bare(96)) << role;
    }
}

TEST_F(Shown, PickupsOfEveryKindVanishAreCountedAndComeBackOnRewinding) {
    open(corridor(thing("coin", 48) + object("gid='2' x='80' y='64' width='16' height='16'"))
             .tile(2, "type='coin'")
             .layer("Gems", {"....................", "....................", "....................",
                             ".......2............", "...................."}));
    const auto bare = [&] { return std::vector{is_bare(48), is_bare(80), is_bare(112)}; };
    EXPECT_THAT(bare(), testing::Each(false));
    run(140);
    EXPECT_THAT(bare(), testing::Each(true));
    EXPECT_EQ(player::result_text(game(), 3), "0:02.33    3 / 3 pickups    0 deaths");
    while (player().step_back()) {
    }
    EXPECT_THAT(bare(), testing::Each(false));
    EXPECT_EQ(game().tick(), 0);
}

TEST_F(Shown, ACheckpointLightsUp) {
    open(corridor(thing("checkpoint", 48)));
    const Image unlit = tile_at(48);
    hold(player(), 9, {});
    EXPECT_EQ(tile_at(48), unlit);
    run(80);
    EXPECT_NE(tile_at(48), unlit);
}

TEST_F(Shown, ABombFlashesAndItsBlastClearsTheWall) {
    open(corridor(thing("bomb", 48) + thing("breakable", 64)));
    const Image unlit = tile_at(48);
    hold(player(), 11, {.right = true});
    hold(player(), 12, {.left = true});
    EXPECT_NE(tile_at(48), unlit);
    while (!game().lit_bombs().empty()) player().tick({.left = true});
    hold(player(), 6, {.left = true});
    EXPECT_FALSE(is_bare(48, 32));
    hold(player(), 70, {.left = true});
    EXPECT_TRUE(is_bare(48) && is_bare(64) && is_bare(48, 32));
}

TEST_F(Shown, APortalBringsTheOtherMapAndRewindingTheFirst) {
    files.add("b.tmx", corridor(thing("hazard", 256)).tmx());
    open(corridor(thing("portal", 48, property("map", "b.tmx"))));
    run(24);
    EXPECT_TRUE(is_bare(48) && !is_bare(256));
    while (player().step_back()) {
    }
    EXPECT_TRUE(!is_bare(48) && is_bare(256));
}

TEST_F(Shown, AnExitHoldsTheResultAndThenBeginsTheMapThatItNames) {
    files.add("b.tmx", corridor(thing("exit", 48)).tmx());
    open(corridor(thing("exit", 48, property("map", "b.tmx"))));
    hold(player(), 1, {.right = true});
    EXPECT_THAT(player().frame().controls, testing::IsEmpty());
    run(24);
    EXPECT_TRUE(game().finished());
    EXPECT_THAT(player().frame().controls, testing::Not(testing::IsEmpty()));
    hold(player(), 100, {});
    EXPECT_FALSE(game().finished());
    run(24);
    hold(player(), 200, {});
    EXPECT_TRUE(game().finished());
    player().restart();
    EXPECT_EQ(game().level().map().name, "a");
}

TEST_F(Shown, GroundAndLaddersAreDrawnOnlyWhereNoTilesShowThem) {
    for (const char* role : {"solid", "ladder", "one_way"}) {
        open(corridor(thing(role, 256)));
        EXPECT_FALSE(is_bare(256)) << role;

        const std::string air(20, '.');
        open(corridor(thing(role, 256)).layer("Art", {air, air, air, "................2...", air}));
        EXPECT_EQ(tile_at(256), Image(16, 16, white_color)) << role;
    }
}

TEST_F(Shown, ALadderIsDrawnBeforeAPaintedWall) {
    open(corridor(thing("ladder", 256)).layer("Art", Rows(5, std::string(20, '2'))));
    EXPECT_NE(tile_at(256), tile_at(224));
}

TEST_F(Shown, AnIntGridValueThatNoTilePaintsIsDrawn) {
    files.add("a.ldtk", R"({"jsonVersion": "1.5.3", "defs": {
        "tilesets": [{"uid": 1, "identifier": "t", "relPath": "tiles.png", "pxWid": 144,
                      "pxHei": 16, "tileGridSize": 16}],
        "layers": [{"uid": 2, "intGridValues": [{"value": 1, "identifier": "wall"},
                                                {"value": 2, "identifier": "ladder"}]}]},
      "levels": [{"identifier": "a", "pxWid": 64, "pxHei": 64, "layerInstances": [
        {"__identifier": "Collision", "__type": "IntGrid", "__cWid": 4, "__cHei": 4,
         "__gridSize": 16, "__tilesetDefUid": 1, "layerDefUid": 2,
         "intGridCsv": [0, 0, 0, 2,  0, 0, 0, 0,  0, 0, 0, 0,  1, 1, 1, 1],
         "autoLayerTiles": [{"px": [0, 48], "src": [0, 0], "f": 0, "t": 0}]}]}]})");
    open(corridor(), "a.ldtk");
    EXPECT_FALSE(is_bare(48, 0));
    EXPECT_TRUE(is_bare(48, 48));
}

TEST_F(Shown, TheNearestSignNamesTheControlsOfTheDeviceInUse) {
    files.add("ledge.toml", "[[sign]]\nobject = 70\ntext = 'Hop {jump}, {not} {'\n"
                            "[[sign]]\nobject = 70\nmaps = ['b']\ntext = 'Elsewhere'");
    open(corridor(object("id='70' x='160' y='48' width='16' height='16'")));
    const auto hint = [&] { return player::plain_text(player().words().hint); };
    run(4);
    EXPECT_EQ(hint(), "");
    run(130);
    EXPECT_EQ(hint(), "Hop [Space], {not} {");
    player().use(player::Device::gamepad);
    EXPECT_EQ(hint(), "Hop [A], {not} {");
}

TEST(Signs, ThatCannotBeMeantAreErrorsWithTheirLine) {
    const auto error = [](const char* toml) { return read_settings(toml, "t").error().text(); };
    EXPECT_EQ(error("\n[[sign]]\ntext = 'Hi'"), "t:2: a sign needs an object's id and a text");
    EXPECT_THAT(error("[[sign]]\nobjet = 3"), testing::ContainsRegex("t:2: .*object"));
    EXPECT_THAT(error("[[sign]]\ntext = ['a']"), testing::HasSubstr("text must be some words"));
    EXPECT_THAT(error("[[signs]]"), testing::HasSubstr("[[sign]], without an s"));
}

} // namespace
} // namespace ledge::test
