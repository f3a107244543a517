// Engines taking turns at the same work, and the checks that each did it.
#pragma once

#include "runners.hpp"
#include "timing.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace bench {

/// What one engine did, for each body and tick or for each ray.
struct Score {
    std::string engine;
    Times nanoseconds;
    std::string work;  ///< The evidence that it did the work, in words.
    std::string fault; ///< Empty if it did.
};

struct Engine {
    const char* name;
    std::unique_ptr<Runners> (*make)(const Scene&);
    bool slow = false; ///< It plays fewer ticks a round.
    /// It does not see the map as the others do, or has a game's rules. It only has to keep
    /// running.
    bool own_rules = false;
};

struct Effort {
    int rounds;
    int slow_ticks;
};

/// The others are held to the first engine's mean speed and time on the ground.
std::vector<Score> race_bodies(const Scene& scene, std::span<const Engine> engines, Effort effort);

struct RayEngine {
    const char* name;
    std::unique_ptr<Caster> (*make)(const Scene&);
};

/// The others are held to the first engine's hits.
std::vector<Score> race_rays(const Scene& scene, std::span<const RayEngine> engines, Effort effort);

/// Nothing if that engine did not run, or did not do the work.
std::optional<double> median_of(std::span<const Score> scores, std::string_view engine);

/// To three digits, or to the unit.
std::string figure(double number);

/// The head of a table, and its rows for one scene: each engine's times and the work that it did.
void print_scores_head(std::string_view table);
void print_scores(std::string_view scene, std::span<const Score> scores);

/// Names on standard error each engine that did not do the work, and returns whether there was one.
bool report_faults(std::string_view scene, std::span<const Score> scores);

} // namespace bench
