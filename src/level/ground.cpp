#include "level/ground.hpp"

#include "level/names.hpp"
#include "map/text.hpp"

#include <algorithm>
#include <map>

namespace ledge::detail {
namespace {

using Rank = Rule::Rank;

bool is_int_grid(const LayerSurvey& layer) {
    return !layer.layer->int_values.empty();
}

bool is_named_solid(const LayerSurvey& layer) {
    const Marks& marks = layer.plan.marks;
    return marks.roles == solid_layer && marks.by_name && !marks.stated();
}

bool any_piece(const LayerSurvey& layer, const auto& test) {
    return std::ranges::any_of(
        layer.items, [&](const LayerItem& item) { return std::ranges::any_of(item.shapes, test); });
}

/// One wall that happens to have a name does not make scenery of the others.
bool is_solid_mark(const MarkedShape& marked) {
    const Marks& marks = marked.marks;
    return has(marks.roles, Role::solid) && marks.rank != Rank::weak &&
           (!marks.by_name || marks.stated()) && marks.carrier != Carrier::value;
}

bool is_in(const Map& map, const MapLayer& layer, const auto& test) {
    for (const MapLayer* at = &layer; at; at = group_of(map, *at)) {
        if (test(at->name)) return true;
    }
    return false;
}

Diagnostic no_such_layer(const Map& map, const std::string& name) {
    std::vector<std::string_view> names;
    names.reserve(map.layers.size());
    for (const MapLayer& layer : map.layers) names.emplace_back(layer.name);
    std::string message = "there is no layer " + quote(name) + " to make solid";
    if (!names.empty()) message += "; did you mean " + quote(nearest_name(name, names)) + "?";
    return {map.file, 0, message};
}

std::optional<Diagnostic> take_solid_setting(Site& site) {
    for (LayerSurvey& layer : site.survey) {
        layer.plan.passed_over = true;
        if (!layer.plan.marks.stated()) layer.plan.marks.roles &= ~solid_layer;
    }
    for (const std::string& name : site.settings.solid) {
        const bool exact = site.map.find_layer(name) != nullptr;
        const auto matches = [&](const std::string& other) {
            return exact ? other == name : plain_name(other) == plain_name(name);
        };
        bool found = false;
        for (LayerSurvey& layer : site.survey) {
            if (!is_in(site.map, *layer.layer, matches)) continue;
            found = true;
            make_solid(layer);
            layer.plan.marks.rank = Rank::stated;
            layer.plan.passed_over = layer.plan.distant = false;
        }
        if (!found) return no_such_layer(site.map, name);
    }
    return std::nullopt;
}

/// Whether most of a tile layer lies where `other` has something too.
bool lies_on(const LayerSurvey& layer, const LayerSurvey& other) {
    constexpr std::size_t samples = 200;
    const std::size_t stride = layer.cells / samples + 1;
    std::size_t seen = 0;
    std::size_t covered = 0;
    layer.layer->cells.for_each([&](int column, int row, Gid /*gid*/) {
        if (seen++ % stride != 0) return;
        const Box cell = box_of(*layer.layer, {column, row});
        const auto meets = [&](const LayerItem& item) {
            const Box& box = item.box;
            return item.subject.object && box.x < cell.right() && box.right() > cell.x &&
                   box.y < cell.bottom() && box.bottom() >= cell.y;
        };
        if (has_tile_at(*other.layer, cell.centre()) || std::ranges::any_of(other.items, meets))
            covered += stride;
    });
    return seen > 0 && 2 * covered > seen;
}

/// A layer called "collision" beats other layers' names. In LDtk so does any IntGrid, whose
/// picture the tile layers are.
void prefer_collision_layers(Site& site) {
    const auto in_use = [](const LayerSurvey& layer) {
        return is_named_solid(layer) && !layer.items.empty() && !layer.plan.distant;
    };
    auto best = std::ranges::find_if(site.survey, [&](const LayerSurvey& layer) {
        return in_use(layer) && layer.plan.marks.rank == Rank::strong;
    });
    const bool is_collision = best != site.survey.end();
    if (!is_collision) {
        best = std::ranges::find_if(site.survey, [&](const LayerSurvey& layer) {
            return in_use(layer) && is_int_grid(layer) && layer.cells > 0;
        });
    }
    if (best == site.survey.end()) return;
    for (LayerSurvey& layer : site.survey) {
        Marks& marks = layer.plan.marks;
        const bool beaten = is_named_solid(layer) && marks.rank != Rank::strong &&
                            (is_collision || !is_int_grid(layer));
        const bool is_picture =
            marks.ground_if_alone && marks.by_name && !is_int_grid(layer) && lies_on(layer, *best);
        if (!beaten && !is_picture) continue;
        marks.roles = 0;
        if (layer.items.empty()) continue;
        site.notes.decide("ground", describe(*layer.layer) + " is only a picture, since there is " +
                                        describe(*best->layer));
    }
}

bool all_solid(const LayerSurvey& layer) {
    return std::ranges::all_of(layer.items, [&](const LayerItem& item) {
        const bool is_picture = !item.is_cells() || (is_int_grid(layer) && item.kind.value == 0);
        return is_picture || (roles_of(layer.plan, item) == solid_layer && !item.shapes[0].shape);
    });
}

/// Why a layer that is named as ground is a floor seen from above, if it is.
std::string_view floor_reason(const Site& site, const LayerSurvey& layer) {
    if (fills_map(site.map, layer)) {
        const bool has_sky =
            !is_int_grid(layer) && !hints(layer.layer->name, Hint::floor) && sky_of(layer);
        return has_sky ? "" : "it fills the map";
    }
    const auto walls = std::ranges::find_if(site.survey, [](const LayerSurvey& other) {
        const Marks& marks = other.plan.marks;
        return marks.roles == solid_layer && marks.rank == Rank::usual && other.cells > 0;
    });
    const bool under_walls =
        walls != site.survey.end() && 2 * walls->cells < layer.cells && lies_on(*walls, layer);
    const double covered = coverage(site.map, layer);
    if (under_walls && covered > 0.6) return "the walls stand on it";
    if (!site.start || (covered < 0.9 && !under_walls)) return {};
    for (const int up : {0, 1, 2}) {
        if (!has_tile_at(*layer.layer, *site.start - Vec2{0, 1.0 * up * layer.layer->cell_height}))
            return {};
    }
    return "the spawn lies on it";
}

void find_floor(Site& site) {
    for (LayerSurvey& layer : site.survey) {
        if (!is_named_solid(layer) || layer.plan.marks.rank != Rank::weak) continue;
        if (layer.plan.marks_decide || layer.plan.distant) continue;
        const std::string reason(floor_reason(site, layer));
        // An IntGrid whose values tell ground from air leaves room as it is.
        if (reason.empty() || (is_int_grid(layer) && !all_solid(layer))) continue;
        layer.plan.marks.roles = 0;
        layer.plan.shapes_are_solid = layer.plan.floor_is_open = true;
        site.floor = layer.layer;
        site.notes.guess("ground", describe(*layer.layer) + " is a floor, since " + reason,
                         "pass --solid " + quote(layer.layer->name));
    }
}

/// So are tiles of class "floor" that are most of a layer that fills the map.
void find_floor_tiles(Site& site) {
    for (LayerSurvey& layer : site.survey) {
        if (layer.plan.floor_is_open || layer.plan.distant || !fills_map(site.map, layer)) continue;
        Amount floor;
        for (const LayerItem& item : layer.items) {
            if (is_floor_tile(item) && roles_of(layer.plan, item) == solid_layer) floor.add(item);
        }
        if (2 * floor.count <= layer.cells || !all_solid(layer)) continue;
        layer.plan.floor_is_open = true;
        site.floor = layer.layer;
        site.notes.guess("ground",
                         "the floor tiles of " + describe(*layer.layer) +
                             " are not solid, since they leave no room",
                         "pass --solid " + quote(layer.layer->name));
    }
}

/// A collision layer that leaves no room at all has a tile that stands for air.
void find_air(Site& site) {
    for (LayerSurvey& layer : site.survey) {
        if (layer.plan.marks.stated() || layer.items.size() < 2 || layer.cells < 64) continue;
        if (!fills_map(site.map, layer) || !all_solid(layer)) continue;
        const CellKind air = commonest(layer);
        layer.plan.air = air;
        site.notes.guess("ground",
                         (air.value != 0 ? "value " + std::to_string(air.value)
                                         : "tile " + std::to_string(air.gid)) +
                             " in " + describe(*layer.layer) +
                             " is empty space, since nothing else is",
                         "give it a role with a [[rule]] in ledge.toml");
    }
}

struct Supply {
    Amount solid;
    Amount platforms;
    bool named = false; ///< A layer that says it is the ground has some.
    bool any_marks = false;
};

Supply supply_of(const Site& site) {
    Supply supply;
    for (const LayerSurvey& layer : site.survey) {
        const Marks& marks = layer.plan.marks;
        const bool says_so = has(marks.roles, Role::solid) &&
                             (layer.layer->kind == LayerKind::tiles || marks.rank >= Rank::strong);
        for (const LayerItem& item : layer.items) {
            const Layers roles = roles_of(layer.plan, item);
            if ((roles & blocking_roles) == 0) continue;
            supply.any_marks = true;
            if (has(roles, Role::one_way)) {
                if (judge(layer.plan, item, item.shapes[0]).ground_if_alone)
                    supply.platforms.add(item);
            } else if (has(roles, Role::solid) && !has(roles, Role::moving_platform)) {
                supply.solid.add(item);
                supply.named = supply.named || says_so;
            }
        }
    }
    return supply;
}

void complete_ground(Site& site) {
    const Supply supply = supply_of(site);
    bool supplied = supply.named || supply.solid.could_be_ground(site.map);
    const bool may_guess = site.settings.guess && site.settings.solid.empty();
    if (!supplied && may_guess && !supply.platforms.could_be_ground(site.map))
        supplied = guess_ground(site, supply.any_marks);
    if (may_guess) guess_obstacles(site);
    if (!supplied && !supply.any_marks && !site.floor)
        site.notes.warn(0, "nothing in the map is solid; name the ground's layer with --solid");
    if (supply.platforms.count == 0) return;

    const bool alone = !supplied && supply.platforms.width > supply.solid.width;
    for (LayerSurvey& layer : site.survey) layer.plan.platforms_are_solid = alone;
    site.notes.decide("ground", alone
                                    ? "platforms are solid, since nothing else is the ground"
                                    : "platforms are one-way, since something else is the ground");
}

void explain(const LayerSurvey& layer, Notes& notes) {
    const LayerPlan& plan = layer.plan;
    if (layer.items.empty()) return;
    const std::string name = describe(*layer.layer);
    if (plan.distant) {
        if (plan.marks.roles != 0 || plan.marks_decide)
            notes.decide("ground", name + " is only a picture, since it has parallax");
    } else if (plan.marks_decide && !plan.passed_over) {
        const bool is_scenery = plan.marks.found && plan.marks.roles == 0;
        notes.decide("ground",
                     name + " is solid only where it is marked so" +
                         (is_scenery ? "; to leave it out, name the ground with --solid" : ""));
    } else if (plan.marks.roles == solid_layer && plan.marks.stated()) {
        notes.decide("ground", name + " is solid, as the settings say");
    } else if (plan.marks.roles == solid_layer && is_int_grid(layer)) {
        notes.decide("ground", name + " is an IntGrid: values with no other role are solid");
    } else if (plan.marks.roles == solid_layer && !plan.guessed) {
        notes.decide("ground", name + " is solid, by its " +
                                   (plan.marks.by_name ? "name" : "class or properties"));
    }
}

View decide_view(Site& site) {
    if (const std::optional<View> view = site.settings.view) {
        site.notes.decide("view", std::string(view == View::top ? "from above" : "from the side") +
                                      ", as the settings say");
        return *view;
    }
    if (!site.floor && site.settings.guess) site.floor = guess_floor(site);
    if (!site.floor) {
        site.notes.decide("view", "from the side, since no layer is a floor seen from above");
        return View::side;
    }
    site.notes.guess("view",
                     "the map is seen from above, with " + describe(*site.floor) + " as its floor",
                     "pass --set view=side");
    return View::top;
}

} // namespace

double coverage(const Map& map, const LayerSurvey& layer) {
    const double area = map.bounds.w * map.bounds.h;
    const double cell = static_cast<double>(layer.layer->cell_width) * layer.layer->cell_height;
    return area > 0 ? std::min(static_cast<double>(layer.cells) * cell / area, 1.0) : 0;
}

bool fills_map(const Map& map, const LayerSurvey& layer) {
    // A lone block or a strip of ground may be all of a map, above all of an infinite one.
    const double across = std::min(map.bounds.w / map.tile_width, map.bounds.h / map.tile_height);
    return across >= (map.infinite ? 8 : 3) && coverage(map, layer) >= 0.998;
}

CellKind commonest(const LayerSurvey& layer) {
    std::map<CellKind, std::size_t> counts{{{}, 0}};
    for (const LayerItem& item : layer.items) {
        const CellKind kind = is_int_grid(layer) ? CellKind{.value = item.kind.value}
                                                 : CellKind{without_flags(item.kind.gid)};
        if (kind != CellKind{}) counts[kind] += item.count;
    }
    return std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })
        ->first;
}

void make_solid(LayerSurvey& layer) {
    layer.plan.marks = {
        .found = true, .roles = solid_layer, .by_name = true, .source = describe(*layer.layer)};
}

Result<View> decide_ground(Site& site) {
    for (LayerSurvey& layer : site.survey) {
        layer.plan.marks_decide = !is_int_grid(layer) && any_piece(layer, is_solid_mark);
        if (is_int_grid(layer) && !layer.plan.marks.found && site.settings.guess) make_solid(layer);
    }
    if (site.settings.solid.empty()) {
        if (site.settings.guess) {
            find_floor(site);
            find_floor_tiles(site);
        }
        prefer_collision_layers(site);
        if (site.settings.guess) find_air(site);
    } else if (const std::optional<Diagnostic> error = take_solid_setting(site)) {
        return *error;
    }
    complete_ground(site);
    for (const LayerSurvey& layer : site.survey) explain(layer, site.notes);
    return decide_view(site);
}

} // namespace ledge::detail
