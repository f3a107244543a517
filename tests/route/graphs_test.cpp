// The short cuts in making paths give the graphs that the plain ways give.
#include "base/access.hpp"
#include "route/corner_graph.hpp"
#include "route/side_graph.hpp"
#include "route/yard.hpp"

#include <gtest/gtest.h>

#include <random>

namespace ledge::test {
namespace {

/// Runs of every kind of tile, across and down.
Yard littered_yard(std::mt19937& random, std::size_t columns, std::size_t rows) {
    constexpr std::string_view tiles = "######-H^~</";
    std::vector lines(rows, std::string(columns, '.'));
    for (std::size_t run = 0; run < columns * rows / 16; ++run) {
        const char tile = tiles[random() % tiles.size()];
        const bool down = tile == 'H' || random() % 4 == 0;
        std::size_t x = random() % columns;
        std::size_t y = random() % rows;
        for (auto left = 1 + random() % 4; left > 0 && x < columns && y < rows; --left) {
            lines[y][x] = tile;
            ++(down ? y : x);
        }
    }
    return Yard(lines);
}

std::uint64_t hash_of_links(const PlatformerPaths& paths) {
    Hash hash;
    for (const detail::Link& link : detail::Access::data(paths)->links)
        link.manoeuvre.hash_into(hash.add(link.from).add(link.to).add(link.seconds));
    return hash.value();
}

TEST(SharedPaths, MakingEachGivesWhatMakingItAloneWould) {
    std::mt19937 random(1);
    constexpr PathOptions options{.avoid = hazard_layer};
    for (int round = 0; round < 3; ++round) {
        const Yard yard = littered_yard(random, 24, 14);
        const PlatformerSettings settings{.run_speed = round == 2 ? 80.0 : 120.0};
        std::vector<Box> areas(7);
        for (Box& area : std::span(areas).first(6)) {
            const auto x = static_cast<double>(random() % 160);
            area = {x, static_cast<double>(random() % 80), 224, 144};
        }
        const auto made = PlatformerPaths::make_each(yard.world, areas, settings, options);
        for (std::size_t i = 0; i < 6; ++i) {
            ASSERT_EQ(hash_of_links(*made[i]), hash_of_links(*PlatformerPaths::make(
                                                   yard.world, areas[i], settings, options)))
                << round << ", " << i;
        }
        EXPECT_FALSE(made[6]);
    }
}

TEST(SharedPaths, UpdatingFromNearerOnesGivesWhatAnUpdateWould) {
    std::mt19937 random(1);
    Yard yard = littered_yard(random, 14, 10);
    const auto side = *PlatformerPaths::make(yard.world, yard.area, {});
    const auto top = *TopDownPaths::make(yard.world, yard.area, {});
    PlatformerPaths nearer_side = side;
    TopDownPaths nearer_top = top;
    const auto both_ways = [&]<class Paths>(const Paths& first, Paths& nearer) {
        Paths plain = first;
        Paths helped = nearer;
        helped.update(yard.world);
        plain.update(yard.world);
        for (const Vec2 from : side.places()) {
            const Vec2 to = side.places()[random() % side.places().size()];
            EXPECT_EQ(helped.find(from, to), plain.find(from, to));
        }
        nearer = helped;
    };
    for (int round = 0; round < 12; ++round) {
        const Cell cell{static_cast<int>(random() % 14), static_cast<int>(random() % 10)};
        if (round % 2 == 1) yard.world.grid()->set(cell, yard.world.grid()->at(cell) == 1 ? 0 : 1);
        both_ways(side, nearer_side);
        both_ways(top, nearer_top);
    }
}

/// Where a sweep from this corner gets to.
std::vector<std::uint32_t> corners_swept_to(const detail::CornerGraph& graph, std::uint32_t from) {
    std::vector<std::uint32_t> reached;
    const detail::Corner& a = graph.corners[from];
    for (std::uint32_t to = 0; to + 1 < graph.corners.size(); ++to) {
        const detail::Corner& b = graph.corners[to];
        if (a.at != b.at && a.is_grazed(b.at - a.at) && b.is_grazed(b.at - a.at) &&
            graph.is_open(a.at, b.at))
            reached.push_back(to);
    }
    return reached;
}

TEST(CornerGraph, HasAnEdgeWhereverASweepIsClearAsCellsChange) {
    std::mt19937 random(1);
    for (const double side : {5.5, 12.0, 16.0, 20.0}) {
        Yard yard = littered_yard(random, 22, 22);
        TopDownPaths paths = *TopDownPaths::make(
            yard.world, yard.area, {.width = side, .height = side}, {.avoid = hazard_layer});
        for (int edit = 0; edit < 5; ++edit) {
            const detail::CornerGraph& graph = *detail::Access::data(paths);
            for (std::uint32_t from = 0; from + 1 < graph.corners.size(); ++from) {
                std::vector<std::uint32_t> joined;
                for (auto i = graph.corners[from].first_edge;
                     i < graph.corners[from + 1].first_edge; ++i)
                    joined.push_back(graph.edges[i].to);
                ASSERT_EQ(joined, corners_swept_to(graph, from)) << side << ", " << edit;
            }
            const Cell cell{static_cast<int>(random() % 22), static_cast<int>(random() % 22)};
            yard.world.grid()->set(cell, yard.world.grid()->at(cell) == 1 ? 0 : 1);
            ASSERT_TRUE(paths.update(yard.world));
        }
    }
}

} // namespace
} // namespace ledge::test
