// Saved games as files.
#pragma once

#include "level/level_data.hpp"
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
        return from(path, *std::move(bytes), first);
    }

    [[nodiscard]] static Result<SavedGame> from(const std::string& path, std::string bytes,
                                                const std::string& first) {
        const auto reading = detail::reading_in(bytes, first);
        if (!reading) return Diagnostic{path, 0, reading.error().message};
        return SavedGame{path, std::move(bytes), *reading};
    }

    /// On an error, the game is as it was.
    [[nodiscard]] std::optional<Diagnostic> load_into(Game& game) const {
        std::optional<Diagnostic> error = load_state(bytes, game);
        if (error) error->file = path;
        return error;
    }

    /// The game, which began in `first`. That is the level that `map` and `options` give, or one
    /// that its exits lead to.
    [[nodiscard]] Result<Game> open(const std::string& map, const LevelOptions& options,
                                    const MapAddress& first) const {
        Result<Level> level = detail::LevelData::read(map, options, {.saved = reading});
        if (level && level->address() != first) level = level->load_linked(first);
        if (!level) return level.error();
        Game game(*std::move(level));
        if (std::optional<Diagnostic> error = load_into(game)) return *std::move(error);
        return game;
    }
};

} // namespace ledge::player
