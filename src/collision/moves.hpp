// The ways in to a motion for the rest of the core.
#pragma once

#include "collision/gait.hpp"
#include "collision/scan.hpp"

#include <ledge/collision/motion.hpp>

namespace ledge::detail {

/// The first way worth trying. Each takes more cases than the one before, and costs more.
enum class Tier : std::uint8_t { open_way, full_cells, stride };

/// `World::sweep`, `move` or `walk`, into a fresh `motion`.
void move_from(Tier tier, const WorldState& world, Gait gait, const Box& box, Vec2 by,
               const Filter& filter, double max_slope, Motion& motion);

/// The same for numbers that are known to be usable.
void move_checked(Tier tier, const WorldState& world, const Sight& sight, Gait gait,
                  const Rect& box, Point by, double max_slope, Motion& motion);

} // namespace ledge::detail
