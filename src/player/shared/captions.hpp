// Sets words over the level as quads, where there is no browser to do it. Places are in window
// pixels.
#pragma once

#include <ledge/draw/quad.hpp>

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace ledge::player {

struct KeyHelp {
    std::string_view keys;
    std::string_view action;
};

/// Lays strips of text one under another, from the top of an area.
class Captions {
public:
    static constexpr Color shade{16, 18, 32, 170};

    Captions(const Box& area, std::vector<Quad>& quads);

    /// Across the area, on as many lines as it needs. Nothing for an empty text.
    void strip(const std::string& text, Color ground = shade);

    /// At the left, with room before it for a square picture. Returns that square.
    Box counter(const std::string& text);

    // These two are in the middle of the area.
    void banner(const std::string& title, const std::string& text);
    void table(std::span<const KeyHelp> rows);

private:
    void write(const std::string& text, const Box& box, int scale, Color color,
               const char* align = "left");
    /// Of text that is wrapped to `width`.
    [[nodiscard]] double height_of(const std::string& text, double width) const;

    Box area_;
    std::vector<Quad>* quads_;
    int scale_;
    double top_;
};

} // namespace ledge::player
