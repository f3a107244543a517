// What `--trace` prints.
#pragma once

#include <ledge/game/game.hpp>

namespace ledge::app {

/// The line for the tick just played.
void print_tick(const Game& game);

} // namespace ledge::app
