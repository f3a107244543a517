// Finds the small shifts that get a box past what it only just fails to clear.
#pragma once

#include "character/upright_world.hpp"

namespace ledge::detail {

/// The shortest shift, across `ahead` and no longer than `allowance`, that takes a box round the
/// corner that it touches. `ahead` is a unit step along an axis. The shift never goes against
/// `lean`, and of two as short there is none.
[[nodiscard]] std::optional<Vec2> way_round(const UprightWorld& world, const Box& box, Vec2 ahead,
                                            Vec2 lean, double allowance, const Filter& filter);

/// How far a box has to rise, `allowance` at most, to go on by `ahead` and have a floor under it.
[[nodiscard]] std::optional<double> way_over(const UprightWorld& world, const Box& box,
                                             double ahead, double allowance, const Filter& filter,
                                             double max_slope);

} // namespace ledge::detail
