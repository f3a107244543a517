// Keys, switches, enemies, crates, water, crumbling ground and health; and adding a mechanic.
#include "game/playing.hpp"
#include "support/mechanic_scenes.hpp"

namespace ledge::test {
namespace {

using Type = GameEvent::Type;

Game game_of(const Rows& rows, std::vector<std::string> set = {}) {
    return Game(load_mechanics(rows, std::move(set)));
}

/// Of the first object with a role. Nothing if that is gone.
std::optional<Box> box_with(const Game& game, Role role) {
    const LevelObject& object =
        *std::ranges::find(game.level().objects(), role, &LevelObject::role);
    const std::optional<Vec2> offset = game.level().offset_of(object);
    return offset ? std::optional(object.box + *offset) : std::nullopt;
}

/// Its tile 1 is the ground, and tile 2 has this class and these properties.
Game game_of_tiles(const Rows& rows, const std::string& type, Values values = {},
                   const std::string& things = "") {
    return Game(corridor(things, rows)
                    .tile(2, "type='" + type + "'", properties(values))
                    .load({.settings = {.view = View::side, .version = 2}}));
}

TEST(Doors, OpenOnlyToTheKeyWithTheirId) {
    Game game = game_of({"######", "k.SKDE", "######"});
    EXPECT_EQ(play(game, 60, {.right = true}), "key ");
    EXPECT_EQ(game.box().right(), 64);
    EXPECT_EQ(play(game, 60, {.left = true}), "key ");
    EXPECT_THAT(game.looks().keys, testing::ElementsAre("a", "b"));
    EXPECT_EQ(play(game, 90, {.right = true}), "unlock exit ");
    EXPECT_EQ(game.pickups(), 0);
}

TEST(Doors, TheCellsOfOneOpenTogether) {
    Game game = game_of_tiles({"...2.2", "...2.2", "...2.2", "...2.2", "######"}, "door", {},
                              thing("key", 1, 3));
    ASSERT_GT(play_until(game, Type::unlock, {.right = true}), 0);
    EXPECT_THAT(seen(game.level()),
                testing::ElementsAre(".....#", ".....#", ".....#", ".....#", "######"));
}

TEST(Doors, OneThatIsNotLockedOpensAtATouch) {
    Game game(
        corridor(thing("door", 2, 3, {{"locked", "false"}})).load({.settings = {.version = 2}}));
    EXPECT_EQ(play(game, 60, {.right = true}), "unlock ");
}

TEST(Roles, ALineAmongTheEnemiesIsThePathOfOne) {
    const Level level = corridor("")
                            .objects("Enemies", thing("", 3, 0, {{"path", "way"}}) +
                                                    object("name='way' x='0' y='0'",
                                                           "<polyline points='0,0 90,0'/>"))
                            .load({.settings = {.version = 2}});
    EXPECT_EQ(level.moving_platforms().size(), 1U);
    EXPECT_EQ(level.objects().back().role, Role::none);
}

TEST(Roles, VersionOneKeepsItsOwnMeaningsForTheNewNames) {
    const Sketch sketch = with_mechanics({"Sk1Dcewf", "########"});
    const auto roles_in = [](const Level& level) {
        std::string names;
        for (const LevelObject& object : level.objects())
            names.append(name_of(object.role)).append(" ");
        return names;
    };
    const std::string old = "spawn none none none none none none none ";
    const std::string newest = "spawn key switch door crate enemy water crumble ";
    EXPECT_EQ(roles_in(sketch.load()), old);
    EXPECT_EQ(roles_in(sketch.load({.settings = {.version = 2}}, "version = 1")), old);
    EXPECT_EQ(roles_in(sketch.load({}, "version = 2")), newest);
    EXPECT_EQ(roles_in(sketch.load({}, "[[rule]]\nclass = 'door'\nrole = 'door'")),
              "spawn none none door none none none none ");
}

TEST(Roles, ADoorThatIsNamedAsAnExitIsOne) {
    const Level level = corridor(thing("door", 3, 3, {}, "exit"))
                            .objects("Portals", thing("door", 5, 3))
                            .load({.settings = {.version = 2}});
    EXPECT_EQ(level.objects()[1].role, Role::exit);
    EXPECT_EQ(level.objects()[2].role, Role::portal);
}

TEST(Switches, ATimedOneShutsItsDoorAgainButNeverOnTheCharacter) {
    Game game = game_of({"#####", "S6.D.", "#####"});
    ASSERT_GT(play_until(game, Type::switch_, {.right = true}), 0);
    EXPECT_FALSE(box_with(game, Role::door));
    ASSERT_TRUE(game.teleport({56, 32}));
    EXPECT_EQ(play_until(game, Type::switch_), 60);
    play(game, 30);
    EXPECT_FALSE(box_with(game, Role::door));
    play(game, 30, {.right = true});
    EXPECT_EQ(box_with(game, Role::door), (Box{48, 16, 16, 16}));
}

TEST(Switches, AToggleChangesOnceForEachVisit) {
    Game game = game_of({"#####", "4.S.h", "#####"});
    EXPECT_EQ(play(game, 60, {.left = true}), "switch ");
    EXPECT_FALSE(box_with(game, Role::hazard));
    play(game, 15, {.right = true});
    EXPECT_EQ(play(game, 60, {.left = true}), "switch ");
    EXPECT_GT(play_until(game, Type::die, {.right = true}), 0);
}

TEST(Switches, AWeightIsTheCharacterOrACrate) {
    Game game = game_of({"######", "3c.S.D", "######"});
    play(game, 60, {.left = true});
    play(game, 30, {.right = true});
    EXPECT_FALSE(box_with(game, Role::door));
    game = game_of({"######", "3..S.D", "######"});
    EXPECT_EQ(play(game, 60, {.left = true}), "switch ");
    EXPECT_EQ(play(game, 60, {.right = true}), "switch ");
    EXPECT_TRUE(box_with(game, Role::door));
}

TEST(Switches, ALiftWaitsForItsOwn) {
    Game game = game_of({"L...M.", "S..5..", "######"});
    play(game, 100);
    EXPECT_EQ(box_with(game, Role::moving_platform)->x, 0);
    ASSERT_GT(play_until(game, Type::switch_, {.right = true}), 0);
    play(game, 30);
    EXPECT_EQ(box_with(game, Role::moving_platform)->x, 24);
}

TEST(Enemies, PatrolBetweenAWallAndALedge) {
    Game game = game_of({"S#..e...", "######.."});
    double least = 100;
    double most = 0;
    for (int tick = 0; tick < 400; ++tick) {
        game.step({});
        least = std::min(least, box_with(game, Role::enemy)->x);
        most = std::max(most, box_with(game, Role::enemy)->right());
    }
    EXPECT_EQ(least, 32);
    EXPECT_NEAR(most, 96, 0.6);
}

TEST(Enemies, HurtFromTheSideAndAreStompedFromAboveUnlessTheySayNot) {
    Game side = game_of({"S..e", "####"});
    EXPECT_EQ(play(side, 70), "hurt die ");
    EXPECT_GT(box_with(side, Role::enemy)->x, 40) << "it has started afresh";
    Game above = game_of({"#S#", "#.#", "#e#", "###"});
    ASSERT_GT(play_until(above, Type::stomp), 0);
    EXPECT_LT(above.velocity().y, 0);
    EXPECT_FALSE(box_with(above, Role::enemy));
    Game spiked = game_of({"#S#", "#.#", "#u#", "###"});
    EXPECT_GT(play_until(spiked, Type::hurt), 0);
}

TEST(Enemies, AndHazardsFollowAPathFromVersionTwoOn) {
    const Sketch sketch = corridor(
        thing("enemy", 3, 0, {{"path", "way"}}) + thing("hazard", 3, 1, {{"path", "way"}}) +
        object("name='way' x='0' y='0'", "<polyline points='0,0 90,0'/>"));
    Game game(sketch.load({.settings = {.version = 2}}));
    Game old(sketch.load());
    play(game, 30);
    play(old, 30);
    EXPECT_EQ(box_with(game, Role::enemy), (Box{72, 0, 16, 16}));
    EXPECT_EQ(box_with(game, Role::hazard)->x, 72);
    EXPECT_EQ(box_with(old, Role::hazard)->x, 48);
}

TEST(Actors, ThatAreDrawnAsTilesBecomeObjectsWithThatPicture) {
    const Rows rows{"......", "....2.", "......", "......", "######"};
    for (const Role role : {Role::crate, Role::enemy}) {
        Game game = game_of_tiles(rows, std::string(name_of(role)), {{"speed", "0"}});
        EXPECT_EQ(box_with(game, role), (Box{64, 16, 16, 16}));
        EXPECT_EQ(game.level().objects().back().object->gid, 2U);
        EXPECT_EQ(game.level().map().layers[0].cells.at(4, 1), 0U);
        play(game, 60);
        EXPECT_EQ(box_with(game, role), (Box{64, 48, 16, 16}));
    }
}

TEST(Health, AllowsSeveralHitsWithASecondBetweenThem) {
    Game game = game_of({"##", "S^", "##"}, {"character.health=3"});
    ASSERT_GT(play_until(game, Type::hurt, {.right = true}), 0);
    EXPECT_EQ(game.health(), 2);
    EXPECT_EQ(play_until(game, Type::hurt, {.right = true}), 60);
    EXPECT_EQ(play_until(game, Type::die, {.right = true}), 60);
    EXPECT_EQ(game.health(), 3);
    Game pit = game_of({"S.", "#."}, {"character.health=3"});
    EXPECT_GT(play_until(pit, Type::die, {.right = true}), 0);
}

TEST(Crates, StackRideALiftAndComeBackFromAPit) {
    Game riding = game_of({"..c....", "..c....", "S.L...M", "#......"});
    play(riding, 60);
    EXPECT_EQ(box_with(riding, Role::crate), (Box{80, 0, 16, 16}));
    Game lost = game_of({"Sc.....", "###...."});
    play(lost, 22, {.right = true});
    ASSERT_GT(box_with(lost, Role::crate)->x, 47);
    lost.teleport({8, 16});
    play(lost, 60);
    EXPECT_EQ(box_with(lost, Role::crate), (Box{16, 0, 16, 16}));
}

TEST(Crates, ShoveAnEnemyAndCrushOneThatHasNoRoom) {
    for (const char* view : {"view=side", "view=top"}) {
        Game pushing = game_of({"########", "Sc.e...#", "########"}, {view});
        ASSERT_TRUE(box_with(pushing, Role::enemy));
        for (int tick = 0; tick < 200 && box_with(pushing, Role::enemy); ++tick) {
            EXPECT_GE(box_with(pushing, Role::enemy)->x,
                      box_with(pushing, Role::crate)->right() - 2);
            EXPECT_EQ(play(pushing, 1, {.right = true}), "");
        }
        EXPECT_FALSE(box_with(pushing, Role::enemy));
        EXPECT_GT(box_with(pushing, Role::crate)->right(), 96);
    }
    Game dropping = game_of({"..c.", "....", "S#e#", "####"});
    play(dropping, 60);
    EXPECT_FALSE(box_with(dropping, Role::enemy));
}

TEST(Water, IsSwumInFromTheSideAndWadedThroughFromAbove) {
    Game side = game_of({"S", "w", "w", "w", "#"});
    play(side, 40);
    EXPECT_TRUE(side.platformer()->state().swimming);
    Game above = game_of({"Swwwww"}, {"view=top"});
    play(above, 20, {.right = true});
    EXPECT_NEAR(above.velocity().x, 0.6 * 90, 0.3);
}

TEST(Crumbles, GiveWayAfterTheirDelayAndGrowBackAsTiles) {
    Game game = game_of_tiles({"..", "..", "..", "..", "2#", "..", "..", "##"}, "crumble",
                              {{"delay", "0.5"}, {"regrow", "1"}});
    EXPECT_EQ(play_until(game, Type::crumble), 31);
    EXPECT_EQ(game.level().map().layers[0].cells.at(0, 4), 0U);
    play(game, 59);
    EXPECT_EQ(seen(game.level())[4], ".#");
    play(game, 1);
    EXPECT_EQ(seen(game.level())[4], "##");
    EXPECT_EQ(game.level().map().layers[0].cells.at(0, 4), 2U);
}

TEST(Exits, CanWaitForEveryPickupOrLieAtAnyEdge) {
    Game game = game_of({"#####", "o.SoN", "#####"});
    EXPECT_EQ(play(game, 60, {.right = true}), "pickup ");
    EXPECT_EQ(play(game, 60, {.left = true}), "pickup ");
    EXPECT_EQ(play(game, 60, {.right = true}), "exit ");
    const std::array<std::pair<std::string, GameInput>, 4> sides{{{"left", {.left = true}},
                                                                  {"right", {.right = true}},
                                                                  {"top", {.up = true}},
                                                                  {"bottom", {.down = true}}}};
    for (const auto& [side, input] : sides) {
        Game edged = game_of({"...", ".S.", "..."}, {"view=top", "edges." + side + "=exit"});
        EXPECT_EQ(play(edged, 30, input), "exit ") << side;
    }
}

struct StepCounter {
    static constexpr std::string_view name = "steps";
    int steps = 0;

    void after_move(GameContext& /*play*/) { ++steps; }
    void draw(const Game& game, GameLooks& looks) const {
        looks.quads.assign(static_cast<std::size_t>(steps), box_quad(game.box(), white_color));
    }
};

TEST(AddedMechanics, AreCopiedHashedSavedAndDrawn) {
    const Level level = corridor("").load();
    Game game(level);
    EXPECT_EQ(game.find<StepCounter>(), nullptr);
    ASSERT_TRUE(game.add(StepCounter{10}));
    EXPECT_FALSE(game.add(StepCounter{}));
    Game start = game;
    play(game, 3);
    EXPECT_EQ(game.find<StepCounter>()->steps, 13);
    EXPECT_EQ(start.find<StepCounter>()->steps, 10);
    EXPECT_EQ(game.looks().quads.size(), 13U);

    Game other(level);
    EXPECT_EQ(load_state(save_state(game), other)->message,
              "the save has the mechanic \"steps\", and this game does not");
    other.add(StepCounter{11});
    play(other, 3);
    EXPECT_NE(hash_state(other), hash_state(game));
    EXPECT_EQ(load_state(save_state(game), other), std::nullopt);
    EXPECT_EQ(hash_state(other), hash_state(game));
    other = Game(level);
    play(other, 1);
    EXPECT_FALSE(other.add(StepCounter{}));
}

} // namespace
} // namespace ledge::test
