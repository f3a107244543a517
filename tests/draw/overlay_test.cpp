#include "draw/pictures.hpp"

#include <ledge/draw/overlay.hpp>

namespace ledge::test {
namespace {

TEST(Overlay, ShapesAreLaidOverTheMapInTheirRolesColours) {
    World world;
    world.add_shape(*Shape::rectangle({0, 0, 8, 8}));
    world.add_shape(*Shape::rectangle({10, 0, 8, 8}), {.layers = layer_of(Role::hazard)});
    world.add_shape(*Shape::rectangle({20, 0, 8, 8}), {.one_way = Direction::up});
    world.add_shape(*Shape::polyline(std::vector<Vec2>{{30, 0}, {38, 8}}));
    const Image image = rendered(small_map(20, 5, ""), {.collision = &world});

    EXPECT_EQ(image.at(0, 4), color_of(Role::solid));
    EXPECT_EQ(image.at(10, 4), color_of(Role::hazard));
    EXPECT_EQ(image.at(24, 2), color_of(Role::one_way));
    EXPECT_LT(image.at(24, 5).a, 128);
    EXPECT_EQ(image.at(34, 4), color_of(Role::solid));
    EXPECT_EQ(image.at(9, 4), clear_color);
}

TEST(Overlay, ABodyShowsItsBoxItsContactsAndWhichProbesAreInASolid) {
    World world;
    world.add_shape(*Shape::rectangle({0, 50, 60, 10}));
    const BodyId body = world.add_body({.box = {10, 0, 40, 40}});
    const Motion fall = world.move_body(body, {0, 20});
    const Viewport viewport{{}, 60, 60};
    std::vector<Quad> quads;
    draw_body(world, body, fall.contacts, viewport, quads);
    Image image(60, 60);
    rasterise(quads, Pictures(), viewport, image);

    EXPECT_EQ(image.at(10, 20), white_color);
    EXPECT_EQ(image.at(30, 40), (Color{255, 64, 64}));
    EXPECT_EQ(image.at(30, 51), (Color{255, 224, 32}));
    EXPECT_EQ(image.at(30, 9), (Color{96, 255, 128}));
}

} // namespace
} // namespace ledge::test
