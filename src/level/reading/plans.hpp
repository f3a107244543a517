// What follows from the settings and the rules without any guess.
#pragma once

#include "level/notes.hpp"
#include "level/reading/claims.hpp"

namespace ledge::detail {

/// Lays `Settings::solid` over the layers' plans. It fails if that names a layer that is not there.
[[nodiscard]] std::optional<Diagnostic> take_solid_setting(Survey& survey, const Map& map,
                                                           const Settings& settings);

/// Says whether platforms are one-way, and notes why each layer is solid.
void finish_plans(Survey& survey, const Facts& facts, Notes& notes, bool may_guess);

/// Adds an object for each rule with a `box`, in a layer of their own. Returns a rule for each.
[[nodiscard]] std::vector<Rule> add_boxes(Map& map, std::span<const Rule> rules);

/// Gives the objects that the rules match their `properties`.
void set_properties(Map& map, std::span<const Rule> rules);

} // namespace ledge::detail
