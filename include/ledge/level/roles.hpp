// What the things in a map are for, and the table that says how maps spell it.
//
// A role becomes a collision layer, so a game asks for it as for any other:
//
//     bool hurt = world.overlap(hero.box(), {.mask = ledge::layer_of(ledge::Role::hazard)});
#pragma once

#include <ledge/collision/surface.hpp>
#include <ledge/geometry/box.hpp>

#include <cstdint>
#include <map>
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
    // Names give these from version 2 of the settings on.
    water,
    key,
    door,
    switch_, // NOLINT(readability-identifier-naming): without the line, it is a keyword
    enemy,
    crate,
    crumble,
};

/// As settings and `ledge info` spell it: "one_way".
[[nodiscard]] std::string_view name_of(Role role);

/// The layer of everything with this role. One-ways, slopes, breakables, moving platforms, doors,
/// crates and crumbles are on `solid_layer` as well. Roles keep to bits 0 to 19: the rest are the
/// game's.
///
/// The roles from `key` on share one layer. A thing has one of them at most, which is kept in its
/// `Surface::user`: ask `has_role`.
constexpr Layers layer_of(Role role) {
    if (role == Role::none) return 0;
    if (role == Role::solid) return solid_layer;
    return Layers{1} << static_cast<unsigned>(role < Role::key ? role : Role::key);
}
static_assert(layer_of(Role::ladder) == ladder_layer);

inline constexpr int first_game_layer = 20;

constexpr bool has_role(const Surface& surface, Role role) {
    return (surface.layers & layer_of(role)) != 0 &&
           (role < Role::key || surface.user == static_cast<std::uint64_t>(role));
}

/// The most telling role of something: a solid spike is a hazard.
[[nodiscard]] Role main_role(const Surface& surface);

/// The same by its layers alone, which do not tell the roles from `key` on.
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

    std::vector<std::string> maps = {}; ///< If there are any, it holds only in maps so named.
    /// Into `Map::layers`, for a layer that shares its name.
    std::optional<std::uint32_t> layer_index = {};
    std::optional<int> object = {}; ///< Its id.
    /// A layer's rule is then only for what has no mark of its own.
    bool unmarked = false;
    /// A layer's rule then makes its tiles that have collision shapes solid, and says no more.
    bool shapes = false;

    std::optional<Box> box = {}; ///< It matches nothing, and adds an object there.
    /// The heights of a slope's left and right ends, in tiles.
    std::optional<Vec2> slope = {};
    /// Names and values that are set on the objects that it matches or adds.
    std::map<std::string, std::string> properties = {};

    bool operator==(const Rule&) const = default;
};
// NOLINTEND(readability-redundant-member-init)

/// The spellings that maps from other engines use. docs/levels.md lists them. These are those of
/// version 1: `Settings::version` brings in the later ones.
[[nodiscard]] std::vector<Rule> default_rules();

} // namespace ledge
