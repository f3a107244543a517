#include "player/shared/captions.hpp"

#include "draw/text.hpp"

#include <algorithm>
#include <cmath>

namespace ledge::player {
namespace {

ObjectText styled(const std::string& text, int scale, Color color, const char* align) {
    return {.text = text,
            .pixel_size = detail::font_pixel_size * scale,
            .color = {color.r, color.g, color.b, color.a},
            .horizontal_align = align,
            .wrap = true};
}

constexpr Color caption_gold{255, 218, 84};

} // namespace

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
