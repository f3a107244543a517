#include "player/tools/tuning.hpp"

#include "level/settings/setting_keys.hpp"
#include "map/paths.hpp"

#include <algorithm>

namespace ledge::player {
namespace {

constexpr std::string_view extra_jumps_key = "extra_jumps";

BothSettings settings_of(const Game& game) {
    return {game.platformer() ? game.platformer()->settings() : PlatformerSettings{},
            game.top_down() ? game.top_down()->settings() : TopDownSettings{}};
}

} // namespace

std::vector<Dial> dials_of(const Game& game) {
    const auto [side, top] = settings_of(game);
    std::vector<Dial> dials;
    for (const detail::CharacterKey& key : detail::character_keys()) {
        if (game.top_down()) {
            if (key.top) dials.push_back({key.name, key.range, top.*key.top});
            continue;
        }
        // It is the first of the abilities.
        if (key.side == &PlatformerSettings::wall_slide_speed)
            dials.push_back(
                {extra_jumps_key, {detail::Unit::ratio, 0, 1e6}, side.extra_jumps + 0.0, true});
        dials.push_back({key.name, key.range, side.*key.side});
    }
    return dials;
}

BothSettings turned(const Game& game, std::string_view name, double value) {
    BothSettings settings = settings_of(game);
    if (name == extra_jumps_key) settings.side.extra_jumps = static_cast<int>(value);
    for (const detail::CharacterKey& key : detail::character_keys()) {
        if (key.name != name) continue;
        settings.side.*key.side = value;
        if (key.top) settings.top.*key.top = value;
    }
    return settings;
}

void Tuning::note(const Dial& dial, double value) {
    const std::string name(dial.name);
    values_[name] = detail::toml_number(value);
    if (first_.try_emplace(name, dial.value).first->second == value) values_.erase(name);
}

void Tuning::note_preset(std::string_view preset) {
    values_["preset"] = detail::toml_string(preset);
    // Where the dials began is no longer where they would be without a change.
    first_.clear();
}

std::vector<std::string> Tuning::assignments() const {
    std::vector<std::string> all;
    for (const auto& [name, value] : values_)
        all.push_back(std::string("character.").append(name).append("=").append(value));
    return all;
}

std::string settings_file_of(const Level& level) {
    constexpr std::string_view from = "from ";
    for (const auto& [topic, text] : level.report().decisions) {
        if (topic == "settings" && text.starts_with(from)) return text.substr(from.size());
    }
    return detail::join_path(detail::folder_of(level.address().file), "ledge.toml");
}

} // namespace ledge::player
