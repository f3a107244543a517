#include "player/shared/status.hpp"

#include "draw/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace ledge::player {
namespace {

std::string decimal(double value) {
    return fmt::format("{}", std::round(value * 100) / 100 + 0.0);
}

std::string count_of(int count, const char* thing) {
    return fmt::format("{} {}{}", count, thing, count == 1 ? "" : "s");
}

ObjectText styled(const std::string& text, int scale, Color color, const char* align) {
    return {.text = text,
            .pixel_size = detail::font_pixel_size * scale,
            .color = {color.r, color.g, color.b, color.a},
            .horizontal_align = align,
            .wrap = true};
}

constexpr Color caption_gold{255, 218, 84};

const char* footing(const Game& game) {
    if (game.level().view() == View::top) return "";
    if (game.platformer() && game.platformer()->state().climbing) return "climbing";
    if (game.platformer() && game.platformer()->state().hanging) return "hanging";
    if (game.platformer() && game.platformer()->state().wall_climbing) return "climbing a wall";
    if (game.platformer() && game.platformer()->state().swimming) return "swimming";
    return game.grounded() ? "on the floor" : "in the air";
}

} // namespace

std::string keys_text(const Game& game) {
    const Platformer* hero = game.platformer();
    return std::string("Arrows: move    ") + (hero ? "Space: jump    " : "") +
           (hero && hero->settings().dash_distance > 0 ? "Shift: dash    " : "") + "R: restart";
}

std::string state_text(const Game& game) {
    return "tick " + std::to_string(game.tick()) + "    x " + decimal(game.box().x) + "    feet " +
           decimal(game.box().bottom()) + "    speed " + decimal(game.velocity().x) + ", " +
           decimal(game.velocity().y) + "    " + footing(game);
}

std::string pickups_text(const Game& game, std::size_t all_pickups) {
    return std::to_string(game.pickups()) +
           (all_pickups > 0 ? fmt::format(" / {}", all_pickups) : "");
}

std::string result_text(const Game& game, std::size_t all_pickups) {
    const std::int64_t hundredths = game.tick() * 100 / game.level().settings().tick_rate;
    std::string text = fmt::format("{}:{:02}.{:02}    ", hundredths / 6000, hundredths / 100 % 60,
                                   hundredths % 100);
    if (all_pickups > 0)
        text += pickups_text(game, all_pickups) + " pickups    ";
    else if (game.pickups() > 0)
        text += count_of(game.pickups(), "pickup") + "    ";
    return text + count_of(game.deaths(), "death");
}

Captions::Captions(const Box& area, std::vector<Quad>& quads)
    : area_(area), quads_(&quads),
      scale_(static_cast<int>(std::clamp(std::min(area.w / 450, area.h / 280), 1.0, 8.0))),
      top_(area.y) {}

void Captions::write(const std::string& text, const Box& box, int scale, Color color,
                     const char* align) {
    const std::vector<Quad> letters =
        detail::text_quads(styled(text, scale, color, align), {box.w, box.h},
                           {.origin = {std::floor(box.x), std::floor(box.y)}});
    quads_->insert(quads_->end(), letters.begin(), letters.end());
}

double Captions::height_of(const std::string& text, double width) const {
    return std::min(detail::text_height(styled(text, scale_, {}, "left"), width), area_.h / 2);
}

void Captions::strip(const std::string& text, Color ground) {
    if (text.empty()) return;
    const double margin = 6.0 * scale_;
    const double width = area_.w - 2 * margin;
    const double height = height_of(text, width);
    quads_->push_back(box_quad({area_.x, top_, area_.w, height + 4 * scale_}, ground));
    write(text, {area_.x + margin, top_ + 2 * scale_, width, height}, scale_, white_color);
    top_ += height + 4 * scale_;
}

Box Captions::counter(const std::string& text) {
    const int scale = scale_ + 1;
    const Box icon{area_.x + 4.0 * scale, top_ + 4.0 * scale, 12.0 * scale, 12.0 * scale};
    const Box room{icon.right() + 3.0 * scale, icon.y, area_.w, icon.h};
    write(text, room + Vec2{1, 1} * (scale - 1), scale, {16, 18, 32});
    write(text, room, scale, white_color);
    top_ = icon.bottom() + 4.0 * scale;
    return icon;
}

void Captions::banner(const std::string& title, const std::string& text) {
    const double margin = 8.0 * scale_;
    const double title_height = 36.0 * scale_;
    const double height = height_of(text, area_.w);
    const double top = std::floor(area_.y + area_.h / 5);
    quads_->push_back(box_quad({area_.x, top, area_.w, title_height + height + 2 * margin}, shade));
    write(title, {area_.x, top + margin, area_.w, title_height}, 3 * scale_, caption_gold,
          "center");
    write(text, {area_.x, top + margin + title_height, area_.w, height}, scale_, white_color,
          "center");
}

void Captions::table(std::span<const KeyHelp> rows) {
    const double line = 13.0 * scale_;
    const Vec2 size{380.0 * scale_, line * static_cast<double>(rows.size() + 2)};
    Vec2 pen = area_.centre() - size * 0.5;
    quads_->push_back(box_quad({pen.x, pen.y, size.x, size.y}, {16, 18, 32, 225}));
    for (const KeyHelp& row : rows) {
        pen.y += line;
        write(std::string(row.keys), {pen.x, pen.y, size.x * 0.31, line}, scale_, caption_gold,
              "right");
        write(std::string(row.action), {pen.x + size.x * 0.35, pen.y, size.x, line}, scale_,
              white_color);
    }
}

} // namespace ledge::player
