// Pictures as rows of text, one letter to a pixel, and small maps that use them.
#pragma once

#include <ledge/draw/raster.hpp>
#include <ledge/draw/scene.hpp>
#include <ledge/map/load.hpp>

#include <gmock/gmock.h>

#include <array>
#include <stdexcept>
#include <string>
#include <vector>

namespace ledge {

// NOLINTNEXTLINE(readability-identifier-naming): the name that GoogleTest looks for
inline void PrintTo(Color color, std::ostream* out) {
    *out << '(' << +color.r << ", " << +color.g << ", " << +color.b << ", " << +color.a << ')';
}

} // namespace ledge

namespace ledge::test {

using Rows = std::vector<std::string>;

inline constexpr std::array<std::pair<char, Color>, 8> palette{{{'.', clear_color},
                                                                {'R', {255, 0, 0}},
                                                                {'G', {0, 255, 0}},
                                                                {'B', {0, 0, 255}},
                                                                {'Y', {255, 255, 0}},
                                                                {'M', {255, 0, 255}},
                                                                {'W', white_color},
                                                                {'K', {0, 0, 0}}}};

inline Color color_named(char letter) {
    for (const auto& [name, color] : palette) {
        if (name == letter) return color;
    }
    throw std::invalid_argument("no such colour");
}

inline Image image_of(const Rows& rows) {
    Image image(static_cast<int>(rows.front().size()), static_cast<int>(rows.size()));
    auto pixel = image.pixels().begin();
    for (const std::string& row : rows) {
        for (const char letter : row) *pixel++ = color_named(letter);
    }
    return image;
}

/// A colour that has no letter is "?".
inline Rows rows_of(const Image& image) {
    Rows rows(static_cast<std::size_t>(image.height()));
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            char letter = '?';
            for (const auto& [name, color] : palette) {
                if (color == image.at(x, y)) letter = name;
            }
            rows[static_cast<std::size_t>(y)] += letter;
        }
    }
    return rows;
}

inline std::string png_of(const Rows& rows) {
    return *encode_png(image_of(rows));
}

/// A tile layer of a finite map.
inline std::string cells(int columns, int rows, const std::string& csv,
                         const std::string& attributes = "") {
    return "<layer name='cells' width='" + std::to_string(columns) + "' height='" +
           std::to_string(rows) + "' " + attributes + "><data encoding='csv'>" + csv +
           "</data></layer>";
}

/// A map of 2 px tiles. Gids 1 to 3 are red, green and blue, and gid 4 is "RG" over "BY".
/// `body` may use tall.png, 2 by 4 px: "RG" over "BY" over white.
inline Map small_map(int columns, int rows, const std::string& body,
                     const std::string& attributes = "", MemoryFiles files = {}) {
    files.add("tiles.png", png_of({"RRGGBBRG", "RRGGBBBY"}));
    files.add("tall.png", png_of({"RG", "BY", "WW", "WW"}));
    files.add("a.tmx", "<map tilewidth='2' tileheight='2' width='" + std::to_string(columns) +
                           "' height='" + std::to_string(rows) + "' " + attributes +
                           "><tileset firstgid='1' name='tiles' tilewidth='2' tileheight='2'>"
                           "<image source='tiles.png'/></tileset>" +
                           body + "</map>");
    Result<Map> map = load_map("a.tmx", {.files = &files});
    if (!map) throw std::runtime_error(map.error().text());
    return *std::move(map);
}

inline Image rendered(const Map& map, const RenderOptions& options = {}) {
    Result<RenderedMap> picture = render_map(map, options);
    if (!picture) throw std::runtime_error(picture.error().text());
    return picture->image;
}

/// What a screen shows of a map.
inline Image shown(const Map& map, const Viewport& viewport, const SceneState& state = {}) {
    Pictures pictures;
    std::vector<Quad> quads;
    Scene::make(map, pictures)->draw(map, viewport, state, quads);
    Image image(viewport.width, viewport.height);
    rasterise(quads, pictures, viewport, image);
    return image;
}

/// A map that is green all over, from a tile that has magenta all round it in its atlas.
inline Map green_on_magenta() {
    Image atlas(18, 18, color_named('M'));
    for (int i = 0; i < 16 * 16; ++i) atlas.at(1 + i % 16, 1 + i / 16) = color_named('G');
    Map map = small_map(1, 1,
                        "<tileset firstgid='9' tilewidth='16' tileheight='16' margin='1'>"
                        "<image source='atlas.png'/></tileset>" +
                            cells(1, 1, "0"),
                        "", {{"atlas.png", *encode_png(atlas)}});
    MapLayer& layer = map.layers.front();
    layer.cell_width = layer.cell_height = 16;
    for (int i = 0; i < 24 * 16; ++i) {
        layer.cells.set(i % 24 - 1, i / 24 - 1, 9U | static_cast<Gid>(i % 7) << 29U);
    }
    return map;
}

} // namespace ledge::test
