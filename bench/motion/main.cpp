// bench_motion [SCENE [ENGINE]]: Ledge and Box2D on the same scenes, taking turns in one run.
// Exits with 1 if an engine did not do the work.
#include "scene.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <ctime>
#include <string_view>

namespace bench {
namespace {

constexpr int body_count = 10'000;
constexpr int rounds = 10;
constexpr int ticks_per_round = 60;

constexpr std::array<SceneKind, 3> kinds{{{"move", 1024, false, false},
                                          {"walk_on_slopes", 1024, true, false},
                                          {"crowd", 16'384, false, true}}};

class Entrant {
public:
    Entrant(const char* name, std::unique_ptr<Runners> runners)
        : name_(name), runners_(std::move(runners)) {}

    /// Only the ticks are timed, and in processor time.
    void play_round(const ledge::World& map) {
        const std::clock_t start = std::clock();
        for (int tick = 0; tick < ticks_per_round; ++tick) runners_->tick();
        const double seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
        times_.insert(std::ranges::upper_bound(times_, seconds), seconds);

        const std::vector<Sample> before = runners_->sample();
        runners_->tick();
        const std::vector<Sample> after = runners_->sample();
        for (std::size_t i = 0; i < after.size(); ++i) {
            const ledge::Box& box = after[i].box;
            ++samples_;
            grounded_ += after[i].grounded ? 1 : 0;
            distance_ += std::abs(box.x - before[i].box.x);
            const bool lost = box.y > 256 * cell_size;
            sunk_ += lost || map.overlap({box.x + 1, box.y + 1, box.w - 2, box.h - 2}) ? 1 : 0;
        }
    }

    [[nodiscard]] double median() const {
        return (times_[rounds / 2 - 1] + times_[rounds / 2]) / 2;
    }
    [[nodiscard]] double mean_speed() const { return distance_ / samples_ / tick_seconds; }
    [[nodiscard]] bool kept_out_of_ground() const { return sunk_ < samples_ / 100; }

    void print() const {
        constexpr double to_ns = 1e9 / body_count / ticks_per_round;
        std::printf("  %-6s %9.1f ns (%.1f to %.1f)  %3.0f px/s  %2.0f%% on the ground  %.2f%% "
                    "over 1 px deep\n",
                    name_, median() * to_ns, times_.front() * to_ns, times_.back() * to_ns,
                    mean_speed(), 100 * grounded_ / samples_, 100 * sunk_ / samples_);
    }

private:
    const char* name_;
    std::unique_ptr<Runners> runners_;
    std::vector<double> times_; // Sorted.
    double samples_ = 0;
    double grounded_ = 0;
    double sunk_ = 0;
    double distance_ = 0;
};

bool run(const SceneKind& kind, std::string_view engine) {
    const Scene scene(kind, body_count);
    const ledge::World map = scene.world();
    const auto solid =
        static_cast<double>(std::ranges::count_if(scene.tiles, [](Tile t) { return t != empty; }));
    std::printf("%s: %d bodies on %dx%d cells, %.0f%% solid; median time for a body and a tick\n",
                kind.name, body_count, kind.columns, scene.rows,
                100 * solid / static_cast<double>(scene.tiles.size()));
    std::vector<Entrant> entrants;
    if (engine != "box2d") entrants.emplace_back("Ledge", ledge_runners(scene));
    if (engine != "ledge") entrants.emplace_back("Box2D", box2d_runners(scene));
    for (int round = 0; round < rounds; ++round)
        for (Entrant& entrant : entrants) entrant.play_round(map);
    for (const Entrant& entrant : entrants) entrant.print();

    bool worked = std::ranges::all_of(entrants, &Entrant::kept_out_of_ground);
    if (entrants.size() == 2) {
        worked = worked && std::abs(entrants[1].mean_speed() / entrants[0].mean_speed() - 1) < 0.25;
        std::printf("%s_vs_box2d %.1f\n", kind.name, entrants[1].median() / entrants[0].median());
    }
    if (!worked)
        std::printf("The engines' bodies did not move alike, or did not keep out of the ground.\n");
    return worked;
}

} // namespace
} // namespace bench

int main(int argc, char** argv) {
    const std::string_view scene = argc > 1 ? argv[1] : "all";
    const std::string_view engine = argc > 2 ? argv[2] : "both";
    int played = 0;
    bool worked = true;
    for (const bench::SceneKind& kind : bench::kinds) {
        if (scene != "all" && scene != kind.name) continue;
        worked = bench::run(kind, engine) && worked;
        ++played;
    }
    if (played == 0)
        std::fputs("usage: bench_motion [all|move|walk_on_slopes|crowd [both|ledge|box2d]]\n",
                   stderr);
    if (played == 0) return 2;
    return worked ? 0 : 1;
}
