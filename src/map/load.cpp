#include "map/guarded.hpp"
#include "map/ldtk/readers.hpp"
#include "map/neighbours.hpp"
#include "map/paths.hpp"
#include "map/project_names.hpp"
#include "map/session.hpp"
#include "map/text.hpp"
#include "map/tiled/readers.hpp"

#include <ledge/map/load.hpp>

#include <algorithm>

namespace ledge {
namespace detail {

struct ProjectSource {
    std::shared_ptr<const Document> document; ///< Null for a world, whose maps are files.
    ldtk::Levels levels;                      ///< Empty unless it is an LDtk project.
};

namespace {

enum class FileKind : std::uint8_t { map, world, ldtk };

constexpr std::string_view unknown_kind =
    "this is not a Tiled map, a Tiled world or an LDtk project";

/// Says what a file is that holds no maps, and what to open instead.
std::string_view name_other_kind(const Value& root, std::string_view type) {
    if (root["layerInstances"])
        return "this is one level of an LDtk project: open the .ldtk file instead";
    if (root["uniqueIdentifer"]) { // So LDtk spells it.
        return "this is LDtk's simple export, which has no tiles: open the .ldtk file that it was "
               "exported from";
    }
    if (type == "tileset" || (type.empty() && root["tilewidth"]))
        return "this is a tileset, not a map: open a map that uses it";
    if (type == "template") return "this is a template, not a map: open a map that uses it";
    if (root["folders"] && root["extensionsPath"])
        return "this is a Tiled project, not a map: open one of its maps or worlds";
    return unknown_kind;
}

FileKind kind_of(const Value& root) {
    if (root.kind() != NodeKind::object) root.refuse(std::string(unknown_kind));
    const std::string_view type =
        root["type"].kind() == NodeKind::string ? root["type"].text() : "";
    if (type == "map" || (type.empty() && root["layers"] && root["tilewidth"]))
        return FileKind::map;
    if (type == "world" || root["maps"] || root["patterns"]) return FileKind::world;
    if (root["defs"] && (root["levels"] || root["worlds"])) return FileKind::ldtk;
    root.refuse(std::string(name_other_kind(root, type)));
}

Project read_project(const std::string& path, const LoadOptions& options) {
    Session session(options, path);
    auto source = std::make_shared<ProjectSource>(ProjectSource{session.open(path)});
    const Value root = source->document->root();
    Project project{.file = path};
    const FileKind kind = kind_of(root);
    if (kind == FileKind::map) {
        const Box box = tiled::declared_box(root);
        project.maps.push_back({.name = stem_of(path), .file = path, .box = box, .extent = box});
    } else if (kind == FileKind::world) {
        project.maps = tiled::read_world(session, root);
        project.warnings = session.take_warnings();
        if (project.maps.empty())
            root.refuse("the world has no maps" +
                        (project.warnings.empty() ? "" : ": " + project.warnings.front().message));
        source->document = nullptr;
        link_neighbours(session, project.file, project.maps);
    } else {
        project.maps = ldtk::list_levels(session, root, source->levels);
        if (project.maps.empty()) root.refuse("the project has no levels");
    }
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
    if (source->levels.values.empty()) return tiled::read_map(session, source->document->root());
    if (index >= source->levels.values.size())
        refuse(project.file, 0, "the project has no level " + std::to_string(index));
    ldtk::Context context(session, source->document->root(), source->levels);
    return within([&] { return "level " + quote(entry.name); },
                  [&] { return ldtk::read_level(context, source->levels.values[index]); });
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
            return std::ranges::any_of(detail::names_of(map), same);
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
