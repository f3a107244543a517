// Saved games as files.
#pragma once

#include <ledge/game/game.hpp>

namespace ledge::player {

/// On an error, which names the file, the game is as it was.
[[nodiscard]] inline std::optional<Diagnostic> load_saved_game(const std::string& path,
                                                               Game& game) {
    constexpr std::size_t largest_save = std::size_t{64} << 20;
    const Result<std::string> bytes = DiskFiles().read(path, largest_save);
    if (!bytes) return bytes.error();
    std::optional<Diagnostic> error = load_state(*bytes, game);
    if (error) error->file = path;
    return error;
}

} // namespace ledge::player
