#include "geometry/lattice.hpp"
#include "geometry/wide.hpp"

#include <gtest/gtest.h>

#include <limits>
#include <random>

namespace ledge::detail {
namespace {

TEST(Lattice, InputRoundsToTheNearestStepTheSameWayOnBothSides) {
    for (const auto& [pixels, units] :
         {std::pair(0.1, 26), {1.5 / 256, 2}, {2.5 / 256, 2}, {4e6, 1'024'000'000}}) {
        EXPECT_EQ(to_units(pixels), units);
        EXPECT_EQ(to_units(-pixels), -units);
    }
}

TEST(Lattice, NoUnusableNumberLooksLikeADistance) {
    using Limits = std::numeric_limits<double>;
    for (const double bad : {Limits::quiet_NaN(), Limits::infinity(), Limits::max(), 0x1.8p44,
                             0x1.8p45, 8'000'000.01}) {
        EXPECT_FALSE(is_distance(to_units(bad))) << bad;
        EXPECT_FALSE(is_distance(to_units(-bad))) << bad;
    }
}

TEST(Lattice, FlippingYTwiceGivesTheSameBox) {
    EXPECT_EQ(flip_y(Box{1, 10, 8, 16}, 100), (Box{1, 74, 8, 16}));
    EXPECT_EQ(flip_y(Box{1, 74, 8, 16}, 100), (Box{1, 10, 8, 16}));
    EXPECT_EQ(flip_y(Vec2{0, -1}, 0), (Vec2{0, 1}));
}

TEST(WideNumbers, ThePortableOnesGiveKnownAnswers) {
    constexpr std::uint64_t most = ~std::uint64_t{0};
    EXPECT_EQ(portable::multiply(most, most), (Wide{most - 1, 1}));
    EXPECT_EQ(portable::divide({1, 3}, 10), (Quotient{1'844'674'407'370'955'161, 9}));
}

TEST(WideNumbers, ThePortableOnesAgreeWithTheCompilers) {
    std::mt19937_64 random(3);
    const auto any = [&] {
        const std::uint64_t shift = 1 + random() % 63;
        const auto size = static_cast<std::int64_t>(random() >> shift);
        return random() % 2 == 0 ? size : -size;
    };
    for (int i = 0; i < 20'000; ++i) {
        const std::array n{any(), any(), any(), any()};
        ASSERT_EQ(portable::compare_products(n[0], n[1], n[2], n[3]),
                  compare_products(n[0], n[1], n[2], n[3]));
        ASSERT_TRUE(std::is_eq(portable::compare_products(n[0], n[1], -n[1], -n[0])));
        const Wide product = multiply(magnitude(n[0]), magnitude(n[1]));
        ASSERT_EQ(portable::multiply(magnitude(n[0]), magnitude(n[1])), product);
        const std::uint64_t divisor = std::max(magnitude(n[2]), product.high + 1);
        ASSERT_EQ(portable::divide(product, divisor), divide(product, divisor));
    }
}

TEST(Vectors, HaveTheUsualSums) {
    EXPECT_EQ((Vec2{3, -4}).length(), 5);
    EXPECT_EQ((Vec2{3, -4}).dot({2, 1}), 2);
    EXPECT_EQ(-(Vec2{3, -4}), (Vec2{-3, 4}));
    EXPECT_TRUE((Box{0, 0, 2, 2}).overlaps({1, 1, 2, 2}));
    EXPECT_FALSE((Box{0, 0, 2, 2}).overlaps({2, 0, 2, 2}));
}

} // namespace
} // namespace ledge::detail
