// Writes small Tiled maps for tests, with their layers drawn as rows of text.
//
// Tiles are 16 px. "." is an empty cell, "#" is gid 1, and a digit is that gid.
#pragma once

#include <ledge/level/level.hpp>

#include <algorithm>
#include <stdexcept>
#include <string>
#include <vector>

namespace ledge::test {

using Rows = std::vector<std::string>;

inline std::string property(const std::string& name, const std::string& value) {
    return "<properties><property name='" + name + "' value='" + value + "'/></properties>";
}

inline std::string object(const std::string& attributes, const std::string& inside = "") {
    return "<object " + attributes + ">" + inside + "</object>";
}

inline std::string shapes(const std::string& objects) {
    return "<objectgroup>" + objects + "</objectgroup>";
}

class Sketch {
public:
    explicit Sketch(int columns = 0, int rows = 0) : columns_(columns), rows_(rows) {}

    /// Says something of the tile with this gid.
    Sketch& tile(int gid, const std::string& attributes, const std::string& inside = "") {
        return in_tileset("<tile id='" + std::to_string(gid - 1) + "' " + attributes + ">" +
                          inside + "</tile>");
    }

    Sketch& in_tileset(const std::string& xml) {
        tiles_ += xml;
        return *this;
    }

    /// `flags` are set on every gid.
    Sketch& layer(const std::string& name, const Rows& rows, const std::string& attributes = "",
                  const std::string& inside = "", Gid flags = 0) {
        columns_ = static_cast<int>(rows[0].size());
        rows_ = static_cast<int>(rows.size());
        std::string cells;
        for (const std::string& row : rows) {
            for (const char c : row) {
                const auto gid = static_cast<Gid>(c == '#' ? 1 : std::max(c - '0', 0));
                cells.append(cells.empty() ? "" : ",")
                    .append(std::to_string(gid == 0 ? 0 : gid | flags));
            }
        }
        return raw("<layer name='" + name + "' " + size() + " " + attributes + ">" + inside +
                   "<data encoding='csv'>" + cells + "</data></layer>");
    }

    Sketch& objects(const std::string& name, const std::string& inside,
                    const std::string& attributes = "") {
        return raw("<objectgroup name='" + name + "' " + attributes + ">" + inside +
                   "</objectgroup>");
    }

    /// A spawn with its feet here.
    Sketch& player(int x, int y) {
        return objects("Start here", object("name='player' x='" + std::to_string(x) + "' y='" +
                                                std::to_string(y) + "'",
                                            "<point/>"));
    }

    Sketch& raw(const std::string& xml) {
        layers_ += xml + "\n";
        return *this;
    }

    /// The picture is of nine tiles in a row. By default the map has none.
    Sketch& picture(std::string png) {
        png_ = std::move(png);
        return *this;
    }

    [[nodiscard]] std::string tmx() const {
        return "<map version='1.10' orientation='orthogonal' tilewidth='16' tileheight='16' " +
               size() +
               ">\n<tileset firstgid='1' name='tiles' tilewidth='16' tileheight='16' tilecount='9' "
               "columns='9'><image source='tiles.png' width='144' height='16'/>" +
               tiles_ + "</tileset>\n" + layers_ + "</map>\n";
    }

    [[nodiscard]] Result<Level> try_load(LevelOptions options = {},
                                         const std::string& toml = "") const {
        MemoryFiles files{{"maps/a.tmx", tmx()}, {"maps/tiles.png", png_}};
        if (!toml.empty()) files.add("ledge.toml", toml);
        options.load.files = &files;
        options.load.read_images = !png_.empty();
        return load_level("maps/a.tmx", options);
    }

    [[nodiscard]] Level load(const LevelOptions& options = {}, const std::string& toml = "") const {
        Result<Level> level = try_load(options, toml);
        if (!level) throw std::runtime_error(level.error().text());
        return *std::move(level);
    }

private:
    [[nodiscard]] std::string size() const {
        return "width='" + std::to_string(columns_) + "' height='" + std::to_string(rows_) + "'";
    }

    int columns_;
    int rows_;
    std::string tiles_;
    std::string layers_;
    std::string png_;
};

/// Whether something on these layers is at the point.
inline bool is_at(const Level& level, Vec2 point, Layers mask = solid_layer) {
    return level.world.overlap({point.x - 0.25, point.y - 0.25, 0.5, 0.5}, {.mask = mask});
}

/// The level's cells as text: "#" solid, "-" one-way from above, "H" ladder, "^" hazard, "o"
/// pickup.
inline Rows seen(const Level& level) {
    Rows rows;
    for (int row = 0; row < level.map().rows; ++row) {
        std::string& text = rows.emplace_back();
        for (int column = 0; column < level.map().columns; ++column) {
            const Vec2 middle{column * 16.0 + 8, row * 16.0 + 8};
            char c = '.';
            if (level.world.ray(middle - Vec2{0, 9}, {0, 2}, {.mask = layer_of(Role::one_way)}).hit)
                c = '-';
            if (is_at(level, middle)) c = '#';
            if (is_at(level, middle, ladder_layer)) c = 'H';
            if (is_at(level, middle, layer_of(Role::hazard))) c = '^';
            if (is_at(level, middle, layer_of(Role::pickup))) c = 'o';
            text += c;
        }
    }
    return rows;
}

/// All its warnings, a line each.
inline std::string warnings_of(const Level& level) {
    std::string text;
    for (const Diagnostic& warning : level.report().warnings) text += warning.text() + "\n";
    return text;
}

} // namespace ledge::test
