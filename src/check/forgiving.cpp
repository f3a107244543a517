#include "check/forgiving.hpp"

#include "check/things.hpp"
#include "geometry/boxes.hpp"

#include <algorithm>

namespace ledge::detail {
namespace {

constexpr std::size_t most_bans = 6;
constexpr std::size_t most_legs = 1000;

/// The last that the runs make from one footing to another.
std::optional<Ban> last_flight(Game game, std::span<const ScriptRun> runs, const Compass& compass) {
    std::vector<GameInput> inputs;
    Game end = game;
    play_to_rest(end, runs, &inputs);
    const double tile = tile_of(game.level());
    std::optional<Ban> ban;
    Vec2 footing = game.box().feet();
    for (const GameInput& input : inputs) {
        const bool was_grounded = game.grounded();
        game.step(input);
        if (!game.grounded()) continue;
        const Vec2 feet = game.box().feet();
        const auto near = [&](Vec2 at) {
            return Box{at.x - 3 * tile, at.y - tile / 2, 6 * tile, tile};
        };
        if (!was_grounded)
            ban = {compass.number_of(game.level().address()), near(footing), near(feet)};
        footing = feet;
    }
    return ban;
}

} // namespace

ForgivingSearch::ForgivingSearch(Searches& searches, std::vector<GameInput> route, Allowance time)
    : searches_(&searches), time_(std::move(time)), now_(searches.game), ahead_(std::move(route)) {}

bool ForgivingSearch::advance() {
    add_leg();
    return !now_.finished() || take_stock();
}

void ForgivingSearch::add_leg() {
    // Going round in circles, it takes ever longer legs.
    auto to_pass = std::ranges::count_if(steps_,
                                         [&](const Step& step) {
                                             return step.start.box().overlaps(
                                                        grown(now_.box(), now_.box().w)) &&
                                                    are_close(step.start, now_);
                                         }) /
                   2;
    const bool may_stop =
        steps_.size() < most_legs && !time_.has_run_out() && searches_->states_left() > 0;
    Game game = now_;
    Game last_stop = now_;
    std::ptrdiff_t failures = 0;
    for (std::size_t tick = 0; tick + 1 < ahead_.size() && may_stop; ++tick) {
        game.step(ahead_[tick]);
        if (!game.grounded()) continue;
        Game stopped = game;
        if (!play_to_rest(stopped, {}) || stopped.finished() || are_close(stopped, last_stop))
            continue;
        last_stop = stopped;
        if (to_pass-- > 0) continue;
        if (try_leg(tick + 1)) return;
        // It may be in a race, where no stop will do.
        to_pass = (std::ptrdiff_t{1} << std::min<std::ptrdiff_t>(failures++, 16)) - 1;
    }
    try_leg(ahead_.size());
}

bool ForgivingSearch::try_leg(std::size_t ticks) {
    std::vector<ScriptRun> runs;
    for (const GameInput& input : std::span(ahead_).first(ticks)) runs.push_back({1, input});
    // The second is as it was found, in case the easing has spoilt what follows.
    for (const Allowance& time : {time_, Allowance([] { return 1.0; }, 0)}) {
        RouteLeg leg = ease(now_, runs, time);
        Game end = now_;
        std::vector<GameInput> inputs = behind_;
        play_to_rest(end, leg.runs, &inputs);
        std::optional<std::vector<GameInput>> rest =
            end.finished() ? std::vector<GameInput>{} : search_after(inputs);
        if (!rest) continue;
        steps_.push_back({std::exchange(now_, std::move(end)), behind_.size(), std::move(leg)});
        behind_ = std::move(inputs);
        ahead_ = *std::move(rest);
        return true;
    }
    return false;
}

bool ForgivingSearch::take_stock() {
    const auto tightest =
        std::ranges::min_element(steps_, {}, [](const Step& step) { return step.leg.margin; });
    if (!best_margin_ || tightest->leg.margin > best_margin_->ticks) {
        const Compass& compass = searches_->compass;
        best_route_ = behind_;
        Game game = tightest->start;
        for (const ScriptRun& run :
             std::span(tightest->leg.runs).first(tightest->leg.tightest + 1)) {
            for (std::int64_t tick = 0; tick < run.ticks; ++tick) game.step(run.input);
        }
        best_margin_ = {tightest->leg.margin, game.tick() - searches_->game.tick(),
                        compass.other_than_first(compass.number_of(game.level().address())),
                        game.box().feet()};
    }
    const std::optional<Ban> ban =
        last_flight(tightest->start, tightest->leg.runs, searches_->compass);
    if (best_margin_->ticks >= widest_margin(now_) || !ban || bans_.size() >= most_bans)
        return false;
    bans_.push_back(*ban);
    // The way round may part from this one at any place before.
    for (const auto from : {tightest, steps_.begin()}) {
        std::optional<std::vector<GameInput>> rest =
            search_after(std::span(behind_).first(from->ticks_before));
        if (!rest) continue;
        now_ = from->start;
        behind_.resize(from->ticks_before);
        ahead_ = *std::move(rest);
        steps_.erase(from, steps_.end());
        return true;
    }
    return false;
}

std::optional<std::vector<GameInput>>
ForgivingSearch::search_after(std::span<const GameInput> inputs) {
    constexpr std::size_t most_states = 30'000;
    const Play play = searches_->play_after(inputs);
    for (const Care care : {Care::coarse, Care::quick}) {
        Search<PlayRules>& search =
            searches_->begin({.care = care, .bans = bans_}, play, most_states);
        while (search.advance(256) == SearchStatus::running && !time_.has_run_out()) {
        }
        std::optional<std::vector<GameInput>> route = inputs_of_route(search, play);
        searches_->end();
        if (route) return route;
    }
    return std::nullopt;
}

} // namespace ledge::detail
