#include "race.hpp"

#include "dice.hpp"

#include <fmt/format.h>

#include <cmath>
#include <numbers>

namespace bench {
namespace {

constexpr int quick_ticks = 40;
constexpr int warm_up_ticks = 4;

class Entrant {
public:
    Entrant(const Engine& engine, const Scene& scene, Effort effort)
        : scene_(scene), own_rules_(engine.own_rules), runners_(engine.make(scene)),
          ticks_(engine.slow ? effort.slow_ticks : quick_ticks) {
        for (int tick = 0; tick < warm_up_ticks; ++tick) runners_->tick();
    }

    /// The tick that is watched comes first, and brings its data back into the caches.
    void play_round(Times& times) {
        const std::vector<Sample> before = runners_->sample();
        runners_->tick();
        watch(before, runners_->sample());
        times.measure(static_cast<double>(before.size()) * ticks_, [this] {
            for (int tick = 0; tick < ticks_; ++tick) runners_->tick();
        });
    }

    void judge(const Entrant& first, Score& score) const {
        score.work = fmt::format("{:.0f} px/s, {:.0f}% on the ground", mean_speed(),
                                 100 * grounded_ / samples_);
        if (!(mean_speed() > scene_.hero.run_speed / (own_rules_ ? 4 : 2)))
            score.fault = "its bodies hardly ran";
        if (own_rules_) return;
        score.work += fmt::format(", {:.1f}% sunk", 100 * sunk_ / samples_);
        if (!(std::abs(mean_speed() / first.mean_speed() - 1) < 0.2))
            score.fault = "its bodies did not run as fast as the others";
        if (std::abs(grounded_ / samples_ - first.grounded_ / first.samples_) > 0.2)
            score.fault = "its bodies were not on the ground as much as the others";
        if (sunk_ > samples_ / 50) score.fault = "its bodies did not keep out of the ground";
    }

private:
    [[nodiscard]] double mean_speed() const { return distance_ / samples_ / tick_seconds; }

    void watch(const std::vector<Sample>& before, const std::vector<Sample>& after) {
        for (std::size_t i = 0; i < after.size(); ++i) {
            const ledge::Box& box = after[i].state.box;
            const double run = std::abs(box.x - before[i].state.box.x);
            const bool sent_home = !scene_.homes.empty() && run > box.w + scene_.tile;
            if (sent_home) continue;
            ++samples_;
            grounded_ += after[i].grounded ? 1 : 0;
            distance_ += run;
            const double skin = std::min({scene_.tile / 8, box.w / 4, box.h / 4});
            const ledge::Box core{box.x + skin, box.y + skin, box.w - 2 * skin, box.h - 2 * skin};
            const bool lost = !(box.y <= scene_.bounds.bottom() + scene_.tile);
            sunk_ += lost || scene_.world.overlap(core) ? 1 : 0;
        }
    }

    const Scene& scene_;
    bool own_rules_;
    std::unique_ptr<Runners> runners_;
    int ticks_;
    double samples_ = 0;
    double grounded_ = 0;
    double sunk_ = 0;
    double distance_ = 0;
};

/// From the bodies' middles, any way, from very short to the longest. There are too many for a
/// processor to learn.
std::vector<Ray> rays_in(const Scene& scene) {
    Dice dice(2);
    std::vector<Ray> rays(40'000);
    for (std::size_t i = 0; i < rays.size(); ++i) {
        const double angle = 2 * std::numbers::pi * dice.share();
        const double length = 1 + (longest_ray * scene.tile - 1) * dice.share();
        rays[i] = {scene.starts[i % scene.starts.size()].box.centre(),
                   ledge::Vec2{std::cos(angle), std::sin(angle)} * length};
    }
    return rays;
}

} // namespace

std::vector<Score> race_bodies(const Scene& scene, std::span<const Engine> engines, Effort effort) {
    std::vector<Entrant> entrants;
    std::vector<Score> scores;
    for (const Engine& engine : engines) {
        entrants.emplace_back(engine, scene, effort);
        scores.push_back({engine.name});
    }
    for (int round = 0; round < effort.rounds; ++round)
        for (std::size_t i = 0; i < entrants.size(); ++i)
            entrants[i].play_round(scores[i].nanoseconds);
    for (std::size_t i = 0; i < entrants.size(); ++i) entrants[i].judge(entrants[0], scores[i]);
    return scores;
}

std::vector<Score> race_rays(const Scene& scene, std::span<const RayEngine> engines,
                             Effort effort) {
    const std::vector<Ray> rays = rays_in(scene);
    const auto count = static_cast<double>(rays.size());
    std::vector<std::unique_ptr<Caster>> casters;
    std::vector<Score> scores;
    for (const RayEngine& engine : engines) {
        casters.push_back(engine.make(scene));
        scores.push_back({engine.name});
    }
    std::vector fractions(engines.size(), std::vector<double>(rays.size()));
    for (int round = 0; round < effort.rounds; ++round) {
        for (std::size_t i = 0; i < casters.size(); ++i) {
            casters[i]->cast(std::span(rays).first(scene.starts.size()), fractions[i]);
            scores[i].nanoseconds.measure(count, [&] { casters[i]->cast(rays, fractions[i]); });
        }
    }
    for (std::size_t i = 0; i < casters.size(); ++i) {
        double hits = 0;
        double alike = 0;
        for (std::size_t k = 0; k < rays.size(); ++k) {
            const double length = std::hypot(rays[k].by.x, rays[k].by.y);
            hits += fractions[i][k] < 1 ? 1 : 0;
            alike += std::abs(fractions[i][k] - fractions[0][k]) * length < scene.tile / 32 ? 1 : 0;
        }
        scores[i].work = fmt::format("{:.1f}% hit", 100 * hits / count);
        if (i > 0)
            scores[i].work += fmt::format(", {:.1f}% where Ledge's did", 100 * alike / count);
        if (alike < 0.99 * count || hits == 0)
            scores[i].fault = "its rays did not end where the others did";
    }
    return scores;
}

std::optional<double> median_of(std::span<const Score> scores, std::string_view engine) {
    const auto score = std::ranges::find(scores, engine, &Score::engine);
    if (score == scores.end() || !score->fault.empty()) return std::nullopt;
    return score->nanoseconds.median();
}

std::string figure(double number) {
    const int decimals = number < 10 ? 2 : 1;
    return fmt::format("{:.{}f}", number, number < 100 ? decimals : 0);
}

void print_scores_head(std::string_view table) {
    fmt::print("## {}\n| Scene | Engine | Median ns | Least to most | Work done |\n"
               "|---|---|--:|--:|---|\n",
               table);
}

void print_scores(std::string_view scene, std::span<const Score> scores) {
    for (const auto& [engine, times, work, fault] : scores)
        fmt::print("| {} | {} | {} | {} to {} | {} |\n", scene, engine, figure(times.median()),
                   figure(times.least()), figure(times.most()), work);
}

bool report_faults(std::string_view scene, std::span<const Score> scores) {
    bool any = false;
    for (const Score& score : scores) {
        if (score.fault.empty()) continue;
        fmt::print(stderr, "bench_motion: {}: {}: {} ({})\n", scene, score.engine, score.fault,
                   score.work);
        any = true;
    }
    return any;
}

} // namespace bench
