#include "guard.hpp"

#include "level/level_data.hpp"
#include "map/native_path.hpp"
#include "map/paths.hpp"
#include "map/text.hpp"
#include "setting_paths.hpp"
#include "write_file.hpp"

#include <filesystem>
#include <set>

namespace ledge::app {
namespace {

namespace fs = std::filesystem;
using detail::native_path;

/// Gathers the paths of all that a level needs or names, by reading it and the maps it leads to.
/// A file that does not load is somebody's work all the same.
class Sources final : public FileReader {
public:
    explicit Sources(const MapFlags& flags) {
        if (source_of(flags).path != flags.map) return; // It is built in.
        LevelOptions options = options_of(flags);
        options.load.files = this;
        LevelReport unread;
        if (const Result<Settings> settings = detail::gather_settings(flags.map, options, unread)) {
            for (const SettingPath& named : paths_in(*settings)) paths_.insert(named.path);
            options.load.tiled_project = settings->project;
        }
        std::set<fs::path> opened;
        for (waiting_ = {flags.map}; !waiting_.empty();) {
            const std::string path = std::move(waiting_.back());
            waiting_.pop_back();
            std::error_code missing;
            if (opened.insert(fs::canonical(native_path(path), missing)).second)
                add_project(path, options.load);
        }
    }

    [[nodiscard]] const std::set<std::string>& paths() const { return paths_; }

    [[nodiscard]] Result<std::string> read(const std::string& path,
                                           std::size_t max_bytes) const override {
        paths_.insert(path);
        return disk_.read(path, max_bytes);
    }

    [[nodiscard]] std::vector<std::string> list(const std::string& folder) const override {
        return disk_.list(folder);
    }

private:
    void add_project(const std::string& path, const LoadOptions& options) {
        const Result<Project> project = load_project(path, options);
        for (std::size_t i = 0; project && i < project->maps.size(); ++i) {
            if (const Result<Map> map = load_map(*project, i, options)) add_links(*map);
        }
    }

    void add_links(const Map& map) {
        const std::string folder = detail::folder_of(map.file);
        add_links(map.properties, folder);
        for (const MapLayer& layer : map.layers) {
            add_links(layer.properties, folder);
            for (const MapObject& object : layer.objects) add_links(object.properties, folder);
        }
        for (const Tileset& tileset : map.tilesets) {
            for (const TileInfo& tile : tileset.tiles) add_links(tile.properties, folder);
        }
    }

    void add_links(const Properties& properties, const std::string& folder) {
        for (const Property& property : properties) {
            add_links(property.members, folder);
            if (property.text.empty()) continue;
            if (property.type == PropertyType::file) {
                waiting_.push_back(property.text);
            } else if (detail::fold_case(property.name) == "map") {
                waiting_.push_back(detail::join_path(folder, property.text));
            }
        }
    }

    DiskFiles disk_;
    mutable std::set<std::string> paths_;
    std::vector<std::string> waiting_;
};

bool is_same(const std::string& one, const std::string& other) {
    std::error_code missing;
    return fs::equivalent(native_path(one), native_path(other), missing);
}

} // namespace

std::optional<Diagnostic> guard_outputs(const std::vector<std::string>& outputs,
                                        const MapFlags& level, const std::string& input) {
    std::set<fs::path> named;
    std::optional<Sources> sources; // Gathering them is slow, and a new file is none of them.
    for (const std::string& output : outputs) {
        if (output.empty()) continue;
        std::error_code error;
        const fs::path path = fs::absolute(native_path(output), error);
        const fs::file_status status = fs::status(path, error);
        if (fs::exists(status) && !fs::is_regular_file(status)) continue; // A pipe or a device.
        const auto refusal = [&](const std::string& why) {
            return Diagnostic{output, 0, why + "; name another file to write"};
        };
        if (!named.insert(fs::weakly_canonical(path, error)).second)
            return refusal("two outputs would be written to this file");
        if (!fs::exists(status)) continue;
        if (is_same(output, input == "-" ? "/dev/stdin" : input))
            return refusal("this is the script that is played");
        if (!sources) sources.emplace(level);
        for (const std::string& source : sources->paths()) {
            if (is_same(output, source)) return refusal("this is one of the map's own files");
        }
        if (auto problem = refuse_read_only(output)) return problem;
    }
    return std::nullopt;
}

} // namespace ledge::app
