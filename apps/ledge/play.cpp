// `ledge play`: the window.
#include "command.hpp"
#include "player/assets.hpp"
#include "player/window.hpp"
#include "trace.hpp"

#include <iostream>

namespace ledge::app {
namespace {

struct PlayFlags {
    MapFlags map{.map = std::string(player::default_level)};
    bool overlay = false;
    bool trace = false;
};

Exit play(const PlayFlags& flags) {
    std::optional<Level> level = open_level(flags.map);
    if (!level) return Exit::bad_input;
    const std::string title = printable(level->map().name) + " - Ledge";
    Result<player::Player> player =
        player::Player::make(*std::move(level), *source_of(flags.map).files);
    if (!player) return fail(player.error());
    if (!report_warnings(player->warnings(), flags.map.strict)) return Exit::bad_input;
    if (flags.overlay) player->show_overlay(true);

    Result<player::Window> window = player::Window::open(*player, title);
    if (!window) return fail(window.error());
    window->run([&](const Game& game) {
        if (!flags.trace) return;
        print_tick(game);
        std::cout.flush();
    });
    return Exit::done;
}

} // namespace

Command play_command() {
    const auto flags = std::make_shared<PlayFlags>();
    return {"play", "Play a level in a window",
            with_map_options(
                {map_argument(flags->map),
                 {"--overlay", "", "Start with collision shown; Tab switches it", &flags->overlay},
                 {"--trace", "", "Print a line of JSON after each tick", &flags->trace}},
                flags->map),
            [flags] { return play(*flags); },
            "Arrows or WASD move, Space jumps, Tab shows collision, R restarts, Esc quits."};
}

} // namespace ledge::app
