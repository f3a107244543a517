#include "collision/random_world.hpp"
#include "collision/stage.hpp"

#include <ledge/collision/debug_draw.hpp>
#include <ledge/collision/probes.hpp>

#include <cmath>

namespace ledge::test {
namespace {

using testing::ElementsAre;

using Queries = Stage;
LEDGE_BOTH_HANDS(Queries);

TEST_P(Queries, CanMoveIsExactWhereProbePointsAreNot) {
    draw({"#####", "#...#", "#...#", "#####"});
    const Box box = flip(Box{24, 20, 8, 16});
    for (const auto& [way, room] : {std::pair(Direction::left, 8),
                                    {Direction::right, 32},
                                    {Direction::up, 4},
                                    {Direction::down, 12}}) {
        EXPECT_TRUE(world.can_move(box, flip(way), room));
        EXPECT_FALSE(world.can_move(box, flip(way), room + lattice_step));
    }
    std::array<Probe, 3> beyond;
    ASSERT_EQ(probe(world, box, Direction::down, beyond, {.distance = 40}), 3U);
    EXPECT_FALSE(beyond[1].solid);
    EXPECT_FALSE(world.can_move(box, Direction::down, 40));
    EXPECT_FALSE(world.can_move(box, Direction::down, -1));
}

TEST_P(Queries, ProbePointsLeaveNoGapWiderThanACell) {
    draw({"", "", ".#"});
    std::array<Probe, 8> points;
    ASSERT_EQ(probe(world, flip(Box{0, 0, 52, 32}), Direction::down, points, {.inset = 2}), 4U);
    if (GetParam()) std::reverse(points.begin(), points.begin() + 4);
    for (std::size_t i = 0; i < 4; ++i)
        EXPECT_EQ(points.at(i), (Probe{flip(Vec2{2 + 16.0 * static_cast<double>(i), 33}), i == 1}));
    EXPECT_EQ(probe(world, {0, 0, 0, 8}, Direction::down, points), 0U);
}

TEST_P(Queries, APointIsInsideOnASeamButNotOnASurface) {
    draw({"##/#"});
    polygon({{32, 0}, {48, 0}, {32, 16}});
    polygon({{100, 0}, {110, 3}, {120, 0}, {120, 20}, {100, 20}});
    for (const Vec2 inside : {Vec2{8, 8}, Vec2{16, 8}, Vec2{40, 8}, Vec2{110, 9}})
        EXPECT_TRUE(world.part_at(flip(inside))) << inside;
    for (const Vec2 outside : {Vec2{8, 0}, Vec2{16, 16}, Vec2{0, 8}, Vec2{110, 3}, Vec2{110, 1}})
        EXPECT_FALSE(world.part_at(flip(outside))) << outside;
    EXPECT_EQ(world.part_at(flip(Vec2{20, 8})), cell(1, 0));
}

TEST_P(Queries, AFaceListsAllThatItMeetsWithTheOverlapOfEach) {
    draw({"####", "", "_/"});
    std::array<Touch, 2> touches;
    EXPECT_EQ(world.touching(flip(Box{13, 16, 24, 8}), Direction::up, touches), 3U);
    EXPECT_THAT(touches, ElementsAre(Touch{cell(1, 0), 16}, Touch{cell(2, 0), 5}));
    EXPECT_EQ(world.touching(flip(Box{12, 32, 12, 8}), Direction::down, touches), 2U);
    EXPECT_THAT(touches, ElementsAre(Touch{cell(0, 2), 4}, Touch{cell(1, 2), 0}));
}

TEST_P(Queries, OverlappingListsEachPartOnce) {
    draw({"#/"});
    const ShapeId ring = polygon(ellipse_points({0, 0, 30, 30}));
    std::array<Part, 3> parts;
    EXPECT_EQ(world.overlapping(flip(Box{4, 4, 26, 40}), parts), 3U);
    EXPECT_THAT(parts, testing::UnorderedElementsAre(cell(0, 0), cell(1, 0), Part(ring)));
    EXPECT_EQ(world.overlapping(flip(Box{4, 4, 26, 40}), {}), 3U);
}

TEST_P(Queries, GroundBelowReachesExactlyItsDistance) {
    draw({"", "", "#-"});
    EXPECT_EQ(world.ground_below(flip(at(20, 22)), 40), (Contact{up, 0.25, cell(1, 2)}));
    EXPECT_TRUE(world.ground_below(flip(at(4, 22)), 10));
    EXPECT_TRUE(world.ground_below(flip(at(4, 32)), 0));
    EXPECT_FALSE(world.ground_below(flip(at(4, 22)), 10 - lattice_step));
}

TEST_P(Queries, TheNearestFreePlaceMayBeAnExactFitOrOffASlope) {
    draw({"#####", "#####", "##.##", "#####", "#####"});
    EXPECT_EQ(world.nearest_free(flip(Box{29, 28, 16, 16}), 5), flip(Box{32, 32, 16, 16}));
    EXPECT_FALSE(world.nearest_free(flip(Box{29, 28, 16, 16}), 4.99));
    polygon({{100, 400}, {500, 0}, {500, 400}});
    EXPECT_EQ(world.nearest_free(flip(at(322, 230)), 500), flip(at(292, 200)));
}

TEST(NearestFree, NoLatticePointIsMuchNearer) {
    for (int seed = 1; seed <= 150; ++seed) {
        RandomWorld random(seed, RandomWorld::Kind::shapes);
        const Box box = random.box(random.trial());
        const auto found = random.world().nearest_free(box, 12);
        ASSERT_FALSE(found && random.world().overlap(*found)) << seed;
        const double distance = found ? std::hypot(found->x - box.x, found->y - box.y) : 12;
        for (int i = 0; i < 300; ++i) {
            const Vec2 way =
                RandomWorld::pixels({random.between(-3072, 3072), random.between(-3072, 3072)});
            if (std::hypot(way.x, way.y) > distance - 1.0 / 64) continue;
            ASSERT_TRUE(random.world().overlap(box + way)) << seed;
        }
    }
}

TEST_P(Queries, DebugDrawingShowsBoxesAndEdgesInView) {
    struct Recorder : DebugDraw {
        void box(const Box& b, Part /*part*/, const Surface& /*surface*/) override {
            boxes.push_back(b);
        }
        void line(Vec2 /*from*/, Vec2 /*to*/, Part /*part*/, const Surface& /*surface*/) override {
            ++lines;
        }
        std::vector<Box> boxes;
        int lines = 0;
    } drawn;
    draw({"#/.......#"});
    world.grid()->set({200'000, 200'000}, 1);
    world.draw(drawn, flip(Box{0, 0, 64, 64}));
    EXPECT_THAT(drawn.boxes, ElementsAre(flip(Box{0, 0, 16, 16})));
    EXPECT_EQ(drawn.lines, 3);
    world.draw(drawn, {-4e6, -4e6, 8e6, 8e6});
    EXPECT_EQ(drawn.boxes.size(), 4U);
}

using Rays = Stage;
LEDGE_BOTH_HANDS(Rays);

TEST_P(Rays, OneStopsAtTheFirstFace) {
    draw({"", "", "#/#"});
    const RayHit hit = ray({8, 0}, {0, 80});
    EXPECT_EQ(hit.contact, (Contact{up, 0.4, cell(0, 2)}));
    EXPECT_EQ(hit.point, (Vec2{8, 32}));
    EXPECT_EQ(ray({20, 0}, {0, 80}).point, (Vec2{20, 44}));
    EXPECT_FALSE(ray({8, 0}, {0, 32}).hit);
    EXPECT_EQ(ray({8, 0}, {0, 32}).contact.fraction, 1);
}

TEST_P(Rays, GrazingIsNoHitButASeamIsNoGap) {
    draw({"", "####", "####"});
    EXPECT_FALSE(ray({-8, 16}, {200, 0}).hit);
    EXPECT_FALSE(ray({-8, 24}, {16, -16}).hit);
    EXPECT_EQ(ray({32, 0}, {0, 64}).contact.normal, up);
    EXPECT_EQ(ray({32, 0}, {0, 64}).contact.fraction, 0.25);
    EXPECT_EQ(ray({-8, 24}, {16, 16}).contact.normal, (Vec2{-1, 0}));
}

TEST_P(Rays, NoneSlipsBetweenCornersOrThroughABendInALine) {
    draw({".#", "#."});
    EXPECT_EQ(ray({8, 8}, {16, 16}).point, (Vec2{16, 16}));
    line({{100, 0}, {110, 10}, {100, 20}});
    EXPECT_EQ(ray({90, 10}, {40, 0}).point, (Vec2{110, 10}));
    EXPECT_FALSE(ray({110, -5}, {0, 40}).hit);
    line({{200, 0}, {200, 10}, {220, 10}, {220, 20}});
    EXPECT_TRUE(ray({190, 10}, {60, 0}).hit);
}

TEST_P(Rays, OneFromASurfaceHitsOnlyGoingIn) {
    draw({"", "##/"});
    for (const Vec2 from : {Vec2{8, 16}, Vec2{16, 16}, Vec2{40, 24}}) {
        EXPECT_FALSE(ray(from, {0, -9}).hit);
        const RayHit in = ray(from, {0, 9});
        EXPECT_TRUE(in.hit && !in.embedded && in.contact.fraction == 0 && in.contact.normal.y < 0);
    }
    EXPECT_TRUE(ray({16, 20}, {0, -90}).embedded);
}

TEST_P(Rays, OneWaysStopThemFromOneSide) {
    draw({"", "--"});
    for (const double x : {8, 16}) {
        EXPECT_EQ(ray({x, 0}, {0, 64}).contact.fraction, 0.25);
        EXPECT_TRUE(ray({x, 16}, {0, 64}).hit);
        EXPECT_FALSE(ray({x, 64}, {0, -64}).hit);
    }
}

TEST_P(Rays, LineOfSightCrossesTheWholeRange) {
    draw({"#"});
    world.grid()->set(flip(Cell{-200'000, -200'000}), 1);
    EXPECT_FALSE(world.line_of_sight(flip(Vec2{3.9e6, 3.9e6}), flip(Vec2{-100, -100})));
    EXPECT_TRUE(
        world.line_of_sight(flip(Vec2{3.9e6, 3.9e6 + 16}), flip(Vec2{-3.9e6, -3.9e6 + 16})));
}

TEST(NearestFree, AHugeBoxAmongThousandsOfCellsFindsTheNearestPlace) {
    Grid grid = *Grid::make({4, 4});
    // A field of pillars, with a clearing just large enough and a little off centre.
    for (int row = -60; row < 60; row += 2) {
        for (int column = -60; column < 60; column += 2) {
            if (column < 10 || column > 40 || row < -16 || row > 14) grid.set({column, row}, 1);
        }
    }
    const World world(std::move(grid));
    EXPECT_EQ(world.nearest_free({-60, -60, 120, 120}, 200), (Box{36, -60, 120, 120}));
    EXPECT_FALSE(world.nearest_free({-60, -60, 120, 120}, 95));
    EXPECT_EQ(world.nearest_free({-100, -90, 200, 200}, 400), (Box{-100, 236, 200, 200}));
}

} // namespace
} // namespace ledge::test
