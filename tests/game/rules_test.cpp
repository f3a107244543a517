// What touching things does.
#include "game/playing.hpp"

namespace ledge::test {
namespace {

using Happening = GameEvent::Type;

TEST(Pickups, AreTakenOnceAndLeaveThePictureAsCellsOrAsObjects) {
    Game game(corridor(thing("coin", 2, 3))
                  .tile(2, "type='gem'")
                  .layer("Bits", {"............", "............", "......2.....", "....2.......",
                                  "............"})
                  .load());
    const Game start = game;
    EXPECT_EQ(play(game, 80, {.right = true}), "pickup pickup ");
    EXPECT_EQ(play(game, 80, {.left = true}), "");
    EXPECT_EQ(game.pickups(), 2);
    EXPECT_FALSE(game.level().offset_of(*game.level().object(402)));
    EXPECT_EQ(game.level().map().find_layer("Bits")->cells.at(4, 3), 0);
    EXPECT_EQ(game.level().map().find_layer("Bits")->cells.at(6, 2), 2);
    EXPECT_EQ(start.level().map().find_layer("Bits")->cells.at(4, 3), 2);
    EXPECT_EQ(game.progress_key(), start.progress_key());
}

TEST(Pickups, AreMetInTheOrderOfThePathAtAnySpeedAndNotBeyondAHazard) {
    Game game(corridor(thing("coin", 8, 3) + thing("spike", 5, 3) + thing("coin", 2, 3)).load());
    ASSERT_TRUE(game.set_character({.run_speed = 10'000, .acceleration_time = 0}));
    EXPECT_EQ(play(game, 1, {.right = true}), "pickup die ");
    EXPECT_EQ(game.events()[0].box, (Box{32, 48, 16, 16}));
}

TEST(Hazards, SendTheCharacterBackToItsLastCheckpointAtRest) {
    Game game(corridor(thing("checkpoint", 2, 3) + thing("checkpoint", 5, 3) + thing("lava", 8, 3))
                  .load());
    EXPECT_EQ(play(game, 61, {.right = true}), "checkpoint checkpoint die ");
    EXPECT_EQ(game.box().feet(), (Vec2{88, 64}));
    EXPECT_EQ(game.velocity(), Vec2{});
    EXPECT_EQ(game.deaths(), 1);
    EXPECT_EQ(play(game, 30, {.left = true}), "checkpoint ");
    EXPECT_EQ(game.respawn().checkpoint, (Box{32, 48, 16, 16}));
}

TEST(Hazards, KillByContactIfTheyAreSolidToo) {
    Game game(Sketch()
                  .tile(2, "type='spike'", properties({{"solid", "true"}}))
                  .tile(1, "type='solid'")
                  .layer("Tiles", {"......", "###2##"})
                  .player(8, 16)
                  .load());
    ASSERT_GT(play_until(game, Happening::die, {.right = true}), 0);
    EXPECT_EQ(game.events()[0].box.bottom(), 16);
}

TEST(Checkpoints, OfSeveralCellsAreOneWithItsFootOnTheGround) {
    Game game(Sketch()
                  .tile(2, "type='checkpoint'")
                  .layer("Ground", {"..2", "..2", "..2", "###"})
                  .player(40, -20)
                  .load());
    EXPECT_EQ(play(game, 60), "checkpoint land ");
    EXPECT_EQ(game.respawn().feet, (Vec2{40, 48}));
}

TEST(Springs, ThrowTheCharacterTheirHeightOrTwiceItsJump) {
    for (const auto& [height, rise] : {std::pair{"126", 126.0}, std::pair{"", 112.0}}) {
        Game game(corridor(thing("spring", 2, 3, {{"height", height}})).load());
        ASSERT_GT(play_until(game, Happening::spring, {.right = true}), 0);
        double highest = 64;
        for (int tick = 0; tick < 50; ++tick) {
            game.step({});
            highest = std::min(highest, game.box().bottom());
        }
        EXPECT_NEAR(64 - highest, rise, 0.03);
        EXPECT_GT(play_until(game, Happening::spring), 0) << "it bounces again";
    }
}

TEST(Springs, ThatAreSolidWorkFromAboveOnly) {
    Game game(corridor(thing("spring", 2, 3, {{"solid", "true"}})).load());
    EXPECT_EQ(play(game, 30, {.right = true}), "");
    ASSERT_TRUE(game.teleport({40, 30}));
    EXPECT_EQ(play(game, 30), "land spring ");
}

TEST(Exits, EndTheGame) {
    Game game(corridor(thing("goal", 3, 3) + thing("coin", 5, 3)).load());
    EXPECT_EQ(play(game, 100, {.right = true}), "exit ");
    EXPECT_TRUE(game.finished());
    EXPECT_EQ(game.tick(), 21);
    EXPECT_EQ(game.next_level(), nullptr);
}

TEST(Floors, TakeTheirFrictionAndBeltSpeedFromTheMapAndAMirroredBeltRunsBack) {
    const Sketch belt =
        Sketch().tile(2, "", properties({{"conveyor", "30"}, {"friction", "0.25"}}));
    for (const Gid flags : {Gid{0}, gid_flip_x}) {
        Game game(Sketch(belt)
                      .layer("Ground", {".......", "2222222"}, "", "", flags)
                      .player(56, 16)
                      .load());
        play(game, 60);
        EXPECT_EQ(game.box().feet().x, flags == 0 ? 86 : 26);
        play(game, 6, {.right = true});
        EXPECT_NEAR(game.velocity().x, 30, 1e-9);
    }
}

TEST(Properties, ThatAreNoNumbersAreNamedInAWarning) {
    const Level level = corridor(thing("bomb", 2, 3, {{"radius", "wide"}, {"fuse", ""}}) +
                                 thing("solid", 4, 3, {{"friction", "-1"}}))
                            .load();
    EXPECT_THAT(warnings_of(level), testing::HasSubstr("has the radius \"wide\", which is not"));
    EXPECT_THAT(warnings_of(level), testing::HasSubstr("has the friction \"-1\", which is not"));
    EXPECT_THAT(warnings_of(level), testing::Not(testing::HasSubstr("fuse")));
}

Sketch quarry(const std::string& bombs) {
    return Sketch()
        .tile(2, "type='breakable'")
        .layer("Ground",
               {"......22....", "......22....", "......22....", "......22....", "############"})
        .player(8, 64)
        .objects("Things", bombs);
}

TEST(Bombs, BurnTheirFuseThenClearBreakablesInReachAndLeaveOtherSolids) {
    Game game(
        quarry(thing("bomb", 5, 3, {{"radius", "25"}, {"fuse", "0.5"}, {"push", "0"}})).load());
    const std::uint64_t before = game.progress_key();
    ASSERT_GT(play_until(game, Happening::light, {.right = true}), 0);
    EXPECT_EQ(game.lit_bombs()[0].ticks_left, 30);
    EXPECT_EQ(play_until(game, Happening::explode), 30);
    EXPECT_EQ(game.events()[0].box, (Box{63, 31, 50, 50}));
    EXPECT_EQ(seen(game.level()), (Rows{"......##....", "......##....", ".......#....",
                                        "............", "############"}));
    EXPECT_EQ(game.level().map().layers[0].cells.at(7, 3), 0);
    EXPECT_FALSE(game.level().offset_of(*game.level().object(405)));
    EXPECT_TRUE(game.lit_bombs().empty());
    EXPECT_NE(game.progress_key(), before);
    EXPECT_EQ(play(game, 60, {.right = true}), "");
    EXPECT_GT(game.box().x, 128);
}

TEST(Bombs, SetEachOtherOffAndCanBeLitByTheGame) {
    Game game(corridor(thing("bomb", 5, 3, {{"fuse", "0"}}) + thing("bomb", 7, 3) +
                       thing("bomb", 11, 3) + thing("breakable", 9, 2, {{"one_way", "true"}}))
                  .load());
    EXPECT_FALSE(game.light(Part({}, {0, 4})));
    ASSERT_TRUE(game.light(game.level().object(405)->shapes[0]));
    EXPECT_EQ(play(game, 1), "explode light ");
    EXPECT_EQ(play_until(game, Happening::explode), 6);
    EXPECT_FALSE(game.level().offset_of(*game.level().object(309)));
    EXPECT_EQ(play(game, 120), "");
    EXPECT_TRUE(game.level().offset_of(*game.level().object(411)));
}

TEST(Bombs, PushAwayInEitherViewAndKillOnlyIfDeadly) {
    for (const std::string view : {"view=side", "view=top"}) {
        Game game(
            corridor(thing("bomb", 5, 3, {{"fuse", "0"}, {"push", "180"}})).load({.set = {view}}));
        ASSERT_GT(play_until(game, Happening::hit, {.right = true}), 0);
        const double from = game.box().x;
        play(game, 12, {.right = true});
        EXPECT_NEAR(game.box().x - from, -36, 0.5) << view;
        EXPECT_EQ(game.deaths(), 0);
    }
    Game game(corridor(thing("bomb", 5, 3, {{"fuse", "0"}, {"deadly", "true"}})).load());
    EXPECT_EQ(play(game, 40, {.right = true}), "light explode die ");
}

TEST(Bombs, MayBeTiles) {
    Game game(quarry("")
                  .tile(3, "type='bomb'", properties({{"fuse", "0.1"}}))
                  .layer("Bits", {"............", "............", "............", ".....3......",
                                  "............"})
                  .load());
    EXPECT_GT(play_until(game, Happening::shatter, {.right = true}), 0);
    EXPECT_EQ(game.level().map().find_layer("Bits")->cells.at(5, 3), 0);
}

TEST(SolidHazards, KillOneWhoStandsStill) {
    Game game(corridor(thing("moving_platform", 2, 3, {{"hazard", "true"}, {"path", "way"}}) +
                       object("name='way' x='32' y='48'", "<polyline points='0,0 -20,0'/>"))
                  .load({.set = {"spawn=22,64"}}));
    EXPECT_GT(play_until(game, GameEvent::Type::die), 0);
}

TEST(Respawning, StepsOutOfALiftButNotThroughTheFloor) {
    const std::string lift =
        object("id='1' type='moving_platform' x='8' y='-40' width='96' height='48'",
               properties({{"path", "way"}, {"speed", "200"}, {"wait", "9"}})) +
        object("name='way' x='8' y='-40'", "<polyline points='0,0 0,56'/>");
    const std::string air(12, '.');
    const std::string ground(12, '#');
    Game game(corridor(lift, {air, air, air, air, ground, air, air, ground})
                  .load({.set = {"spawn=60,64"}}));
    play(game, 120);
    EXPECT_EQ(game.deaths(), 1);
    EXPECT_EQ(game.box().bottom(), 64);
}

TEST(Bombs, AreDeadlyInAnyLetterCase) {
    Game game(corridor(thing("bomb", 0, 3, {{"deadly", "True"}, {"fuse", "0.1"}})).load());
    EXPECT_GT(play_until(game, GameEvent::Type::die), 0);
}

} // namespace
} // namespace ledge::test
