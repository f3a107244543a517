// bench_motion [--summary | SCENE [ENGINE]]: Ledge and its peers on the same scenes, taking turns
// in one run. Exits with 1 if an engine did not do the work.
#include "race.hpp"

#include <ledge/collision/batch.hpp>

#include <fmt/format.h>

#include <array>
#include <cstdio>
#include <string_view>

namespace bench {
namespace {

constexpr int body_count = 10'000;

struct Ratio {
    const char* name;
    const char* peer;
    const char* ours;
};

constexpr std::array ratios{Ratio{"move_vs_box2d", "tiles/box2d", "tiles/ledge"},
                            Ratio{"batch_vs_box2d", "tiles/box2d", "tiles/batch"},
                            Ratio{"batch_vs_probes", "tiles/probes", "tiles/batch"},
                            Ratio{"slopes_vs_box2d", "slopes/box2d", "slopes/batch"},
                            Ratio{"character_vs_box2d", "characters/box2d", "characters/ledge"},
                            Ratio{"crowd_vs_box2d", "crowd/box2d", "crowd/ledge"},
                            Ratio{"rays_vs_box2d", "rays/box2d", "rays/ledge"}};

struct Choice {
    bool summary = false;
    std::string_view scene;  ///< All, if empty.
    std::string_view engine; ///< Likewise.

    [[nodiscard]] Effort effort() const { return summary ? Effort{9, 3} : Effort{15, 10}; }

    template <class Entry>
    [[nodiscard]] std::vector<Entry> of(std::string_view name, std::vector<Entry> engines) const {
        std::erase_if(engines, [&](const Entry& entry) {
            const std::string key = fmt::format("{}/{}", name, entry.name);
            const auto needs_it = [&](const Ratio& r) { return key == r.peer || key == r.ours; };
            if (summary) return std::ranges::none_of(ratios, needs_it);
            return (!scene.empty() && scene != name) || (!engine.empty() && engine != entry.name);
        });
        return engines;
    }
};

Scene lively_scene(const SceneKind& kind) {
    Scene scene(kind);
    scene.populate(body_count);
    scene.settle(120);
    return scene;
}

std::vector<Score> play(const Choice& choice) {
    std::vector<Score> scores;
    const auto keep = [&](const std::vector<Score>& more) {
        scores.insert(scores.end(), more.begin(), more.end());
    };
    const auto race = [&](const char* name, const SceneKind& kind, const std::vector<Engine>& all) {
        if (const auto engines = choice.of(name, all); !engines.empty())
            keep(race_bodies(name, lively_scene(kind), engines, choice.effort()));
    };
    const Engine ledge{"ledge", ledge_runners};
    const Engine batch{"batch", ledge_batch};
    const Engine box2d{"box2d", box2d_runners, true};
    const Engine chipmunk{"chipmunk", chipmunk_runners, true};
    race("tiles", {},
         {ledge,
          batch,
          {"batch+contacts", ledge_batch_with_contacts},
          {"probes", probe_runners},
          chipmunk,
          box2d});
    race("slopes", {.slopes = true}, {ledge, batch, chipmunk, box2d});
    race("characters", {}, {{"ledge", ledge_characters}, {"box2d", box2d_characters, true}});
    race("crowd", {.columns = 16'384, .crowd = true}, {ledge, chipmunk, box2d});
    const auto casters = choice.of<RayEngine>(
        "rays", {{"ledge", ledge_caster}, {"chipmunk", chipmunk_caster}, {"box2d", box2d_caster}});
    if (!casters.empty()) keep(race_rays(lively_scene({}), casters, choice.effort()));
    return scores;
}

void print_table(const std::vector<Score>& scores) {
    const auto figure = [](double ns) { return fmt::format("{:.{}f}", ns, ns < 100 ? 1 : 0); };
    fmt::print("## motion\n| Scene | Engine | Median ns | Least to most | Work done "
               "|\n|---|---|--:|--:|---|\n");
    for (const auto& [key, times, work, fault] : scores) {
        const std::size_t slash = key.find('/');
        fmt::print("| {} | {} | {} | {} to {} | {} |\n", key.substr(0, slash),
                   key.substr(slash + 1), figure(times.median()), figure(times.least()),
                   figure(times.most()), work);
    }
    fmt::print("\nThe batch path used {}.\n\n", ledge::batch_instructions());
}

int run(const Choice& choice) {
    const std::vector<Score> scores = play(choice);
    if (scores.empty()) {
        std::fputs(
            "usage: bench_motion [--summary | tiles|slopes|characters|crowd|rays [ENGINE]]\n",
            stderr);
        return 2;
    }
    if (!choice.summary) print_table(scores);
    int status = 0;
    for (const Score& score : scores) {
        if (score.fault.empty()) continue;
        fmt::print(stderr, "bench_motion: {}: {} ({})\n", score.key, score.fault, score.work);
        status = 1;
    }
    for (const Ratio& ratio : ratios) {
        const auto peer = std::ranges::find(scores, ratio.peer, &Score::key);
        const auto ours = std::ranges::find(scores, ratio.ours, &Score::key);
        if (peer != scores.end() && ours != scores.end() && peer->fault.empty() &&
            ours->fault.empty())
            fmt::print("{} {:.2f}\n", ratio.name,
                       peer->nanoseconds.median() / ours->nanoseconds.median());
    }
    return status;
}

} // namespace
} // namespace bench

int main(int argc, char** argv) {
    const std::string_view first = argc > 1 ? argv[1] : "";
    try {
        return bench::run(first == "--summary"
                              ? bench::Choice{.summary = true}
                              : bench::Choice{.scene = first, .engine = argc > 2 ? argv[2] : ""});
    } catch (const std::exception& error) {
        std::fprintf(stderr, "bench_motion: %s\n", error.what());
        return 1;
    }
}
