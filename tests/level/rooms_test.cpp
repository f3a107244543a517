// Rooms joined into one space, with no Game; and saving a level.
#include "support/drawn_level.hpp"

#include <ledge/level/rooms.hpp>

#include <gmock/gmock.h>

namespace ledge::test {
namespace {

/// Rooms of 128 by 64 px, side by side, each in a folder of its own.
class RowOfRooms : public testing::Test {
protected:
    Rooms join(const std::vector<Rows>& drawn, int reach = 1) {
        std::string maps;
        for (std::size_t i = 0; i < drawn.size(); ++i) {
            const std::string name = std::to_string(i) + "/room" + std::to_string(i) + ".tmx";
            files.add(name, drawn_level(drawn[i]).tmx());
            maps.append(i > 0 ? "," : "")
                .append(R"({"y": 0, "x": )")
                .append(std::to_string(128 * i));
            maps.append(R"(, "fileName": ")").append(name).append("\"}");
        }
        files.add("w.world", R"({"maps": [)" + maps + "]}");
        return Rooms(*load_level("w.world", {.load = {.files = &files, .read_images = false},
                                             .set = {"view=side"}}),
                     reach);
    }

    static Rows room(const std::string& things) {
        return {"........", "........", things, "########"};
    }

    MemoryFiles files;
};

TEST_F(RowOfRooms, RaysAndBodiesCrossASeam) {
    Rooms rooms = join({room("S......."), room("...#.^..")});
    Level& level = rooms.level;
    const RayHit hit = level.world.ray({8, 40}, {400, 0});
    EXPECT_EQ(hit.point, (Vec2{176, 40}));
    EXPECT_EQ(level.rooms()[level.origin(hit.contact.part).room].address.level, "room1");
    EXPECT_EQ(hit.contact.part.cell(), (Cell{3, 2}));
    EXPECT_EQ(level.world.walk({100, 40, 8, 8}, {60, 1}).box, (Box{160, 40, 8, 8}));
    EXPECT_TRUE(level.world.overlap({210, 40, 4, 4}, {layer_of(Role::hazard)}));
    EXPECT_EQ(level.world.move({100, -50, 8, 8}, {300, 0}).box.right(), 256)
        << "one sky, walled at its end";

    ASSERT_TRUE(level.remove(hit.contact.part));
    EXPECT_EQ(level.map_of(1).layers[0].cells.at(3, 2), 0U);
    ASSERT_TRUE(level.restore(hit.contact.part));
    EXPECT_FALSE(level.restore(hit.contact.part));
    EXPECT_EQ(level.world.ray({8, 40}, {400, 0}).point, hit.point);
}

TEST_F(RowOfRooms, TheirLiftsPlayWithoutAGame) {
    Rooms rooms = join({room("S......."), {"L.....M.", "........", "........", "########"}});
    Level& level = rooms.level;
    const BodyId rider = level.world.add_body({.box = {130, -8, 8, 8}});
    for (int tick = 1; tick <= 60; ++tick) level.move_platforms(tick);
    EXPECT_EQ(level.world.bounds(rider)->x, 178);
    EXPECT_EQ(level.offset_of(*level.rooms()[1].moving_platforms[0].object), (Vec2{48, 0}));
}

TEST_F(RowOfRooms, WhatIsLeftBehindSleepsAndIsThereOnComingBack) {
    Rooms rooms = join({room("S.o....."), room("........"), room("........"), room("........")});
    struct Mine {
        Platformer hero;
        Platformer idler;
        ShapeId sign;
        Part floor;
        Box place;
    };
    World& world = rooms.level.world;
    Mine mine{{world, rooms.level.spawn},
              {world, {60, 48}},
              world.add_shape(*Shape::rectangle({20, 0, 4, 4})),
              *world.part_at({8, 56}),
              {1, 2, 3, 4}};
    rooms.level.remove(rooms.level.objects()[1].shapes[0]);
    rooms.level.set_tile(rooms.level.map().layers[0], {4, 0}, 1);
    const auto run = [&](double way) {
        Vec2 shifted;
        for (int tick = 0; tick < 300; ++tick) {
            mine.hero.step(world, {.move = way});
            mine.idler.step(world, {});
            shifted = shifted + rooms.follow(mine.hero.box().centre(), mine).value_or(Vec2{});
        }
        return shifted;
    };
    EXPECT_EQ(run(1), (Vec2{-384, 0}));
    EXPECT_EQ(rooms.level.rooms().size(), 2U);
    EXPECT_EQ(mine.hero.box(), (Box{116, 32, 12, 16}));
    EXPECT_EQ(mine.place.x, -383);
    EXPECT_FALSE(world.bounds(mine.idler.body()) || world.bounds(mine.sign) ||
                 world.bounds(mine.floor));

    const std::string bytes = save_state(rooms, mine);
    const std::uint64_t hash = hash_state(rooms, mine);
    run(-1);
    ASSERT_EQ(load_state(bytes, rooms, mine), std::nullopt);
    EXPECT_EQ(hash_state(rooms, mine), hash);

    EXPECT_EQ(run(-1), (Vec2{384, 0}));
    EXPECT_EQ(mine.idler.box(), (Box{54, 32, 12, 16}));
    EXPECT_EQ(world.bounds(mine.idler.body()), mine.idler.box());
    EXPECT_EQ(world.bounds(mine.sign), (Box{20, 0, 4, 4}));
    EXPECT_EQ(world.bounds(mine.floor), (Box{0, 48, 16, 16}));
    EXPECT_THAT(seen(rooms.level),
                testing::ElementsAre("....#...", "........", "........", "########"));
}

TEST_F(RowOfRooms, ARoomStaysAwakeForALiftThatGoesFar) {
    Rooms rooms = join({room("S......."), room("........"), room("........"), room("........")}, 9);
    EXPECT_EQ(rooms.level.rooms().size(), 4U);

    std::string tmx = drawn_level({"L......M", "........", "S.......", "########"}).tmx();
    files.add("0/room0.tmx", tmx.replace(tmx.find("112,0"), 5, "420,0"));
    rooms = Rooms(*load_level("w.world", {.load = {.files = &files, .read_images = false}}));
    ASSERT_TRUE(rooms.go_to({"w.world", "room3"}));
    rooms.level.place_platforms(525);
    EXPECT_TRUE(rooms.level.world.overlap({40, 2, 2, 2}, {layer_of(Role::moving_platform)}));
}

TEST_F(RowOfRooms, EachHasItsOwnSettingsButTheSameCharacter) {
    files.add("ledge.toml", "character.run_speed = 77");
    files.add("0/ledge.toml", "[[rule]]\nlayer = 'Things'\nrole = 'none'");
    files.add("1/ledge.toml",
              "character.run_speed = 5\n[[rule]]\nclass = 'pickup'\nrole = 'spring'");
    const Rooms rooms = join({room("o......."), room("o......."), room("o.......")}, 2);
    const auto role_in = [&](std::size_t room) {
        return rooms.level.rooms()[room].objects[0].role;
    };
    EXPECT_EQ(role_in(0), Role::none);
    EXPECT_EQ(role_in(1), Role::spring);
    EXPECT_EQ(role_in(2), Role::pickup);
    EXPECT_EQ(rooms.load({"w.world", "room1"})->platformer().run_speed, 77);
}

TEST(SavedLevel, HasItsTilesAndIsRefusedByAMapThatHasChanged) {
    const Rows rows{"S.o.", "####"};
    Level level = load_drawn(drawn_level(rows));
    level.set_tile(level.map().layers[0], {1, 0}, 3);
    level.remove(level.objects()[1].shapes[0]);
    Level loaded = load_drawn(drawn_level(rows));
    loaded.set_tile(loaded.map().layers[0], {3, 0}, 4);
    ASSERT_EQ(load_state(save_state(level), loaded), std::nullopt);
    EXPECT_THAT(seen(loaded), testing::ElementsAre(".H..", "####"));
    EXPECT_EQ(loaded.map().layers[0].cells, level.map().layers[0].cells);
    for (Level* both : {&level, &loaded}) both->set_tile(both->map().layers[0], {3, 0}, 4);
    EXPECT_EQ(hash_state(loaded), hash_state(level));

    Level edited = load_drawn(drawn_level({"S..o", "####"}));
    EXPECT_EQ(load_state(save_state(level), edited)->message,
              "the map \"a\" has changed since this was saved, or the save is of another map");
    EXPECT_THAT(seen(edited), testing::ElementsAre("...o", "####"));
}

} // namespace
} // namespace ledge::test
