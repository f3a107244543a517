// What the things in a map are for, and the table that says how maps spell it.
//
// A role becomes a collision layer, so a game asks for it as for any other:
//
//     bool hurt = world.overlap(hero.box(), {.mask = ledge::layer_of(ledge::Role::hazard)});
#pragma once

#include <ledge/collision/surface.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ledge {

enum class Role : std::uint8_t {
    none, ///< Scenery.
    solid,
    ladder,
    one_way,
    slope,
    breakable,
    moving_platform,
    hazard,
    pickup,
    checkpoint,
    spring,
    portal,
    bomb,
    exit,
    spawn,
    chaser,
    water, ///< No name gives it: only a rule does.
};

/// As settings and `ledge info` spell it: "one_way".
[[nodiscard]] std::string_view name_of(Role role);

/// The layer of everything with this role. One-ways, slopes, breakables and moving platforms are
/// on `solid_layer` as well. Roles keep to bits 0 to 19: the rest are the game's.
constexpr Layers layer_of(Role role) {
    if (role == Role::none) return 0;
    return role == Role::solid ? solid_layer : Layers{1} << static_cast<unsigned>(role);
}
static_assert(layer_of(Role::ladder) == ladder_layer);

inline constexpr int first_game_layer = 20;

/// The most telling role of something on these layers: a solid spike is a hazard.
[[nodiscard]] Role role_of(Layers layers);

// NOLINTBEGIN(readability-redundant-member-init): callers may leave these out without a warning
/// One row of the table: whatever meets every condition that is set has the role.
///
/// Names match whole, ignoring case, spaces, `_`, `-` and a plural `s`.
struct Rule {
    /// How much a match counts.
    enum class Rank : std::uint8_t {
        /// Gives way to any other match on the same thing. A layer so named is not solid if a
        /// `strong` one is, and a spawn so marked is the last choice.
        weak,
        usual,
        strong,
        /// Wins over all that the map says, whatever is more specific.
        stated,
    };

    Role role = Role::none;

    /// A class, a true property, the name of a layer, object or IntGrid value, or a tag.
    std::string name = {};
    std::string layer = {}; ///< The name of its layer, or of a group around that.
    std::string class_name = {};
    std::string property = {};                       ///< Must be true, unless `value` is set.
    std::optional<std::string> value = std::nullopt; ///< What that property must read.
    std::string tileset = {};                        ///< Its tile is from this tileset.
    std::optional<std::uint32_t> first_tile = {};    ///< Ids within the tileset, inclusive.
    std::optional<std::uint32_t> last_tile = {};     ///< If unset, the same as the first.
    std::optional<std::uint32_t> int_value = {};     ///< An LDtk IntGrid value.

    Layers layers = 0; ///< The game's own collision layers, added to the role's.
    /// For a one-way, if it has no `direction` property.
    std::optional<Direction> direction = std::nullopt;
    /// The role holds only where something else supplies the ground. If nothing does, it is solid.
    bool ground_if_alone = false;
    Rank rank = Rank::stated;

    bool operator==(const Rule&) const = default;
};
// NOLINTEND(readability-redundant-member-init)

/// The spellings that maps from other engines use. docs/levels.md lists them.
[[nodiscard]] std::vector<Rule> default_rules();

} // namespace ledge
