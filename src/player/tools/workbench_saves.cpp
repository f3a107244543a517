// The quick save: one file for each first level, in the current folder.
#include "map/paths.hpp"
#include "player/shared/saved_game.hpp"
#include "player/tools/workbench.hpp"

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

Result<Game> Workbench::open_quick_save() const {
    const MapAddress& first = player_.timeline().start().level().address();
    const Result<SavedGame> saved = SavedGame::read(quick_save_path(), first.file);
    if (!saved) return saved.error();
    return saved->open(setup_.path, tuned_options(), first);
}

void Workbench::quick_load() {
    Result<Game> game = open_quick_save();
    if (!game) return complain(game.error());
    stop_recording();
    watching_ = false;
    error_.clear();
    player_.jump_to(*std::move(game));
    say("Loaded " + quick_save_path());
}

} // namespace ledge::player
