// The line of text along the top of the window.
#pragma once

#include <ledge/draw/quad.hpp>
#include <ledge/game/game.hpp>

#include <string>
#include <vector>

namespace ledge::player {

[[nodiscard]] std::string keys_text(View view);

/// The tick, the character's box and speed, and what it is on.
[[nodiscard]] std::string state_text(const Game& game);

/// `area` is in window pixels.
void draw_status(const std::string& text, const Box& area, std::vector<Quad>& quads);

} // namespace ledge::player
