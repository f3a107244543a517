// Many bodies on a large bare grid, as a game with its own tiles has it.
#include "race.hpp"
#include "sections.hpp"

#include <fmt/format.h>

#include <array>
#include <stdexcept>

namespace bench {
namespace {

constexpr int grid_bodies = 10'000;

struct Entry {
    std::string_view scene;
    std::string_view engine;

    bool operator==(const Entry&) const = default;
};

struct Ratio {
    const char* name;
    Entry peer;
    Entry ours;
};

constexpr std::array grid_ratios{
    Ratio{"move_vs_box2d", {"tiles", "box2d"}, {"tiles", "ledge"}},
    Ratio{"batch_vs_box2d", {"tiles", "box2d"}, {"tiles", "batch"}},
    Ratio{"batch_vs_probes", {"tiles", "probes"}, {"tiles", "batch"}},
    Ratio{"slopes_vs_box2d", {"slopes", "box2d"}, {"slopes", "batch"}},
    Ratio{"character_vs_box2d", {"characters", "box2d"}, {"characters", "ledge"}},
    Ratio{"crowd_vs_box2d", {"crowd", "box2d"}, {"crowd", "ledge"}},
    Ratio{"rays_vs_box2d", {"rays", "box2d"}, {"rays", "ledge"}}};

struct GridResult {
    std::string_view scene;
    std::vector<Score> scores;
};

template <class Entrant>
std::vector<Entrant> chosen(const Choice& choice, std::string_view scene,
                            std::vector<Entrant> engines) {
    if (!choice.scene.empty() && choice.scene != scene) return {};
    std::erase_if(engines, [&](const Entrant& engine) {
        const Entry entry{scene, engine.name};
        const auto needs_it = [&](const Ratio& r) { return entry == r.peer || entry == r.ours; };
        if (!choice.engine.empty()) return choice.engine != engine.name;
        return choice.summary && std::ranges::none_of(grid_ratios, needs_it);
    });
    return engines;
}

Scene lively_scene(Call call) {
    const Terrain terrain(call == Call::move_body ? 16'384 : 1024, 256, call == Call::walk);
    Scene scene(terrain, call);
    scene.outline = {.chain = terrain.surface(), .boxes = terrain.platforms()};
    scene.populate(terrain, grid_bodies);
    scene.settle(120);
    return scene;
}

std::vector<GridResult> play_scenes(const Choice& choice) {
    const Effort effort = choice.summary ? Effort{5, 2} : Effort{9, 4};
    std::vector<GridResult> results;
    const auto race = [&](const char* name, Call call, const std::vector<Engine>& all) {
        if (const auto engines = chosen(choice, name, all); !engines.empty())
            results.push_back({name, race_bodies(lively_scene(call), engines, effort)});
    };
    const Engine ledge{"ledge", ledge_runners};
    const Engine batch{"batch", ledge_batch};
    const Engine box2d{"box2d", box2d_runners, true};
    const Engine chipmunk{"chipmunk", chipmunk_runners, true};
    race("tiles", Call::move,
         {ledge,
          batch,
          {"batch+contacts", ledge_batch_with_contacts},
          {"probes", probe_runners},
          chipmunk,
          box2d});
    race("slopes", Call::walk, {ledge, batch, chipmunk, box2d});
    race("characters", Call::move,
         {{"ledge", ledge_characters}, {"box2d", box2d_characters, true}});
    race("crowd", Call::move_body, {ledge, chipmunk, box2d});
    const auto casters = chosen<RayEngine>(
        choice, "rays",
        {{"ledge", ledge_caster}, {"chipmunk", chipmunk_caster}, {"box2d", box2d_caster}});
    if (!casters.empty())
        results.push_back({"rays", race_rays(lively_scene(Call::move), casters, effort)});
    return results;
}

} // namespace

bool race_on_bare_grid(const Choice& choice) {
    const std::vector<GridResult> results = play_scenes(choice);
    if (results.empty())
        throw std::runtime_error(
            "the scenes are tiles, slopes, characters, crowd and rays, and the "
            "engines ledge, batch, batch+contacts, probes, chipmunk and box2d");
    if (!choice.summary) {
        print_scores_head("grid");
        for (const auto& [scene, scores] : results) print_scores(scene, scores);
        fmt::print("\n");
    }
    const auto time_of = [&](Entry entry) -> std::optional<double> {
        const auto result = std::ranges::find(results, entry.scene, &GridResult::scene);
        return result == results.end() ? std::nullopt : median_of(result->scores, entry.engine);
    };
    for (const Ratio& ratio : grid_ratios) {
        const std::optional<double> peer = time_of(ratio.peer);
        const std::optional<double> ours = time_of(ratio.ours);
        if (peer && ours) fmt::print("{} {:.2f}\n", ratio.name, *peer / *ours);
    }
    bool sound = true;
    for (const auto& [scene, scores] : results) sound = !report_faults(scene, scores) && sound;
    return sound;
}

} // namespace bench
