// Decides which layers are the ground, and whether the map is seen from the side or from above.
#pragma once

#include "level/notes.hpp"
#include "level/pictures.hpp"
#include "level/survey.hpp"

#include <ledge/level/settings.hpp>

namespace ledge::detail {

/// All that the deciding works with.
struct Site {
    const Map& map;
    const Settings& settings;
    Survey& survey;
    Pictures& pictures;
    Notes& notes;
    std::optional<Vec2> start; ///< A point just above the feet of the marked spawn.
    /// The layer that is a floor seen from above, once one is found.
    const MapLayer* floor = nullptr;
};

/// Completes each layer's plan. It fails if the settings name a layer that is not there.
[[nodiscard]] Result<View> decide_ground(Site& site);

// ---- Shared with the guesses.

/// How much there is of something.
struct Amount {
    std::size_t count = 0;
    double width = 0; ///< If all were laid side by side.

    void add(const LayerItem& item) {
        count += item.count;
        width += item.box.w * static_cast<double>(item.count);
    }

    /// More than a marker or two.
    [[nodiscard]] bool could_be_ground(const Map& map) const {
        return count >= 32 || (count > 0 && width >= map.bounds.w / 3);
    }
};

/// The part of the map that its cells cover, from 0 to 1.
[[nodiscard]] double coverage(const Map& map, const LayerSurvey& layer);
[[nodiscard]] bool fills_map(const Map& map, const LayerSurvey& layer);

/// The tile or IntGrid value of most of its cells.
[[nodiscard]] CellKind commonest(const LayerSurvey& layer);

/// In a layer that fills the map, a tile that is most of the top row and little of the bottom one.
[[nodiscard]] std::optional<CellKind> sky_of(const LayerSurvey& layer);

void make_solid(LayerSurvey& layer);

/// Picks the ground where the marks give none. False if nothing looks like it.
bool guess_ground(Site& site, bool any_marks);

/// Beside ground that is drawn as bare shapes, layers such as "Pipes" and "Bricks" are solid too.
void guess_obstacles(Site& site);

/// A layer that is not solid and looks like a floor seen from above, or null.
[[nodiscard]] const MapLayer* guess_floor(const Site& site);

} // namespace ledge::detail
