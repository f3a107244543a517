#include "check/searches.hpp"

#include <algorithm>

namespace ledge::detail {
namespace {

/// What a copy of the game holds on the heap, measured with a margin.
std::size_t heap_bytes_of(const Game& game, const Compass& compass) {
    constexpr Layers moving =
        layer_of(Role::moving_platform) | layer_of(Role::chaser) | layer_of(Role::enemy);
    std::size_t most = 0;
    for (const Chart& chart : compass.charts()) {
        const auto count = std::ranges::count_if(chart.level.objects(), [](const LevelObject& one) {
            return (one.layers & moving) != 0;
        });
        most = std::max(most, static_cast<std::size_t>(count));
    }
    // The rooms around it are awake too.
    const std::size_t rooms = std::min<std::size_t>(compass.charts().size(), 4);
    return (rooms > 1 ? 6144 : 3072) + 512 * most * rooms + 1024 * game.added_mechanics().size();
}

} // namespace

Searches::Searches(const Game& start, const Compass& maps, const CheckOptions& asked)
    : game(start), compass(maps), options(asked), findings(start, maps),
      heap_bytes_(heap_bytes_of(start, maps)) {}

Search<PlayRules>& Searches::begin(const Pass& pass, const Play& from, std::size_t most) {
    PlayRules rules(game, compass, findings, pass);
    Play start = rules.begin(from);
    // The rest is for the plays that wait to be tried for a way out.
    const std::size_t bytes = options.max_bytes - (options.explore ? options.max_bytes / 8 : 0);
    return current.emplace(std::move(rules), std::move(start),
                           SearchOptions{std::min(most, states_left()), bytes, heap_bytes_,
                                         pass.rests != nullptr && !pass.escapes});
}

void Searches::end() {
    ended_ = states();
    current.reset();
}

std::size_t Searches::states_left() const {
    return options.max_states - std::min(states(), options.max_states);
}

Play Searches::play_after(std::span<const GameInput> inputs) const {
    Play play{game};
    for (const GameInput& input : inputs) {
        play.game.step(input);
        for (const GameEvent& event : play.game.events())
            play.errands_done ^= compass.errands().done_by(play.chart, event);
        if (!play.game.events().empty())
            play.chart = static_cast<std::uint32_t>(compass.number_of(play.game.level().address()));
    }
    play.footing = play.game.box().feet();
    return play;
}

std::optional<std::vector<GameInput>> inputs_of_route(Search<PlayRules>& search, const Play& from) {
    const std::optional<std::vector<Choice>> choices = search.route();
    if (!choices) return std::nullopt;
    Play play = search.rules().begin(from);
    std::vector<GameInput> inputs;
    for (const Choice& choice : *choices) search.rules().step(play, choice, &inputs);
    return inputs;
}

} // namespace ledge::detail
