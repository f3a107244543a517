// The quick save: one file for each first level, in the current folder.
#include "map/paths.hpp"
#include "player/saved_game.hpp"
#include "player/workbench.hpp"

namespace ledge::player {

std::string Workbench::quick_save_path() const {
    return detail::stem_of(detail::normal_path(player_.timeline().start().level().address().file)) +
           ".ledge-save";
}

void Workbench::quick_save() {
    const std::string path = quick_save_path();
    if (const auto error = setup_.write(path, save_state(player_.game()))) return complain(*error);
    say("Saved the game to " + path + "; F9 loads it");
}

void Workbench::quick_load() {
    Game game = player_.timeline().start();
    if (const auto error = load_saved_game(quick_save_path(), game)) return complain(*error);
    stop_recording();
    watching_ = false;
    error_.clear();
    player_.jump_to(std::move(game));
    say("Loaded " + quick_save_path());
}

} // namespace ledge::player
