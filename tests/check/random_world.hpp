// Seeded levels with every mechanic, for characters with every ability.
#pragma once

#include "pinned/playground.hpp"
#include "support/mechanic_scenes.hpp"

namespace ledge::test {

/// Most are sparse, since a region that holds everything cannot be wrong.
class RandomWorld {
public:
    explicit RandomWorld(std::uint64_t seed, int columns = 22, int height = 14) : dice(seed) {
        rows.assign(height, std::string(columns, '.'));
        // A few kinds of thing in each level, so that no generous one hides the others.
        std::string kinds = "#";
        for (int i = dice.roll(4); i > 0; --i) kinds += pick("#-H^x~</fgwDh");
        for (int i = 3 + dice.roll(columns * height / 24); i > 0; --i) {
            const bool upright = dice.one_in(3);
            const char letter = dice.one_in(2) ? '#' : pick(kinds);
            int x = dice.roll(columns);
            int y = dice.roll(height);
            for (int left = 1 + dice.roll(upright ? height : 5);
                 left > 0 && x < columns && y < height; --left) {
                rows[y][x] = letter;
                ++(upright ? y : x);
            }
        }
        for (int i = dice.roll(4); i > 0; --i) {
            const std::array groups{"o",  "C",  "s", "Bx", "PT", "LM", "LM",  "kD", "1D",
                                    "3D", "4h", "e", "u",  "c",  "R",  "5LM", "oN"};
            for (const char letter : std::string_view(groups.at(dice.roll(groups.size()))))
                place(letter);
        }
        place('E');
        const auto [x, y] = place('S');
        if (y + 1 < height && !dice.one_in(8)) rows[y + 1][x] = dice.one_in(4) ? kinds.back() : '#';
        choose_character();
    }

    [[nodiscard]] Level load() const { return load_mechanics(rows, set); }

    /// With some polygons, lines, one-ways of any direction and things on paths too.
    [[nodiscard]] Level load_with_shapes() {
        std::string objects;
        for (int i = 1 + dice.roll(4); i > 0; --i) objects += any_shape(std::to_string(i));
        files_.add("a.tmx", with_mechanics(rows).objects("Shapes", objects).tmx());
        return load_file("a.tmx", "");
    }

    /// Cut into three across and two down, of which one may be left out.
    [[nodiscard]] Level load_in_rooms() {
        const std::size_t width = rows[0].size() / 3 + 1;
        const std::size_t height = rows.size() / 2;
        const auto missing = static_cast<std::size_t>(dice.roll(9));
        std::string maps;
        std::string first;
        for (std::size_t i = 0; i < 6; ++i) {
            const std::size_t column = i % 3 * width;
            const std::size_t row = i / 3 * height;
            Rows part;
            for (std::size_t y = row; y < row + height; ++y)
                part.push_back(rows[y].substr(column, width));
            const bool has_spawn = std::ranges::any_of(
                part, [](const std::string& line) { return line.find('S') != std::string::npos; });
            if (has_spawn) first = std::to_string(i);
            if (i == missing && !has_spawn) continue;
            files_.add(std::to_string(i) + ".tmx", with_mechanics(part).tmx());
            maps += std::string(maps.empty() ? "" : ",") + R"({"fileName": ")" + std::to_string(i) +
                    R"(.tmx", "x": )" + std::to_string(16 * column) + R"(, "y": )" +
                    std::to_string(16 * row) + "}";
        }
        files_.add("w.world", R"({"maps": [)" + maps + "]}");
        return load_file("w.world", first);
    }

    /// Each is held for a while. It favours running and jumping, which get furthest.
    GameInput next_input(const Game& game) {
        if (dice.one_in(30)) way_ = dice.roll(5);
        if (dice.one_in(25)) climb_ = dice.roll(6);
        const bool may_jump = game.grounded() || game.velocity().y >= 0;
        if (dice.one_in(may_jump ? 6 : 40)) jump_ = !jump_;
        return {way_ < 2, way_ > 2, climb_ == 0, climb_ == 1, jump_, dice.one_in(20)};
    }

    [[nodiscard]] std::string text() const {
        std::string all;
        for (const std::string& line : rows) all += line + '\n';
        for (const std::string& line : set) all += line + ' ';
        return all;
    }

    Dice dice;
    Rows rows;
    std::vector<std::string> set;

private:
    [[nodiscard]] Level load_file(const std::string& path, const std::string& level) const {
        std::vector<std::string> all{"view=side", "version=2", "guess=false"};
        all.insert(all.end(), set.begin(), set.end());
        return *load_level(
            path, {.load = {.files = &files_, .read_images = false}, .level = level, .set = all});
    }

    std::string any_points(int count, int reach) {
        std::string text = "0,0";
        while (--count > 0) {
            text += ' ' + std::to_string(dice.roll(2 * reach) - reach);
            text += ',' + std::to_string(dice.roll(2 * reach) - reach);
        }
        return text;
    }

    std::string any_shape(const std::string& name) {
        const auto value = [](const std::string& key, const std::string& text) {
            return "<property name='" + key + "' value='" + text + "'/>";
        };
        const std::array roles{"solid",  "solid",  "solid", "one_way", "hazard",
                               "spring", "ladder", "water", "enemy",   "checkpoint"};
        const std::array ways{"up", "down", "left", "right"};
        std::string head = std::string("type='") + roles.at(dice.roll(roles.size())) + "'";
        head += " x='" + std::to_string(dice.roll(3400) / 10.0) + "'";
        head += " y='" + std::to_string(dice.roll(2200) / 10.0) + "'";
        std::string values = value("direction", ways.at(dice.roll(4)));
        std::string path;
        if (dice.one_in(3)) {
            values += value("moving_platform", "true") + value("path", name) +
                      value("speed", std::to_string(20 + dice.roll(200)));
            path = object("name='" + name + "' x='0' y='0'",
                          "<polyline points='" + any_points(2 + dice.roll(2), 60) + "'/>");
        }
        values = "<properties>" + values + "</properties>";
        if (const int kind = dice.roll(3); kind > 0)
            return object(head, values + (kind == 1 ? "<polygon" : "<polyline") + " points='" +
                                    any_points(3, 70) + "'/>") +
                   path;
        head += " width='" + std::to_string(2 + dice.roll(60)) + "'";
        return object(head + " height='" + std::to_string(2 + dice.roll(90)) + "'", values) + path;
    }

    char pick(std::string_view letters) {
        return letters[dice.roll(static_cast<int>(letters.size()))];
    }

    /// On top of something, more often than not.
    std::pair<int, int> place(char letter) {
        const auto height = static_cast<int>(rows.size());
        const int x = dice.roll(static_cast<int>(rows[0].size()));
        int y = dice.roll(height);
        for (const bool drops = !dice.one_in(3); drops && y + 2 < height && rows[y + 1][x] == '.';)
            ++y;
        rows[y][x] = letter;
        return {x, y};
    }

    void choose_character() {
        const std::array presets{"standard", "standard", "tight", "heavy", "floaty", "agile"};
        set.push_back(std::string("character.preset=") + presets.at(dice.roll(presets.size())));
        const std::vector<std::pair<const char*, std::vector<double>>> choices{
            {"jump_height", {6, 14, 20, 33}},
            {"jump_height", {10, 25}},
            {"jump_time", {0.15, 0.25}},
            {"run_speed", {40, 70, 260}},
            {"width", {5, 16, 21}},
            {"height", {7, 24}},
            {"extra_jumps", {1, 2}},
            {"dash_distance", {20, 60}},
            {"crouch_height", {6}},
            {"crouch_speed", {200}},
            {"wall_slide_speed", {10}},
            {"wall_jump_speed", {200}},
            {"ledge_pull_speed", {90}},
            {"wall_climb_speed", {50}},
            {"keep_speed", {0.7, 1}},
            {"coyote_time", {0, 0.3}},
            {"corner_allowance", {0, 9}},
            {"step_height", {0, 17}},
            {"gravity_scale", {0.6, 3}},
            {"max_fall_speed", {90, 900}},
            {"health", {3}},
            {"climb_speed", {220}},
            {"max_slope", {20, 80}},
            {"air_braking_time", {0, 3}}};
        for (const auto& [name, values] : choices) {
            if (!dice.one_in(std::string_view(name) == "jump_height" ? 2 : 9)) continue;
            const double value = values[dice.roll(static_cast<int>(values.size()))];
            const bool is_whole = value == static_cast<int>(value);
            set.push_back(
                std::string("character.") + name + "=" +
                (is_whole ? std::to_string(static_cast<int>(value)) : std::to_string(value)));
        }
        for (const char* other :
             {"view=top", "tick_rate=20", "edges.bottom=wall", "edges.bottom=open",
              "edges.left=open", "edges.right=exit", "edges.top=wall"})
            if (dice.one_in(10)) set.emplace_back(other);
    }

    MemoryFiles files_;
    int way_ = 3;
    int climb_ = 2;
    bool jump_ = false;
};

} // namespace ledge::test
