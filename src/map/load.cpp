#include "map/guarded.hpp"
#include "map/ldtk/readers.hpp"
#include "map/paths.hpp"
#include "map/session.hpp"
#include "map/text.hpp"
#include "map/tiled/readers.hpp"

#include <ledge/map/load.hpp>

#include <algorithm>

namespace ledge {
namespace detail {

struct ProjectSource {
    std::shared_ptr<const Document> document; ///< Null for a world, whose maps are files.
    std::vector<Value> levels;                ///< Empty unless it is an LDtk project.
};

namespace {

enum class FileKind : std::uint8_t { map, world, ldtk };

FileKind kind_of(const Value& root) {
    if (root.kind() == NodeKind::object) {
        const std::string_view type =
            root["type"].kind() == NodeKind::string ? root["type"].text() : "";
        if (type == "map" || (type.empty() && root["layers"] && root["tilewidth"]))
            return FileKind::map;
        if (type == "world" || root["maps"] || root["patterns"]) return FileKind::world;
        if (root["defs"] && (root["levels"] || root["worlds"])) return FileKind::ldtk;
        if (root["layerInstances"])
            root.refuse("this is one level of an LDtk project: open the .ldtk file instead");
        if (type == "tileset" || (type.empty() && root["tilewidth"]))
            root.refuse("this is a tileset, not a map: open a map that uses it");
        if (type == "template")
            root.refuse("this is a template, not a map: open a map that uses it");
        if (root["folders"] && root["extensionsPath"])
            root.refuse("this is a Tiled project, not a map: open one of its maps or worlds");
    }
    root.refuse("this is not a Tiled map, a Tiled world or an LDtk project");
}

bool touch(const ProjectMap& a, const ProjectMap& b) {
    return a.box.x <= b.box.right() && b.box.x <= a.box.right() && a.box.y <= b.box.bottom() &&
           b.box.y <= a.box.bottom() && a.depth == b.depth && a.world == b.world;
}

void link_neighbours(Session& session, Project& project) {
    std::vector<ProjectMap>& maps = project.maps;
    for (std::size_t i = 0; i < maps.size(); ++i) {
        std::vector<ProjectNeighbour>& neighbours = maps[i].neighbours;
        for (std::size_t other = 0; other < maps.size(); ++other) {
            if (other != i && touch(maps[i], maps[other])) neighbours.push_back({other});
        }
        session.spend_copied(project.file, 0, neighbours.size() * sizeof(ProjectNeighbour) * 8);
        std::ranges::sort(neighbours, {}, &ProjectNeighbour::map);
        neighbours.erase(std::ranges::unique(neighbours, {}, &ProjectNeighbour::map).begin(),
                         neighbours.end());
        for (ProjectNeighbour& neighbour : neighbours)
            neighbour.offset = {maps[neighbour.map].box.x - maps[i].box.x,
                                maps[neighbour.map].box.y - maps[i].box.y};
    }
}

Project read_project(const std::string& path, const LoadOptions& options) {
    Session session(options, path);
    auto source = std::make_shared<ProjectSource>(ProjectSource{session.open(path)});
    const Value root = source->document->root();
    Project project{.file = path};
    const FileKind kind = kind_of(root);
    if (kind == FileKind::map) {
        const Vec2 cells = root.vec2("width", "height");
        const Vec2 tile = root.vec2("tilewidth", "tileheight");
        project.maps.push_back({.name = stem_of(path),
                                .file = path,
                                .box = {0, 0, cells.x * tile.x, cells.y * tile.y}});
    } else if (kind == FileKind::world) {
        project.maps = tiled::read_world(session, root);
        project.warnings = session.take_warnings();
        if (project.maps.empty())
            root.refuse("the world has no maps" +
                        (project.warnings.empty() ? "" : ": " + project.warnings.front().message));
        source->document = nullptr;
    } else {
        ldtk::Levels levels = ldtk::list_levels(session, root);
        if (levels.maps.empty()) root.refuse("the project has no levels");
        project.maps = std::move(levels.maps);
        source->levels = std::move(levels.values);
    }
    link_neighbours(session, project);
    project.source = std::move(source);
    return project;
}

Map read_member(Session& session, const Project& project, std::size_t index) {
    const ProjectSource* source = project.source.get();
    const ProjectMap& entry = project.maps[index];
    if (!source || !source->document) {
        const Value root = session.open(normal_path(entry.file))->root();
        if (kind_of(root) != FileKind::map)
            root.refuse("this is not a map, though " + quote(project.file) + " lists it as one");
        return tiled::read_map(session, root);
    }
    session.adopt(*source->document);
    if (source->levels.empty()) return tiled::read_map(session, source->document->root());
    if (index >= source->levels.size())
        refuse(project.file, 0, "the project has no level " + std::to_string(index));
    ldtk::Context context(session, source->document->root(), project.maps);
    return within([&] { return "level " + quote(entry.name); },
                  [&] { return ldtk::read_level(context, source->levels[index]); });
}

Map read_map(const Project& project, std::size_t index, const LoadOptions& options) {
    if (index >= project.maps.size())
        refuse(project.file, 0, "there is no map number " + std::to_string(index));
    Session session(options, project.maps[index].file);
    Map map = read_member(session, project, index);
    map.warnings = session.take_warnings();
    map.files = session.take_files();
    if (std::ranges::count(map.files, project.file) == 0) map.files.push_back(project.file);
    const auto own = std::ranges::find(map.files, map.file);
    if (own != map.files.end()) std::rotate(map.files.begin(), own, own + 1);
    return map;
}

} // namespace
} // namespace detail

Result<std::size_t> Project::find(std::string_view name) const {
    for (const bool exact : {true, false}) {
        const auto same = [&](std::string_view other) {
            return !other.empty() &&
                   (exact ? other == name : detail::fold_case(other) == detail::fold_case(name));
        };
        const auto found = std::ranges::find_if(maps, [&](const ProjectMap& map) {
            return same(map.name) || same(map.iid) || same(map.file) ||
                   same(detail::file_name_of(map.file)) ||
                   (!map.world.empty() && same(map.world + "/" + map.name));
        });
        if (found != maps.end()) return static_cast<std::size_t>(found - maps.begin());
    }
    constexpr std::size_t most_named = 30;
    std::string names;
    for (std::size_t i = 0; i < std::min(maps.size(), most_named); ++i)
        names += (i == 0 ? "" : ", ") + detail::quote(maps[i].name);
    if (maps.size() > most_named)
        names += " and " + std::to_string(maps.size() - most_named) + " more";
    return Diagnostic{file, 0, "there is no level " + detail::quote(name) + "; it has " + names};
}

Result<Project> load_project(const std::string& path, const LoadOptions& options) {
    return detail::guarded<Project>(path, [&] {
        const std::string normal = detail::normal_path(path);
        return detail::read_project(normal.empty() ? path : normal, options);
    });
}

Result<Map> load_map(const Project& project, std::size_t index, const LoadOptions& options) {
    return detail::guarded<Map>(project.file,
                                [&] { return detail::read_map(project, index, options); });
}

Result<Map> load_map(const std::string& path, const LoadOptions& options) {
    const Result<Project> project = load_project(path, options);
    if (!project) return project.error();
    Result<Map> map = load_map(*project, 0, options);
    if (map)
        map->warnings.insert(map->warnings.begin(), project->warnings.begin(),
                             project->warnings.end());
    return map;
}

} // namespace ledge
