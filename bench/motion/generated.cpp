#include "generated.hpp"

#include "checked.hpp"

#include <fmt/format.h>

namespace bench {
namespace {

constexpr int spawn_column = 4;

ledge::Level load_text(const Terrain& terrain, const std::string& name, std::string text) {
    ledge::MemoryFiles files;
    files.add(name, std::move(text));
    const int row = std::min(terrain.ground[spawn_column], terrain.ground[spawn_column + 1]);
    const ledge::Vec2 spawn{(spawn_column + 0.5) * cell_size, row * cell_size};
    return checked(
        ledge::load_level(name, {.load = {.files = &files, .read_images = false},
                                 .settings = {.view = ledge::View::side, .spawn = spawn}}));
}

std::string cells_of(const Terrain& terrain) {
    std::string text;
    for (const Tile tile : terrain.tiles) {
        text += static_cast<char>('0' + tile);
        text += ',';
    }
    text.pop_back();
    return text;
}

ledge::Level load_tmx(const Terrain& terrain, std::string_view layers) {
    return load_text(
        terrain, "generated.tmx",
        fmt::format(
            R"(<map version="1.8" orientation="orthogonal" tilewidth="16" tileheight="16" width="{}" height="{}">
<tileset firstgid="1" name="tiles" tilewidth="16" tileheight="16" tilecount="3" columns="3">
<image source="tiles.png" width="48" height="16"/>
<tile id="1"><objectgroup><object id="1"><polygon points="0,16 16,16 16,0"/></object></objectgroup></tile>
<tile id="2"><objectgroup><object id="1"><polygon points="0,0 0,16 16,16"/></object></objectgroup></tile>
</tileset>{}</map>)",
            terrain.columns, terrain.rows, layers));
}

} // namespace

ledge::Level as_tiles(const Terrain& terrain, std::string_view objects) {
    return load_tmx(
        terrain,
        fmt::format(
            R"(<layer name="Collision" width="{}" height="{}"><data encoding="csv">{}</data></layer>
<objectgroup name="Things">{}</objectgroup>)",
            terrain.columns, terrain.rows, cells_of(terrain), objects));
}

ledge::Level as_objects(const Terrain& terrain) {
    std::string text = R"(<objectgroup name="Collision"><object id="1"><polygon points="0,0)";
    for (const ledge::Vec2 point : terrain.surface())
        text += fmt::format(" {},{}", point.x, point.y);
    text += fmt::format(R"( {0},0 {0},{1} 0,{1}"/></object>)", terrain.columns * cell_size,
                        terrain.rows * cell_size);
    int id = 1;
    for (const ledge::Box& box : terrain.platforms())
        text += fmt::format(R"(<object id="{}" x="{}" y="{}" width="{}" height="{}"/>)", ++id,
                            box.x, box.y, box.w, box.h);
    return load_tmx(terrain, text + "</objectgroup>");
}

ledge::Level as_int_grid(const Terrain& terrain) {
    return load_text(
        terrain, "generated.ldtk",
        fmt::format(
            R"({{"jsonVersion": "1.5.3", "defs": {{"tilesets": [], "entities": [], "layers": [
{{"uid": 1, "identifier": "Collisions", "type": "IntGrid", "gridSize": 16,
"intGridValues": [{{"value": 1, "identifier": "walls"}}]}}]}},
"levels": [{{"identifier": "Level", "pxWid": {}, "pxHei": {}, "layerInstances": [
{{"__identifier": "Collisions", "__type": "IntGrid", "__cWid": {}, "__cHei": {}, "__gridSize": 16,
"layerDefUid": 1, "intGridCsv": [{}]}}]}}]}})",
            terrain.columns * 16, terrain.rows * 16, terrain.columns, terrain.rows,
            cells_of(terrain)));
}

} // namespace bench
