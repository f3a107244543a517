// A world keeps a few bodies or moving shapes one way and many another, and shares its edits.
#include "collision/stage.hpp"

namespace ledge::test {
namespace {

std::uint64_t hash_of_world(const World& world) {
    Hash hash;
    world.hash_into(hash);
    return hash.value();
}

TEST(Snapshots, RestoreAcrossAnyNumberOfBodiesAndMovingShapes) {
    constexpr Filter all{.mask = all_layers};
    const auto spot = [](int i, double y) { return Box{40.0 * i, y, 8, 8}; };
    std::vector<World> history;
    World world;
    for (int i = 0; i < 12; ++i) {
        history.push_back(world);
        const BodyId body = world.add_body({spot(i, 0)});
        world.move_body(body, {0, 100});
        const ShapeId shape = world.add_shape(*Shape::rectangle(spot(i, 200)));
        world.move_shapes(std::array{ShapeMove{shape, {0, 100}}});
    }
    for (const int count : {3, 11, 0, 9, 8, 10}) {
        world = history[static_cast<std::size_t>(count)];
        for (int i = count; i < count + 2; ++i) {
            world.add_body({spot(i, 100)});
            world.move_shapes(
                std::array{ShapeMove{world.add_shape(*Shape::rectangle(spot(i, 200))), {0, 100}}});
        }
        for (int i = 0; i < 14; ++i) {
            for (const double y : {100, 300})
                EXPECT_EQ(world.overlap(spot(i, y), all), i < count + 2) << i;
            for (const double y : {0, 200}) EXPECT_FALSE(world.overlap(spot(i, y), all)) << i;
        }
    }
}

TEST(Snapshots, KeepTheirOwnEditsToShapes) {
    World world;
    const ShapeId coin = world.add_shape(*Shape::rectangle({0, 0, 8, 8}));
    const ShapeId door = world.add_shape(*Shape::rectangle({20, 0, 8, 8}));
    const World whole = world;
    world.remove_shape(coin);
    const World taken = world;
    world.set_surface(door, {.layers = 0});
    const ShapeId later = world.add_shape(*Shape::rectangle({40, 0, 8, 8}));
    world.set_position(later, {20, 0});

    const auto solids = [](const World& in) {
        return std::array{in.overlap({0, 0, 8, 8}), in.overlap({20, 0, 8, 8}),
                          in.overlap({40, 0, 8, 8}), in.overlap({60, 0, 8, 8})};
    };
    EXPECT_EQ(solids(whole), (std::array{true, true, false, false}));
    EXPECT_EQ(solids(taken), (std::array{false, true, false, false}));
    EXPECT_EQ(solids(world), (std::array{false, false, false, true}));
    world = taken;
    EXPECT_EQ(hash_of_world(world), hash_of_world(taken));
    EXPECT_EQ(world.add_shape(*Shape::rectangle({40, 0, 8, 8})), later);
}

} // namespace
} // namespace ledge::test
