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

const FileReader& reader_of(const LoadOptions& options) {
    static const DiskFiles disk;
    return options.files ? *options.files : disk;
}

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

/// The map with the surest spawn, else the first.
std::size_t map_with_spawn(const IndexedProject& indexed, LoadOptions options,
                           const Settings& settings, LevelReport& report) {
    const Project& project = indexed.project();
    options.read_images = false;
    const Marker marker(settings.rules);
    std::size_t best = 0;
    int best_claim = 0;
    for (std::size_t i = 0; i < project.maps.size() && best_claim < sure_claim; ++i) {
        const Result<Map> map = indexed.load(i, options);
        const int claim = map ? find_spawn_marker(survey_map(*map, marker)).claim : 0;
        if (claim > best_claim) std::tie(best, best_claim) = std::pair(i, claim);
    }
    report.decisions.push_back(
        {"level", quote(project.maps[best].name) + " of " + std::to_string(project.maps.size()) +
                      (best_claim > 0 ? ", since it has the spawn" : ", since it is the first") +
                      "; --level chooses another"});
    return best;
}

void add_neighbours(LevelData& data, const IndexedProject& indexed, std::size_t index) {
    const std::vector<ProjectMap>& maps = indexed.project().maps;
    for (const auto& [number, offset] : maps[index].neighbours) {
        const ProjectMap& map = maps[number];
        data.neighbours.push_back({indexed.address_of(number).level,
                                   {offset.x, offset.y, map.box.w, map.box.h},
                                   map.depth - maps[index].depth,
                                   map.extent + (offset - Vec2{map.box.x, map.box.y})});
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

Result<std::size_t> choose_map(const IndexedProject& indexed, const std::string& name,
                               const LoadOptions& options, const Settings& settings,
                               LevelReport& report) {
    if (!name.empty()) {
        if (const std::optional<std::size_t> index = indexed.find(name)) return *index;
        return indexed.project().find(name); // It says why not.
    }
    if (indexed.project().maps.size() == 1) return std::size_t{0};
    return map_with_spawn(indexed, options, settings, report);
}

Result<Level> load(const std::string& path, const LevelOptions& options,
                   const LevelSource& source) {
    LevelReport report;
    Result<Settings> settings = gather_settings(path, options, report);
    LoadOptions loading = options.load;
    if (settings && loading.tiled_project.empty()) loading.tiled_project = settings->project;
    const auto opened = source.projects->open(path, loading);
    if (!opened) return opened.error();
    if (!settings) return settings.error();
    const IndexedProject& project = **opened;
    report.warnings = project.project().warnings;

    const Result<std::size_t> index =
        choose_map(project, options.level, loading, *settings, report);
    if (!index) return index.error();
    Result<Map> map = project.load(*index, loading);
    if (!map) return map.error();
    std::erase_if(report.warnings, [&](const Diagnostic& warning) {
        return std::ranges::count(map->warnings, warning) > 0;
    });

    const auto data = std::make_shared<LevelData>(*std::move(map), *std::move(settings));
    data->report = std::move(report);
    data->address = project.address_of(*index);
    data->load = loading;
    data->reader_lifetime = reader_of(loading).lifetime();
    data->source = {source.projects, data->address.level.empty() ? source.home : *opened};
    add_neighbours(*data, project, *index);
    Result<Level> level = LevelData::build(data);
    if (level) check_destinations(*level, data->report, reader_of(loading));
    return level;
}

} // namespace

Result<Settings> gather_settings(const std::string& path, const LevelOptions& options,
                                 LevelReport& report) {
    const FileReader& files = reader_of(options.load);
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

Result<Level> LevelData::read(const std::string& path, const LevelOptions& options,
                              const LevelSource& source) {
    return guarded<Level>(path, [&] { return detail::load(path, options, source); });
}

} // namespace detail

Result<Level> load_level(const std::string& path, const LevelOptions& options) {
    return detail::LevelData::read(path, options, {});
}

Result<Level> make_level(Map map, const Settings& settings) {
    const std::string file = map.file;
    return detail::guarded<Level>(file, [&] {
        return detail::LevelData::build(
            std::make_shared<detail::LevelData>(std::move(map), settings));
    });
}

} // namespace ledge
