// The conventions that detectors know, and the settings that state or overrule what they find.
#include "level/reading/inspect.hpp"
#include "level/settings/stating.hpp"
#include "support/sketch.hpp"
#include "support/spiky_tiles.hpp"

#include <ledge/collision/state.hpp>

#include <gmock/gmock.h>

namespace ledge::test {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::IsEmpty;

std::vector<std::string> codes_of(const Level& level) {
    std::vector<std::string> codes;
    for (const Diagnostic& warning : level.report().warnings) codes.push_back(warning.code);
    return codes;
}

/// Each map is also held to what `ledge init` promises.
Level read_newest(const Sketch& map, const std::string& toml = "") {
    Level level = map.load({.settings = {.version = settings_version}}, toml);
    const std::string stated = detail::stated_settings(std::span(&level, 1), 1);
    const Level again = map.load({}, stated);
    EXPECT_EQ(hash_state(again, again.spawn, again.view(), again.platformer()),
              hash_state(level, level.spawn, level.view(), level.platformer()))
        << stated;
    EXPECT_THAT(warnings_of(again), testing::Not(HasSubstr("guessed"))) << stated;
    return level;
}

/// A floor ten tiles long, with the spawn at its left, and these objects.
Sketch floor_with(const std::string& objects, const std::string& layer = "Things") {
    Sketch map;
    map.layer("Ground", {"..........", "..........", "..........", "##########"}).player(8, 48);
    return objects.empty() ? map : map.objects(layer, objects);
}

std::string box_at(int x, const std::string& attributes, const std::string& inside = "") {
    return object("x='" + std::to_string(x) + "' y='32' width='16' height='16' " + attributes,
                  inside);
}

Role role_at(const Level& level, Vec2 point) {
    const std::vector<Part> parts = level.world.parts_in({point.x, point.y, 1, 1}, {all_layers});
    return parts.empty() ? Role::none
                         : main_role(level.world.surface(parts[0]).value_or(Surface{}));
}

TEST(Words, WithinANameGiveARoleFromVersionTwoOn) {
    for (const auto& [name, role] :
         std::initializer_list<std::pair<std::string, Role>>{{"OneWayTopPlatform", Role::one_way},
                                                             {"passthrough", Role::one_way},
                                                             {"BasicLadder", Role::ladder},
                                                             {"KillingZone", Role::hazard},
                                                             {"NEXT_LEVEL", Role::exit},
                                                             {"levelEnd", Role::exit},
                                                             {"enemyspawns", Role::enemy},
                                                             {"Save_Point", Role::checkpoint},
                                                             {"GoldenCoin", Role::pickup},
                                                             {"MAP_COLLISION_2", Role::solid},
                                                             {"noncollide1", Role::none},
                                                             {"walls_background", Role::none},
                                                             {"exitSign", Role::none},
                                                             {"enemyBoundaries", Role::none},
                                                             {"Friend", Role::none}}) {
        const Sketch by_class = floor_with(box_at(64, "type='" + name + "'"));
        EXPECT_EQ(role_at(read_newest(by_class), {72, 40}), role) << name;
        EXPECT_EQ(role_at(by_class.load(), {72, 40}), Role::none) << name;
        EXPECT_EQ(role_at(read_newest(floor_with(box_at(64, ""), name)), {72, 40}), role) << name;
    }
}

TEST(Words, TakeAMarkerOutOfTheCollisionLayer) {
    const Level level =
        read_newest(floor_with(box_at(32, "") + box_at(64, "name='end'"), "Collisions"));
    EXPECT_EQ(role_at(level, {40, 40}), Role::solid);
    EXPECT_EQ(role_at(level, {72, 40}), Role::exit);
    EXPECT_FALSE(is_at(level, {72, 40}));
    EXPECT_THAT(codes_of(level), Contains("guess_exit"));
}

TEST(Words, InAClassCountForMoreThanAName) {
    Sketch map;
    map.layer("Ground", {"......", "......", "......", "######"});
    map.objects("Things", box_at(64, "type='npc' name='mario'") + box_at(16, "name='spawn'"));
    EXPECT_EQ(read_newest(map).spawn, (Vec2{24, 48}));
}

TEST(Words, InAPropertysValueRefineOrDenyASolidTile) {
    Sketch map;
    map.tile(2, "", property("collider", "Semi")).tile(3, "", property("collider", "None"));
    EXPECT_EQ(seen(read_newest(map.layer("colliders", {"...", "123"})))[1], "#-.");
}

TEST(Layers, ThatShapesTraceArePicturesAndASecondGroundIsSolid) {
    Sketch traced;
    traced.layer("Ground", {"....", "...#", "####"})
        .objects("Ground", object("x='0' y='32' width='64' height='16'"));
    EXPECT_EQ(seen(read_newest(traced)), (Rows{"....", "....", "####"}));
    Sketch roofed;
    roofed.layer("ground", {"....", "....", "####"}).layer("ceiling", {"##..", "....", "...."});
    EXPECT_EQ(seen(read_newest(roofed)), (Rows{"##..", "....", "####"}));
}

TEST(Layers, ABackgroundIsNotSolidForItsTilesMarks) {
    Sketch map;
    map.tile(1, "", property("blocked", "true"))
        .layer("Background", {"##", "##"})
        .layer("Walls", {"..", "##"});
    EXPECT_EQ(seen(read_newest(map)), (Rows{"..", "##"}));
}

TEST(Layers, OneRuleFlipsNoGuessElsewhere) {
    Sketch map;
    map.layer("ground", {"#...", "....", "####"})
        .objects("collisions", object("x='0' y='32' width='64' height='16'"));
    EXPECT_EQ(seen(read_newest(map, "[[rule]]\nlayer = 'collisions'\nrole = 'one_way'\n")),
              (Rows{"....", "....", "----"}));
}

TEST(Doubts, NameTheRunnerUpAndTheFlagThatChoosesIt) {
    Sketch map;
    map.layer("A", {"....", "....", "####"}).layer("B", {"....", "#...", "...."});
    EXPECT_THAT(warnings_of(read_newest(map)),
                HasSubstr(R"(perhaps layer "B" is solid: pass --solid "B")"));
    const Sketch sawn = floor_with(box_at(64, "type='Saw'"));
    const std::string rule = R"(rule={layer = "Things", class = "Saw", role = "none"})";
    EXPECT_THAT(warnings_of(read_newest(sawn)), HasSubstr("--set '" + rule + "'"));
    const Level undone = sawn.load({.set = {"version=2", rule}});
    EXPECT_EQ(role_at(undone, {72, 40}), Role::none);
    EXPECT_THAT(codes_of(undone), IsEmpty());
}

TEST(Doubts, ListAllThatHasNoRole) {
    Sketch map = floor_with(box_at(32, "type='Vault'") + box_at(48, "", property("loot", "3")) +
                            box_at(64, ""));
    map.layer("Clouds behind", {"#.........", "..........", "..........", ".........."});
    const Level level = read_newest(map);
    std::vector<std::string> listed;
    for (const LevelReport::Use& use : level.report().unused) listed.push_back(use.source);
    EXPECT_THAT(listed, testing::ElementsAre(R"(class "Vault" in layer "Things")",
                                             R"(property "loot" in layer "Things")",
                                             R"(layer "Things")", R"(layer "Clouds behind")"));
    EXPECT_THAT(codes_of(level), testing::ElementsAre("no_role"));
    EXPECT_THAT(warnings_of(level), testing::Not(HasSubstr("Clouds")));
}

TEST(Doubts, AboutWhatHasNoRoleAreRaisedOnlyIfItMayMatter) {
    const auto is_warned_of = [](const std::string& objects) {
        const Level level = read_newest(floor_with(objects));
        EXPECT_THAT(level.report().unused, testing::Not(IsEmpty())) << objects;
        return std::ranges::count(codes_of(level), "no_role") > 0;
    };
    const std::string exit = box_at(128, "id='9' type='exit'");
    const std::string chest = box_at(32, "type='Chest'");
    const std::string plant = box_at(32, "type='Plant' gid='2'");
    EXPECT_FALSE(is_warned_of(exit + chest));
    EXPECT_TRUE(is_warned_of(chest)) << "it may be the exit";
    EXPECT_FALSE(is_warned_of(plant + plant));
    EXPECT_TRUE(is_warned_of(exit + box_at(32, "type='Drone'") + box_at(64, "type='Drone'")));
    EXPECT_TRUE(is_warned_of(exit + box_at(32, "name='block' gid='2'")));
    EXPECT_TRUE(is_warned_of(
        exit + box_at(32, "type='Terminal'",
                      "<properties><property name='of' type='object' value='9'/></properties>")));
}

TEST(Exits, AreGuessedOnlyWhereNoneIsMarked) {
    for (const std::string& way :
         {box_at(128, "type='Door'"), box_at(128, "type='portal'"), box_at(128, "type='Stairs'"),
          box_at(128, "type='Trigger'", property("nextLevel", "two"))}) {
        EXPECT_EQ(role_at(read_newest(floor_with(way)), {136, 40}), Role::exit) << way;
        EXPECT_NE(role_at(read_newest(floor_with(way + box_at(64, "type='exit'"))), {136, 40}),
                  Role::exit)
            << way;
        EXPECT_NE(role_at(read_newest(floor_with(way), "edges.right = 'exit'\n"), {136, 40}),
                  Role::exit)
            << way;
    }
    const Level two =
        read_newest(floor_with(box_at(32, "type='door'") + box_at(128, "type='door'")));
    EXPECT_EQ(role_at(two, {40, 40}), Role::door);
    EXPECT_EQ(role_at(two, {136, 40}), Role::exit);
}

TEST(Spikes, AreToldByTheirPictureFromGrassRampsSlabsAndPosts) {
    const Rows rows{"..........", ".2.3.4.5.6", "##########"};
    const Sketch map = Sketch().picture(spiky_tiles()).layer("Rocks", rows).player(8, 32);
    const Level level = read_newest(map);
    EXPECT_EQ(seen(level)[1], ".^.#.#.#.#");
    EXPECT_THAT(codes_of(level), Contains("guess_hazard"));
    EXPECT_EQ(seen(map.load())[1], ".#.#.#.#.#") << "version 1 has no such guess";
}

TEST(Spikes, AreNotSoughtWhereTheMapSaysEnoughOrTheyAreMostOfTheGround) {
    const Rows rows{"......", ".2..3.", "######"};
    const auto drawn = [] { return Sketch().picture(spiky_tiles()); };
    EXPECT_EQ(seen(read_newest(drawn().layer("Rocks", rows)))[1], ".^..#.");
    EXPECT_EQ(seen(read_newest(drawn().layer("Ground", rows)))[1], ".#..#.");
    EXPECT_EQ(seen(read_newest(drawn().tile(3, "type='lava'").layer("Rocks", rows)))[1], ".#..^.");
    EXPECT_EQ(seen(read_newest(drawn().layer("Rocks", {"......", "222222", "######"})))[1],
              "######");
}

TEST(Lifts, HaveTheirPathsInManyForms) {
    const auto lift = [](const std::string& inside) {
        return box_at(32, "type='StoneLift' name='a'", inside);
    };
    const std::string reference =
        "<properties><property name='goal' type='object' value='77'/></properties>";
    for (const std::string& objects :
         {lift(property("TilePath", "2,0;2,0")), lift(property("endX", "96")),
          lift(property("distance", "4")),
          lift(reference) + object("id='77' x='104' y='40'", "<point/>"),
          lift("") + box_at(96, "name='a_end' type='path'"),
          lift("") + object("x='40' y='40'", "<polyline points='0,0 64,0'/>")}) {
        const Level level = read_newest(floor_with(objects));
        ASSERT_EQ(level.moving_platforms().size(), 1U) << objects;
        EXPECT_EQ(level.moving_platforms()[0].path.back(), (Vec2{64, 0})) << objects;
    }
    EXPECT_EQ(role_at(read_newest(floor_with(lift(""))), {40, 40}), Role::solid);
}

TEST(Doors, AreLinkedToTheSwitchThatSharesTheirNumber) {
    const Level level = read_newest(floor_with(
        box_at(32, "type='Button'", property("button_id", "2")) +
        box_at(64, "type='Door'", property("door_id", "2")) + box_at(128, "type='exit'")));
    const auto text_at = [&](double x, std::string_view name) {
        const Property* found =
            level.origin(level.world.part_at({x, 40}, {all_layers}).value_or(Part()))
                .property(name);
        return found ? found->text : "none for " + std::string(name);
    };
    EXPECT_EQ(text_at(40, "target"), text_at(72, "id"));
}

TEST(Views, AMazeThatCannotBeJumpedThroughIsSeenFromAbove) {
    Rows rows(20, "#....#....#....#...#");
    rows.front() = rows.back() = std::string(20, '#');
    rows[2] = rows[17] = "#..................#";
    Sketch maze;
    maze.layer("Walls", rows).player(40, 160);
    const Level level = read_newest(maze);
    EXPECT_EQ(level.view(), View::top);
    EXPECT_THAT(codes_of(level), Contains("guess_view"));
    EXPECT_EQ(maze.load().view(), View::side);
    EXPECT_EQ(maze.load({.set = {"version=2", "spawn=40,304"}}).view(), View::top);
    EXPECT_THAT(codes_of(read_newest(floor_with(""))), IsEmpty());
}

TEST(Views, WhatIsWalkedUpToDoesNotHangInTheAirFromTheSide) {
    const auto view_with = [](const std::string& type, int last_row) {
        Rows rows(12, "....................");
        rows[2] = "..........######....";
        rows[3] = "...............#....";
        rows[9] = "....#######.........";
        rows[10] = "....#...............";
        std::string things;
        for (const Cell cell : {Cell{2, 2}, Cell{6, 1}, Cell{17, 7}, Cell{9, last_row}})
            things += object("type='" + type + "' width='16' height='16' x='" +
                             std::to_string(16 * cell.column) + "' y='" +
                             std::to_string(16 * cell.row) + "'");
        return read_newest(Sketch().layer("Walls", rows).player(88, 80).objects("Things", things))
            .view();
    };
    EXPECT_EQ(view_with("lever", 5), View::top);
    EXPECT_EQ(view_with("lever", 8), View::side) << "one stands on the ground";
    EXPECT_EQ(view_with("coin", 5), View::side);
}

TEST(Spawns, InTheMapsPropertiesAreReadTheWayUpThatFits) {
    Sketch map;
    map.raw("<properties><property name='startX' value='2'/><property name='startY' "
            "value='1'/></properties>");
    map.layer("Ground", {".....", ".....", ".....", ".....", "#####"});
    EXPECT_EQ(read_newest(map).spawn, (Vec2{40, 64}));
}

TEST(Rules, SayWhatAGameSaysInCode) {
    Sketch map = floor_with(box_at(32, "id='50'"));
    map.layer("Ramps", {"..........", "..........", "......2...", ".........."});
    const Level level = read_newest(map, R"(rule = [
        {role = "exit", box = [128, 16, 16, 32]},
        {role = "hazard", box = [0, 0, 16, 16], maps = ["another"]},
        {role = "moving_platform", object = 50, properties = {path = [[0, 0], [0, -32]], speed = 8}},
        {role = "slope", layer = "Ramps", tiles = 1, slope = [0, 0.5]}])");
    EXPECT_EQ(role_at(level, {136, 20}), Role::exit);
    EXPECT_EQ(role_at(level, {8, 8}), Role::none);
    ASSERT_EQ(level.moving_platforms().size(), 1U);
    EXPECT_EQ(level.moving_platforms()[0].offset_at(60, 60), (Vec2{0, -8}));
    EXPECT_EQ(level.world.sweep({103, 0, 1, 1}, {0, 48}).box.bottom(), 44);
}

TEST(Rules, ThatCannotBeMeantAreRefused) {
    for (const auto& [rule, cause] : std::initializer_list<std::pair<std::string, std::string>>{
             {"{role='exit', box=[1,2,3]}", "two numbers"},
             {"{role='exit', box=[1,2], layer='a'}", "nothing else"},
             {"{role='none', layer='a', shapes=true}", "the role \"solid\""},
             {"{role='slope', tiles=1, slope=[-1,1]}", "two heights"},
             {"{role='key', name='a', properties=3}", "a table"},
             {"{role='key', maps=['a']}", "matches nothing"},
             {"a", "is written as"}}) {
        const Result<Settings> settings = with_setting("rule=" + rule);
        ASSERT_FALSE(settings) << rule;
        EXPECT_THAT(settings.error().message, HasSubstr(cause));
    }
}

TEST(Rules, ThatMissTheirMapOrNameANumberThatItLacksAreWarnedOf) {
    const auto warnings_with = [](const std::string& toml) {
        return warnings_of(floor_with(box_at(32, "id='50'")).load({}, toml));
    };
    EXPECT_THAT(warnings_with("settled = ['a.tmx']"), HasSubstr(R"(this map's name is "a")"));
    EXPECT_THAT(warnings_with("rule = [{maps = ['A'], object = 50, role = 'exit'}]"),
                HasSubstr(R"(maps has "A")"));
    EXPECT_THAT(warnings_with("rule = [{maps = ['a'], object = 77, role = 'exit'}]"),
                HasSubstr("the object 77, which this map lacks"));
    EXPECT_THAT(warnings_with("rule = [{maps = ['a'], layer_index = 3, role = 'exit'}]"),
                HasSubstr("the layer_index 3, which this map lacks"));
    EXPECT_EQ(warnings_with("rule = [{maps = ['a'], object = 50, role = 'exit'}, {object = 77, "
                            "role = 'exit'}, {maps = ['b'], object = 52, role = 'exit'}]"),
              "");
}

TEST(Inspecting, SaysWhyAThingHasItsRole) {
    const Level level = read_newest(floor_with(box_at(64, "type='Saw'")));
    const std::vector<detail::Inspected> saw = detail::inspect(level, {72, 40});
    ASSERT_EQ(saw.size(), 2U);
    EXPECT_EQ(saw[0].role, Role::hazard);
    EXPECT_THAT(saw[0].why, HasSubstr("its words suggest it"));
    EXPECT_EQ(detail::inspect(level, {72, 56}).at(0).why, "by layer \"Ground\"");
    EXPECT_THAT(detail::inspect(level, {150, 8}), IsEmpty());
}

} // namespace
} // namespace ledge::test
