// What was decided about the maps of a saved game, which the save holds so that no later guess can
// change it.
#pragma once

#include <ledge/collision/state.hpp>
#include <ledge/level/level.hpp>

#include <memory>
#include <span>

namespace ledge::detail {

struct AtlasRoom;

struct SavedMap {
    MapAddress address; ///< In a save, as AtlasRoom::name.
    int version = 1;    ///< Of the settings.
    std::vector<Rule> rules;

    void visit_state(Archive& archive);
};

struct SavedReading {
    View view = View::side;
    std::vector<SavedMap> maps; ///< From the one that the game began in.

    /// Null if the game had not been there.
    [[nodiscard]] const SavedMap* find(const MapAddress& address) const;
};

/// Puts how the rooms were read in the save that is being written, unless that has it for others.
void save_reading(Archive& archive, std::span<const AtlasRoom* const> rooms);

/// That of a save whose game began in this file. Null if the save has no level.
[[nodiscard]] Result<std::shared_ptr<const SavedReading>> reading_in(std::string_view save,
                                                                     const std::string& file);

} // namespace ledge::detail
