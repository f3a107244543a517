// What a caller may keep hold of, and what is left of an object that has been moved from.
#include "game/playing.hpp"

#include <ledge/game/replay.hpp>
#include <ledge/image/image.hpp>

namespace ledge::test {
namespace {

/// Moves its contents away, as a caller would by mistake.
template <class T>
T& moved_from(T& object) {
    [[maybe_unused]] const T taken = static_cast<T&&>(object);
    return object;
}

TEST(Holding, AMapOutlastsChangesAndCopies) {
    Level level = corridor("").load();
    ASSERT_TRUE(level.set_tile(level.map().layers[0], {0, 0}, 1));
    const Map& held = level.map();
    const MapLayer& layer = held.layers[0];
    {
        const Level copy = level;
        ASSERT_TRUE(level.set_tile(layer, {1, 0}, 2));
        EXPECT_EQ(copy.map().layers[0].cells.at(1, 0), 0U);
    }
    EXPECT_EQ(layer.name, "Ground");
    ASSERT_TRUE(level.set_tile(layer, {0, 0}, 0));
    EXPECT_EQ(level.map().layers[0].cells.at(0, 0), 0U);
    EXPECT_EQ(level.map().layers[0].cells.at(1, 0), 2U);
    EXPECT_EQ(held.columns, 12);
}

TEST(Holding, AMapThatIsUsedAgainForgetsItsOldChanges) {
    const Level first = Sketch().layer("Ground", {"#."}).layer("Deco", {".."}).load();
    for (const std::size_t changed : {0U, 1U, 0U}) {
        Level level = first;
        ASSERT_TRUE(level.set_tile(level.map().layers[changed], {1, 0}, 2));
        EXPECT_EQ(level.map().layers[changed].cells.at(1, 0), 2U);
        EXPECT_EQ(level.map().layers[1 - changed].cells.at(1, 0), 0U);
    }
}

TEST(Holding, AWorldThatWasMovedFromIsEmptyAndItsOwn) {
    World one = corridor("").load().world;
    World other = one;
    const Box ground{0, 64, 16, 16};
    EXPECT_FALSE(moved_from(one).overlap(ground));
    EXPECT_EQ(std::as_const(one).grid(), nullptr);
    EXPECT_FALSE(World(one).ray({8, 0}, {0, 100}).hit);
    one.add_shape(*Shape::rectangle(ground));
    EXPECT_TRUE(one.overlap(ground));
    EXPECT_FALSE(moved_from(other).overlap(ground));
}

TEST(Holding, AHandleFromAnotherWorldNamesWhatHasItsNumberOrNothing) {
    World one;
    World other;
    const BodyId first = one.add_body({.box = {0, 0, 8, 8}});
    const BodyId second = one.add_body({.box = {16, 0, 8, 8}});
    other.add_body({.box = {32, 0, 8, 8}});
    EXPECT_EQ(other.bounds(first), (Box{32, 0, 8, 8}));
    EXPECT_FALSE(other.bounds(second));
    EXPECT_FALSE(other.remove_body(second));
}

TEST(Holding, ALevelThatWasMovedFromKeepsItsMap) {
    Level level = corridor("").load();
    EXPECT_EQ(moved_from(level).map().columns, 12);
    EXPECT_FALSE(level.set_tile(level.map().layers[0], {0, 0}, 1));
    EXPECT_FALSE(level.set_tile(level.map().layers[0], {0, 0}, 5));
    EXPECT_EQ(Game(level).tick(), 0);
}

TEST(Holding, AGameThatWasMovedFromIsFinished) {
    Game game(corridor(thing("chaser", 3, 3) + thing("bomb", 1, 3)).load());
    play(game, 20, {.right = true});
    const Game saved = game;
    EXPECT_TRUE(moved_from(game).finished());
    EXPECT_EQ(play(game, 5, {.right = true}), "");
    EXPECT_FALSE(game.teleport({40, 40}));
    EXPECT_EQ(game.next_level(), nullptr);
    EXPECT_EQ(game.level().map().columns, 12);
    EXPECT_TRUE(game.chasers().empty() && game.load_errors().empty());
    EXPECT_NE(state_hash(game), state_hash(saved));
    game.set_character(game.platformer()->settings());
    game = saved;
    EXPECT_EQ(state_hash(game), state_hash(saved));
}

TEST(Holding, SmallerThingsStayWholeOrAreEmptied) {
    Shape shape = *Shape::rectangle({0, 0, 4, 4});
    EXPECT_EQ(moved_from(shape).bounds(), (Box{0, 0, 4, 4}));
    Replay replay = *Replay::read("5 right", "");
    EXPECT_EQ(moved_from(replay).ticks(), 5);
    Image image(2, 2);
    EXPECT_EQ(moved_from(image).width(), 0);
    TileGrid grid;
    grid.set(1, 1, 7);
    EXPECT_EQ(moved_from(grid).at(1, 1), 7U);
}

} // namespace
} // namespace ledge::test
