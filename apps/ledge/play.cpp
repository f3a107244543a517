// `ledge play`: the window, or a phone.
#include "command.hpp"
#include "guard.hpp"
#include "phone/phone.hpp"
#include "player/shared/assets.hpp"
#include "player/window/window.hpp"
#include "replay_file.hpp"
#include "trace.hpp"
#include "write_file.hpp"

#include <iostream>

namespace ledge::app {
namespace {

struct PlayFlags {
    MapFlags map{.map = std::string(player::default_level)};
    std::string input;
    std::string record;
    bool overlay = false;
    bool check = false;
    bool trace = false;
    bool phone = false;
    std::string address;
};

void log_line(const std::string& text, bool error) {
    std::cerr << (error ? "error: " : "") + printable(text) + '\n';
}

/// If there is none, the reason has been printed.
std::optional<player::Workbench> open_bench(const PlayFlags& flags) {
    const Result<Replay> replay =
        flags.input.empty() ? Replay::read("", "") : load_replay(flags.input);
    Result<player::Workbench> bench =
        replay ? player::Workbench::open({source_of(flags.map).path, options_of(flags.map),
                                          player::built_in_level(flags.map.map).has_value(),
                                          flags.map.strict, write_file, log_line})
               : replay.error();
    std::optional<Diagnostic> error;
    if (!bench)
        error = bench.error();
    else if (!flags.input.empty())
        error = bench->watch(*replay);
    if (error) {
        fail(*error);
        return std::nullopt;
    }
    const player::Player& player = bench->player();
    // The workbench has printed the replay's own warnings.
    if (!report_start(*replay, player.game().level(), flags.map) ||
        !report_warnings(player.warnings(), flags.map.strict) ||
        (flags.map.strict && !replay->warnings(player.game()).empty()))
        return std::nullopt;
    return *std::move(bench);
}

Exit play_on_phone(const PlayFlags& flags) {
    if (!flags.phone) return fail({.message = "--address is for --phone"});
    if (!flags.input.empty() || !flags.record.empty() || flags.overlay || flags.check ||
        flags.trace)
        return fail({.message = "--phone opens no window, so it cannot go with --input, --record, "
                                "--overlay, --check or --trace"});
    return serve_to_phone(flags.map, flags.address);
}

Exit play(const PlayFlags& flags) {
    if (flags.phone || !flags.address.empty()) return play_on_phone(flags);
    std::optional<player::Workbench> bench = open_bench(flags);
    if (!bench) return Exit::bad_input;
    if (const auto refusal = guard_outputs({flags.record}, flags.map, flags.input))
        return fail(*refusal);
    if (flags.overlay) bench->player().show_overlay(true);
    if (flags.check) bench->obey(player::Workbench::Command::check);
    if (!flags.record.empty()) bench->record(flags.record);

    const std::string title = printable(bench->player().game().level().map().name) + " - Ledge";
    const auto trace = [&](const Game& game) {
        if (!flags.trace) return;
        print_tick(game);
        std::cout.flush();
    };
    if (const auto problem = player::show_window(*bench, title, trace)) return fail(*problem);
    if (!bench->stop_recording()) return Exit::bad_input;
    return bench->differed() ? Exit::no : Exit::done;
}

} // namespace

Command play_command() {
    const auto flags = std::make_shared<PlayFlags>();
    return {"play", "Play a level in a window, or on a phone",
            with_map_options(
                {map_argument(flags->map),
                 {"--input", "FILE", "Watch a script or a replay", &flags->input},
                 {"--record", "FILE", "Write a replay of what is played", &flags->record},
                 {"--check", "", "Lay what `ledge check` finds over the level; C switches it",
                  &flags->check},
                 {"--overlay", "", "Start with collision shown; Tab switches it", &flags->overlay},
                 {"--trace", "", "Print a line of JSON after each tick", &flags->trace},
                 {"--phone", "", "Instead of a window, serve it to a phone on the local network",
                  &flags->phone},
                 {"--address", "HOST:PORT", "Where --phone serves; either part may be left out",
                  &flags->address}},
                flags->map),
            [flags] { return play(*flags); },
            "Arrows or WASD move, Space jumps, F1 lists all the keys, Esc quits.\n"
            "The level is reloaded whenever one of its files is saved."};
}

} // namespace ledge::app
