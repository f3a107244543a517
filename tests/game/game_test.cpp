#include "game/playing.hpp"

namespace ledge::test {
namespace {

Sketch ledge_over_a_pit() {
    return Sketch().layer("Ground", {"........", "........", "####...."}).player(8, 32);
}

/// A platform with its top at y = 64, and the player on it.
Sketch lift(const std::string& path, const std::string& wait = "0") {
    const std::string properties =
        "<properties><property name='path' type='object' value='2'/>"
        "<property name='speed' value='60'/><property name='wait' value='" +
        wait + "'/></properties>";
    return Sketch(20, 10)
        .objects("o", object("id='1' type='moving_platform' x='32' y='64' width='32' height='8'",
                             properties) +
                          object("id='2' x='48' y='68'", path))
        .player(48, 64);
}

TEST(Game, RunsJumpsAndLands) {
    Game game(ledge_over_a_pit().load());
    ASSERT_TRUE(game.set_character(PlatformerSettings::preset(PlatformerPreset::tight)));
    play(game, 10, {.right = true});
    EXPECT_EQ(game.box().feet(), (Vec2{28, 32}));
    EXPECT_EQ(game.velocity(), (Vec2{120, 0}));
    EXPECT_EQ(play(game, 60, {.jump = true}), "jump land ");
    play(game, 2, {.stick = {-0.5, 0}});
    EXPECT_EQ(game.box().feet(), (Vec2{26, 32}));
    EXPECT_EQ(game.facing(), Direction::left);
    EXPECT_EQ(game.tick(), 72);
}

TEST(Game, ThePitKillsAndTheSpawnRevives) {
    Game game(ledge_over_a_pit().load());
    play(game, 40, {.right = true});
    EXPECT_THAT(play(game, 60), testing::StartsWith("die "));
    EXPECT_EQ(game.box().feet(), (Vec2{8, 32}));
}

TEST(Game, ClimbsALadderToItsTop) {
    Game game(Sketch()
                  .tile(2, "type='ladder'")
                  .layer("Ground", {"...", "#2#", ".2.", ".2.", "###"})
                  .player(24, 64)
                  .load());
    play(game, 10, {.up = true});
    EXPECT_TRUE(game.platformer()->state().climbing);
    play(game, 60, {.up = true});
    EXPECT_EQ(game.box().feet(), (Vec2{24, 16}));
    EXPECT_TRUE(game.grounded());
}

TEST(Game, SeenFromAboveWalksToTheEdge) {
    Game game(ledge_over_a_pit().load({.set = {"view=top"}}));
    EXPECT_EQ(play(game, 60, {.up = true, .jump = true}), "");
    EXPECT_EQ(game.box().y, 0);
    EXPECT_EQ(game.facing(), Direction::up);
}

TEST(MovingPlatforms, GoThereWaitAndComeBackWithTheirRider) {
    Game game(lift("<polyline points='0,0 30,0 30,-30'/>", "0.5").load());
    for (const Vec2 offset :
         {Vec2{30, 0}, Vec2{30, -30}, Vec2{30, -30}, Vec2{30, 0}, Vec2{}, Vec2{}, Vec2{30, 0}}) {
        play(game, 30);
        EXPECT_EQ(game.level().offset_of(*game.level().object(1)), offset);
        EXPECT_EQ(game.box().feet(), (Vec2{48, 64} + offset));
        EXPECT_TRUE(game.grounded());
    }
}

TEST(MovingPlatforms, GoRoundAPolygon) {
    Game game(lift("<polygon points='0,0 40,0 40,30'/>").load());
    play(game, 95);
    EXPECT_EQ(game.level().offset_of(*game.level().object(1)), (Vec2{20, 15}));
    play(game, 25 + 120 * 20);
    EXPECT_EQ(game.box().feet(), (Vec2{48, 64}));
}

TEST(MovingPlatforms, CrushTheirRiderAgainstACeiling) {
    Sketch map = lift("<polyline points='0,0 0,-40'/>");
    Game game(map.objects("Walls", object("width='320' height='32'")).load());
    EXPECT_THAT(play(game, 16), testing::Not(testing::HasSubstr("crush")));
    EXPECT_EQ(play(game, 1), "crush die ");
}

TEST(Game, ACopyIsASnapshot) {
    Game game(lift("<polyline points='0,0 100,-33'/>").load());
    play(game, 20);
    Game saved = game;
    const std::uint64_t then = state_hash(game);
    const std::string events = play(game, 200, {.right = true, .jump = true});
    EXPECT_EQ(state_hash(saved), then);
    EXPECT_NE(state_hash(game), then);
    EXPECT_EQ(play(saved, 200, {.right = true, .jump = true}), events);
    EXPECT_EQ(state_hash(saved), state_hash(game));
}

} // namespace
} // namespace ledge::test
