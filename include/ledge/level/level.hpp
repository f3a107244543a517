// A level is a map made ready to play: a world to collide with, a place to start, and a way back
// from whatever was hit to the tile or object that the designer drew.
//
//     auto level = ledge::load_level("cave.tmx");
//     if (!level) return report(level.error());
//     ledge::Platformer hero{level->world, level->spawn, level->platformer()};
//
// It is a value. A copy shares all that was loaded, and costs little more than a copy of its world.
// The pointers, spans and references that it gives out last as long as it or any copy does.
#pragma once

#include <ledge/base/moved.hpp>
#include <ledge/character/platformer.hpp>
#include <ledge/character/top_down.hpp>
#include <ledge/collision/world.hpp>
#include <ledge/level/settings.hpp>
#include <ledge/map/load.hpp>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace ledge {

namespace detail {
struct LevelData;
struct LevelTiles;
} // namespace detail

/// One of the map's objects, and what became of it.
struct LevelObject {
    const MapObject* object = nullptr;
    const MapLayer* layer = nullptr;
    Box box;           ///< The least box around it as drawn, in the map's pixels.
    Layers layers = 0; ///< Of its roles and rules. None if Ledge leaves it to the game.
    /// In the level's world: one, unless it has no role or its tile's shapes differ in theirs.
    /// Their position is `room_origin` until they are moved.
    std::vector<ShapeId> shapes;
    Role role = Role::none; ///< The most telling that it has.
    /// (0, 0), unless it is of another room that is joined to the level. `box` includes it.
    Vec2 room_origin = {}; // NOLINT(readability-redundant-member-init): it may be left out
};

/// An object that goes along a path, there and back, or round and round if the path is closed: a
/// lift, or a hazard or an enemy that has a path.
struct MovingPlatform {
    const LevelObject* object = nullptr;
    std::vector<Vec2> path; ///< Offsets from where it is drawn. The first is (0, 0).
    bool closed = false;
    double speed = 0; ///< In px/s.
    double wait = 0;  ///< Seconds at each end, or at the start of each round.

    /// From where it is drawn, on the lattice. That depends on the time alone, so no error builds
    /// up however long it runs.
    [[nodiscard]] Vec2 offset_at(std::int64_t tick, int tick_rate) const;
    /// Seconds until it does the same again.
    [[nodiscard]] double period() const;
    /// Around all that it passes through.
    [[nodiscard]] Box reach() const;
};

/// The tick of a moving platform that does not keep to the level's clock. Nothing for the others.
using PlatformClock = std::function<std::optional<std::int64_t>(const MovingPlatform&)>;

/// What a part of the world was made from. All is null for a body, or a shape of the game's own.
struct Origin {
    const MapLayer* layer = nullptr;
    const MapObject* object = nullptr; ///< Null for a cell.
    Gid gid = 0;                       ///< Of a cell or a tile object.
    TileRef tile;
    std::uint32_t int_value = 0;         ///< Of a cell of an LDtk IntGrid.
    bool edge = false;                   ///< It is a wall or an exit around the map.
    const LevelObject* placed = nullptr; ///< What became of `object`.
    std::size_t room = 0;                ///< Its map, as an index into `Level::rooms`.

    /// The property of that name on the object, else the tile, else the layer. Null if on none.
    [[nodiscard]] const Property* property(std::string_view name) const;

    /// That property as a length, a speed or a time. Nothing unless it is from 0 to 4,000,000.
    [[nodiscard]] std::optional<double> amount(std::string_view name) const;

    /// That property as a truth. Nothing unless it reads "true", "false", "1" or "0".
    [[nodiscard]] std::optional<bool> flag(std::string_view name) const;
};

/// Names a map as `load_level` takes it. It is empty for one that was made in code.
struct MapAddress {
    std::string file;
    std::string level; ///< Empty unless the file is a world or a project.

    auto operator<=>(const MapAddress&) const = default;
};

/// Another map of the same Tiled world or LDtk project that touches this one.
struct Neighbour {
    std::string name; ///< Its MapAddress::level.
    Box box;          ///< Where it lies, in this level's pixels. Its origin is the top-left corner.
    int depth = 0;    ///< How many of LDtk's layers it lies above this one.
    /// All that it covers. That is `box`, but for an infinite map, whose chunks need not start at
    /// its origin.
    Box extent = {}; // NOLINT(readability-redundant-member-init): callers may leave it out
};

/// One of the maps whose cells and objects are in a level's world. All is in the level's pixels.
struct LevelRoom {
    MapAddress address;
    Vec2 origin; ///< Where the map's own (0, 0) lies.
    Box bounds;
    std::span<const LevelObject> objects;
    std::span<const MovingPlatform> moving_platforms;
};

/// What Ledge made of a map, and why.
struct LevelReport {
    struct Use {
        Role role = Role::none;
        std::string source;    ///< Where the role came from: `layer "Ground"`.
        std::size_t count = 0; ///< Cells and objects.
    };
    struct Decision {
        std::string
            topic;        ///< settings, level, ground, role, exit, view, character, spawn or edges.
        std::string text; ///< In plain words.
    };

    /// As marked or chosen, before any nudge out of the ground. Nothing if there is nowhere to
    /// stand.
    std::optional<Vec2> spawn;
    std::string spawn_source;
    std::vector<Use> roles;
    std::vector<Decision> decisions;
    std::vector<Diagnostic> warnings; ///< The map's too.
    /// All that is drawn or marked, and has no role.
    std::vector<Use> unused = {}; // NOLINT(readability-redundant-member-init): it may be left out
};

class Level {
public:
    World world;
    Vec2 spawn; ///< The middle of the feet of this level's character, clear of the ground.

    /// With the tiles as they are now. Ask again after `set_tile`: a reference from before it is
    /// safe to use, but may show the tiles of another moment.
    [[nodiscard]] const Map& map() const;

    /// All that was asked for, with `view` and `edges` filled in.
    [[nodiscard]] const Settings& settings() const;
    [[nodiscard]] View view() const;

    /// The settings' character, scaled to the level where they are silent.
    [[nodiscard]] const PlatformerSettings& platformer() const;
    [[nodiscard]] const TopDownSettings& top_down() const;

    /// Where the edges are: the map's rectangle, unless the level starts outside that.
    [[nodiscard]] Box bounds() const;

    /// Whether the box has left the level by an edge that is a pit.
    [[nodiscard]] bool in_pit(const Box& box) const;

    /// Every object of the map, with a role or without, in the order of layers and of the file.
    [[nodiscard]] std::span<const LevelObject> objects() const;
    /// By MapObject::id. Null if there is none.
    [[nodiscard]] const LevelObject* object(int id) const;
    /// The object that marks the spawn, or null.
    [[nodiscard]] const LevelObject* spawn_marker() const;
    [[nodiscard]] std::span<const MovingPlatform> moving_platforms() const;

    /// Moves those of every room to where they are at this tick, as `World::move_shapes` does.
    /// Call it once a tick, before moving the bodies.
    void move_platforms(std::int64_t tick, const PlatformClock& own_clock = {});
    /// Puts them there at once, as after a change of rooms.
    void place_platforms(std::int64_t tick, const PlatformClock& own_clock = {});

    /// For the `part` of a contact or an event.
    [[nodiscard]] Origin origin(Part part) const;

    /// Changes a cell's picture and its collision together; a gid of 0 clears it. On an IntGrid,
    /// `int_value` is the cell's new value. False, with nothing changed, if there is no such tile
    /// layer, tile or cell.
    bool set_tile(const MapLayer& layer, Cell cell, Gid gid, std::uint32_t int_value = 0);

    /// Takes the cell or the whole object that `part` belongs to out of collision and out of the
    /// picture. False if it is not from the map, or is gone already.
    bool remove(Part part);

    /// Puts back what `remove` took, where the map has it and with the same handles. False if it
    /// is not from the map, or is there already.
    bool restore(Part part);

    /// How far the object's shapes have been moved. Nothing if they have been removed.
    [[nodiscard]] std::optional<Vec2> offset_of(const LevelObject& object) const;

    [[nodiscard]] const LevelReport& report() const;

    /// See collision/state.hpp. A save has the world, and the tiles that have been changed.
    void visit_state(Archive& archive);
    void hash_into(Hash& hash) const;

    // ---- Ways to other maps

    /// Its own map, and then any that `Rooms` has joined to it. `origin`, `remove`, `restore`,
    /// `set_tile`, `offset_of`, `in_pit` and `destination` work for all of them.
    [[nodiscard]] std::span<const LevelRoom> rooms() const;
    /// As `map`, for one of those.
    [[nodiscard]] const Map& map_of(std::size_t room) const;

    [[nodiscard]] const MapAddress& address() const;
    [[nodiscard]] std::span<const Neighbour> neighbours() const;

    /// The map that a portal or an exit of this level names, if it names one.
    [[nodiscard]] std::optional<MapAddress> destination(const Origin& door) const;

    /// Where the feet of whoever takes `portal` arrive. Ask the level that it leads to. Nothing if
    /// its target is not there.
    [[nodiscard]] std::optional<Vec2> arrival(const Origin& portal) const;

    /// Its neighbours, and the maps that its portals and exits name, each once.
    [[nodiscard]] std::vector<MapAddress> linked_maps() const;

    /// Loads another map with this one's settings, but for the spawn, and with its own ledge.toml
    /// if it has another. It reads from the file reader that this one was loaded with: an error if
    /// that no longer exists.
    [[nodiscard]] Result<Level> load_linked(const MapAddress& address) const;

private:
    friend struct detail::LevelData;
    Level() = default;

    detail::Kept<const detail::LevelData> data_;
    detail::Kept<detail::LevelTiles> tiles_; // Shared until `set_tile`.
};

// NOLINTBEGIN(readability-redundant-member-init): callers may leave these out without a warning
struct LevelOptions {
    LoadOptions load = {};

    /// Which map of a world or level of a project. If empty, the one with the spawn, else the
    /// first.
    std::string level = {};

    /// Sources of settings, each laid over the one before.
    Settings settings = {};
    bool read_settings_file = true;      ///< The nearest ledge.toml in the map's folder or above.
    std::vector<std::string> set = {};   ///< As for `with_setting`.
    std::vector<std::string> solid = {}; ///< If not empty, it replaces Settings::solid.

    /// The bytes of a save that is to be loaded into the level, or into its `Rooms` or `Game`. The
    /// maps that it has been in are then read as they were, whatever would be guessed now.
    std::string saved = {};
};
// NOLINTEND(readability-redundant-member-init)

/// Loads a Tiled map or world, or an LDtk project. A map that is not orthogonal is an error.
[[nodiscard]] Result<Level> load_level(const std::string& path, const LevelOptions& options = {});

/// The same for a map that is already loaded, or made in code. It reads no files.
[[nodiscard]] Result<Level> make_level(Map map, const Settings& settings = {});

} // namespace ledge
