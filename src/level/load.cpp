// From a path to a level: its settings, which map of a project is meant, and its neighbours.
#include "level/level_data.hpp"
#include "level/names.hpp"
#include "level/spawn.hpp"
#include "map/guarded.hpp"
#include "map/paths.hpp"
#include "map/text.hpp"

#include <algorithm>

namespace ledge {
namespace detail {
namespace {

constexpr std::size_t largest_settings_file = std::size_t{1} << 20;

bool is_listed(const FileReader& files, const std::string& path) {
    return std::ranges::count(files.list(folder_of(path)), file_name_of(path)) > 0;
}

Result<Settings> with_nearest_file(const FileReader& files, const std::string& map_path,
                                   const Settings& base, LevelReport& report) {
    // A relative path does not say how many folders lie above it.
    constexpr int most_folders = 24;
    std::string folder = folder_of(normal_path(map_path));
    for (int i = 0; i < most_folders; ++i) {
        const std::string path = join_path(folder, "ledge.toml");
        const Result<std::string> text = files.read(path, largest_settings_file);
        if (text) {
            report.decisions.push_back({"settings", "from " + path});
            return read_settings(*text, path, base);
        }
        if (is_listed(files, path)) return text.error();
        if (std::string above = join_path(folder, ".."); std::exchange(folder, above) == above)
            break;
    }
    return base;
}

Result<Settings> gather_settings(const FileReader& files, const std::string& path,
                                 const LevelOptions& options, LevelReport& report) {
    Result<Settings> settings = options.read_settings_file
                                    ? with_nearest_file(files, path, options.settings, report)
                                    : options.settings;
    for (const std::string& assignment : options.set) {
        if (settings) settings = with_setting(assignment, *std::move(settings));
    }
    if (!settings || options.solid.empty()) return settings;
    settings->solid = options.solid;
    // They win over the file's word that some other layer is solid, too.
    std::erase_if(settings->rules, [](const Rule& rule) {
        return rule == Rule{.role = Role::solid, .layer = rule.layer};
    });
    return settings;
}

/// The map with the surest spawn, else the first.
std::size_t map_with_spawn(const Project& project, LoadOptions options, const Settings& settings,
                           LevelReport& report) {
    options.read_images = false;
    const Marker marker(settings.rules);
    std::size_t best = 0;
    int best_claim = 0;
    for (std::size_t i = 0; i < project.maps.size() && best_claim < sure_claim; ++i) {
        const Result<Map> map = load_map(project, i, options);
        const int claim = map ? find_spawn_marker(survey_map(*map, marker)).claim : 0;
        if (claim > best_claim) std::tie(best, best_claim) = std::pair(i, claim);
    }
    report.decisions.push_back(
        {"level", quote(project.maps[best].name) + " of " + std::to_string(project.maps.size()) +
                      (best_claim > 0 ? ", since it has the spawn" : ", since it is the first") +
                      "; --level chooses another"});
    return best;
}

void add_neighbours(LevelData& data, const Project& project, std::size_t index) {
    for (const ProjectNeighbour& neighbour : project.maps[index].neighbours) {
        const ProjectMap& map = project.maps[neighbour.map];
        data.neighbours.push_back({address_in(project, neighbour.map).level,
                                   {neighbour.offset.x, neighbour.offset.y, map.box.w, map.box.h},
                                   map.depth - project.maps[index].depth});
    }
}

/// Warns of exits and portals whose `map` is neither a level of the project nor a file.
void check_destinations(const Level& level, LevelReport& report, const FileReader& files) {
    Notes notes(report, level.map().file);
    std::map<std::string, bool> exists;
    for (const LevelObject& object : level.objects()) {
        if (!has(object.layers, Role::exit) && !has(object.layers, Role::portal)) continue;
        const Origin door = object.shapes.empty() ? Origin{} : level.origin(object.shapes[0]);
        const std::optional<MapAddress> to = level.destination(door);
        const Property* map = door.property("map");
        if (!to || !to->level.empty() || !map) continue;
        const auto [known, added] = exists.try_emplace(to->file);
        if (added)
            known->second =
                is_listed(files, to->file) || files.read(to->file, largest_settings_file);
        if (known->second) continue;
        notes.warn(object.object->line, describe(*object.object) + " in " +
                                            describe(*object.layer) + " leads to the map " +
                                            quote(map->text) +
                                            ", which is not there, so it does nothing");
    }
}

Result<Project> project_at(const std::string& path, const LoadOptions& options,
                           ParsedProjects& parsed) {
    if (const auto known = parsed.find(path); known != parsed.end()) return known->second;
    Result<Project> project = load_project(path, options);
    if (project && project->maps.size() > 1) parsed.emplace(path, *project);
    return project;
}

Result<Level> load(const std::string& path, const LevelOptions& options, const Project& home,
                   ParsedProjects& parsed) {
    const DiskFiles disk;
    const FileReader& files = options.load.files ? *options.load.files : disk;
    const Result<Project> project = project_at(path, options.load, parsed);
    if (!project) return project.error();
    LevelReport report{.warnings = project->warnings};
    Result<Settings> settings = gather_settings(files, path, options, report);
    if (!settings) return settings.error();

    Result<std::size_t> index = std::size_t{0};
    if (!options.level.empty())
        index = project->find(options.level);
    else if (project->maps.size() > 1)
        index = map_with_spawn(*project, options.load, *settings, report);
    if (!index) return index.error();
    Result<Map> map = load_map(*project, *index, options.load);
    if (!map) return map.error();
    std::erase_if(report.warnings, [&](const Diagnostic& warning) {
        return std::ranges::count(map->warnings, warning) > 0;
    });

    const auto data = std::make_shared<LevelData>(*std::move(map), *std::move(settings));
    data->report = std::move(report);
    data->address = address_in(*project, *index);
    data->load = options.load;
    data->reader_lifetime = files.lifetime();
    const Project& names = data->address.level.empty() ? home : *project;
    data->project = {.file = names.file, .maps = names.maps};
    add_neighbours(*data, *project, *index);
    Result<Level> level = LevelData::build(data);
    if (level) check_destinations(*level, data->report, files);
    return level;
}

} // namespace

Result<Level> LevelData::read(const std::string& path, const LevelOptions& options,
                              const Project& home, ParsedProjects& parsed) {
    return guarded<Level>(path, [&] { return detail::load(path, options, home, parsed); });
}

} // namespace detail

Result<Level> load_level(const std::string& path, const LevelOptions& options) {
    detail::ParsedProjects parsed;
    return detail::LevelData::read(path, options, {}, parsed);
}

Result<Level> make_level(Map map, const Settings& settings) {
    const std::string file = map.file;
    return detail::guarded<Level>(file, [&] {
        return detail::LevelData::build(
            std::make_shared<detail::LevelData>(std::move(map), settings));
    });
}

} // namespace ledge
