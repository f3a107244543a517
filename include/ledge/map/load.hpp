// Reads maps. A file's format is told from what is in it, not from its name.
//
//     auto map = ledge::load_map("cave.tmx");
//     if (!map) return report(map.error().text());
//
// A Tiled world or an LDtk project holds many maps. load_project lists them with their places,
// and load_map then reads whichever you want.
#pragma once

#include <ledge/base/result.hpp>
#include <ledge/map/files.hpp>
#include <ledge/map/map.hpp>

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ledge {

/// A file that asks for more is refused before the memory is taken.
struct LoadLimits {
    /// Also bounds the memory that a map's objects inherit from templates, tiles and classes.
    std::size_t file_bytes = std::size_t{256} << 20;
    std::size_t cells = 64'000'000;  ///< Over all of a map's layers.
    std::size_t objects = 1'000'000; ///< With the tiles' collision shapes.
    std::size_t shape_points = 10'000;
    /// A file's XML tags and attributes, or JSON values. A layer's CSV, base64 or array is one.
    std::size_t values = 16'000'000;
    std::size_t layers = 65'536; ///< With the tilesets.
    std::size_t maps = 10'000;   ///< In a world or project.
    int depth = 64;              ///< Of groups within groups, and of values within values.
    int image_side = 16'384;     ///< Pixels.
};

struct LoadOptions {
    /// Null reads from disk. A `Level` goes back to it for the maps that it leads to.
    const FileReader* files = nullptr;
    LoadLimits limits;
    /// The .tiled-project with the classes' defaults. If empty, the nearest one in the map's
    /// folder or above is used.
    std::string tiled_project;
    /// If false, no image is opened: `bytes` stay null, and the sizes are those declared.
    bool read_images = true;
};

struct ProjectNeighbour {
    std::size_t map = 0; ///< An index into Project::maps.
    Vec2 offset;         ///< Of its origin, from this map's.
};

/// One map of a project, before it is loaded.
struct ProjectMap {
    std::string name;  ///< As Map::name.
    std::string file;  ///< The project's own, for an LDtk level that is stored in it.
    std::string iid;   ///< LDtk.
    std::string world; ///< Which of an LDtk project's worlds, if it has several.
    Box box;           ///< From its origin in its world to its right and bottom edges.
    int depth = 0;     ///< LDtk stacks levels by this.
    /// The maps of its world that touch or overlap it, and any others that LDtk lists. In a
    /// linear layout it has none.
    std::vector<ProjectNeighbour> neighbours;
    /// All that it covers of its world. That is `box`, unless it is an infinite map, whose chunks
    /// need not start at its origin.
    Box extent = {}; // NOLINT(readability-redundant-member-init): callers may leave it out
};

namespace detail {
struct ProjectSource;
}

/// A Tiled world, an LDtk project, or a lone map as a project of one.
struct Project {
    std::string file;
    std::vector<ProjectMap> maps; ///< In file order, and never empty.
    std::vector<Diagnostic> warnings;
    std::shared_ptr<const detail::ProjectSource> source; ///< Saves parsing the file again.

    /// The map with this name, iid or file name, or else an error that lists the names.
    [[nodiscard]] Result<std::size_t> find(std::string_view name) const;
};

/// Loads a map or, given a world or a project, its first map.
[[nodiscard]] Result<Map> load_map(const std::string& path, const LoadOptions& options = {});

[[nodiscard]] Result<Project> load_project(const std::string& path,
                                           const LoadOptions& options = {});

/// Loads `project.maps[index]`. Pass the options that the project was loaded with.
[[nodiscard]] Result<Map> load_map(const Project& project, std::size_t index,
                                   const LoadOptions& options = {});

} // namespace ledge
