#include "level/reading/saved_reading.hpp"

#include "collision/saving/saving.hpp"
#include "level/level_data.hpp"
#include "level/rooms/atlas.hpp"
#include "map/paths.hpp"
#include "map/text.hpp"

#include <algorithm>
#include <array>

namespace ledge::detail {
namespace {

void visit_rule(Archive& archive, Rule& rule) {
    // Naming every field makes a new one an error here. A saved rule is stated, and for one map.
    auto& [role, name, layer, class_name, property, value, tileset, first_tile, last_tile,
           int_value, layers, direction, ground_if_alone, rank, maps, layer_index, object, unmarked,
           shapes, box, slope, properties] = rule;
    std::vector<std::array<std::string, 2>> pairs;
    pairs.reserve(properties.size());
    for (const auto& [key, text] : properties) pairs.push_back({key, text});
    archive(role, name, layer, class_name, property, value, tileset, first_tile, last_tile,
            int_value, layers, direction, ground_if_alone, layer_index, object, unmarked, shapes,
            box, slope, pairs);
    for (const auto& [key, text] : pairs) properties[key] = text;
    archive.expect(!name_of(role).empty() && (!box || role == Role::spawn));
}

/// What the detectors found or, where the settings stand in for those, what the settings say.
std::vector<Rule> decided_rules(const LevelData& data) {
    std::vector<Rule> rules;
    for (const Finding& finding : data.findings)
        rules.insert(rules.end(), finding.rules.begin(), finding.rules.end());
    if (std::ranges::count(data.settings.settled, as_utf8(data.map.name)) == 0) return rules;
    for (const Rule& rule : data.settings.rules) {
        // No detector adds an object.
        const bool adds = rule.box && rule.role != Role::spawn;
        if (rule.rank == Rule::Rank::stated && holds_in(rule, data.map) && !adds)
            rules.push_back(rule);
    }
    return rules;
}

} // namespace

void SavedMap::visit_state(Archive& archive) {
    archive(address, version);
    archive.expect(version >= 1);
    if (version > settings_version)
        archive.refuse("the save was made by a newer Ledge, with settings of version " +
                       std::to_string(version));
    const std::size_t count = passed(archive, rules.size());
    for (std::size_t i = 0; i < count && !archive.has_failed(); ++i)
        visit_rule(archive, archive.is_loading() ? rules.emplace_back() : rules[i]);
}

const SavedMap* SavedReading::find(const MapAddress& address) const {
    const MapAddress normal{normal_path(address.file), address.level};
    const auto found = std::ranges::find(maps, normal, &SavedMap::address);
    return found == maps.end() ? nullptr : &*found;
}

void save_reading(Archive& archive, std::span<const AtlasRoom* const> rooms) {
    SavedReading reading{rooms[0]->level.view()};
    for (const AtlasRoom* room : rooms) {
        const LevelData& data = LevelData::of(room->level);
        reading.maps.push_back({room->name, data.settings.version, decided_rules(data)});
    }
    ArchiveJob job{.kind = ArchiveJob::Kind::save};
    Archive{job}(reading);
    set_preface(archive, job.written);
}

Result<std::shared_ptr<const SavedReading>> reading_in(std::string_view save,
                                                       const std::string& file) {
    ArchiveJob job = loading_preface(save);
    if (!job.error && job.unread.empty()) return std::shared_ptr<const SavedReading>();
    SavedReading reading;
    Archive archive(job);
    archive(reading);
    archive.expect(reading.view <= View::top && !reading.maps.empty());
    if (std::optional<Diagnostic> error = job.finish_loading()) return *std::move(error);
    for (SavedMap& map : reading.maps) {
        std::string& own = map.address.file;
        own = normal_path(own.empty() ? file : join_path(folder_of(normal_path(file)), own));
    }
    return std::make_shared<const SavedReading>(std::move(reading));
}

} // namespace ledge::detail
