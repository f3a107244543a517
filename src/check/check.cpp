// Runs a quick search and, if that runs out of states yet left something out, a thorough one.
// Where there is no route and that was soon known, the time saved goes to a closer look.
#include "check/play_rules.hpp"
#include "check/problems.hpp"

#include <ledge/check/check.hpp>

#include <algorithm>
#include <array>

namespace ledge {
namespace {

using detail::Care;
using detail::Findings;
using detail::PlayRules;

/// A closer look ends when the check as a whole has this many states.
constexpr std::size_t least_effort = 100'000;

/// What a copy of the game holds on the heap, measured with a margin.
std::size_t heap_bytes_of(const Game& game, const detail::Compass& compass) {
    constexpr Layers moving =
        layer_of(Role::moving_platform) | layer_of(Role::chaser) | layer_of(Role::enemy);
    std::size_t most = 0;
    for (const detail::Chart& chart : compass.charts()) {
        const auto count = std::ranges::count_if(chart.level.objects(), [](const LevelObject& one) {
            return (one.layers & moving) != 0;
        });
        most = std::max(most, static_cast<std::size_t>(count));
    }
    // The rooms around it are awake too.
    const std::size_t rooms = std::min<std::size_t>(compass.charts().size(), 4);
    return (rooms > 1 ? 6144 : 3072) + 512 * most * rooms + 1024 * game.added_mechanics().size();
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
    Work(const Game& game, const CheckOptions& options, const std::function<double()>& spent)
        : game_(game), options_(options), compass_(game.rooms(), {spent, 1}, options.max_bytes),
          findings_(game, compass_) {
        report_.problems = detail::lint_within(compass_.chart(0).level, {spent, 0.5});
        report_.ignored = ignored_classes(game.level());
        if (!compass_.is_complete()) {
            if (compass_.bytes() > options.max_bytes) report_.status = SearchStatus::out_of_memory;
            return;
        }
        options_.max_bytes -= compass_.bytes();
        // A mechanic of the game's own may finish it anywhere.
        const bool may_finish = compass_.has_exit() || !game.added_mechanics().empty();
        if (!may_finish) report_.verdict = Verdict::no_exit;
        if (may_finish || options.explore) {
            begin(Care::quick);
        } else {
            report_.status = SearchStatus::exhausted;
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
        if (search_ && !report.complete && report.traps.empty()) report.traps = traps();
        return report;
    }

private:
    void begin(Care care) {
        PlayRules rules(game_, compass_, findings_, care, options_.explore);
        detail::Play start = rules.begin(game_);
        care_ = care;
        const std::size_t budget =
            care == Care::close ? std::min(options_.max_states, least_effort) : options_.max_states;
        search_.emplace(std::move(rules), std::move(start),
                        SearchOptions{budget - std::min(report_.states, budget), options_.max_bytes,
                                      heap_bytes_of(game_, compass_), options_.explore});
    }

    void take_route() {
        if (!search_ || report_.verdict == Verdict::beatable) return;
        const std::optional<std::vector<detail::Choice>> choices = search_->route();
        if (!choices) return;
        detail::Play play = search_->rules().begin(game_);
        std::vector<GameInput> inputs;
        for (const detail::Choice& choice : *choices) search_->rules().step(play, choice, &inputs);
        prove(game_, inputs, report_);
        report_.complete = false;
        report_.traps.clear();
    }

    void end(SearchStatus status) {
        if (!search_) return;
        const bool exhausted = status == SearchStatus::exhausted;
        const bool again = exhausted && search_->rules().needs_more_care();
        const bool found = search_->route().has_value();
        // A closer look that finds no route adds nothing to what was settled.
        const bool counts = care_ != Care::close || found;
        report_.states += search_->states();
        // A search that was cut short knows fewer traps than the one before it.
        if (options_.explore && counts && (exhausted || care_ != Care::thorough))
            report_.traps = traps();
        search_.reset();
        if (!counts) return;
        if (again && care_ != Care::close) return begin(Care::thorough);
        report_.status = status;
        report_.complete = exhausted && !again && options_.explore;
        if (!exhausted || found || report_.verdict != Verdict::undecided) return;
        report_.verdict = Verdict::no_route;
        if (report_.states < least_effort) begin(Care::close);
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
    Care care_ = Care::quick;
    std::optional<Search<PlayRules>> search_;
};

LevelCheck::LevelCheck(const Game& game, const CheckOptions& options)
    : LevelCheck(game, options, nullptr) {}

LevelCheck::LevelCheck(const Game& game, const CheckOptions& options,
                       const std::function<double()>& spent)
    : work_(std::make_unique<Work>(game, options, spent)) {}

LevelCheck::LevelCheck(LevelCheck&& other) noexcept = default;
LevelCheck& LevelCheck::operator=(LevelCheck&& other) noexcept = default;
LevelCheck::~LevelCheck() = default;

bool LevelCheck::advance(std::size_t tries) {
    return work_ && work_->advance(tries);
}

std::size_t LevelCheck::states() const {
    return work_ ? work_->states() : 0;
}

CheckReport LevelCheck::report() const {
    return work_ ? work_->report() : CheckReport{};
}

} // namespace ledge
