// `ledge info`: what is in a map, and what Ledge made of it.
#include "command.hpp"
#include "json.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <iostream>
#include <iterator>
#include <tuple>

namespace ledge::app {
namespace {

struct InfoFlags {
    MapFlags map;
    bool json = false;
    bool cells = false;
};

struct Facts {
    const Map& map;
    const LevelReport& report;
    const Level* level = nullptr; ///< Null for a map that loads, but cannot be played.
};

/// What an LDtk IntGrid holds is its values.
const TileGrid& cells_of(const MapLayer& layer) {
    return layer.int_values.empty() ? layer.cells : layer.int_grid;
}

std::vector<const MapLayer*> tile_layers(const Map& map) {
    std::vector<const MapLayer*> layers;
    for (const MapLayer& layer : map.layers) {
        if (layer.kind == LayerKind::tiles) layers.push_back(&layer);
    }
    return layers;
}

std::size_t count_objects(const Map& map) {
    std::size_t count = 0;
    for (const MapLayer& layer : map.layers) count += layer.objects.size();
    return count;
}

/// Row by row, as [column, row, gid].
Json cell_list(const MapLayer& layer) {
    std::vector<std::tuple<int, int, Gid>> cells;
    cells_of(layer).for_each(
        [&](int column, int row, Gid gid) { cells.emplace_back(row, column, gid); });
    std::ranges::sort(cells);
    return Json::list(cells, [](const std::tuple<int, int, Gid>& cell) {
        const auto [row, column, gid] = cell;
        return Json::numbers({column + 0.0, row + 0.0, gid + 0.0});
    });
}

std::vector<Json::Member> level_members(const Level& level) {
    const bool side = level.view() == View::side;
    const Vec2 size = side ? Vec2{level.platformer().width, level.platformer().height}
                           : Vec2{level.top_down().width, level.top_down().height};
    const Json neighbours = Json::list(level.neighbours(), [](const Neighbour& neighbour) {
        return Json::object(
            {{"name", neighbour.name}, {"box", neighbour.box}, {"extent", neighbour.extent}});
    });
    return {{"view", side ? "side" : "top"},
            {"bounds", level.bounds()},
            {"character", Json::object({{"width", size.x}, {"height", size.y}})},
            {"neighbours", neighbours},
            {"settings_version", level.settings().version}};
}

void print_json(const Facts& facts, bool with_cells) {
    const auto& [map, report, level] = facts;
    const Json layers = Json::list(tile_layers(map), [&](const MapLayer* layer) {
        std::vector<Json::Member> members{{"name", layer->name},
                                          {"cells", cells_of(*layer).count()}};
        if (with_cells) members.emplace_back("data", cell_list(*layer));
        return Json::object(members);
    });
    const Json spawn =
        report.spawn
            ? Json::object(
                  {{"x", report.spawn->x}, {"y", report.spawn->y}, {"source", report.spawn_source}})
            : Json();
    const Json roles = Json::list(report.roles, [](const LevelReport::Use& use) {
        return Json::object(
            {{"role", name_of(use.role)}, {"source", use.source}, {"count", use.count}});
    });
    std::vector<Json::Member> members{{"name", map.name},
                                      {"orientation", name_of(map.orientation)},
                                      {"tile_width", map.tile_width},
                                      {"tile_height", map.tile_height},
                                      {"tile_layers", layers},
                                      {"objects", count_objects(map)},
                                      {"spawn", spawn},
                                      {"roles", roles}};
    if (level) std::ranges::move(level_members(*level), std::back_inserter(members));
    members.emplace_back("decisions",
                         Json::list(report.decisions, [](const LevelReport::Decision& made) {
                             return Json::object({{"topic", made.topic}, {"text", made.text}});
                         }));
    members.emplace_back("warnings", Json::list(report.warnings, std::mem_fn(&Diagnostic::text)));
    members.emplace_back(
        "warning_codes",
        Json::list(report.warnings, [](const Diagnostic& warning) { return Json(warning.code); }));
    members.emplace_back("no_role", Json::list(report.unused, [](const LevelReport::Use& use) {
                             return Json::object({{"source", use.source}, {"count", use.count}});
                         }));
    std::cout << Json::object(members).text() << '\n';
}

void print_line(const std::string& text) {
    std::cout << printable(text) << '\n';
}

std::string counted(std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string contents_of(const MapLayer& layer) {
    switch (layer.kind) {
    case LayerKind::tiles: return counted(cells_of(layer).count(), "cell");
    case LayerKind::objects: return counted(layer.objects.size(), "object");
    case LayerKind::image: return "an image";
    case LayerKind::group: break;
    }
    return "a group";
}

void print_text(const Facts& facts, bool with_cells) {
    const auto& [map, report, level] = facts;
    print_line(
        fmt::format("{}: {}, {}, tiles of {} by {} px", map.name, name_of(map.orientation),
                    map.infinite ? "infinite" : fmt::format("{} by {}", map.columns, map.rows),
                    map.tile_width, map.tile_height));
    std::cout << "\nLayers, from back to front\n";
    for (const MapLayer& layer : map.layers) {
        print_line(fmt::format("  {:<24} {}{}", layer.name, contents_of(layer),
                               layer.look.visible ? "" : ", hidden"));
        if (with_cells && layer.kind == LayerKind::tiles)
            print_line("    " + cell_list(layer).text());
    }
    if (!level) return;

    std::cout << "\nRoles\n";
    for (const LevelReport::Use& use : report.roles)
        print_line(fmt::format("  {:<16}{:>7}  from {}", name_of(use.role), use.count, use.source));
    if (!report.unused.empty()) std::cout << "\nNo role\n";
    for (const LevelReport::Use& use : report.unused)
        print_line(fmt::format("  {:>7}  {}", use.count, use.source));
    std::cout << fmt::format(
        "\nThe names are those of version {0}. For the same reading in a game, put\n"
        "`version = {0}` in ledge.toml, or `.settings = {{.version = {0}}}` in its "
        "LevelOptions.\n",
        level->settings().version);
    std::cout << "\nDecisions\n";
    for (const LevelReport::Decision& decision : report.decisions)
        print_line(fmt::format("  {:<10} {}", decision.topic, decision.text));
    if (report.spawn)
        std::cout << fmt::format("\nSpawn at {}, {}\n", Json(report.spawn->x).text(),
                                 Json(report.spawn->y).text());
    if (!level->neighbours().empty()) std::cout << "\nNeighbours\n";
    for (const Neighbour& neighbour : level->neighbours()) {
        print_line(fmt::format("  {:<24} at {}, {}", neighbour.name, Json(neighbour.box.x).text(),
                               Json(neighbour.box.y).text()));
    }
}

Exit print(const Facts& facts, const InfoFlags& flags) {
    if (!report_warnings(facts.report.warnings, flags.map.strict)) return Exit::bad_input;
    (flags.json ? print_json : print_text)(facts, flags.cells);
    return Exit::done;
}

/// The map that `error` says cannot be played, if that is for its orientation.
std::optional<Map> unplayable_map(const MapFlags& flags, const Diagnostic& error) {
    if (error.message.find("maps are not supported") == std::string::npos) return std::nullopt;
    Result<Map> map = load_map(error.file, {.files = source_of(flags).files});
    if (!map || map->orientation == Orientation::orthogonal) return std::nullopt;
    return *std::move(map);
}

Exit info(const InfoFlags& flags) {
    const Result<Level> level = load(flags.map);
    if (level) return print({level->map(), level->report(), &*level}, flags);
    const std::optional<Map> map = unplayable_map(flags.map, level.error());
    if (!map) return fail(level.error());
    LevelReport report{.warnings = map->warnings};
    report.warnings.push_back(level.error());
    return print({*map, report}, flags);
}

} // namespace

Command info_command() {
    const auto flags = std::make_shared<InfoFlags>();
    return {"info", "Say what is in a map, what Ledge made of it, and why",
            with_map_options({map_argument(flags->map),
                              {"--json", "", "Print one line of JSON", &flags->json},
                              {"--cells", "", "List each tile layer's cells too", &flags->cells}},
                             flags->map),
            [flags] { return info(*flags); }};
}

} // namespace ledge::app
