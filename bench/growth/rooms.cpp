// What a project of many rooms costs to load, to check and to walk through.
#include "growth.hpp"
#include "timing.hpp"

#include <ledge/check/check.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <stdexcept>

namespace bench {
namespace {

constexpr int columns = 20;
constexpr int rows = 12;

std::string ldtk_room(int number) {
    std::vector<int> cells(std::size_t{columns} * rows);
    std::fill(cells.end() - columns, cells.end(), 1);
    std::vector<std::string> tiles;
    tiles.reserve(cells.size());
    for (int i = 0; i < columns * rows; ++i) {
        tiles.push_back(fmt::format(R"({{"px": [{},{}], "src": [16,0], "f": 0, "t": 1}})",
                                    i % columns * 16, i / columns * 16));
    }
    const auto entity = [](std::string_view name, int x, int y) {
        return fmt::format(R"({{"__identifier": "{}", "px": [{},{}], "width": 16, "height": 16}})",
                           name, x, y);
    };
    const auto layer = [](std::string_view name, std::string_view type, const std::string& rest) {
        return fmt::format(R"({{"__identifier": "{}", "__type": "{}", "__cWid": {}, "__cHei": {},
"__gridSize": 16, "layerDefUid": 1, {}}})",
                           name, type, columns, rows, rest);
    };
    const std::string things =
        number == 0 ? entity("Player", 64, 160) + "," + entity("Exit", 16, 160) : "";
    return fmt::format(
        R"({{"identifier": "L{0}", "iid": "i{0}", "worldX": {1}, "worldY": 0, "pxWid": {2},
"pxHei": {3}, "layerInstances": [{4}, {5}, {6}]}})",
        number, number * columns * 16, columns * 16, rows * 16,
        layer("Things", "Entities", R"("entityInstances": [)" + things + "]"),
        layer("Collisions", "IntGrid", fmt::format(R"("intGridCsv": [{}])", fmt::join(cells, ","))),
        layer(
            "Backdrop", "AutoLayer",
            fmt::format(R"("__tilesetDefUid": 2, "autoLayerTiles": [{}])", fmt::join(tiles, ","))));
}

/// The rooms are in a row. The first has the spawn, with the exit to its left.
std::string ldtk_project(int rooms) {
    std::vector<std::string> levels;
    levels.reserve(static_cast<std::size_t>(rooms));
    for (int i = 0; i < rooms; ++i) levels.push_back(ldtk_room(i));
    return fmt::format(R"({{"jsonVersion": "1.5.3", "worldLayout": "Free", "defs": {{
"layers": [{{"uid": 1, "intGridValues": [{{"value": 1, "identifier": "wall"}}]}}],
"tilesets": [{{"uid": 2, "relPath": "t.png", "pxWid": 128, "pxHei": 16, "tileGridSize": 16}}]}},
"levels": [{}]}})",
                       fmt::join(levels, ",\n"));
}

void show_project(int rooms) {
    const ledge::MemoryFiles files{{"a.ldtk", ldtk_project(rooms)}};
    Times loading;
    Times checking;
    Times entering;
    for (int round = 0; round < 5; ++round) {
        const Stopwatch stopwatch;
        const auto level =
            ledge::load_level("a.ldtk", {.load = {.files = &files, .read_images = false}});
        if (!level) throw std::runtime_error(level.error().text());
        loading.add(stopwatch.nanoseconds() / 1e6);
        ledge::LevelCheck check{ledge::Game(*level)};
        check.advance();
        checking.add(stopwatch.nanoseconds() / 1e6);
        if (check.report().verdict != ledge::Verdict::beatable)
            throw std::runtime_error("the rooms were not beatable");

        ledge::Game game(*level);
        for (int entered = 1; entered < 9;) {
            const Stopwatch tick;
            game.step({.right = true});
            if (game.tick() > 5000) throw std::runtime_error("the rooms were not entered");
            if (game.level().map().name != fmt::format("L{}", entered)) continue;
            entering.add(tick.nanoseconds() / 1e6);
            ++entered;
        }
    }
    fmt::print("| {} | {:.1f} ms | {:.1f} ms | {:.2f} ms |\n", rooms, loading.median(),
               checking.median(), entering.median());
}

} // namespace

void show_rooms() {
    fmt::print(
        "## rooms\n| Rooms | `load_level` | That and a check | The tick that enters a room |\n"
        "|--:|--:|--:|--:|\n");
    for (const int rooms : {10, 100, 1000}) show_project(rooms);
    fmt::print("\n");
}

} // namespace bench
