#include "check/legs.hpp"

#include "check/game_key.hpp"
#include "check/things.hpp"
#include "geometry/boxes.hpp"

#include <algorithm>
#include <cmath>

namespace ledge::detail {
namespace {

using Runs = std::vector<ScriptRun>;

bool is_at_rest(const Game& game) {
    const Platformer* hero = game.platformer();
    return game.velocity() == Vec2{} &&
           (!hero || (hero->state().grounded && hero->memory().dash_ticks == 0));
}

std::uint64_t done_in(const Game& game) {
    std::set<Cycle> met;
    const GameKeys keys =
        keys_of(game, {.tile = tile_of(game.level()), .grain = 1}, game.box(), met);
    return keys.lasting + keys.incidental + keys.places;
}

/// The lengths that one run may have, while the others keep theirs.
struct Window {
    std::int64_t least = 0;
    std::int64_t most = 0;

    [[nodiscard]] int width() const { return static_cast<int>(most - least + 1); }
};

class Easer {
public:
    Easer(const Game& start, const Runs& runs)
        : start_(start), end_(start), trial_(start), widest_(widest_margin(start)) {
        play_to_rest(end_, runs);
    }

    [[nodiscard]] bool works(const Runs& runs) { return works_from(start_, runs); }

    /// `before` is the game when that run begins.
    Window window_of(const Game& before, Runs rest, int widest) {
        std::int64_t& ticks = rest.front().ticks;
        Window window{ticks, ticks};
        bool later = true;
        for (bool sooner = ticks > 0; (later || sooner) && window.width() < widest;) {
            ticks = window.most + 1;
            later = later && works_from(before, rest);
            window.most += later ? 1 : 0;
            ticks = window.least - 1;
            sooner = sooner && ticks >= 0 && works_from(before, rest);
            window.least -= sooner ? 1 : 0;
        }
        return window;
    }

    /// The width of each run's window, from the narrowest up. With `centres`, it first gives each
    /// run the length in the middle of its window.
    std::vector<std::pair<int, std::size_t>> measure(Runs& runs, bool centres) {
        std::vector<std::pair<int, std::size_t>> widths;
        Game game = start_;
        for (std::size_t i = 0; i < runs.size(); ++i) {
            const Window window = window_of(
                game, {runs.begin() + static_cast<std::ptrdiff_t>(i), runs.end()}, widest_);
            if (centres) runs[i].ticks = (window.least + window.most) / 2;
            widths.emplace_back(std::min(window.width(), widest_), i);
            for (std::int64_t tick = 0; tick < runs[i].ticks; ++tick) game.step(runs[i].input);
        }
        std::ranges::sort(widths);
        return widths;
    }

    /// Greater is better. After the narrowest window, it counts how nearly all are as wide as need
    /// be.
    std::pair<int, double> score(Runs& runs) {
        const auto widths = measure(runs, false);
        double tightness = 0;
        for (const auto& [width, run] : widths) tightness += 1.0 / width - 1.0 / (widest_ + 1);
        return {widths.front().first, -tightness};
    }

    [[nodiscard]] int widest() const { return widest_; }

private:
    bool works_from(const Game& game, const Runs& runs) {
        trial_ = game;
        play_to_rest(trial_, runs);
        // A route may die on purpose.
        return trial_.deaths() == end_.deaths() &&
               (trial_.finished() ||
                (!end_.finished() && is_at_rest(trial_) && are_close(trial_, end_)));
    }

    const Game& start_;
    Game end_;
    Game trial_;
    int widest_;
};

/// The first run is always a wait, if only of no ticks, since when to set off is a choice too.
Runs tidied(const Runs& runs) {
    Runs tidy{{0, {}}};
    for (const ScriptRun& run : runs) {
        if (run.input == tidy.back().input) {
            tidy.back().ticks += run.ticks;
        } else if (run.ticks > 0) {
            tidy.push_back(run);
        }
    }
    if (tidy.size() > 1 && tidy.back().input == GameInput{}) tidy.pop_back();
    return tidy;
}

/// Legs that differ in one run: it is dropped, is like one beside it, or changes in length.
std::vector<Runs> variants_at(const Runs& runs, std::size_t i) {
    std::vector<Runs> variants;
    const auto add = [&](const auto& change) {
        Runs other = runs;
        change(other);
        if (std::ranges::none_of(other, [](const ScriptRun& run) { return run.ticks < 0; }))
            variants.push_back(tidied(other));
    };
    add([&](Runs& other) { other[i].ticks = 0; });
    if (i > 0) add([&](Runs& other) { other[i].input = other[i - 1].input; });
    if (i > 0 && i + 1 < runs.size())
        add([&](Runs& other) { other[i].input = other[i + 1].input; });
    for (const int by : {12, -12, 4, -4}) {
        add([&](Runs& other) { other[i].ticks += by; });
        if (i + 1 == runs.size()) continue;
        add([&](Runs& other) {
            other[i].ticks += by;
            other[i + 1].ticks -= by;
        });
    }
    return variants;
}

/// Fewer changes of buttons are cheaper to measure, and nearly always more forgiving.
Runs simplified(Easer& easer, Runs runs) {
    for (std::size_t i = 1; i < runs.size(); ++i) {
        for (Runs& other : variants_at(runs, i)) {
            if (other.size() >= runs.size() || !easer.works(other)) continue;
            runs = std::move(other);
            i = 0;
            break;
        }
    }
    return runs;
}

} // namespace

int widest_margin(const Game& game) {
    return std::clamp(game.level().settings().tick_rate / 4, 2, 60);
}

bool play_to_rest(Game& game, std::span<const ScriptRun> runs, std::vector<GameInput>* inputs) {
    const int deaths = game.deaths();
    const auto step = [&](const GameInput& input) {
        if (inputs) inputs->push_back(input);
        game.step(input);
    };
    for (const ScriptRun& run : runs) {
        for (std::int64_t tick = 0; tick < run.ticks && !game.finished(); ++tick) step(run.input);
    }
    const int before_rest = game.deaths();
    for (int left = 4 * game.level().settings().tick_rate; left > 0 && !game.finished(); --left) {
        step({});
        if (is_at_rest(game) || game.deaths() > before_rest) break;
    }
    return game.finished() || (game.deaths() == deaths && is_at_rest(game));
}

bool are_close(const Game& one, const Game& other) {
    const double tile = tile_of(one.level());
    const Vec2 way = other.box().feet() - one.box().feet();
    if (one.level().address() != other.level().address() || done_in(one) != done_in(other))
        return false;
    const World& world = one.level().world;
    const Filter filter{solid_layer, one.body()};
    const Filter hazards{layer_of(Role::hazard)};
    const Platformer* hero = one.platformer();
    if (!hero)
        return way.length() <= 2 * tile &&
               !world.sweep(one.box(), way, {solid_layer | hazards.mask, one.body()}).hit();
    // A lift may have gone on meanwhile.
    const Part floor = hero->state().floor;
    const auto is_lift = [&](Part part) {
        return has_role(world.surface(part).value_or(Surface{}), Role::moving_platform);
    };
    if (is_lift(floor) || is_lift(other.platformer()->state().floor))
        return floor == other.platformer()->state().floor;
    if (std::abs(way.x) > 4 * tile) return false;
    const int steps = static_cast<int>(2 * std::abs(way.x) / one.box().w) + 1;
    Box box = one.box();
    for (int i = 0; i < steps; ++i) {
        const Motion motion = world.walk(box, {way.x / steps, floor == Part{} ? 0.0 : 1.0}, filter,
                                         hero->settings().max_slope);
        box = motion.box;
        if ((!motion.floor && floor != Part{}) || world.overlap(box, hazards)) return false;
    }
    return (box.feet() - other.box().feet()).length() < 1;
}

RouteLeg ease(const Game& start, std::vector<ScriptRun> runs, const Allowance& time) {
    constexpr std::size_t most_runs = 40;
    constexpr int most_rounds = 8;
    runs = tidied(runs);
    Easer easer(start, runs);
    if (runs.size() <= 4 * most_runs && !time.has_run_out())
        runs = simplified(easer, std::move(runs));
    std::pair<int, double> best = easer.score(runs);
    const auto offer = [&](Runs other) {
        if (!easer.works(other)) return false;
        easer.measure(other, true);
        other = tidied(other);
        if (!easer.works(other)) return false;
        const std::pair<int, double> score = easer.score(other);
        if (score <= best) return false;
        best = score;
        runs = std::move(other);
        return true;
    };
    for (int round = 0; round < most_rounds && runs.size() <= most_runs; ++round) {
        bool is_better = best.first < easer.widest() && offer(runs);
        for (std::size_t i = 0;
             i < runs.size() && best.first < easer.widest() && !time.has_run_out(); ++i)
            is_better = std::ranges::any_of(variants_at(runs, i), offer) || is_better;
        if (!is_better) break;
    }
    const auto [margin, tightest] = easer.measure(runs, false).front();
    return {std::move(runs), margin, tightest};
}

} // namespace ledge::detail
