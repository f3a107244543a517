// Enemies and crates that are drawn as tiles.
#include "level/level_data.hpp"

#include <ledge/map/placement.hpp>

#include <set>

namespace ledge::detail {
namespace {

/// The kinds of cell with a role, in one layer.
struct Troupe {
    std::size_t layer = 0;
    Role role = Role::none;
    std::set<CellKind> kinds;
};

MapObject object_for(const Map& map, const MapLayer& layer, Cell cell, Gid gid) {
    Box box = box_of(layer, cell);
    MapObject object{.gid = gid & ~(gid_flip_diagonal | gid_hex_turn)};
    if (const Box source = map.tile(gid).picture.source; source.w > 0 && source.h > 0) {
        box = place_cell(map, layer, cell.column, cell.row, object.gid)
                  .bounds({0, 0, source.w, source.h});
        object.shape = ObjectShape::tile;
    } else {
        object.gid = 0;
    }
    object.size = {box.w, box.h};
    const Box placed = place_object(layer, object).bounds(local_box(map, object));
    object.position = {box.x - placed.x, box.y - placed.y};
    object.line = layer.line;
    return object;
}

MapLayer take_out(Map& map, const Troupe& troupe, int& id) {
    MapLayer& cells = map.layers[troupe.layer];
    MapLayer objects{.kind = LayerKind::objects,
                     .id = ++id,
                     .name = cells.name + " (" + std::string(name_of(troupe.role)) + ")",
                     .look = cells.look,
                     .own = cells.look,
                     .properties = cells.properties,
                     .line = cells.line};
    (cells.int_values.empty() ? cells.cells : cells.int_grid).for_each([&](int x, int y, Gid) {
        const CellKind kind{cells.cells.at(x, y), cells.int_grid.at(x, y)};
        if (!troupe.kinds.contains(kind)) return;
        objects.objects.push_back(object_for(map, cells, {x, y}, kind.gid));
        objects.objects.back().id = ++id;
        cells.cells.set(x, y, 0);
        cells.int_grid.set(x, y, 0);
    });
    return objects;
}

} // namespace

std::vector<Rule> make_objects_of_actors(Map& map, const Survey& survey) {
    std::vector<Troupe> troupes;
    for (std::size_t i = 0; i < survey.size(); ++i) {
        for (const LayerItem& item : survey[i].items) {
            const Role role =
                item.is_cells() ? most_telling(roles_of(survey[i].plan, item)) : Role::none;
            if (role != Role::enemy && role != Role::crate) continue;
            auto troupe = std::ranges::find_if(
                troupes, [&](const Troupe& one) { return one.layer == i && one.role == role; });
            if (troupe == troupes.end()) troupe = troupes.insert(troupe, {i, role});
            troupe->kinds.insert(item.kind);
        }
    }
    std::vector<Rule> rules;
    int id = troupes.empty() ? 0 : last_id_in(map);
    for (const Troupe& troupe : troupes) {
        MapLayer objects = take_out(map, troupe, id);
        rules.push_back({.role = troupe.role, .layer = objects.name});
        map.layers.push_back(std::move(objects));
    }
    return rules;
}

} // namespace ledge::detail
