#include "level/reading/inspect.hpp"

#include "geometry/boxes.hpp"
#include "level/facts/names.hpp"
#include "level/reading/claims.hpp"
#include "level/rooms/joined.hpp"
#include "map/text.hpp"

#include <ranges>

namespace ledge::detail {
namespace {

std::string why_of(const LevelData& data, const Marks& marks, const Subject& subject) {
    if (!marks.found) return "nothing marks it";
    if (marks.given()) return "the settings say so";
    for (const Finding& finding :
         marks.inferred ? std::span(data.findings) : std::span<const Finding>()) {
        for (const Rule& rule : finding.rules) {
            const Marker one(std::span(&rule, 1), data.map);
            const Marks said = marks.carrier == Carrier::layer
                                   ? one.of_layer(data.map, *subject.layer)
                                   : one.of(data.map, subject);
            if (!said.found || said.roles != marks.roles) continue;
            return (finding.is_guess ? "guessed that " : "") + finding.says +
                   (finding.since.empty() ? "" : ", since " + finding.since);
        }
    }
    return marks.source.empty() ? "it is marked as not solid" : "by " + marks.source;
}

void inspect_layer(const LevelData& data, std::size_t index, Vec2 point,
                   std::vector<Inspected>& found) {
    const MapLayer& layer = data.map.layers[index];
    const LayerPlan& plan = data.plans[index];
    const std::size_t before = found.size();
    const auto add = [&](const LayerItem& item, std::string what, const Box& box) {
        const Role role = most_telling(roles_of(plan, item));
        found.push_back({std::move(what) + " in " + describe(layer), role,
                         why_of(data, judge(plan, item, item.shapes[0]), item.subject),
                         rule_for(data.map, item.subject, role), box});
    };
    if (const std::optional<Cell> cell =
            layer.kind == LayerKind::tiles ? cell_at(layer, point) : std::nullopt) {
        const CellKind kind{layer.cells.at(cell->column, cell->row),
                            layer.int_grid.at(cell->column, cell->row)};
        const LayerItem item = cell_item(data.map, layer, kind, data.marker);
        if (kind.value != 0 || item.subject.tile)
            add(item,
                kind.value != 0 ? "value " + std::to_string(kind.value)
                                : "tile " + std::to_string(item.subject.tile.id),
                box_of(layer, *cell));
    }
    for (const LevelObject& placed : data.objects) {
        // A point or a line is hard to hit.
        const Box box = grown(
            placed.box, std::min(placed.box.w, placed.box.h) < 4 ? data.map.tile_width / 2.0 : 0);
        if (placed.layer == &layer && box.overlaps({point.x, point.y, lattice_step, lattice_step}))
            add(object_item(data.map, layer, *placed.object, data.marker), describe(*placed.object),
                box);
    }
    if (found.size() == before) return;
    const Role role = most_telling(plan.marks.roles);
    found.push_back({"all of " + describe(layer), role, why_of(data, plan.marks, {&layer}),
                     rule_for(data.map, {&layer}, role), found.back().box});
}

} // namespace

std::vector<Inspected> inspect(const Level& level, Vec2 point) {
    std::vector<Inspected> found;
    for (std::size_t room = 0; room < level.rooms().size() && found.empty(); ++room) {
        const LevelData& data = *RoomView(level, room).data;
        const Vec2 origin = level.rooms()[room].origin;
        for (std::size_t i = data.map.layers.size(); i-- > 0;)
            inspect_layer(data, i, point - origin, found);
        for (Inspected& one : found) {
            one.box = one.box + origin;
            if (one.rule.object || one.rule.layer_index) one.rule.maps = {as_utf8(data.map.name)};
        }
    }
    return found;
}

} // namespace ledge::detail
