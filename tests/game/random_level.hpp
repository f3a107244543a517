// A seeded level with slopes, lifts, belts, one-ways, ladders and springs, whose ground can be
// drawn in three ways; and a player who presses buttons at random.
#pragma once

#include "pinned/playground.hpp"
#include "support/sketch.hpp"

#include <ledge/game/game.hpp>

namespace ledge::test {

enum class Drawn : std::uint8_t { tiles, rectangles, polygon };

class RandomLevel {
public:
    static constexpr int columns = 24;
    static constexpr int rows = 14;

    struct Lift {
        Box box;
        Vec2 by;
        int speed = 0;
        bool one_way = false;
    };

    explicit RandomLevel(std::uint64_t seed)
        : dice(seed), preset_(static_cast<std::size_t>(seed % 5)) {
        for (int column = 0, top = 11; column < columns; ++column) {
            if (dice.one_in(4)) top = std::clamp(top + dice.roll(5) - 2, 9, 13);
            const int next = dice.one_in(3) ? std::clamp(top + dice.roll(3) - 1, 9, 13) : top;
            ground_.emplace_back(top, next);
            top = next;
        }
        for (int i = 0; i < 3; ++i) {
            lifts.push_back({{16.0 * dice.roll(columns - 3), 70.0 + dice.roll(110),
                              16.0 + 16 * dice.roll(3), 4.0 + dice.roll(30)},
                             {dice.one_in(3) ? 0.0 : dice.roll(160) - 80,
                              dice.one_in(3) ? 0.0 : dice.roll(120) - 60},
                             20 + dice.roll(100),
                             dice.one_in(3)});
        }
        for (int i = 0; i < 3; ++i)
            blocks.push_back({128.0 * i + 16 * dice.roll(5), 16.0 * (5 + dice.roll(3)), 32, 16});
        belt_speed_ = dice.roll(160) - 80;
        ladder_ = 16 * dice.roll(columns);
        one_way_ = {16.0 * dice.roll(columns - 3), 136, 48, 4};
        spring_ = dice.roll(columns);
        spawn_ = {8.0 + 16 * dice.roll(columns), 40};
    }

    /// `deadly` counts through the blocks, and then the lifts.
    [[nodiscard]] Level load(Drawn drawn = Drawn::tiles,
                             std::optional<std::size_t> deadly = {}) const {
        return sketch_of(drawn == Drawn::tiles ? cells() : Rows(rows, std::string(columns, '.')))
            .objects("Things", things(drawn, deadly))
            .load({.set = settings()});
    }

    /// Cut into four. It starts in the top left one, so that its pixels are those of `load`.
    [[nodiscard]] Level load_in_rooms() {
        const Rows whole = cells();
        std::string maps;
        for (int i = 0; i < 4; ++i) {
            const int column = i % 2 * columns / 2;
            const int row = i / 2 * rows / 2;
            Rows part(whole.begin() + row, whole.begin() + row + rows / 2);
            for (std::string& line : part) line = line.substr(column, columns / 2);
            const std::string x = std::to_string(16 * column);
            const std::string y = std::to_string(16 * row);
            const std::string name = std::to_string(i) + ".tmx";
            files_.add(name,
                       sketch_of(part)
                           .objects("Things", i == spring_ % 4 ? things(Drawn::tiles, {}) : "",
                                    std::string("offsetx='-")
                                        .append(x)
                                        .append("' offsety='-")
                                        .append(y)
                                        .append("'"))
                           .tmx());
            maps.append(i > 0 ? "," : "").append(R"({"fileName": ")").append(name);
            maps.append(R"(", "x": )").append(x).append(R"(, "y": )").append(y).append("}");
        }
        files_.add("w.world", R"({"maps": [)" + maps + "]}");
        return *load_level(
            "w.world",
            {.load = {.files = &files_, .read_images = false}, .level = "0", .set = settings()});
    }

    /// Each is held for a few ticks.
    GameInput next_input() {
        if (dice.one_in(12)) {
            const int way = dice.roll(5);
            input_ = {way < 2,        way > 2,        dice.one_in(4),
                      dice.one_in(6), dice.one_in(2), dice.one_in(8)};
        }
        return input_;
    }

    Dice dice;
    std::vector<Box> blocks;
    std::vector<Lift> lifts;

private:
    static Sketch sketch_of(const Rows& cells) {
        Sketch sketch;
        return sketch.tile(1, "type='solid'")
            .tile(2, "type='solid'", shapes(polygon("", {{0, 16}, {16, 16}, {16, 0}})))
            .tile(3, "type='solid'", shapes(polygon("", {{0, 0}, {0, 16}, {16, 16}})))
            .layer("Ground", cells);
    }

    [[nodiscard]] std::vector<std::string> settings() const {
        constexpr std::array presets{"standard", "tight", "heavy", "floaty", "agile"};
        return {"view=side", "guess=false", "edges.top=open", "spawn=" + points({spawn_}),
                std::string("character.preset=") + presets.at(preset_)};
    }

    [[nodiscard]] std::string things(Drawn drawn, std::optional<std::size_t> deadly) const {
        std::string all = drawn == Drawn::tiles ? "" : ground_objects(drawn);
        const auto hazard = [&](std::size_t index) {
            return deadly == index ? setting("hazard", "true") : "";
        };
        for (std::size_t i = 0; i < blocks.size(); ++i) {
            all += rectangle("solid", blocks[i],
                             hazard(i) +
                                 (i == 0 ? setting("conveyor", std::to_string(belt_speed_)) : ""));
        }
        for (std::size_t i = 0; i < lifts.size(); ++i) {
            const auto& [box, by, speed, one_way] = lifts[i];
            const std::string path = "path" + std::to_string(i);
            all +=
                rectangle("moving_platform", box,
                          setting("path", path) + setting("speed", std::to_string(speed)) +
                              (one_way ? setting("one_way", "true") : hazard(blocks.size() + i)));
            all += object("name='" + path + "' x='0' y='0'",
                          "<polyline points='" + points({{box.x, box.y}, Vec2{box.x, box.y} + by}) +
                              "'/>");
        }
        all += rectangle("ladder", {ladder_ + 0.0, 64, 16, 160}) + rectangle("one_way", one_way_) +
               rectangle("spring", {16.0 * spring_, 16.0 * ground_[spring_].first - 6, 8, 6});
        return all;
    }

    static std::string points(const std::vector<Vec2>& all) {
        std::string text;
        for (const Vec2 point : all)
            text +=
                (text.empty() ? "" : " ") + std::to_string(point.x) + "," + std::to_string(point.y);
        return text;
    }
    static std::string setting(const std::string& name, const std::string& value) {
        return "<property name='" + name + "' value='" + value + "'/>";
    }
    static std::string polygon(const std::string& type, const std::vector<Vec2>& corners) {
        return object("type='" + type + "' x='0' y='0'",
                      "<polygon points='" + points(corners) + "'/>");
    }
    static std::string rectangle(const std::string& type, const Box& box,
                                 const std::string& values = "") {
        return object("type='" + type + "' x='" + std::to_string(box.x) + "' y='" +
                          std::to_string(box.y) + "' width='" + std::to_string(box.w) +
                          "' height='" + std::to_string(box.h) + "'",
                      "<properties>" + values + "</properties>");
    }

    [[nodiscard]] Rows cells() const {
        Rows all(rows, std::string(columns, '.'));
        for (int column = 0; column < columns; ++column) {
            const auto [left, right] = ground_[column];
            for (int row = std::min(left, right); row < rows; ++row) all[row][column] = '#';
            if (left != right) all[std::min(left, right)][column] = left > right ? '2' : '3';
        }
        return all;
    }

    [[nodiscard]] std::string ground_objects(Drawn drawn) const {
        std::string pieces;
        std::vector<Vec2> outline{{0, 16.0 * rows}};
        for (int column = 0; column < columns; ++column) {
            const Vec2 left = Vec2{column + 0.0, ground_[column].first + 0.0} * 16;
            const Vec2 right = Vec2{column + 1.0, ground_[column].second + 0.0} * 16;
            const double base = std::max(left.y, right.y);
            outline.insert(outline.end(), {left, right});
            pieces += rectangle("solid", {left.x, base, 16, 16 * rows - base});
            if (left.y != right.y)
                pieces +=
                    polygon("solid", {left, right, {left.y < right.y ? left.x : right.x, base}});
        }
        outline.push_back({16.0 * columns, 16.0 * rows});
        return drawn == Drawn::polygon ? polygon("solid", outline) : pieces;
    }

    std::size_t preset_;
    std::vector<std::pair<int, int>> ground_; // For each column, the rows of its two top corners.
    int belt_speed_ = 0;
    int ladder_ = 0;
    Box one_way_;
    int spring_ = 0;
    Vec2 spawn_;
    GameInput input_;
    MemoryFiles files_;
};

} // namespace ledge::test
