// Runs a quick search and, if that finds nothing yet left something out, a thorough one.
#include "check/play_rules.hpp"

#include <ledge/check/check.hpp>

#include <algorithm>
#include <array>

namespace ledge {
namespace {

using detail::Care;
using detail::Findings;
using detail::PlayRules;

/// What a copy of the game holds on the heap, measured with a margin.
std::size_t heap_bytes_of(const detail::Compass& compass) {
    std::size_t most = 0;
    for (const detail::Chart& chart : compass.charts()) most = std::max(most, chart.lifts.size());
    return (compass.charts().size() > 1 ? 6144 : 3072) + 512 * most;
}

/// Fills in the route if it does finish the game.
void prove(Game game, std::span<const GameInput> inputs, CheckReport& report) {
    const MapAddress home = game.level().address();
    std::vector<ScriptRun> route;
    std::vector<std::vector<Vec2>> trail{{game.box().centre()}};
    for (const GameInput& input : inputs) {
        if (route.empty() || route.back().input != input) route.push_back({0, input});
        ++route.back().ticks;
        game.step(input);
        const bool jumps = std::ranges::any_of(game.events(), [](const GameEvent& event) {
            using Type = GameEvent::Type;
            return event.type == Type::portal || event.type == Type::cross ||
                   event.type == Type::die;
        });
        if (jumps && !trail.back().empty()) trail.emplace_back();
        if (game.level().address() == home) trail.back().push_back(game.box().centre());
    }
    if (!game.finished()) return;
    report.verdict = Verdict::beatable;
    report.ticks = static_cast<std::int64_t>(inputs.size());
    report.route = std::move(route);
    report.trail = std::move(trail);
}

} // namespace

std::string_view name_of(Verdict verdict) {
    constexpr auto names =
        std::to_array<std::string_view>({"beatable", "no_route", "undecided", "no_exit"});
    const auto index = static_cast<std::size_t>(verdict);
    return index < names.size() ? names[index] : "";
}

class LevelCheck::Work {
public:
    Work(const Game& game, const CheckOptions& options)
        : game_(game), options_(options), compass_(game.level()), findings_(game, compass_) {
        report_.problems = lint_level(game.level());
        report_.ignored = ignored_classes(game.level());
        if (!compass_.has_exit()) report_.verdict = Verdict::no_exit;
        if (compass_.has_exit() || options.explore) {
            begin(Care::quick);
        } else {
            report_.status = SearchStatus::at_goal;
        }
    }

    bool advance(std::size_t tries) {
        while (search_) {
            const SearchStatus status = search_->advance(tries);
            take_route();
            if (status == SearchStatus::running) return true;
            end(status);
            if (tries != ~std::size_t{0}) break;
        }
        return search_.has_value();
    }

    [[nodiscard]] std::size_t states() const {
        return report_.states + (search_ ? search_->states() : 0);
    }

    [[nodiscard]] CheckReport report() {
        CheckReport report = report_;
        report.states = states();
        report.ground = findings_.ground();
        if (!options_.explore) return report;
        report.unreached = findings_.unreached();
        if (search_ && report.traps.empty()) report.traps = traps();
        return report;
    }

private:
    void begin(Care care) {
        PlayRules rules(game_, compass_, findings_, care, options_.explore);
        detail::Play start = rules.begin(game_);
        const std::size_t spent = std::min(report_.states, options_.max_states);
        search_.emplace(std::move(rules), std::move(start),
                        SearchOptions{options_.max_states - spent, options_.max_bytes,
                                      heap_bytes_of(compass_), options_.explore});
    }

    void take_route() {
        if (!search_ || report_.verdict != Verdict::undecided) return;
        const std::optional<std::vector<detail::Choice>> choices = search_->route();
        if (!choices) return;
        detail::Play play = search_->rules().begin(game_);
        std::vector<GameInput> inputs;
        for (const detail::Choice& choice : *choices) search_->rules().step(play, choice, &inputs);
        prove(game_, inputs, report_);
    }

    void end(SearchStatus status) {
        if (!search_) return;
        const bool exhausted = status == SearchStatus::exhausted;
        const bool again = exhausted && search_->rules().needs_more_care();
        const bool found = search_->route().has_value();
        report_.states += search_->states();
        // A search that was cut short knows fewer traps than the one before it.
        if (options_.explore && (exhausted || report_.traps.empty())) report_.traps = traps();
        search_.reset();
        if (again) return begin(Care::thorough);
        report_.status = status;
        report_.complete = exhausted && options_.explore;
        if (exhausted && !found && report_.verdict == Verdict::undecided)
            report_.verdict = Verdict::no_route;
    }

    [[nodiscard]] std::vector<Trap> traps() {
        if (!search_) return {};
        std::vector<Findings::Footing> footings;
        for (const std::size_t state : search_->trapped()) {
            const Findings::Footing footing = search_->rules().rests()[state];
            if (footing != Findings::no_footing) footings.push_back(footing);
        }
        return findings_.traps(footings);
    }

    Game game_;
    CheckOptions options_;
    detail::Compass compass_;
    Findings findings_;
    CheckReport report_;
    std::optional<Search<PlayRules>> search_;
};

LevelCheck::LevelCheck(const Game& game, const CheckOptions& options)
    : work_(std::make_unique<Work>(game, options)) {}

LevelCheck::LevelCheck(LevelCheck&& other) noexcept = default;
LevelCheck& LevelCheck::operator=(LevelCheck&& other) noexcept = default;
LevelCheck::~LevelCheck() = default;

bool LevelCheck::advance(std::size_t tries) {
    return work_->advance(tries);
}

std::size_t LevelCheck::states() const {
    return work_->states();
}

CheckReport LevelCheck::report() const {
    return work_->report();
}

} // namespace ledge
