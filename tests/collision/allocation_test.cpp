// A program of its own, because it replaces the allocator in order to count.
#include "collision/stage.hpp"
#include "support/allocations.hpp"

#include <ledge/collision/probes.hpp>

#include <cstdlib>
#include <new>

[[gnu::noinline]] void* operator new(std::size_t size) {
    ledge::test::allocated_bytes += size;
    void* memory = std::malloc(size);
    if (!memory) throw std::bad_alloc();
    return memory;
}
[[gnu::noinline]] void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    ledge::test::allocated_bytes += size;
    return std::malloc(size);
}
[[gnu::noinline]] void operator delete(void* memory) noexcept {
    std::free(memory);
}
[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}

namespace ledge::test {
namespace {

/// A long floor with a thousand round stones on it.
World stony_world() {
    Grid grid = *Grid::make({16, 16});
    grid.fill(std::vector<TileId>(2000, 1), 2000, {0, 4});
    World world(std::move(grid));
    const Shape stone = *Shape::polygon(ellipse_points({0, 56, 30, 16}));
    for (int i = 0; i < 1000; ++i) world.add_shape(stone, {}, {32.0 * i, 0});
    return world;
}

TEST(Allocation, MovesAndQueriesMakeNone) {
    const World world = stony_world();
    std::array<Part, 4> parts;
    std::array<Touch, 4> touches;
    std::array<Probe, 4> probes;
    bool answered = false;
    const auto ask = [&] {
        answered =
            world.walk(at(10, 50), {5500, 10}).floor && world.move(at(10, 50), {5, 50}).hit() &&
            world.sweep({0, 0, 9000, 8}, {50, 500}).hit() && world.ray({0, 0}, {900, 90}).hit &&
            world.overlapping({0, 50, 900, 20}, parts) > 4 && world.part_at({8, 70}) &&
            world.touching(at(11, 56), Direction::down, touches) > 0 &&
            world.nearest_free(at(10, 70), 64) && world.ground_below(at(10, 0), 99) &&
            probe(world, at(10, 50), Direction::down, probes) > 0;
    };
    EXPECT_EQ(bytes_allocated_by(ask), 0U);
    EXPECT_TRUE(answered);
}

TEST(Allocation, AWarmTickAndSnapshotMakeNone) {
    World world = stony_world();
    const std::array lift{ShapeMove{world.add_shape(*Shape::rectangle({0, 0, 90, 8})), {1, -1}}};
    world.add_shape(*Shape::rectangle({0, -99, 50, 99}), {.layers = 8});
    const BodyId hero = world.add_body({.box = at(8, 0), .senses = 8});
    World snapshot = world;
    std::vector<Event> events;
    const auto play = [&] {
        for (int tick = 0; tick < 40; ++tick) {
            world.move_shapes(lift);
            world.walk_body(hero, {1, 1});
            world.finish_tick(events);
            if (tick == 0) snapshot = world;
        }
        world = snapshot;
    };
    play();
    EXPECT_EQ(bytes_allocated_by(play), 0U);
}

TEST(Allocation, ACopyAndAnEditCostWhatChangesNotWhatIsThere) {
    World world = stony_world();
    world.add_body({at(8, 0)});
    std::optional<World> copy;
    EXPECT_LT(bytes_allocated_by([&] { copy.emplace(world); }), 1024U);
    EXPECT_LT(bytes_allocated_by([&] { world.remove_shape({500, 1}); }), 8192U);
    EXPECT_LT(bytes_allocated_by([&] { world.grid()->set({1000, 4}, 0); }), 8192U);
    EXPECT_TRUE(copy->position({500, 1}));
}

TEST(Allocation, ASnapshotCostsItsOwnEditsNotAllEarlierOnes) {
    World world = stony_world();
    const Shape block = *Shape::rectangle({0, 56, 30, 8});
    World snapshot;
    const auto tick = [&](std::uint32_t i) {
        snapshot = world;
        world.set_shape({i, 1}, block);
        world.grid()->set({static_cast<int>(2 * i), 9}, 1);
    };
    for (std::uint32_t i = 0; i < 900; ++i) tick(i);
    EXPECT_LT(bytes_allocated_by([&] { tick(900); }), 50'000U);
}

TEST(Allocation, AFarOffCellCostsOneChunkAndThePagesAboveIt) {
    Grid grid = *Grid::make({16, 16});
    grid.set({-1, -1}, 1);
    EXPECT_LT(bytes_allocated_by([&] { grid.set({200'016, 200'016}, 1); }), 12'000U);
}

} // namespace
} // namespace ledge::test
