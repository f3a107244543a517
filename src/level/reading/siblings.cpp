#include "level/reading/siblings.hpp"

#include "level/reading/reader.hpp"

namespace ledge::detail {
namespace {

/// No world is built for it, and no picture is read.
Sibling read_sibling(Map map, const Settings& settings) {
    Settings plain{.rules = settings.rules, .version = settings.version};
    std::erase_if(plain.rules, [](const Rule& rule) { return rule.rank == Rule::Rank::stated; });
    LevelData data(std::move(map), std::move(plain));
    Sibling sibling{.name = data.map.name, .files = data.map.files};
    if (data.map.orientation != Orientation::orthogonal || data.map.tile_width <= 0 ||
        data.map.tile_height <= 0)
        return sibling;
    data.marker = Marker(rules_in_use(data.settings), data.map);
    Notes notes(data.report, {});
    Pictures pictures;
    Reader reader(data, notes, pictures);
    if (reader.read_roles()) return sibling;
    sibling.view = reader.plain_view();
    sibling.ground = reader.sure_ground();
    return sibling;
}

double area_of(const ProjectMap& map) {
    return map.extent.w * map.extent.h;
}

} // namespace

Siblings::Siblings(std::shared_ptr<const IndexedProject> project, std::size_t own,
                   LoadOptions options)
    : project_(std::move(project)), own_(own), options_(std::move(options)) {
    options_.read_images = false;
}

const std::vector<Sibling>& Siblings::read(const Settings& settings) {
    const std::shared_ptr<const IndexedProject> project = std::move(project_);
    if (!project) return read_;
    // To open the project has cost in proportion to all its maps, and this must stay a small part.
    constexpr std::size_t most = 2;
    const std::vector<ProjectMap>& maps = project->project().maps;
    double allowance = 0;
    for (const ProjectMap& map : maps) allowance += area_of(map) / 2;
    for (std::size_t i = 0; i < maps.size() && read_.size() < most; ++i) {
        // An LDtk level in a file of its own has not even been opened.
        const bool is_apart = !maps[i].iid.empty() && maps[i].file != project->project().file;
        if (i == own_ || is_apart || area_of(maps[i]) > allowance) continue;
        allowance -= area_of(maps[i]);
        read_.push_back(project->sibling(i, [&] {
            Result<Map> map = project->load(i, options_);
            return map ? read_sibling(*std::move(map), settings) : Sibling{};
        }));
    }
    return read_;
}

} // namespace ledge::detail
