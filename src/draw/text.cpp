#include "draw/text.hpp"

#include "draw/pixels.hpp"

#include <stb_easy_font.h>

#include <array>

namespace ledge::detail {
namespace {

constexpr double line_height = 12;
constexpr std::size_t most_characters = 10'000;

std::string to_ascii(std::string_view utf8) {
    std::string ascii;
    for (const char c : utf8.substr(0, most_characters)) {
        const auto byte = static_cast<unsigned char>(c);
        if (byte >= 0xC0) ascii += '?';
        if (byte == '\t') ascii += ' ';
        if (byte == '\n' || (byte >= ' ' && byte <= '~')) ascii += c;
    }
    return ascii;
}

double width_of(std::string_view line) {
    std::string text(line);
    return stb_easy_font_width(text.data());
}

std::vector<std::string> break_lines(const std::string& text, double width, bool wrap) {
    std::vector<std::string> lines(1);
    double used = 0;
    for (const char c : text) {
        if (c == '\n') {
            lines.emplace_back();
            used = 0;
            continue;
        }
        lines.back() += c;
        used += width_of({&c, 1});
        if (!wrap || used <= width || c == ' ' || lines.back().size() == 1) continue;
        const std::string line = lines.back();
        const std::size_t space = line.rfind(' ');
        const bool one_word = space == std::string::npos;
        lines.back() = line.substr(0, one_word ? line.size() - 1 : space);
        lines.push_back(line.substr(one_word ? line.size() - 1 : space + 1));
        used = width_of(lines.back());
    }
    return lines;
}

/// How much of the spare room goes before the text.
double share_before(const std::string& alignment) {
    if (alignment == "center") return 0.5;
    return alignment == "right" || alignment == "bottom" ? 1 : 0;
}

/// The boxes that make up one character.
std::vector<Box> strokes_of(char c) {
    struct Vertex {
        float x, y, z;
        std::uint32_t color;
    };
    std::array<Vertex, 128> corners{};
    std::array<char, 2> text{c, '\0'};
    const int count =
        stb_easy_font_print(0, 0, text.data(), nullptr, corners.data(), sizeof(corners));
    std::vector<Box> strokes;
    for (std::size_t i = 0; i < static_cast<std::size_t>(count); ++i) {
        const Vertex& low = corners[4 * i];
        const Vertex& high = corners[4 * i + 2];
        strokes.push_back({low.x, low.y, high.x - low.x, high.y - low.y});
    }
    return strokes;
}

} // namespace

double text_height(const ObjectText& text, double width) {
    if (text.pixel_size <= 0) return 0;
    const double scale = static_cast<double>(text.pixel_size) / font_pixel_size;
    const std::size_t lines = break_lines(to_ascii(text.text), width / scale, text.wrap).size();
    return static_cast<double>(lines) * line_height * scale;
}

std::vector<Quad> text_quads(const ObjectText& text, Vec2 size, const Placement& placement) {
    std::vector<Quad> quads;
    if (text.pixel_size <= 0) return quads;
    const double scale = static_cast<double>(text.pixel_size) / font_pixel_size;
    const Placement scaled = placement.apply(Placement{{scale, 0}, {0, scale}, {}});
    const Box room{0, 0, size.x / scale, size.y / scale};

    const std::vector<std::string> lines = break_lines(to_ascii(text.text), room.w, text.wrap);
    const double spare = room.h - line_height * static_cast<double>(lines.size());
    Vec2 pen{0, std::floor(spare * share_before(text.vertical_align)) + 2};
    for (const std::string& line : lines) {
        pen.x = std::floor((room.w - width_of(line)) * share_before(text.horizontal_align));
        for (const char c : line) {
            for (const Box& stroke : strokes_of(c)) {
                if (!room.overlaps(stroke + pen)) continue;
                quads.push_back(box_quad(stroke + pen, text.color));
                quads.back().placement = scaled.apply(quads.back().placement);
            }
            pen.x += width_of({&c, 1});
        }
        pen.y += line_height;
    }
    return quads;
}

} // namespace ledge::detail
