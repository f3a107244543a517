#include <ledge/geometry/shape.hpp>

#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>

namespace ledge {
namespace {

using Points = std::vector<Vec2>;
using testing::HasSubstr;

TEST(Shapes, AnEmptyOrUnusableOneIsRefusedWithTheCause) {
    EXPECT_THAT(Shape::polygon(Points{}).error().message, HasSubstr("empty"));
    EXPECT_THAT(Shape::polyline(Points{{1, 1}, {1.0001, 1}}).error().message, HasSubstr("empty"));
    EXPECT_THAT(Shape::rectangle({5, 5, 0, 0}).error().message, HasSubstr("empty"));
    EXPECT_THAT(Shape::rectangle({5, 5, -1, 3}).error().message, HasSubstr("negative"));
    EXPECT_THAT(Shape::polygon(Points{{0, 0}, {std::nan(""), 0}}).error().message,
                HasSubstr("point 2"));
    EXPECT_THAT(Shape::polygon(Points{{5e6, 0}, {0, 0}}).error().message, HasSubstr("point 1"));
    EXPECT_FALSE(Shape::join({}));
}

TEST(Shapes, ARectangleWithNoHeightIsALine) {
    EXPECT_EQ(Shape::rectangle({5, 5, 9, 0})->bounds(), (Box{5, 5, 9, 0}));
}

TEST(Shapes, JoinedOnesHaveTheBoundsOfAll) {
    const std::array parts{*Shape::rectangle({0, 0, 4, 4}),
                           *Shape::polyline(Points{{9, -2}, {3, 3}})};
    EXPECT_EQ(Shape::join(parts)->bounds(), (Box{0, -2, 9, 6}));
}

TEST(Shapes, CrossingItselfIsToldFromTouchingItself) {
    EXPECT_TRUE(Shape::polygon(Points{{0, 0}, {9, 9}, {9, 0}, {0, 9}})->crosses_itself());
    EXPECT_TRUE(
        Shape::polygon(Points{{0, 0}, {4, 4}, {8, 8}, {8, 0}, {4, 4}, {0, 8}})->crosses_itself());
    const Points keyhole{{0, 0}, {9, 0}, {9, 9}, {0, 9}, {0, 0},
                         {3, 3}, {3, 6}, {6, 6}, {6, 3}, {3, 3}};
    EXPECT_FALSE(Shape::polygon(keyhole)->crosses_itself());
    EXPECT_FALSE(Shape::polygon(Points{{0, 0}, {9, 0}, {4, 2}, {9, 9}})->crosses_itself());
}

TEST(Curves, AnEllipseIsSymmetricAndWithinItsTolerance) {
    for (const double radius : {0.5, 8.0, 300.0, 50'000.0}) {
        const Box box{-radius, -radius, 2 * radius, 2 * radius};
        const Points points = ellipse_points(box);
        EXPECT_EQ(Shape::polygon(points)->bounds(), box);
        for (std::size_t i = 0; i < points.size(); ++i) {
            const Vec2 middle = (points[i] + points[(i + 1) % points.size()]) * 0.5;
            ASSERT_LE(radius - std::hypot(middle.x, middle.y), curve_tolerance);
            ASSERT_EQ(std::ranges::count(points, Vec2{-points[i].x, points[i].y}), 1);
        }
    }
    EXPECT_TRUE(ellipse_points({0, 0, 0, 5}).empty());
    EXPECT_TRUE(ellipse_points({0, 0, 5, 5}, 0).empty());
}

TEST(Curves, ACapsuleHasStraightSidesAndRoundEnds) {
    const Points points = capsule_points({0, 0, 40, 10});
    EXPECT_THAT(points, testing::IsSupersetOf({Vec2{5, 0}, Vec2{35, 0}, Vec2{40, 5}, Vec2{0, 5}}));
    for (const Vec2 p : points)
        EXPECT_NEAR(std::hypot(p.x - std::clamp(p.x, 5.0, 35.0), p.y - 5), 5, 1e-12);
}

} // namespace
} // namespace ledge
