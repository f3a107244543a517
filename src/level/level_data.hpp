// The insides of a Level: what never changes, and what `set_tile` does.
#pragma once

#include "level/cells.hpp"

#include <ledge/level/level.hpp>

#include <map>
#include <optional>
#include <unordered_map>
#include <vector>

namespace ledge::detail {

/// What a shape in the world was made from. All is null for a wall around the map.
struct ShapeOrigin {
    const MapLayer* layer = nullptr;
    const MapObject* object = nullptr;
    Gid gid = 0;
};

struct LevelTiles {
    std::optional<Map> edited;      ///< Nothing until a tile is changed.
    std::vector<LayerGrids> layers; ///< One for each of the map's.
};

/// Its members point into its map, so it stays where it was made.
struct LevelData {
    LevelData(Map loaded, Settings given)
        : map(std::move(loaded)), settings(std::move(given)), marker(settings.rules) {}
    LevelData(const LevelData&) = delete;
    LevelData& operator=(const LevelData&) = delete;
    ~LevelData() = default;

    Map map;
    Settings settings;
    Marker marker;
    std::vector<LayerPlan> plans;

    View view = View::side;
    PlatformerSettings platformer;
    TopDownSettings top_down;
    Box bounds;
    Box content; ///< Around the bounds and all that blocks. Pits begin beyond it.

    std::vector<LevelObject> objects;
    std::unordered_map<int, const LevelObject*> objects_by_id;
    std::map<ShapeId, ShapeOrigin> shapes;
    const LevelObject* spawn_marker = nullptr;
    std::vector<MovingPlatform> moving_platforms;
    std::vector<Neighbour> neighbours;
    LevelReport report;

    /// Makes the level, and completes `data`, whose map and settings are set.
    [[nodiscard]] static Result<Level> build(const std::shared_ptr<LevelData>& data);
};

/// Notes the settings' rules that name a layer or a tileset which the map lacks.
void check_rules(const LevelData& data, Notes& notes);

/// Finds the paths of moving platforms, and warns of portals that lead nowhere.
void link_objects(LevelData& data, Notes& notes);

} // namespace ledge::detail
