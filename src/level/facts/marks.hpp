// What a map says about one of its things, read through the table of rules.
#pragma once

#include <ledge/level/settings.hpp>
#include <ledge/map/map.hpp>

#include <span>
#include <string>
#include <vector>

namespace ledge::detail {

/// Marks have a bit for each role, even for those that share a layer.
constexpr Layers bit_of(Role role) {
    return role < Role::key ? layer_of(role) : Layers{1} << static_cast<unsigned>(role);
}

/// For a role from `key` on, `roles` must be those of marks.
constexpr bool has(Layers roles, Role role) {
    return (roles & bit_of(role)) != 0;
}

/// Of the roles of marks.
[[nodiscard]] Role most_telling(Layers roles);

/// The settings' own, and those that their version brings in.
[[nodiscard]] std::vector<Rule> rules_in_use(const Settings& settings);

/// They block too, but are no sign of where the ground is.
inline constexpr Layers blocking_things =
    bit_of(Role::door) | bit_of(Role::crate) | bit_of(Role::crumble);

/// Many games draw these as doors.
inline constexpr Layers ways_out = layer_of(Role::exit) | layer_of(Role::portal);

/// The roles that are in a character's way.
inline constexpr Layers blocking_roles = layer_of(Role::solid) | layer_of(Role::one_way) |
                                         layer_of(Role::slope) | layer_of(Role::breakable) |
                                         layer_of(Role::moving_platform);

/// What carries a mark, from the least specific.
enum class Carrier : std::uint8_t { layer, value, tile, object, shape };

struct Marks {
    bool found = false; ///< A rule matched, if only to say that this is scenery.
    Layers roles = 0;
    Layers own_layers = 0; ///< The game's.
    Layers denied = 0;     ///< By a property that is false.
    Rule::Rank rank = Rule::Rank::weak;
    Carrier carrier = Carrier::layer;
    bool by_name = false; ///< Not by a class or a property.
    bool ground_if_alone = false;
    std::optional<Direction> direction;
    std::string source; ///< `tile property "collides"`.
    std::optional<Vec2> slope;
    bool yields = false;   ///< It is a layer's, and leaves the marks on its things their say.
    bool inferred = false; ///< A detector stated it, and not the settings.
    bool by_id = false;    ///< Its rule names one object.

    [[nodiscard]] bool stated() const { return found && rank == Rule::Rank::stated; }
    /// By the settings, so that no detector may change it.
    [[nodiscard]] bool given() const { return stated() && !inferred; }
};

/// A cell, an object or a layer, or one of a tile's collision shapes in a cell or an object.
struct Subject {
    const MapLayer* layer = nullptr;
    const MapObject* object = nullptr;
    TileRef tile = {};
    std::uint32_t value = 0; ///< In an IntGrid.
    const MapObject* shape = nullptr;
};

/// The group around one of the map's layers, or null.
[[nodiscard]] const MapLayer* group_of(const Map& map, const MapLayer& layer);

[[nodiscard]] bool holds_in(const Rule& rule, const Map& map);
/// Whether it speaks of a layer as a whole, and not of some of the things in it.
[[nodiscard]] bool is_about_layers(const Rule& rule);
/// Nothing if the property is neither true nor false.
[[nodiscard]] std::optional<bool> truth_of(const Property& property, MapFormat format);

class Marker {
public:
    /// It keeps those that hold in the map.
    Marker(std::span<const Rule> rules, const Map& map);

    void add(std::span<const Rule> rules);
    /// Adds a detector's rule. It wins over earlier ones, and gives way to the settings'.
    void infer(Rule rule);

    /// Whether a rule makes the layer's tiles solid by their collision shapes.
    [[nodiscard]] bool has_solid_shapes(const Map& map, const MapLayer& layer) const;

    /// The layer's own, else those of the nearest group around it that has any.
    [[nodiscard]] Marks of_layer(const Map& map, const MapLayer& layer) const;

    /// The most specific that the subject has, leaving out its layer's.
    [[nodiscard]] Marks of(const Map& map, const Subject& subject) const;

private:
    struct Labels;

    [[nodiscard]] Marks match(const Labels& labels) const;

    std::vector<Rule> rules_;  // With plain names.
    std::size_t inferred_ = 0; // They come first.
};

} // namespace ledge::detail
