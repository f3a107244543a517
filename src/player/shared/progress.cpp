#include "player/shared/progress.hpp"

#include "player/shared/saved_game.hpp"

namespace ledge::player {
namespace {

/// Browsers keep this, as a save of version 1: add new fields last.
struct Progress {
    Whereabouts place;
    std::string game;
};

} // namespace

std::string progress_of(const Player& player) {
    if (player.game().finished() && !player.game().next_level()) return "";
    return save_state(Progress{player.whereabouts(), save_state(player.game())});
}

Resumed resume(Player& player, std::string_view progress, const std::string& map,
               const LevelOptions& options, bool place_only) {
    Progress saved;
    if (load_state(progress, saved) || !player.begin(saved.place.level)) return Resumed::nothing;
    if (place_only) return player.go_to(saved.place) ? Resumed::level : Resumed::place;

    const MapAddress& first = saved.place.level;
    const Result<SavedGame> file = SavedGame::from("", std::move(saved.game), first.file);
    Result<Game> game = file ? file->open(map, options, first) : file.error();
    if (!game) return Resumed::level;
    // A character that the author has tuned since wins over the saved one.
    const Level& level = player.game().level();
    if (!game->set_character(level.platformer())) game->set_character(level.top_down());
    player.jump_to(*std::move(game));
    return Resumed::game;
}

} // namespace ledge::player
