// `ledge run`: plays a script or a replay without a window.
#include "command.hpp"
#include "frames.hpp"
#include "guard.hpp"
#include "json.hpp"
#include "player/shared/saved_game.hpp"
#include "replay_file.hpp"
#include "trace.hpp"
#include "write_file.hpp"

#include <fmt/format.h>

#include <iostream>

namespace ledge::app {
namespace {

struct RunFlags {
    MapFlags map;
    std::string input;
    std::string record;
    std::string frames;
    std::string save;
    std::string load;
    bool trace = false;
};

std::string hash_of(const Game& game) {
    Hash hash;
    game.hash_into(hash);
    return fmt::format("{:016x}", hash.value());
}

Result<Game> start_of(const Replay& replay, const RunFlags& flags, const std::string& saved) {
    LevelOptions options = options_of(flags.map);
    options.saved = saved;
    if (!flags.frames.empty() && !replay.is_bare_script()) {
        // A replay does not say how things look.
        const Result<Level> level = load(flags.map);
        if (!level) return level.error();
        options.settings = level->settings();
    }
    return replay.start(source_of(flags.map).path, options);
}

std::optional<Diagnostic> write_outputs(const Replay& replay, const Game& start, std::int64_t ticks,
                                        const RunFlags& flags) {
    if (!flags.record.empty()) {
        if (auto problem = write_file(flags.record, Replay::record(start, replay.script()).text()))
            return problem;
    }
    if (flags.frames.empty()) return std::nullopt;
    return write_frames(replay, start, ticks, *source_of(flags.map).files, flags.frames);
}

/// Empty without --load.
Result<player::SavedGame> saved_game(const RunFlags& flags) {
    if (flags.load.empty()) return player::SavedGame{};
    if (!flags.record.empty() || !flags.frames.empty())
        return Diagnostic{.message = "--record and --frames begin at the level's start, so they "
                                     "cannot go with --load"};
    return player::SavedGame::read(flags.load, source_of(flags.map).path);
}

/// A script goes on from wherever the game is. A replay goes on from the game's own tick.
void play_all(const Replay& replay, Game& game, const std::function<bool()>& after_tick) {
    if (replay.is_bare_script()) {
        for (const ScriptRun& run : replay.script()) {
            for (std::int64_t i = 0; i < run.ticks && !game.finished(); ++i) {
                game.step(run.input);
                if (!after_tick()) return;
            }
        }
        return;
    }
    while (const std::optional<GameInput> input = replay.next_input(game)) {
        game.step(*input);
        if (!after_tick()) return;
    }
}

Exit run(const RunFlags& flags) {
    const Result<Replay> replay = load_replay(flags.input);
    if (!replay) return fail(replay.error());
    const Result<player::SavedGame> saved = saved_game(flags);
    if (!saved) return fail(saved.error());
    const Result<Game> start = start_of(*replay, flags, saved->bytes);
    if (!start) return fail(start.error());
    if (!report_start(*replay, start->level(), flags.map) ||
        !report_warnings(replay->warnings(*start), flags.map.strict))
        return Exit::bad_input;

    std::vector<std::string> outputs = frames_in(flags.frames);
    outputs.push_back(flags.record);
    outputs.push_back(flags.save);
    if (const auto refusal = guard_outputs(outputs, flags.map, flags.input)) return fail(*refusal);

    Game game = *start;
    if (const auto problem = flags.load.empty() ? std::nullopt : saved->load_into(game))
        return fail(*problem);
    std::optional<Diagnostic> difference = replay->difference(game);
    play_all(*replay, game, [&] {
        if (flags.trace) print_tick(game);
        if (!difference) difference = replay->difference(game);
        return static_cast<bool>(std::cout);
    });
    if (!std::cout) return Exit::bad_input;
    if (!flags.trace) {
        std::cout << fmt::format(
            "ticks {}, box {}, {}, pickups {}, deaths {}, {}, hash {}\n", game.tick(),
            Json(game.box()).text(), game.grounded() ? "grounded" : "in the air", game.pickups(),
            game.deaths(), game.finished() ? "exit reached" : "still playing", hash_of(game));
    }
    if (!report_warnings(game.load_errors(), flags.map.strict)) return Exit::bad_input;
    if (difference) fail(*difference);
    if (const auto problem = write_outputs(*replay, *start, game.tick(), flags))
        return fail(*problem);
    if (const auto problem =
            flags.save.empty() ? std::nullopt : write_file(flags.save, save_state(game)))
        return fail(*problem);
    return difference ? Exit::no : Exit::done;
}

} // namespace

void print_tick(const Game& game) {
    const Json events = Json::list(game.events(), [](const GameEvent& event) {
        return Json::object({{"type", name_of(event.type)}});
    });
    const Json line = Json::object({{"tick", game.tick()},
                                    {"box", game.box()},
                                    {"velocity", game.velocity()},
                                    {"grounded", game.grounded()},
                                    {"events", events},
                                    {"hash", hash_of(game)}});
    std::cout << line.text() << '\n';
}

Command run_command() {
    const auto flags = std::make_shared<RunFlags>();
    return {
        "run", "Play a script or check a replay, without a window",
        with_map_options(
            {map_argument(flags->map),
             {"--input", "FILE", "The script or replay, or - for standard input", &flags->input,
              true},
             {"--record", "FILE", "Write a replay of the run", &flags->record},
             {"--frames", "DIR", "Write the run as PNG files, 30 for each second", &flags->frames},
             {"--load", "FILE", "Begin from a saved game", &flags->load},
             {"--save", "FILE", "Save the game as it is at the end", &flags->save},
             {"--trace", "", "Print a line of JSON after each tick", &flags->trace}},
            flags->map),
        [flags] { return run(*flags); },
        "Each line of a script is a count of ticks, then the buttons held:\n"
        "  45 right jump     # of left, right, up, down, jump and dash"};
}

} // namespace ledge::app
