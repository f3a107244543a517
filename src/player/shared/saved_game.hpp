// Saved games as files.
#pragma once

#include "level/reading/saved_reading.hpp"

#include <ledge/game/game.hpp>

namespace ledge::player {

/// Its errors name the file.
struct SavedGame {
    std::string path;
    std::string bytes;
    std::shared_ptr<const detail::SavedReading> reading;

    /// For a game that began in the map file `first`.
    [[nodiscard]] static Result<SavedGame> read(const std::string& path, const std::string& first) {
        constexpr std::size_t largest_save = std::size_t{64} << 20;
        Result<std::string> bytes = DiskFiles().read(path, largest_save);
        if (!bytes) return bytes.error();
        const auto reading = detail::reading_in(*bytes, first);
        if (!reading) return Diagnostic{path, 0, reading.error().message};
        return SavedGame{path, *std::move(bytes), *reading};
    }

    /// On an error, the game is as it was.
    [[nodiscard]] std::optional<Diagnostic> load_into(Game& game) const {
        std::optional<Diagnostic> error = load_state(bytes, game);
        if (error) error->file = path;
        return error;
    }
};

} // namespace ledge::player
