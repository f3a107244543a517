// Whole levels drawn as rows of text, in tiles of 16 px.
//
//     # solid     - one-way    H ladder      ^ hazard   x breakable   ~ ice      < belt to the left
//     / slope     S spawn      E exit        o pickup   C checkpoint  s spring   B bomb
//     P portal    T its target L lift, two tiles wide   M where that goes
#pragma once

#include "support/sketch.hpp"

#include <map>

namespace ledge::test {

inline std::string drawn_object(char letter, int column, int row, const Rows& rows) {
    const std::string place =
        "x='" + std::to_string(16 * column) + "' y='" + std::to_string(16 * row) + "' ";
    const auto of_class = [&](const std::string& name, const std::string& inside = "") {
        return object(place + "width='16' height='16' type='" + name + "'", inside);
    };
    static const std::map<char, std::string> classes{
        {'E', "exit"}, {'o', "pickup"}, {'C', "checkpoint"}, {'s', "spring"}, {'B', "bomb"}};
    if (classes.contains(letter)) return of_class(classes.at(letter));
    if (letter == 'P') return of_class("portal", property("target", "there"));
    if (letter == 'T') return object(place + "width='16' height='16' name='there'");
    if (letter == 'S') {
        return object("name='player' x='" + std::to_string(16 * column + 8) + "' y='" +
                          std::to_string(16 * row + 16) + "'",
                      "<point/>");
    }
    for (int y = 0; letter == 'L' && y < static_cast<int>(rows.size()); ++y) {
        const std::size_t x = rows[y].find('M');
        if (x == std::string::npos) continue;
        return object(place + "width='32' height='8' type='moving_platform'",
                      property("path", "way")) +
               object(place + "name='way'",
                      "<polyline points='0,0 " +
                          std::to_string(16 * (static_cast<int>(x) - column)) + "," +
                          std::to_string(16 * (y - row)) + "'/>");
    }
    return "";
}

inline Sketch drawn_level(const Rows& rows) {
    constexpr std::string_view tiles = "#-H^x~</";
    Rows cells = rows;
    std::string objects;
    for (int row = 0; row < static_cast<int>(rows.size()); ++row) {
        for (int column = 0; column < static_cast<int>(rows[row].size()); ++column) {
            const char letter = rows[row][column];
            const std::size_t tile = tiles.find(letter);
            cells[row][column] =
                tile == std::string_view::npos ? '.' : static_cast<char>('1' + tile);
            objects += drawn_object(letter, column, row, rows);
        }
    }
    Sketch sketch;
    sketch.tile(1, "type='solid'").tile(2, "type='one_way'").tile(3, "type='ladder'");
    sketch.tile(4, "type='hazard'").tile(5, "type='breakable'");
    sketch.tile(6, "type='solid'", property("friction", "0.1"));
    sketch.tile(7, "type='solid'", property("conveyor", "-100"));
    sketch.tile(8, "type='solid'",
                shapes(object("x='0' y='0'", "<polygon points='0,16 16,0 16,16'/>")));
    return sketch.layer("Ground", cells).objects("Things", objects);
}

/// Seen from the side unless `set` says otherwise.
inline Level load_drawn(const Sketch& sketch, std::vector<std::string> set = {}) {
    set.insert(set.begin(), "view=side");
    return sketch.load({.set = std::move(set)});
}

} // namespace ledge::test
