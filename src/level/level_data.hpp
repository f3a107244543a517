// The insides of a Level: what never changes, and what `set_tile` does.
#pragma once

#include "level/projects.hpp"
#include "level/tiles.hpp"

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

/// What the levels that are loaded from one another have in common.
struct LevelSource {
    std::shared_ptr<Projects> projects = std::make_shared<Projects>();
    std::shared_ptr<const IndexedProject> home; ///< Its maps can be named without a path.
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
    std::map<std::string_view, const LevelObject*> objects_by_name; ///< And by iid.

    MapAddress address;
    LoadOptions load;
    std::weak_ptr<const void> reader_lifetime; ///< Of `load.files`.
    LevelSource source;
    std::vector<Neighbour> neighbours;
    LevelReport report;

    /// As `load_level`. A lone map can name those of `source.home` as its own project would.
    [[nodiscard]] static Result<Level> read(const std::string& path, const LevelOptions& options,
                                            const LevelSource& source);

    /// Makes the level, and completes `data`, whose map and settings are set.
    [[nodiscard]] static Result<Level> build(const std::shared_ptr<LevelData>& data);
};

/// Notes the settings' rules that name a layer or a tileset which the map lacks.
void check_rules(const LevelData& data, Notes& notes);

/// The object that a property names: by reference, by name or, in maps from before references,
/// by number. Null if there is none.
[[nodiscard]] const LevelObject* object_named_by(const LevelData& data, const Property& property);

/// The property by which a portal names its target. Null if it has none.
[[nodiscard]] const Property* target_property(const Origin& portal);

/// Lays the sources of settings in `options` over one another, for the map at `path`.
[[nodiscard]] Result<Settings> gather_settings(const std::string& path, const LevelOptions& options,
                                               LevelReport& report);

/// Finds the paths of moving platforms, and warns of portals that lead nowhere.
void link_objects(LevelData& data, Notes& notes);

} // namespace ledge::detail
