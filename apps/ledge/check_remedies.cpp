// What would let a level be finished. Each is tried as the setting that a user would give.
#include "check.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace ledge::app {
namespace {

/// For one try. A search that has no luck spends them all.
constexpr std::size_t states_to_try = 5000;

class Trials {
public:
    Trials(MapFlags source, const CheckOptions& budget, const std::function<double()>& spent)
        : source_(std::move(source)), budget_(budget), spent_(spent) {}

    [[nodiscard]] Verdict verdict_with(const std::string& setting,
                                       std::size_t states = states_to_try) const {
        if (spent_() >= 1) return Verdict::undecided;
        MapFlags changed = source_;
        changed.set.push_back(setting);
        changed.strict = false;
        const Result<Level> level = load(changed);
        if (!level) return Verdict::undecided;
        LevelCheck check(Game(*level),
                         {false, std::min(states, budget_.max_states), budget_.max_bytes}, spent_);
        while (check.advance(256) && spent_() < 1) {
        }
        return check.report().verdict;
    }

    void add_if_it_helps(Remedy remedy) {
        if (verdict_with(remedy.set) == Verdict::beatable) remedies.push_back(std::move(remedy));
    }

    /// The least whole value above `now`, and up to `most`, that is found to help.
    void add_least(std::string_view key, double now, double most, std::string_view text) {
        const auto setting = [&](double value) {
            return fmt::format("character.{}={}", key, value);
        };
        const auto is_hopeless = [&](double value) {
            return verdict_with(setting(value), 1) == Verdict::no_route;
        };
        const auto helps = [&](double value) {
            return verdict_with(setting(value)) == Verdict::beatable;
        };
        double low = std::floor(now);
        double high = std::ceil(most);
        if (is_hopeless(high) || !helps(high)) return;
        // A proof of no costs little, and leaves only a few values to search with.
        for (double hopeful = high; hopeful - low > 1;) {
            const double middle = std::floor((low + hopeful) / 2);
            (is_hopeless(middle) ? low : hopeful) = middle;
        }
        for (double step = std::ceil(now / 64); high - low > std::max(1.0, now / 64); step *= 2) {
            const double next = std::min(low + step, std::floor((low + high) / 2));
            (helps(next) ? high : low) = next;
        }
        remedies.push_back({setting(high), fmt::format(fmt::runtime(text), high)});
    }

    std::vector<Remedy> remedies;

private:
    MapFlags source_;
    CheckOptions budget_;
    const std::function<double()>& spent_;
};

void try_abilities(Trials& trials, const PlatformerSettings& hero) {
    // In the proportions of the `agile` preset.
    const PlatformerSettings agile = PlatformerSettings::preset(PlatformerPreset::agile);
    const auto offer = [&](bool has, std::string_view key, double value, std::string text) {
        if (!has)
            trials.add_if_it_helps(
                {fmt::format("character.{}={}", key, std::round(value)), std::move(text)});
    };
    const double pace = hero.run_speed / agile.run_speed;
    const std::size_t before = trials.remedies.size();
    offer(false, "extra_jumps", hero.extra_jumps + 1,
          hero.extra_jumps == 0 ? "with a double jump" : "with one more jump");
    offer(hero.wall_jump_speed > 0, "wall_jump_speed", agile.wall_jump_speed * pace,
          "with wall jumps");
    offer(hero.dash_distance > 0, "dash_distance", agile.dash_distance * pace, "with a dash");
    offer(hero.crouch_height > 0, "crouch_height", agile.crouch_height * hero.height / agile.height,
          "with a crouch");
    if (trials.remedies.size() == before)
        trials.add_if_it_helps({"character.preset=agile", "with the agile preset"});
}

} // namespace

std::vector<Remedy> find_remedies(const MapFlags& source, const Level& level, Verdict verdict,
                                  const CheckOptions& budget,
                                  const std::function<double()>& spent) {
    Trials trials(source, budget, spent);
    if (verdict == Verdict::no_exit) {
        for (const char* edge : {"left", "right", "top", "bottom"})
            trials.add_if_it_helps(
                {fmt::format("edges.{}=exit", edge), fmt::format("at its {} edge", edge)});
    }
    if (verdict != Verdict::no_route) return trials.remedies;
    if (level.view() == View::side) {
        const PlatformerSettings& hero = level.platformer();
        trials.add_least("jump_height", hero.jump_height, 3 * hero.jump_height,
                         "with a jump of {} px");
        trials.add_least("run_speed", hero.run_speed, 2 * hero.run_speed, "with a run of {} px/s");
        try_abilities(trials, hero);
        // Nearly any level can be finished from above, so that is seldom news.
        const bool is_guessed =
            std::ranges::count(level.report().warnings, "guess_view", &Diagnostic::code) > 0;
        if (is_guessed || trials.remedies.empty())
            trials.add_if_it_helps({"view=top", "seen from above"});
    }
    return trials.remedies;
}

} // namespace ledge::app
