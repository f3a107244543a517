// What a check found, as quads to lay over the picture of its level.
#pragma once

#include <ledge/check/check.hpp>
#include <ledge/draw/quad.hpp>

#include <vector>

namespace ledge {

/// Appends what is in view: reachable ground in green, the route in blue, traps in red, what was
/// not reached in a magenta frame, and a cross on each problem, red for an error. The dead end
/// and the tightest moment are orange.
void draw_check(const CheckReport& report, const Viewport& viewport, std::vector<Quad>& quads);

} // namespace ledge
