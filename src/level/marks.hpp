// What a map says about one of its things, read through the table of rules.
#pragma once

#include <ledge/level/roles.hpp>
#include <ledge/map/map.hpp>

#include <span>
#include <string>
#include <vector>

namespace ledge::detail {

constexpr bool has(Layers layers, Role role) {
    return (layers & layer_of(role)) != 0;
}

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

    [[nodiscard]] bool stated() const { return found && rank == Rule::Rank::stated; }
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

class Marker {
public:
    explicit Marker(std::span<const Rule> rules);

    /// The layer's own, else those of the nearest group around it that has any.
    [[nodiscard]] Marks of_layer(const Map& map, const MapLayer& layer) const;

    /// The most specific that the subject has, leaving out its layer's.
    [[nodiscard]] Marks of(const Map& map, const Subject& subject) const;

private:
    struct Labels;

    [[nodiscard]] Marks match(const Labels& labels) const;

    std::vector<Rule> rules_; // With plain names.
};

} // namespace ledge::detail
