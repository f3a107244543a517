// `ledge play`: the window.
#include "commands.hpp"
#include "player/window.hpp"

#include <iostream>

namespace ledge::app {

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

} // namespace ledge::app
