// Which of the things that are marked as a spawn is the player's.
#pragma once

#include "level/facts/names.hpp"
#include "level/facts/survey.hpp"

namespace ledge::detail {

struct SpawnMarker {
    const LayerItem* item = nullptr; ///< Null if there is none.
    int claim = 0;                   ///< The higher, the more surely it is the player's.
    std::size_t rivals = 0;          ///< Others with the same claim.
    std::string source;
    Marks marks;
};

/// No marker has a higher claim, unless the settings name it.
inline constexpr int sure_claim = 8;

[[nodiscard]] SpawnMarker find_spawn_marker(const Survey& survey);

/// Whether an object's name or class has a word with that hint.
[[nodiscard]] bool says(const LayerItem& item, Hint hint);

} // namespace ledge::detail
