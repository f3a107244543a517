// Engines taking turns at the same work, and the checks that each did it.
#pragma once

#include "runners.hpp"
#include "timing.hpp"

#include <string>

namespace bench {

/// What one engine did, for each body and tick or for each ray.
struct Score {
    std::string key; ///< Such as `move/box2d`.
    Times nanoseconds;
    std::string work;  ///< The evidence that it did the work, in words.
    std::string fault; ///< Empty if it did.
};

struct Engine {
    const char* name;
    std::unique_ptr<Runners> (*make)(const Scene&);
    bool slow = false; ///< It plays fewer ticks a round.
};

struct Effort {
    int rounds;
    int slow_ticks;
};

/// The others are held to the first engine's mean speed and time on the ground.
std::vector<Score> race_bodies(const std::string& name, const Scene& scene,
                               std::span<const Engine> engines, Effort effort);

struct RayEngine {
    const char* name;
    std::unique_ptr<Caster> (*make)(const Scene&);
};

/// The others are held to the first engine's hits.
std::vector<Score> race_rays(const Scene& scene, std::span<const RayEngine> engines, Effort effort);

} // namespace bench
