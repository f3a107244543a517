#include "collision/stage.hpp"
#include "collision/storage/body_index.hpp"

#include <map>
#include <random>
#include <set>

namespace ledge::test {
namespace {

TEST(BodyIndex, FindsJustWhatAPlainSearchDoesAmongAllSizesAndProportions) {
    using detail::Units;
    std::mt19937 random(5);
    const auto below = [&](Units limit) { return static_cast<Units>(random()) % limit; };
    const auto side = [&] { return 1 + below(Units{1024} << below(12)); };
    const auto offset = [&] {
        const detail::Point back{side(), side()};
        return detail::Point{side(), side()} - back;
    };
    const auto any_box = [&] { return detail::Rect{0, 0, side(), side()} + offset(); };

    detail::BodyIndex index;
    std::map<std::uint32_t, std::pair<detail::Rect, Layers>> bodies;
    for (int round = 0; round < 3000; ++round) {
        const auto number = static_cast<std::uint32_t>(below(200));
        if (!bodies.contains(number) || below(4) == 0) {
            const auto& [box, layers] = bodies[number] = {any_box(), Layers{1} << below(3)};
            index.put(number, box, layers);
        } else if (below(3) == 0) {
            index.remove(number);
            bodies.erase(number);
        } else {
            const detail::Point by = offset();
            index.shift(number, by);
            bodies[number].first = bodies[number].first + by;
        }

        const detail::Beam beam{any_box(), offset()};
        const auto mask = static_cast<Layers>(1 + below(7));
        std::set<std::uint32_t> wanted;
        for (const auto& [i, body] : bodies)
            if ((body.second & mask) != 0 && beam.touches(body.first)) wanted.insert(i);
        std::set<std::uint32_t> found;
        index.each(beam, mask, [&](std::uint32_t i) { found.insert(i); });
        ASSERT_EQ(found, wanted) << round;
    }
}

TEST(LargeBody, RecoversFromACrowdOnlyIfTheDeepestOverlapIsWithinItsLimit) {
    for (const double depth : {7.5, 8.0, 8 + lattice_step, 500.0}) {
        World world;
        for (int i = 0; i < 200; ++i) world.add_body({{10.0 * i, -8, 8, 12}});
        world.add_body({{1000, depth - 8, 8, 8}});
        const BodyId large =
            world.add_body({.box = {0, 0, 2000, 2000}, .blocked_by = {.mask = body_layer}});
        const Motion motion = world.move_body(large, {});
        EXPECT_EQ(motion.embedded, depth > 8) << depth;
        EXPECT_EQ(motion.box, (Box{0, depth > 8 ? 0 : depth, 2000, 2000})) << depth;
    }
}

} // namespace
} // namespace ledge::test
