// Ticks that could cost far more than their share: large bodies in a crowd, and chasers that wake.
#include "growth.hpp"
#include "motion/dice.hpp"
#include "motion/generated.hpp"
#include "timing.hpp"

#include <ledge/game/game.hpp>

#include <fmt/format.h>

#include <cmath>
#include <stdexcept>

namespace bench {
namespace {

/// In milliseconds. The bodies block each other and turn back when they are stopped. They start at
/// random in a square, so the large ones lie over many others.
double crowd_tick(int count, int large_count) {
    struct Mover {
        ledge::BodyId body;
        ledge::Vec2 by;
    };
    const double field = 64 * std::sqrt(count);
    ledge::World world;
    std::vector<Mover> movers(count);
    Dice dice;
    for (int i = 0; i < count; ++i) {
        const double side = i < large_count ? 1024 : 16;
        const ledge::Box box{field * dice.share() - side / 2, field * dice.share() - side / 2, side,
                             side};
        movers[i] = {world.add_body({.box = box, .blocked_by = {ledge::all_layers}}),
                     {4 * dice.share() - 2, 4 * dice.share() - 2}};
    }
    Times times;
    for (int tick = 0; tick < 9; ++tick) {
        int free = 0;
        times.measure(1e6, [&] {
            for (auto& [body, by] : movers) {
                const ledge::Motion motion = world.move_body(body, by);
                if (motion.floor || motion.wall || motion.ceiling) by = by * -1;
                free += motion.embedded ? 0 : 1;
            }
        });
        if (free == 0) throw std::runtime_error("no body was free to move");
    }
    return times.median();
}

void show_large_bodies() {
    fmt::print("## large bodies\n| Bodies | A tick, if all are small | If 1% are large "
               "|\n|--:|--:|--:|\n");
    for (const int count : {1000, 10'000})
        fmt::print("| {} | {:.2f} ms | {:.2f} ms |\n", count, crowd_tick(count, 0),
                   crowd_tick(count, count / 100));
    fmt::print("\n");
}

/// The character is put down among sleeping chasers, far from the spawn. Each round plays the same
/// ticks on a level that was just loaded, so each tick has a median of its own.
void show_waking(int chasers, int range_in_tiles) {
    const Terrain terrain(256, 128);
    const auto feet_at = [&](int column) {
        return ledge::Vec2{column + 0.5, 1.0 * terrain.ground[column]} * cell_size;
    };
    std::string objects;
    for (int i = 0; i < chasers; ++i) {
        const ledge::Vec2 feet = feet_at(i % 2 == 0 ? 130 + i / 2 : 126 - i / 2);
        objects += fmt::format(
            R"(<object id="{}" type="chaser" x="{}" y="{}" width="16" height="16"><properties>
<property name="range" type="float" value="{}"/></properties></object>)",
            i + 2, feet.x - 8, feet.y - 16, range_in_tiles * cell_size);
    }
    Times starting;
    std::vector<Times> ticks(600);
    for (int round = 0; round < 3; ++round) {
        const ledge::Level level = as_tiles(terrain, objects);
        const Stopwatch stopwatch;
        ledge::Game game(level);
        starting.add(stopwatch.nanoseconds() / 1e6);
        game.teleport(feet_at(128));
        std::ptrdiff_t awake = 0;
        bool hit = false;
        for (Times& tick : ticks) {
            tick.measure(1e6, [&] { game.step({}); });
            awake = std::max(awake, std::ssize(game.chasers()));
            for (const ledge::GameEvent& event : game.events())
                hit = hit || event.type == ledge::GameEvent::Type::hit;
        }
        if (awake < chasers || !hit) throw std::runtime_error("the chasers did not give chase");
    }
    Times medians;
    for (const Times& tick : ticks) medians.add(tick.median());
    fmt::print("| {} | {} | {:.2f} ms | {:.3f} ms | {:.2f} ms |\n", chasers, range_in_tiles,
               starting.median(), medians.median(), medians.most());
}

} // namespace

void show_hard_ticks() {
    show_large_bodies();
    fmt::print(
        "## chasers\n| Chasers | Range in tiles | Making the `Game` | Median tick | Worst tick |\n"
        "|--:|--:|--:|--:|--:|\n");
    for (const int range : {8, 64})
        for (const int chasers : {1, 8}) show_waking(chasers, range);
    fmt::print("\n");
}

} // namespace bench
