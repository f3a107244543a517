#include "player/status.hpp"

#include "draw/text.hpp"

#include <cmath>

namespace ledge::player {
namespace {

/// To two places, with a point in every locale.
std::string decimal(double value) {
    const long long hundredths = std::llround(std::abs(value) * 100);
    const std::string fraction = std::to_string(100 + hundredths % 100).substr(1);
    return (value < 0 && hundredths > 0 ? "-" : "") + std::to_string(hundredths / 100) +
           (fraction == "00" ? "" : "." + fraction);
}

const char* footing(const Game& game) {
    if (game.level().view() == View::top) return "";
    if (game.platformer() && game.platformer()->state().climbing) return "climbing";
    return game.grounded() ? "on the floor" : "in the air";
}

} // namespace

std::string keys_text(View view) {
    return std::string("Arrows: move    ") + (view == View::side ? "Space: jump    " : "") +
           "Tab: overlay    R: restart    Esc: quit";
}

std::string state_text(const Game& game) {
    return "tick " + std::to_string(game.tick()) + "    x " + decimal(game.box().x) + "    feet " +
           decimal(game.box().bottom()) + "    speed " + decimal(game.velocity().x) + ", " +
           decimal(game.velocity().y) + "    " + footing(game);
}

void draw_status(const std::string& text, const Box& area, std::vector<Quad>& quads) {
    const int scale = area.w >= 900 ? 2 : 1;
    const Box strip{area.x, area.y, area.w, 16.0 * scale};
    quads.push_back(box_quad(strip, {16, 18, 32, 150}));
    const ObjectText line{.text = text,
                          .pixel_size = detail::font_pixel_size * scale,
                          .color = {255, 255, 255, 255},
                          .vertical_align = "center"};
    const double margin = 6.0 * scale;
    const std::vector<Quad> letters = detail::text_quads(line, {strip.w - 2 * margin, strip.h},
                                                         {.origin = {strip.x + margin, strip.y}});
    quads.insert(quads.end(), letters.begin(), letters.end());
}

} // namespace ledge::player
