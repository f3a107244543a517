// Names as designers type them.
#pragma once

#include <ledge/collision/surface.hpp>
#include <ledge/map/layer.hpp>

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace ledge::detail {

/// Without case, spaces, `_`, `-` or a plural `s`. Two names match if these are equal.
[[nodiscard]] std::string plain_name(std::string_view name);

/// Each as a plain name: "mainPlayer_2" has "main" and "player".
[[nodiscard]] std::vector<std::string> words_of(std::string_view name);

/// What one word of a name suggests to the detectors of version 1.
enum class Hint : std::uint8_t { collision, ground, obstacle, floor, scenery, player, not_player };

[[nodiscard]] bool hints(std::string_view name, Hint hint);

/// The property with a matching name, or null.
[[nodiscard]] const Property* find_property(const Properties& properties, std::string_view name);

[[nodiscard]] std::optional<Direction> direction_named(std::string_view name);

/// Pairs of numbers, as in "0,0 96,0" or "0,-4;4,0". Empty if the text holds anything else.
[[nodiscard]] std::vector<Vec2> points_in(std::string_view text);

[[nodiscard]] std::size_t edit_distance(std::string_view a, std::string_view b);

/// The one that takes the fewest edits to reach from `name`. There must be some.
[[nodiscard]] std::string_view nearest_name(std::string_view name,
                                            std::span<const std::string_view> names);

/// For messages: `layer "Ground"`, and `object "door"` or, with no name, `object 12`.
[[nodiscard]] std::string describe(const MapLayer& layer);
[[nodiscard]] std::string describe(const MapObject& object);

} // namespace ledge::detail
