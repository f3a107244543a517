// The cost of a move as the map grows, and of a tick as the crowd does.
#include "growth.hpp"
#include "motion/runners.hpp"
#include "timing.hpp"

#include <fmt/format.h>

#include <stdexcept>

namespace bench {
namespace {

struct SquareMap {
    Terrain terrain;
    Scene scene;
    double bytes; ///< Of the scene's world.
};

class Trial {
public:
    Trial(const Scene& scene, std::unique_ptr<Runners> (*make)(const Scene&))
        : scene_(std::make_unique<Scene>(scene)), runners_(make(*scene_)),
          before_(runners_->sample()) {}

    /// About 100,000 moves, after a tick to warm the caches.
    void play_round() {
        const int ticks = 1 + 100'000 / static_cast<int>(before_.size());
        runners_->tick();
        times_.measure(static_cast<double>(before_.size()) * ticks, [&] {
            for (int tick = 0; tick < ticks; ++tick) runners_->tick();
        });
    }

    /// For a body and a tick.
    [[nodiscard]] double nanoseconds() const {
        const std::vector<Sample> after = runners_->sample();
        std::size_t moved = 0;
        for (std::size_t i = 0; i < after.size(); ++i) {
            if (scene_->world.overlap(after[i].state.box))
                throw std::runtime_error("a body is in the ground");
            moved += after[i].state.box != before_[i].state.box ? 1 : 0;
        }
        if (moved < after.size() * 9 / 10) throw std::runtime_error("the bodies did not move");
        return times_.median();
    }

private:
    std::unique_ptr<Scene> scene_; // The runners refer to it.
    std::unique_ptr<Runners> runners_;
    std::vector<Sample> before_;
    Times times_;
};

/// They take turns, so that a change in the machine's speed falls on all alike.
void play(std::vector<Trial>& trials, int rounds) {
    for (int round = 0; round < rounds; ++round)
        for (Trial& trial : trials) trial.play_round();
}

void show_maps(std::vector<SquareMap>& maps) {
    std::vector<Trial> trials;
    for (auto& [terrain, scene, bytes] : maps) {
        for (const Spread spread : {Spread::together, Spread::usual}) {
            scene.populate(terrain, 10'000, spread);
            scene.settle(30);
            trials.emplace_back(scene, ledge_runners);
            trials.emplace_back(scene, ledge_batch);
        }
    }
    play(trials, 11);
    fmt::print("## maps\n| Cells a side | Together: `move` | batch | All over: `move` | batch | "
               "Bytes a cell |\n"
               "|--:|--:|--:|--:|--:|--:|\n");
    for (std::size_t i = 0; i < maps.size(); ++i) {
        fmt::print("| {} |", maps[i].terrain.columns);
        for (std::size_t k = 0; k < 4; ++k)
            fmt::print(" {:.1f} ns |", trials[4 * i + k].nanoseconds());
        fmt::print(" {:.1f} |\n",
                   maps[i].bytes / static_cast<double>(maps[i].terrain.tiles.size()));
    }
    fmt::print("\n");
}

double bytes_for_each_body(const Scene& scene) {
    ledge::World world = scene.world;
    const std::size_t before = heap().held;
    for (const Start& start : scene.starts) world.add_body({start.box});
    return static_cast<double>(heap().held - before) / static_cast<double>(scene.starts.size());
}

void show_crowds(std::vector<SquareMap>& maps) {
    std::vector<Trial> trials;
    for (auto& [terrain, scene, bytes] : maps) {
        scene.call = Call::move_body;
        scene.populate(terrain, static_cast<int>(terrain.tiles.size() / 64), Spread::evenly);
        std::ranges::sort(scene.starts, {}, [](const Start& start) {
            return std::pair(static_cast<int>(start.box.y / 256), start.box.x);
        });
        trials.emplace_back(scene, ledge_runners);
        trials.emplace_back(scene, ledge_batch);
    }
    play(trials, 3);
    fmt::print("## bodies\n| Bodies | Blocking: a tick | a body | In a batch: a tick | a box | "
               "Bytes a body |\n"
               "|--:|--:|--:|--:|--:|--:|\n");
    for (std::size_t i = 0; i < maps.size(); ++i) {
        const std::size_t count = maps[i].scene.starts.size();
        fmt::print("| {} |", count);
        for (std::size_t k = 0; k < 2; ++k) {
            const double each = trials[2 * i + k].nanoseconds();
            fmt::print(" {:.3g} ms | {:.0f} ns |", each * static_cast<double>(count) / 1e6, each);
        }
        fmt::print(" {:.0f} |\n", bytes_for_each_body(maps[i].scene));
    }
    fmt::print("\n");
}

} // namespace

void show_maps_and_bodies() {
    std::vector<SquareMap> maps;
    maps.reserve(map_sides.size());
    for (const int side : map_sides) {
        Terrain terrain(side, side);
        const std::size_t before = heap().held;
        Scene scene(terrain, Call::move);
        const auto bytes = static_cast<double>(heap().held - before);
        maps.push_back({std::move(terrain), std::move(scene), bytes});
    }
    show_maps(maps);
    show_crowds(maps);
}

} // namespace bench
