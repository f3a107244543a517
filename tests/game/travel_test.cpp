// Portals, exits to other maps, and walking into a neighbour.
#include "game/playing.hpp"

namespace ledge::test {
namespace {

class Travel : public testing::Test {
protected:
    Game start(const std::string& path, const std::vector<std::string>& set = {}) {
        Result<Level> level =
            load_level(path, {.load = {.files = &files, .read_images = false}, .set = set});
        if (!level) throw std::runtime_error(level.error().text());
        return Game(*std::move(level));
    }

    /// Map a is at the origin and is 192 by 80 px, as b is.
    Game world_with_b_at(int x, int y, const std::vector<std::string>& set = {}) {
        files.add("w.world", R"({"type": "world", "maps": [)"
                             R"({"fileName": "a.tmx", "x": 0, "y": 0, "width": 192, "height": 80},)"
                             R"({"fileName": "b.tmx", "width": 192, "height": 80, "x": )" +
                                 std::to_string(x) + R"(, "y": )" + std::to_string(y) + "}]}");
        return start("w.world", set);
    }

    MemoryFiles files;
};

TEST_F(Travel, APortalKeepsTheSpeedAndArrivingOnOneDoesNotSendYouBack) {
    Game game(corridor(thing("portal", 2, 3, {{"target", "far"}}, "near") +
                       thing("portal", 8, 3, {{"destination", "near"}}, "far"))
                  .load());
    ASSERT_GT(play_until(game, GameEvent::Type::portal, {.right = true}), 0);
    EXPECT_EQ(game.box().feet(), (Vec2{136, 64}));
    EXPECT_EQ(game.velocity().x, 120);
    EXPECT_EQ(play(game, 60), "");
    EXPECT_EQ(play(game, 15, {.right = true}), "");
    ASSERT_GT(play_until(game, GameEvent::Type::portal, {.left = true}), 0);
    EXPECT_EQ(game.box().feet(), (Vec2{40, 64}));
}

TEST_F(Travel, APortalToNowhereOrIntoAWallDoesNothing) {
    files.add("a.tmx",
              corridor(thing("portal", 2, 3) + thing("portal", 4, 3, {{"target", "rock"}}) +
                       thing("portal", 6, 3, {{"map", "gone.tmx"}}) +
                       object("name='rock' x='-100' y='30'", "<point/>"))
                  .tmx());
    Game game = start("a.tmx");
    EXPECT_EQ(play(game, 90, {.right = true}), "");
}

TEST_F(Travel, EachMapKeepsItsStateAndDeathReturnsToACheckpointInAnother) {
    files.add("maps/a.tmx",
              corridor(thing("checkpoint", 1, 3) + thing("coin", 3, 3) +
                       thing("portal", 5, 3, {{"map", "deep/b.tmx"}, {"target", "in"}}, "out"))
                  .tmx());
    files.add("maps/deep/b.tmx",
              corridor(thing("portal", 6, 3, {{"map", "../a.tmx"}, {"target", "out"}}, "in") +
                       thing("coin", 8, 3) + thing("spike", 10, 3))
                  .tmx());
    Game game = start("maps/a.tmx");
    EXPECT_THAT(game.level().linked_maps(),
                testing::ElementsAre(MapAddress{"maps/deep/b.tmx", ""}));
    const std::uint64_t in_a = game.progress_key();
    EXPECT_EQ(play(game, 40, {.right = true}), "checkpoint pickup portal ");
    EXPECT_EQ(game.level().address().file, "maps/deep/b.tmx");
    EXPECT_NE(game.progress_key(), in_a);
    Game saved = game;

    ASSERT_GT(play_until(game, GameEvent::Type::die, {.right = true}), 0);
    EXPECT_EQ(game.level().address().file, "maps/a.tmx");
    EXPECT_EQ(game.box().feet(), (Vec2{24, 64}));
    EXPECT_EQ(game.progress_key(), in_a);
    EXPECT_EQ(play(game, 60, {.right = true}), "portal die ");
    EXPECT_EQ(game.pickups(), 2);

    play_until(saved, GameEvent::Type::die, {.right = true});
    play(saved, 60, {.right = true});
    EXPECT_EQ(state_hash(saved), state_hash(game));
}

TEST_F(Travel, APortalWithOnlyAMapGoesToItsSpawnAndAnExitNamesTheNext) {
    files.add("a.tmx", corridor(thing("portal", 5, 3, {{"map", "b.tmx"}})).tmx());
    files.add("b.tmx", corridor(thing("exit", 2, 3, {{"map", "gone.tmx"}}) +
                                thing("exit", 5, 3, {{"map", "a.tmx"}}))
                           .tmx());
    Game game = start("a.tmx", {"spawn=40,64"});
    ASSERT_GT(play_until(game, GameEvent::Type::portal, {.right = true}), 0);
    EXPECT_EQ(game.box().feet(), (Vec2{8, 64}));
    ASSERT_GT(play_until(game, GameEvent::Type::exit, {.right = true}), 0);
    EXPECT_GT(game.box().right(), 80) << "the exit whose map is missing is inert";
    EXPECT_EQ(game.next_level()->address().file, "a.tmx");
    ASSERT_EQ(game.load_errors().size(), 1);
    EXPECT_EQ(game.load_errors()[0].file, "gone.tmx");
}

TEST_F(Travel, ALevelThatOutlivesItsFileReaderLeadsNowhere) {
    files.add("a.tmx", corridor(thing("portal", 5, 3, {{"map", "b.tmx"}})).tmx());
    files.add("b.tmx", corridor("").tmx());
    auto copy = std::make_unique<MemoryFiles>(files);
    const Result<Level> level = load_level("a.tmx", {.load = {.files = copy.get()}});
    EXPECT_TRUE(level->load_linked({"b.tmx"}));
    copy.reset();
    EXPECT_EQ(level->load_linked({"b.tmx"}).error().text(),
              "b.tmx: cannot be loaded, because the level's FileReader no longer exists");
}

TEST_F(Travel, WalkingOffAnEdgeEntersTheNeighbourWithoutABreakInStride) {
    files.add("a.tmx", corridor("").tmx());
    files.add("b.tmx", Sketch()
                           .layer("Ground", {"............", "............", "............",
                                             "############", "############"})
                           .tmx());
    Game game = world_with_b_at(192, 16);
    EXPECT_EQ(play(game, 120, {.right = true}), "cross ");
    EXPECT_EQ(game.level().address(), (MapAddress{"w.world", "b"}));
    EXPECT_EQ(game.box().feet(), (Vec2{8 + 234 - 192, 48}));
    EXPECT_EQ(play(game, 200, {.left = true}), "cross ");
    EXPECT_EQ(game.box(), (Box{0, 48, 12, 16})) << "with no neighbour, an edge is still a wall";
}

TEST_F(Travel, AProjectIsReadOnceForAllItsLevels) {
    struct Counting final : FileReader {
        [[nodiscard]] Result<std::string> read(const std::string& path,
                                               std::size_t max_bytes) const override {
            if (path == "w.world") ++reads;
            return files.read(path, max_bytes);
        }
        MemoryFiles files;
        mutable int reads = 0;
    } reader;
    std::string maps;
    for (int i = 0; i < 4; ++i) {
        const std::string name = std::to_string(i) + ".tmx";
        reader.files.add(name, corridor("").tmx());
        maps.append(i > 0 ? "," : "").append(R"({"width": 192, "height": 80, "y": 0, "x": )");
        maps.append(std::to_string(192 * i))
            .append(R"(, "fileName": ")")
            .append(name)
            .append("\"}");
    }
    reader.files.add("w.world", R"({"type": "world", "maps": [)" + maps + "]}");
    Game game(*load_level("w.world", {.load = {.files = &reader, .read_images = false}}));
    const int reads = reader.reads;
    EXPECT_EQ(play(game, 330, {.right = true}), "cross cross cross ");
    EXPECT_EQ(reader.reads, reads);
}

TEST_F(Travel, ANeighboursWallStopsTheCharacterAtTheBorder) {
    files.add("a.tmx", corridor("").tmx());
    files.add("b.tmx", Sketch()
                           .layer("Ground", {"............", "............", "............",
                                             "#...........", "############"})
                           .tmx());
    Game game = world_with_b_at(192, 0);
    EXPECT_EQ(play(game, 120, {.right = true}), "");
    EXPECT_EQ(game.box().right(), 192);
    EXPECT_EQ(play(game, 60, {.right = true, .jump = true}), "jump cross land ");
}

TEST_F(Travel, AHoleLeadsToTheMapBelowAndIsAPitWhereThereIsNone) {
    files.add("a.tmx", corridor("", {"............", "............", "............", "............",
                                     "##..####...#"})
                           .tmx());
    files.add("b.tmx", Sketch()
                           .layer("Ground", {"............", "............", "............",
                                             "............", "############"})
                           .tmx());
    Game game = world_with_b_at(128, 80);
    play(game, 20, {.right = true});
    EXPECT_EQ(play(game, 40), "die ");
    ASSERT_TRUE(game.teleport({150, 40}));
    EXPECT_EQ(play(game, 60), "cross land ");
    EXPECT_EQ(game.box().feet(), (Vec2{22, 64}));
}

TEST_F(Travel, SeenFromAboveOnlyTheSharedStretchOfAnEdgeIsOpen) {
    files.add("a.tmx", corridor("").tmx());
    files.add("b.tmx", corridor("", {"#...........", "............", "............", "............",
                                     "............"})
                           .tmx());
    Game game = world_with_b_at(96, -80, {"view=top"});
    EXPECT_EQ(play(game, 60, {.up = true}), "");
    play(game, 80, {.right = true});
    EXPECT_EQ(play(game, 20, {.up = true}), "cross ");
}

TEST_F(Travel, AnEdgeIsNoExitInTheSkyOfALowerNeighbour) {
    files.add("a.tmx", corridor("").tmx());
    files.add("b.tmx", corridor("").tmx());
    Game game = world_with_b_at(192, 70, {"edges.right=exit"});
    EXPECT_EQ(play(game, 300, {.right = true}), "cross land exit ");
}

TEST_F(Travel, AWorldsStaleSizesAreNotBelieved) {
    files.add("a.tmx", corridor("").tmx());
    files.add("b.tmx", corridor("").tmx());
    files.add("w.world",
              R"({"maps": [{"fileName": "a.tmx", "x": 0, "y": 0, "width": 32, "height": 16},
        {"fileName": "b.tmx", "x": 192, "y": 0, "width": 16, "height": 16}]})");
    Game game = start("w.world");
    EXPECT_EQ(game.level().neighbours()[0].box, (Box{192, 0, 192, 80}));
    EXPECT_GT(play_until(game, GameEvent::Type::cross, {.right = true}), 0);
}

TEST_F(Travel, AnInfiniteMapIsEnteredToTheLeftOfItsOrigin) {
    files.add("a.tmx", corridor("").tmx());
    std::string cells;
    for (int i = 0; i < 256; ++i) cells += i / 16 == 4 ? "1," : "0,";
    std::string infinite = Sketch(4, 4)
                               .raw("<layer name='Ground'><data encoding='csv'>"
                                    "<chunk x='-16' y='0' width='16' height='16'>" +
                                    cells + "</chunk></data></layer>")
                               .tmx();
    files.add("b.tmx", infinite.insert(5, "infinite='1' "));
    files.add("w.world", R"({"maps": [{"fileName": "a.tmx", "x": 0, "y": 0},
                                      {"fileName": "b.tmx", "x": 448, "y": 0}]})");
    Game game = start("w.world");
    EXPECT_EQ(game.level().neighbours()[0].extent, (Box{192, 0, 256, 256}));
    ASSERT_GT(play_until(game, GameEvent::Type::cross, {.right = true}), 0);
    EXPECT_NEAR(game.box().centre().x, -256, 2);
    EXPECT_EQ(play(game, 30, {.right = true}), "");
    EXPECT_GT(play_until(game, GameEvent::Type::cross, {.left = true}), 0);
}

TEST_F(Travel, AWorldIsReadOnceHoweverItsMapsAreLoaded) {
    struct Counting : FileReader {
        const FileReader* files = nullptr;
        mutable int worlds = 0;
        [[nodiscard]] Result<std::string> read(const std::string& path,
                                               std::size_t max_bytes) const override {
            worlds += path == "w.world" ? 1 : 0;
            return files->read(path, max_bytes);
        }
    } counting;
    counting.files = &files;
    files.add("a.tmx", corridor("").tmx());
    files.add("b.tmx", corridor("").tmx());
    world_with_b_at(192, 0);
    Game game(*load_level("w.world", {.load = {.files = &counting, .read_images = false}}));
    ASSERT_GT(play_until(game, GameEvent::Type::cross, {.right = true}), 0);
    EXPECT_TRUE(game.level().load_linked({"w.world", "a"}));
    EXPECT_EQ(counting.worlds, 1);
}

} // namespace
} // namespace ledge::test
