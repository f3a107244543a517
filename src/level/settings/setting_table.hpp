// The one table of keys. Each function shows every key, with its field, to `keys`, which reads or
// writes it.
#pragma once

#include "level/settings/character_keys.hpp"

#include <ledge/level/settings.hpp>

#include <limits>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace ledge::detail {

/// Those of an enum's values from 0.
using Names = std::vector<std::string_view>;

/// All that affects play, but the rules.
void play_keys(auto& keys, auto& settings) {
    keys.whole("version", settings.version, 1, settings_version);
    keys.template choice<View>("view", settings.view, {"side", "top"});
    keys.whole("tick_rate", settings.tick_rate, 1, 10'000);
    keys.flag("guess", settings.guess);
    keys.point("spawn", settings.spawn);
    keys.names("solid", settings.solid);
    keys.names("settled", settings.settled);
    const Names edges{"wall", "open", "pit", "exit"};
    keys.template choice<Edge>("edges.left", settings.edges.left, edges);
    keys.template choice<Edge>("edges.right", settings.edges.right, edges);
    keys.template choice<Edge>("edges.top", settings.edges.top, edges);
    keys.template choice<Edge>("edges.bottom", settings.edges.bottom, edges);
    keys.template choice<PlatformerPreset>("character.preset", settings.character.preset,
                                           preset_names());
    keys.whole("character.extra_jumps", settings.character.extra_jumps, 0, 1'000'000);
    keys.whole("character.health", settings.character.health, 1, 1'000'000);
    for (const CharacterKey& key : character_keys()) {
        keys.number("character." + std::string(key.name), key.in(settings.character),
                    key.range.least, key.range.most);
    }
}

/// The rest, which a replay does not hold: files, and how things look.
void other_keys(auto& keys, auto& settings) {
    constexpr int longest_side = 16'384;
    keys.path("project", settings.project);
    auto& sprite = settings.sprite;
    keys.path("sprite.sheet", sprite.sheet);
    keys.whole("sprite.frame_width", sprite.frame_width, 0, longest_side);
    keys.whole("sprite.frame_height", sprite.frame_height, 0, longest_side);
    keys.number("sprite.frame_time", sprite.frame_time, 0.001, 60);
    keys.point("sprite.offset", sprite.offset);
    keys.frames("sprite.idle", sprite.idle);
    keys.frames("sprite.run", sprite.run);
    keys.frames("sprite.jump", sprite.jump);
    keys.frames("sprite.fall", sprite.fall);
    keys.frames("sprite.climb", sprite.climb);
    keys.frames("sprite.wall_slide", sprite.wall_slide);
    keys.frames("sprite.dash", sprite.dash);
    keys.frames("sprite.crouch", sprite.crouch);
    keys.frames("sprite.crawl", sprite.crawl);
    keys.frames("sprite.idle_up", sprite.idle_up);
    keys.frames("sprite.idle_down", sprite.idle_down);
    keys.frames("sprite.run_up", sprite.run_up);
    keys.frames("sprite.run_down", sprite.run_down);

    auto& buttons = settings.buttons;
    keys.flag("buttons.show", buttons.show);
    for (const auto& [name, pictures] :
         {std::pair{"left", &buttons.left}, std::pair{"right", &buttons.right},
          std::pair{"up", &buttons.up}, std::pair{"down", &buttons.down},
          std::pair{"jump", &buttons.jump}, std::pair{"dash", &buttons.dash}}) {
        keys.path("buttons." + std::string(name) + ".normal", pictures->normal);
        keys.path("buttons." + std::string(name) + ".pressed", pictures->pressed);
    }
    keys.whole("camera.width", settings.camera.width, 0, longest_side);
    keys.whole("camera.height", settings.camera.height, 0, longest_side);
}

/// With `whole_table`, also what only code and the default rules can say.
void rule_keys(auto& keys, auto& rule, bool whole_table) {
    Names roles;
    while (!name_of(static_cast<Role>(roles.size())).empty())
        roles.push_back(name_of(static_cast<Role>(roles.size())));
    keys.template choice<Role>("role", rule.role, roles);
    keys.names("maps", rule.maps);
    keys.name("name", rule.name);
    keys.name("layer", rule.layer);
    keys.whole("layer_index", rule.layer_index, 0, 1'000'000'000);
    keys.whole("object", rule.object, std::numeric_limits<int>::min(),
               std::numeric_limits<int>::max());
    keys.name("class", rule.class_name);
    keys.name("property", rule.property);
    keys.name("value", rule.value, whole_table);
    keys.name("tileset", rule.tileset);
    keys.tiles("tiles", rule.first_tile, rule.last_tile);
    keys.whole("int_value", rule.int_value, whole_table ? 0 : 1, 1'000'000'000);
    keys.bits("layers", rule.layers, whole_table ? 0 : first_game_layer);
    keys.template choice<Direction>("direction", rule.direction, {"up", "down", "left", "right"});
    keys.option("unmarked", rule.unmarked);
    keys.option("shapes", rule.shapes);
    keys.box("box", rule.box);
    keys.point("slope", rule.slope);
    keys.table("properties", rule.properties);
    if (!whole_table) return;
    keys.flag("ground_if_alone", rule.ground_if_alone);
    keys.template choice<Rule::Rank>("rank", rule.rank, {"weak", "usual", "strong", "stated"});
}

} // namespace ledge::detail
