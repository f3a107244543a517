#include "collision/stage.hpp"

#include <ledge/collision/batch.hpp>

#include <thread>

namespace ledge::test {
namespace {

/// A floor at y = 64 between walls at x = 16 and 624, under a ceiling at y = 16, with a ramp.
World hall() {
    Grid grid = *Grid::make({16, 16});
    grid.define(2, {.shape = *Shape::polygon(std::vector<Vec2>{{0, 16}, {16, 0}, {16, 16}})});
    for (const int row : {0, 4}) grid.fill(std::vector<TileId>(40, 1), 40, {0, row});
    for (const int column : {0, 39}) grid.fill(std::vector<TileId>(5, 1), 1, {column, 0});
    grid.set({20, 3}, 2);
    return World(grid);
}

struct Swarm {
    std::vector<Box> boxes;
    std::vector<Vec2> by;
    std::vector<Stop> stops;
    std::vector<Contact> contacts;

    void add(const Box& box, Vec2 motion, std::size_t copies = 1) {
        boxes.resize(boxes.size() + copies, box);
        by.resize(boxes.size(), motion);
        stops.resize(boxes.size());
        contacts.resize(boxes.size());
    }
    Batch batch() { return {boxes, by, stops, contacts}; }
};

std::vector<Direction> sides_hit(Stop stop) {
    std::vector<Direction> sides;
    for (const Direction side : {Direction::up, Direction::down, Direction::left, Direction::right})
        if (stop.hit(side)) sides.push_back(side);
    return sides;
}

TEST(Batches, SayWhichWereStoppedOnWhichSideAndByWhichCell) {
    Swarm swarm;
    swarm.add({100, 30, 4, 4}, {3, 2});
    swarm.add({100, 40, 12, 24}, {2, 1});
    swarm.add({100, 18, 2, 2}, {0, -5});
    swarm.add({18, 34, 6, 3}, {-5, 0});
    swarm.add({614, 56, 8, 8}, {5, 1});
    swarm.add({320, 40, 8, 8}, {0, 10});
    swarm.add({100, 60, 8, 8}, {1, 1});
    swarm.add({100, 30, -8, 8}, {1, 1});
    ASSERT_TRUE(move_all(hall(), swarm.batch()));

    using testing::ElementsAre;
    EXPECT_EQ(swarm.boxes[0], (Box{103, 32, 4, 4}));
    EXPECT_EQ(swarm.stops[0], Stop());
    EXPECT_EQ(swarm.contacts[0], Contact());

    EXPECT_EQ(swarm.boxes[1], (Box{102, 40, 12, 24}));
    EXPECT_TRUE(swarm.stops[1].hit() && swarm.stops[1].floor());
    EXPECT_THAT(sides_hit(swarm.stops[1]), ElementsAre(Direction::down));
    EXPECT_EQ(swarm.contacts[1], (Contact{{0, -1}, 0, {GridId{}, Cell{6, 4}}}));

    EXPECT_TRUE(swarm.stops[2].ceiling());
    EXPECT_THAT(sides_hit(swarm.stops[2]), ElementsAre(Direction::up));
    EXPECT_THAT(sides_hit(swarm.stops[3]), ElementsAre(Direction::left));
    EXPECT_EQ(swarm.contacts[3].part.cell(), (Cell{0, 2}));

    EXPECT_TRUE(swarm.stops[4].wall() && swarm.stops[4].floor());
    EXPECT_THAT(sides_hit(swarm.stops[4]), ElementsAre(Direction::down, Direction::right));
    EXPECT_EQ(swarm.contacts[4].part.cell(), (Cell{39, 3}));

    EXPECT_THAT(sides_hit(swarm.stops[5]), ElementsAre(Direction::down));
    EXPECT_EQ(swarm.contacts[5].part.cell(), (Cell{20, 3}));
    EXPECT_TRUE(swarm.stops[6].embedded());
    EXPECT_TRUE(swarm.stops[7].refused());
    EXPECT_EQ(swarm.boxes[7], (Box{100, 30, -8, 8}));
}

TEST(Batches, AWalkUpARampStopsUnderACeilingOfCellsOrAShape) {
    for (const bool is_shape : {false, true}) {
        Grid grid = *Grid::make({16, 16});
        grid.define(2, {.shape = *Shape::polygon(std::vector<Vec2>{{0, 16}, {16, 0}, {16, 16}})});
        grid.set({2, 3}, 2);
        if (!is_shape) grid.fill(std::vector<TileId>(4, 1), 4, {0, 1});
        World world(grid);
        const double ceiling = is_shape ? 36 : 32;
        if (is_shape) world.add_shape(*Shape::rectangle({0, 0, 64, ceiling}));
        Swarm swarm;
        swarm.add({28, ceiling + 1, 8, 59 - ceiling}, {3, 0.25}, 16);
        ASSERT_TRUE(walk_all(world, {swarm.boxes, swarm.by, swarm.stops}));
        EXPECT_THAT(swarm.boxes, testing::Each(Box{29, ceiling, 8, 59 - ceiling}));
    }
}

TEST(Batches, ASweepStopsWhereAMoveGoesOn) {
    Swarm swarm;
    swarm.add({100, 56, 8, 8}, {2, 1}, 16);
    ASSERT_TRUE(sweep_all(hall(), swarm.batch()));
    EXPECT_THAT(swarm.boxes, testing::Each(Box{100, 56, 8, 8}));
    ASSERT_TRUE(walk_all(hall(), swarm.batch()));
    EXPECT_THAT(swarm.boxes, testing::Each(Box{102, 56, 8, 8}));
}

TEST(Batches, ArraysOfDifferentLengthsChangeNothing) {
    Swarm swarm;
    swarm.add({100, 30, 4, 4}, {3, 2}, 16);
    const Batch whole = swarm.batch();
    const Batch part = whole.slice(0, 15);
    EXPECT_FALSE(move_all(hall(), {whole.boxes, part.by, whole.stops}));
    EXPECT_FALSE(move_all(hall(), {whole.boxes, whole.by, part.stops}));
    EXPECT_FALSE(move_all(hall(), {whole.boxes, whole.by, whole.stops, part.contacts}));
    EXPECT_THAT(swarm.boxes, testing::Each(Box{100, 30, 4, 4}));
    EXPECT_TRUE(move_all(hall(), whole.slice(99, 5)));
}

TEST(Batches, AnUnusableSlopeRefusesEveryBoxAndAnEmptyWorldStopsNone) {
    Swarm swarm;
    swarm.add({100, 30, 4, 4}, {3, 2}, 16);
    ASSERT_TRUE(walk_all(hall(), swarm.batch(), {}, 90));
    EXPECT_TRUE(std::ranges::all_of(swarm.stops, &Stop::refused));
    ASSERT_TRUE(walk_all(World(), swarm.batch()));
    EXPECT_THAT(swarm.boxes, testing::Each(Box{103, 32, 4, 4}));
}

TEST(Batches, ThreadsCanEachTakeASlice) {
    const World world = hall();
    Swarm whole;
    for (int i = 0; i < 1000; ++i)
        whole.add({20 + i * 0.59, 20.0 + i % 36, 1.0 + i % 7, 8}, {i % 9 - 4.0, i % 13 - 4.0});
    Swarm split = whole;
    walk_all(world, whole.batch());
    std::vector<std::thread> threads;
    for (std::size_t first = 0; first < 1000; first += 301)
        threads.emplace_back([&, first] { walk_all(world, split.batch().slice(first, 301)); });
    for (std::thread& thread : threads) thread.join();
    EXPECT_EQ(split.boxes, whole.boxes);
    EXPECT_EQ(split.stops, whole.stops);
    EXPECT_EQ(split.contacts, whole.contacts);
}

#if defined(__x86_64__) && defined(__linux__)
TEST(Batches, UseAvx2WhereThereIsAny) {
    EXPECT_EQ(batch_instructions(), __builtin_cpu_supports("avx2") ? "avx2" : "scalar");
}
#endif

} // namespace
} // namespace ledge::test
