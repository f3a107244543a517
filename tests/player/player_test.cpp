#include "player/levels.hpp"

#include <ledge/draw/raster.hpp>

#include <gmock/gmock.h>

#include <algorithm>
#include <set>

namespace ledge::test {
namespace {

using player::Frame;
using player::Player;
using testing::HasSubstr;

constexpr player::Size classic_window{960, 672};

/// Holds the input until something is so, and fails if it is not within half a minute of play.
template <class Condition>
void hold_until(Player& player, const GameInput& input, const Condition& done) {
    for (int i = 0; i < 1800 && !done(); ++i) player.tick(input);
    ASSERT_TRUE(done()) << "stopped at " << player.game().box().x << ", "
                        << player.game().box().bottom();
}

/// Both built-in levels have nothing in front of the character.
Quad hero_quad(Player& player) {
    return player.frame().level.back();
}

TEST(BuiltInLevels, LoadWithoutAWarning) {
    for (const std::string_view name : {std::string_view("classic"), player::default_level}) {
        const Player player = make_player(name);
        EXPECT_THAT(player.game().level().report().warnings, testing::IsEmpty());
        EXPECT_THAT(player.warnings(), testing::IsEmpty());
    }
    EXPECT_FALSE(player::built_in_level("cave.tmx"));
}

TEST(Classic, HasTheTutorialsMeasures) {
    Player player = make_player("classic");
    player.resize(classic_window);
    const Frame& frame = player.frame();
    EXPECT_EQ(frame.viewport.box(), (Box{0, 0, 480, 336}));
    EXPECT_EQ(player.game().level().map().tile_width, 48);
    EXPECT_EQ(hero_quad(player).bounds(), (Box{64, 176, 64, 64}));

    hold(player, 60, {.right = true});
    const double x = player.game().box().x;
    hold(player, 60, {.right = true});
    EXPECT_EQ(player.game().box().x - x, 90);
}

TEST(Classic, CollidesInAllFourDirectionsAndHasAPitThatTheBoxFits) {
    Player player = make_player("classic");
    const Game& game = player.game();
    hold(player, 120, {.left = true});
    EXPECT_EQ(game.box().x, 0);
    EXPECT_EQ(game.box().bottom(), classic_floor);

    hold_until(player, {.right = true}, [&] { return game.box().x >= 280; });
    hold_until(player, {.jump = true}, [&] { return game.box().y == classic_bricks_underside; });
    hold(player, 240, {.right = true});
    EXPECT_EQ(game.box().right(), classic_crates);

    hold_until(player, {.right = true, .jump = true},
               [&] { return game.box().x > 540 && game.grounded(); });
    hold(player, 1, {});
    hold_until(player, {.right = true, .jump = true}, [&] { return game.box().x > 650; });
    hold_until(player, {.right = true}, [&] { return game.box().y > classic_floor; });
    hold_until(player, {}, [&] { return game.box().feet() == game.level().spawn; });
}

TEST(Hills, CanBeCrossedByItsSlopesItsFerryItsRockAndItsLadder) {
    Player player = make_player("hills");
    const Game& game = player.game();
    hold(player, 2, {});
    hold_until(player, {.right = true}, [&] { return game.box().x >= 1590 || !game.grounded(); });
    ASSERT_TRUE(game.grounded());

    const auto ferry = [&] {
        return game.level().offset_of(*game.level().moving_platforms()[0].object)->x;
    };
    hold_until(player, {}, [&] { return ferry() > 0; });
    hold_until(player, {}, [&] { return ferry() == 0; });
    hold_until(player, {.right = true}, [&] { return game.box().x >= 1660; });
    hold_until(player, {}, [&] { return ferry() == 144; });
    hold_until(player, {.right = true}, [&] { return game.box().right() == 2736; });
    hold_until(player, {.up = true}, [&] { return game.box().bottom() == 240 && game.grounded(); });
}

TEST(Player, TheFollowedSpriteDoesNotShiverOnAFastDisplay) {
    Player player = make_player("classic", {"character.run_speed=78"});
    player.resize(classic_window);
    hold_until(player, {.right = true}, [&] { return player.game().box().x > 240; });
    std::set<double> sprite_places;
    double last = player.frame().viewport.origin.x;
    for (int i = 0; i < 288; ++i) {
        hold(player, player.advance(1.0 / 144), {.right = true});
        const Viewport viewport = player.frame().viewport;
        sprite_places.insert(viewport.to_screen(hero_quad(player).bounds()).x);
        // 78 px/s at zoom 2 is 1.08 screen pixels a frame.
        ASSERT_THAT((viewport.origin.x - last) * 2, testing::AnyOf(1, 2)) << "frame " << i;
        last = viewport.origin.x;
    }
    EXPECT_EQ(sprite_places.size(), 1U);
}

TEST(Player, AMovingPlatformIsDrawnWhereItIsAndDoesNotShiverUnderItsRider) {
    Player player = make_player("hills", {"spawn=[1680.3, 576]"});
    player.resize({1280, 720});
    std::set<double> gaps;
    for (int i = 0; i < 400; ++i) {
        hold(player, player.advance(1.0 / 144), {});
        const Frame& frame = player.frame();
        const auto ferry = std::ranges::find(frame.level, Box{0, 0, 96, 24}, &Quad::source);
        ASSERT_NE(ferry, frame.level.end());
        ASSERT_NEAR(ferry->bounds().x,
                    1632 + player.game()
                               .level()
                               .offset_of(*player.game().level().moving_platforms()[0].object)
                               ->x,
                    2.5);
        gaps.insert(frame.viewport.to_screen(frame.level.back().bounds()).x -
                    frame.viewport.to_screen(ferry->bounds()).x);
    }
    EXPECT_GT(player.game().box().x, 1760);
    EXPECT_EQ(gaps.size(), 1U);
}

TEST(Player, ThePoseFollowsTheCharacterAndIsMirroredToTheLeft) {
    Player player = make_player("classic");
    player.resize(classic_window);
    hold(player, 2, {});
    EXPECT_EQ(player.hero().pose(), Pose::idle);
    hold(player, 6, {.left = true});
    EXPECT_EQ(hero_quad(player).source, (Box{0, 64, 64, 64}));
    EXPECT_EQ(hero_quad(player).placement.x_axis.x, -1);
    hold(player, 1, {.left = true});
    EXPECT_EQ(hero_quad(player).source, (Box{64, 64, 64, 64}));
    hold(player, 2, {.jump = true});
    EXPECT_EQ(player.hero().pose(), Pose::jump);
    hold(player, 40, {.jump = true});
    EXPECT_EQ(player.hero().pose(), Pose::fall);
}

TEST(Player, ItsOwnSpriteStandsOnAnyBoxPixelForPixel) {
    for (const int height : {7, 16, 45, 160}) {
        Player player = make_player(
            "hills", {"character.height=" + std::to_string(height), "camera.height=360"});
        player.resize({1280, 720});
        const Quad quad = hero_quad(player);
        const Box box = player.game().box();
        EXPECT_EQ(quad.bounds().bottom(), box.bottom());
        EXPECT_NEAR(quad.bounds().centre().x, box.centre().x, 0.5);
        EXPECT_NEAR(quad.bounds().h, height * 8.0 / 7, 0.5);
        EXPECT_EQ(quad.source.h, std::min(quad.bounds().h * 2, 256.0));
    }
}

TEST(Player, SeenFromAboveItHasFourFacingsAndFourButtons) {
    Player player = make_player("hills", {"view=top"});
    player.resize(classic_window);
    hold(player, 3, {.up = true});
    EXPECT_EQ(player.hero().pose(), Pose::run_up);
    hold(player, 1, {.down = true});
    hold(player, 1, {});
    EXPECT_EQ(player.hero().pose(), Pose::idle_down);
    EXPECT_GT(player.buttons().box_of(&GameInput::up).w, 0);
    EXPECT_EQ(player.buttons().box_of(&GameInput::jump), Box{});
}

TEST(Player, AButtonLooksPressedWhileItIs) {
    Player player = make_player("classic");
    player.resize(classic_window);
    const auto looks = [&] {
        std::vector<PictureId> pictures;
        for (const Quad& quad : std::span(player.frame().controls).first(3))
            pictures.push_back(quad.picture);
        return pictures;
    };
    const std::vector<PictureId> at_rest = looks();
    hold(player, 1, {}, {spot_of(player, &GameInput::right, classic_window), {0.5, 0.5}});
    EXPECT_THAT(looks(), testing::ElementsAre(at_rest[0], testing::Ne(at_rest[1]), at_rest[2]));
    hold(player, 1, {});
    EXPECT_EQ(looks(), at_rest);
}

TEST(Player, ButtonsAppearAtTheFirstTouchUnlessTheyAreSwitchedOff) {
    for (const bool allowed : {true, false}) {
        Player player =
            allowed ? make_player("hills") : make_player("hills", {"buttons.show=false"});
        player.resize(classic_window);
        hold(player, 1, {.down = true});
        EXPECT_THAT(player.frame().controls, testing::IsEmpty());
        hold(player, 5, {}, {spot_of(player, &GameInput::right, classic_window)});
        EXPECT_EQ(player.frame().controls.size(), allowed ? 5U : 0U);
        EXPECT_EQ(player.game().velocity().x > 0, allowed);
    }
}

TEST(Player, TheAbilitiesHavePosesAndTheDashHasAButton) {
    EXPECT_EQ(make_player("classic").buttons().box_of(&GameInput::dash), Box{});
    Player player = make_player("classic", {"character.preset=agile", "character.jump_height=40"});
    player.resize(classic_window);
    hold(player, 3, {.down = true});
    EXPECT_EQ(player.hero().pose(), Pose::crouch);
    hold(player, 3, {.left = true, .down = true});
    EXPECT_EQ(player.hero().pose(), Pose::crawl);
    hold(player, 2, {});
    hold(player, 2, {}, {spot_of(player, &GameInput::dash, classic_window)});
    EXPECT_EQ(player.hero().pose(), Pose::dash);
    hold_until(player, {.right = true},
               [&] { return player.game().box().right() == classic_crates; });
    hold(player, 2, {.jump = true});
    hold_until(player, {.right = true}, [&] { return player.hero().pose() == Pose::wall_slide; });
}

TEST(Player, TheSettingsNameAButtonsPicture) {
    Player player = make_player("classic", {"buttons.left.normal=hills/lift.png"});
    player.resize(classic_window);
    hold(player, 1, {.left = true});
    const Quad button = player.frame().controls.front();
    EXPECT_NEAR(button.source.w, 4 * button.source.h, 2);
    EXPECT_NE(button.tint, white_color);
}

TEST(Player, APictureThatIsMissingOrNoPictureIsAnErrorThatNamesIt) {
    EXPECT_THAT(try_player("classic", {"sprite.sheet=nobody.png"}).error().text(),
                HasSubstr("nobody.png"));
    EXPECT_THAT(try_player("classic", {"buttons.jump.pressed=art/tiles.tsx"}).error().text(),
                HasSubstr("art/tiles.tsx: it is not a readable"));
}

TEST(Player, TheOverlayShowsSolidCellsAndRestartGoesBackToTheSpawn) {
    Player player = make_player("classic");
    player.resize({480, 336});
    hold(player, 10, {.right = true});
    const auto ground = [&] {
        const Frame& frame = player.frame();
        Image image(480, 336, frame.background);
        rasterise(frame.level, player.pictures(), frame.viewport, image);
        return image.at(300, 300);
    };
    const Color plain = ground();
    player.show_overlay(true);
    EXPECT_GT(ground().b, plain.b + 30);

    player.restart();
    EXPECT_EQ(player.game().tick(), 0);
    EXPECT_EQ(player.game().box().feet(), player.game().level().spawn);
}

} // namespace
} // namespace ledge::test
