// Levels that the tests and the benchmark share.
#pragma once

#include "support/drawn_level.hpp"

namespace ledge::test {

/// 200 by 16 tiles of pipes, pits, rows of blocks, spikes and stairs, with a flag at the far end.
inline Rows long_level() {
    Rows rows(16, std::string(200, '.'));
    const auto fill = [&](int column, int row, int columns, int height, char letter = '#') {
        for (int y = row; y < row + height; ++y) rows[y].replace(column, columns, columns, letter);
    };
    const auto stairs = [&](int column, int steps, int way) {
        for (int step = 1; step <= steps; ++step) fill(column + way * step, 14 - step, 1, step);
    };
    fill(0, 14, 200, 2);
    for (const auto& [column, width] :
         {std::pair{34, 2}, {61, 4}, {88, 3}, {99, 6}, {131, 3}, {158, 5}})
        fill(column, 14, width, 2, '.');
    for (const auto& [column, height] :
         {std::pair{24, 2}, {40, 3}, {50, 3}, {72, 2}, {146, 3}, {166, 2}})
        fill(column, 14 - height, 2, height);
    for (const int column : {12, 55, 78, 110, 150}) {
        fill(column, 11, 5, 1);
        fill(column + 1, 10, 3, 1, 'o');
        fill(column + 2, 8, 4, 1);
    }
    for (const int column : {29, 45, 68, 94, 117, 141}) fill(column, 13, 2, 1, '^');
    stairs(126, 4, 1);
    stairs(138, 4, -1);
    stairs(174, 8, 1);
    fill(3, 13, 1, 1, 'S');
    fill(194, 5, 1, 9, 'E');
    return rows;
}

/// The same with no stairs, and a chasm 24 tiles wide before the flag. A lift may go a quarter of
/// the way across.
inline Rows chasm_level(bool with_lift = false) {
    Rows rows = long_level();
    for (std::string& row : rows) row.replace(168, 24, 24, '.');
    if (with_lift) rows[14].replace(168, 7, "L.....M");
    return rows;
}

/// The same with a wall in place of the stairs, a tile higher than can be jumped.
inline Rows wall_level() {
    Rows rows = long_level();
    for (std::size_t row = 0; row < 14; ++row) {
        rows[row].replace(172, 20, 20, '.');
        if (row >= 10) rows[row][188] = '#';
    }
    return rows;
}

/// One screen, in which the exit is on a shelf a tile too high.
inline Rows shut_room() {
    return {"##############################", //
            "#............................#", //
            "#..........................E.#", //
            "#........................#####", //
            "#............................#", //
            "#.......----.................#", //
            "#............................#", //
            "#................####........#", //
            "#....###.....................#", //
            "#S...###.....................#", //
            "##############################"};
}

} // namespace ledge::test
