// Times checks and paths on one thread, and fails if one gives the wrong answer.
#include "check/scenes.hpp"

#include <ledge/check/check.hpp>
#include <ledge/route/paths.hpp>

#include <algorithm>
#include <cstdio>
#include <ctime>
#include <exception>
#include <random>

namespace {

using namespace ledge;

constexpr int rounds = 5;

void require(bool holds, const char* fault) {
    if (!holds) throw std::runtime_error(fault);
}

/// Prints the median, least and greatest processor time of the work, divided by `count`.
template <class Work>
void measure(const char* name, int count, const Work& work, int runs = rounds) {
    std::vector<double> times;
    for (int round = 0; round < runs; ++round) {
        const std::clock_t start = std::clock();
        work();
        times.push_back(static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC / count);
    }
    std::ranges::sort(times);
    const double scale = count > 1 ? 1e6 : 1e3;
    std::printf("%-26s %8.1f %s  (%.1f to %.1f)\n", name, times[times.size() / 2] * scale,
                count > 1 ? "us" : "ms", times.front() * scale, times.back() * scale);
}

struct Expected {
    Verdict verdict = Verdict::beatable;
    bool explore = false;
};

template <class Load>
void measure_check(const char* name, const Load& load, Expected expected = {}, int runs = rounds) {
    std::size_t states = 0;
    const auto work = [&] {
        LevelCheck check{Game(load()), {.explore = expected.explore}};
        check.advance();
        const CheckReport report = check.report();
        require(report.verdict == expected.verdict && report.proved,
                "a check gave the wrong verdict");
        require(report.complete == expected.explore, "a level was not explored in full");
        states = check.states();
    };
    measure(name, 1, work, runs);
    std::printf("%-26s %8zu states\n", "", states);
}

auto drawn(const test::Rows& rows, const std::vector<std::string>& set = {}) {
    return [sketch = test::drawn_level(rows), set] { return test::load_drawn(sketch, set); };
}

auto own_level(const std::string& path) {
    return [path] {
        Result<Level> level = load_level(LEDGE_SOURCE_DIR "/" + path);
        require(static_cast<bool>(level), "one of Ledge's own levels did not load");
        return *std::move(level);
    };
}

void measure_checks() {
    measure_check("check_long_level", drawn(test::long_level()));
    measure_check("check_islands", own_level("assets/islands/islands.tmx"));
    const Expected no{Verdict::no_route};
    measure_check("check_chasm", drawn(test::chasm_level()), no);
    measure_check("check_chasm_lift", drawn(test::chasm_level(true)), no);
    measure_check("check_chasm_agile", drawn(test::chasm_level(), {"character.preset=agile"}), no);
    measure_check("check_wall", drawn(test::wall_level()), no);
    measure_check("explore_long_level", drawn(test::long_level()), {.explore = true});
    measure_check("explore_starter", own_level("starter/level.tmx"), {.explore = true});
    measure_check("explore_islands", own_level("assets/islands/islands.tmx"), {.explore = true}, 1);
}

/// Changes a cell and changes it back, and asks the way between random places.
template <class Paths, class Make>
void measure_paths(const std::string& view, World world, const Make& make, std::vector<Vec2> places,
                   Cell cell) {
    Paths paths = make(world);
    measure((view + "_make").c_str(), 1, [&] { paths = make(world); });
    const TileId tile = world.grid()->at(cell);
    measure((view + "_update").c_str(), 1, [&] {
        world.grid()->set(cell, tile - world.grid()->at(cell));
        require(paths.update(world), "an update saw no change");
    });
    if constexpr (requires { paths.places(); })
        places.assign(paths.places().begin(), paths.places().end());
    constexpr int queries = 2000;
    measure((view + "_query").c_str(), queries, [&] {
        std::mt19937 random(1);
        int found = 0;
        for (int i = 0; i < queries; ++i) {
            const Vec2 from = places[random() % places.size()];
            found += paths.find(from, places[random() % places.size()]) ? 1 : 0;
        }
        require(found > queries / 2, "too few paths were found");
    });
}

/// 8 by 8 rooms, each of 7 by 7 tiles and with a pillar, joined by doors in three walls of four.
test::Rows dungeon(std::vector<Vec2>& places) {
    std::mt19937 random(1);
    test::Rows rows(65, std::string(65, '.'));
    for (std::size_t y = 0; y < 65; ++y) {
        for (std::size_t x = 0; x < 65; ++x) rows[y][x] = x % 8 == 0 || y % 8 == 0 ? '#' : '.';
    }
    const auto within = [&](std::size_t first) { return first + 2 + random() % 5; };
    for (std::size_t y = 0; y < 64; y += 8) {
        for (std::size_t x = 0; x < 64; x += 8) {
            if (x > 0 && random() % 4 != 0) rows[within(y)][x] = '.';
            if (y > 0 && random() % 4 != 0) rows[y][within(x)] = '.';
            std::string& row = rows[within(y)];
            row[within(x)] = '#';
            places.push_back(Vec2{static_cast<double>(x) + 1.5, static_cast<double>(y) + 2} * 16);
        }
    }
    return rows;
}

void run() {
    measure_checks();

    const Level side = test::load_drawn(test::drawn_level(test::long_level()));
    const PathOptions options{.avoid = layer_of(Role::hazard)};
    const auto make_side = [&](const World& world) {
        return *PlatformerPaths::make(world, side.bounds(), side.platformer(), options);
    };
    measure_paths<PlatformerPaths>("side_paths", side.world, make_side, {}, {80, 11});

    std::vector<Vec2> places;
    const Level top = test::load_drawn(test::drawn_level(dungeon(places)), {"view=top"});
    const auto make_top = [&](const World& world) {
        return *TopDownPaths::make(world, top.bounds(), top.top_down());
    };
    measure_paths<TopDownPaths>("top_down_paths", top.world, make_top, places, {32, 33});
}

} // namespace

int main() {
    try {
        run();
        return 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
