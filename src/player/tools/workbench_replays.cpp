// Recording and watching.
#include "map/native_path.hpp"
#include "map/paths.hpp"
#include "player/tools/workbench.hpp"

#include <fmt/format.h>

#include <filesystem>

namespace ledge::player {

void Workbench::tick(const Held& held, const TickHandler& after_tick) {
    const Game& game = player_.game();
    const std::optional<Replay> replay =
        watching_ && take_ ? std::optional(take_->replay) : std::nullopt;
    const std::optional<GameInput> input = replay ? replay->next_input(game) : std::nullopt;
    const bool was_finished = game.finished();
    if (replay && !input) {
        // Its last tick stays on show, though an exit's sparks go on.
        if (was_finished && !game.next_level()) return player_.tick({});
        if (held.input == GameInput{} && held.pointers.empty()) return player_.hold_still();
        watching_ = false;
    }

    if (input)
        player_.tick(*input);
    else
        player_.tick(held.input, held.pointers);
    if (was_finished) {
        if (!game.finished() && route_) begin_check();
        return;
    }
    if (after_tick) after_tick(game);
    if (const auto difference =
            replay && input && error_.empty() ? replay->difference(game) : std::nullopt) {
        differed_ = true;
        complain(*difference);
    }
    if (game.finished()) stop_recording();
}

std::optional<Diagnostic> Workbench::watch(const Replay& replay) {
    take_ = {replay, setup_.path};
    return watch_take();
}

std::optional<Diagnostic> Workbench::watch_take() {
    if (!take_) {
        say("There is no replay to watch; F5 records one");
        return std::nullopt;
    }
    const Take take = *take_;
    LevelOptions options = setup_.options;
    // For the pictures.
    if (!take.replay.is_bare_script()) options.settings = player_.game().level().settings();
    const Result<Game> game = take.replay.start(take.map, options);
    if (!game) return game.error();
    Result<Player> made = Player::make(*game, *files_);
    if (!made) return made.error();
    made->take_window_of(player_);
    player_ = *std::move(made);
    watching_ = stale_ = true;
    paused_ = false;
    error_.clear();
    for (const Diagnostic& warning : take.replay.warnings(*game)) say("warning: " + warning.text());
    return std::nullopt;
}

void Workbench::record(const std::string& path) {
    record_path_ = path;
    recording_ = player_.timeline().script().has_value();
}

std::string Workbench::new_replay_path() const {
    const std::string stem = detail::stem_of(detail::normal_path(setup_.path));
    for (int number = 1;; ++number) {
        std::string path = fmt::format("{}-{}.replay", stem, number);
        std::error_code ignored;
        if (!std::filesystem::exists(detail::native_path(path), ignored)) return path;
    }
}

bool Workbench::stop_recording() {
    const auto script = player_.timeline().script();
    if (!std::exchange(recording_, false) || !script) return !recording_lost_;
    const Game& start = player_.timeline().start();
    const Replay replay = Replay::record(start, *script);
    if (!watching_) take_ = {replay, start.level().address().file};

    // A run that cannot go where it was asked for is not thrown away.
    for (const std::string& path : {record_path_, new_replay_path()}) {
        if (path.empty()) continue;
        const std::optional<Diagnostic> error = setup_.write(path, replay.text());
        if (!error) {
            say(fmt::format("Saved {} ticks to {}; F6 shows them", replay.ticks(), path));
            break;
        }
        recording_lost_ = true;
        complain(*error);
    }
    return !recording_lost_;
}

} // namespace ledge::player
