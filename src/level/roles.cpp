#include "level/facts/marks.hpp"

#include <ledge/level/roles.hpp>

#include <algorithm>
#include <array>

namespace ledge {
namespace {

using Rank = Rule::Rank;

struct Spellings {
    Role role;
    std::string Rule::* where;
    Rank rank;
    std::string_view words; ///< Between spaces.
    std::string_view value;
    bool ground_if_alone = false;
};

constexpr auto anywhere = &Rule::name;

constexpr auto spellings = std::to_array<Spellings>({
    {Role::solid, anywhere, Rank::strong, "collision collision_layer"},
    {Role::solid, anywhere, Rank::usual,
     "solid collider collide collidable wall blocked impassable is_solid"},
    {Role::solid, &Rule::class_name, Rank::usual, "floor"},
    {Role::solid, &Rule::class_name, Rank::weak, "ground"},
    {Role::solid, &Rule::property, Rank::usual, "bodyType", "static"},
    {Role::solid, &Rule::layer, Rank::weak, "ground terrain main"},
    {Role::one_way, anywhere, Rank::usual, "one_way one_way_platform unisolid jump_through"},
    {Role::one_way, anywhere, Rank::usual, "platform", {}, true},
    {Role::slope, anywhere, Rank::usual, "slope"},
    {Role::slope, &Rule::property, Rank::usual, "slope", "*"},
    {Role::breakable, anywhere, Rank::usual, "breakable destructible"},
    {Role::ladder, anywhere, Rank::usual, "ladder climbable is_ladder"},
    {Role::hazard, anywhere, Rank::usual, "hazard spike lava trap is_spike is_lethal"},
    {Role::pickup, anywhere, Rank::usual,
     "pickup coin gem item collectable collectible coin_entity"},
    {Role::checkpoint, anywhere, Rank::usual, "checkpoint"},
    {Role::spring, anywhere, Rank::usual, "spring trampoline jump_pad"},
    {Role::moving_platform, anywhere, Rank::usual, "moving_platform elevator"},
    {Role::portal, anywhere, Rank::usual, "portal teleport teleporter"},
    {Role::bomb, anywhere, Rank::usual, "bomb"},
    {Role::chaser, anywhere, Rank::usual, "chaser"},
    {Role::exit, anywhere, Rank::usual, "exit goal finish flag"},
    {Role::spawn, anywhere, Rank::strong,
     "player player_start player_spawn main_player player_entity player1 hero mario"},
    {Role::spawn, anywhere, Rank::usual, "start start_point spawn_point"},
    {Role::spawn, anywhere, Rank::weak, "spawn"},
    {Role::none, anywhere, Rank::weak,
     "background bg sky water air empty decor decoration scenery navigation"},
});

/// Replays and saves name their version and not its rows, so these never change.
constexpr auto spellings_of_version_2 = std::to_array<Spellings>({
    {Role::water, anywhere, Rank::weak, "water"},
    {Role::key, anywhere, Rank::weak, "key"},
    {Role::door, anywhere, Rank::weak, "door"},
    {Role::switch_, anywhere, Rank::weak, "switch switches lever pressure_plate"},
    {Role::enemy, anywhere, Rank::weak, "enemy enemies"},
    {Role::crate, anywhere, Rank::weak, "crate"},
    {Role::crumble, anywhere, Rank::weak, "crumble crumbling"},
});

std::vector<Rule> rules_of(std::span<const Spellings> rows) {
    std::vector<Rule> rules;
    for (const Spellings& row : rows) {
        for (std::string_view rest = row.words; !rest.empty();) {
            const std::string_view word = rest.substr(0, rest.find(' '));
            rest.remove_prefix(std::min(rest.size(), word.size() + 1));
            Rule rule{.role = row.role, .ground_if_alone = row.ground_if_alone, .rank = row.rank};
            rule.*row.where = word;
            if (!row.value.empty()) rule.value = row.value;
            rules.push_back(std::move(rule));
        }
    }
    return rules;
}

} // namespace

std::string_view name_of(Role role) {
    constexpr auto names = std::to_array<std::string_view>(
        {"none",   "solid",  "ladder",     "one_way", "slope",  "breakable", "moving_platform",
         "hazard", "pickup", "checkpoint", "spring",  "portal", "bomb",      "exit",
         "spawn",  "chaser", "water",      "key",     "door",   "switch",    "enemy",
         "crate",  "crumble"});
    const auto index = static_cast<std::size_t>(role);
    return index < names.size() ? names[index] : "";
}

Role role_of(Layers layers) {
    for (auto role = static_cast<unsigned>(Role::chaser); role > 0; --role) {
        if ((layers & layer_of(static_cast<Role>(role))) != 0) return static_cast<Role>(role);
    }
    return (layers & layer_of(Role::water)) != 0 ? Role::water : Role::none;
}

Role main_role(const Surface& surface) {
    const bool shares = (surface.layers & layer_of(Role::key)) != 0 &&
                        surface.user >= static_cast<std::uint64_t>(Role::key) &&
                        surface.user <= static_cast<std::uint64_t>(Role::crumble);
    return shares ? static_cast<Role>(surface.user) : role_of(surface.layers);
}

std::vector<Rule> default_rules() {
    return rules_of(spellings);
}

std::vector<Rule> detail::rules_in_use(const Settings& settings) {
    std::vector<Rule> rules = settings.rules;
    if (settings.version >= 2)
        std::ranges::move(rules_of(spellings_of_version_2), std::back_inserter(rules));
    return rules;
}

Role detail::most_telling(Layers roles) {
    for (auto role = static_cast<unsigned>(Role::crumble); role >= static_cast<unsigned>(Role::key);
         --role) {
        if (has(roles, static_cast<Role>(role))) return static_cast<Role>(role);
    }
    return role_of(roles);
}

} // namespace ledge
