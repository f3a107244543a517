// Guesses at the ground of a map that does not mark it.
#include "level/ground.hpp"
#include "level/names.hpp"

#include <algorithm>
#include <set>
#include <tuple>

namespace ledge::detail {
namespace {

using Candidates = std::vector<LayerSurvey*>;

constexpr auto remedy = "name the solid layer with --solid";

bool has_hint(const LayerSurvey& layer, Hint hint) {
    return hints(layer.layer->name, hint);
}

bool is_scenery(const LayerSurvey& layer) {
    return layer.plan.marks.found || has_hint(layer, Hint::scenery);
}

/// Nothing has been said about it but, perhaps, that it is scenery.
bool is_open(const LayerSurvey& layer) {
    const LayerPlan& plan = layer.plan;
    return !layer.items.empty() && plan.marks.roles == 0 && !plan.marks.stated() &&
           !has(plan.marks.denied, Role::solid) && !plan.marks_decide && !plan.distant;
}

Candidates open_layers(const Site& site, LayerKind kind) {
    Candidates layers;
    for (LayerSurvey& layer : site.survey) {
        if (layer.layer->kind == kind && is_open(layer) && layer.layer != site.floor)
            layers.push_back(&layer);
    }
    return layers;
}

void choose(Site& site, LayerSurvey& layer, const std::string& reason) {
    make_solid(layer);
    layer.plan.guessed = true;
    site.notes.guess("ground", describe(*layer.layer) + " is solid, since " + reason, remedy);
}

Amount amount_of(const LayerSurvey& layer, const auto& counts) {
    Amount amount;
    for (const LayerItem& item : layer.items) {
        if (!item.shapes[0].marks.found && counts(item)) amount.add(item);
    }
    return amount;
}

/// An outline with no picture, name or class: the usual way to draw collision.
bool is_bare_shape(const LayerItem& item) {
    const MapObject* object = item.subject.object;
    return object != nullptr && object->gid == 0 && !object->text && object->name.empty() &&
           object->class_name.empty() && (item.box.w > 0 || item.box.h > 0);
}

bool by_collision_word(Site& site) {
    bool found = false;
    for (const LayerKind kind : {LayerKind::objects, LayerKind::tiles}) {
        for (LayerSurvey* layer : open_layers(site, kind)) {
            if (!has_hint(*layer, Hint::collision) || is_scenery(*layer)) continue;
            if (fills_map(site.map, *layer)) continue;
            choose(site, *layer, "its name suggests it");
            found = found || kind == LayerKind::tiles || amount_of(*layer, [](const LayerItem&) {
                                                             return true;
                                                         }).could_be_ground(site.map);
        }
    }
    return found;
}

/// True if they are enough to be the ground.
bool by_tile_shapes(Site& site, const Candidates& layers) {
    const auto is_shaped = [](const LayerItem& item) { return item.shapes[0].shape != nullptr; };
    Amount total;
    for (LayerSurvey* layer : layers) {
        const Amount amount = amount_of(*layer, is_shaped);
        if (amount.count == 0) continue;
        layer->plan.shapes_are_solid = true;
        total = {total.count + amount.count, total.width + amount.width};
        site.notes.guess(
            "ground",
            "the tiles with collision shapes in " + describe(*layer->layer) + " are solid", remedy);
    }
    return total.could_be_ground(site.map);
}

/// From 0 to 1: how far across the map it gives somewhere to stand, and how low it lies.
double footing_of(const Map& map, const MapLayer& layer) {
    std::set<int> columns;
    double depth = 0;
    double joined = 0;
    layer.cells.for_each([&](int column, int row, Gid /*gid*/) {
        const double y = box_of(layer, {column, row}).y - map.bounds.y;
        if (y > 0 && layer.cells.at(column, row - 1) == 0) columns.insert(column);
        depth += std::clamp(y / map.bounds.h, 0.0, 1.0);
        joined += layer.cells.at(column - 1, row) != 0 ? 1 : 0;
    });
    const auto count = static_cast<double>(std::max<std::size_t>(layer.cells.count(), 1));
    const double across = static_cast<double>(columns.size()) * layer.cell_width / map.bounds.w;
    return std::min(across, 1.0) * (0.5 + 0.5 * depth / count) * (0.4 + 0.6 * joined / count);
}

/// Ground is drawn with opaque tiles, and grass and fences are not.
double opacity_of(const LayerSurvey& layer, Pictures& pictures) {
    double sum = 0;
    double count = 0;
    for (const LayerItem& item : layer.items) {
        sum += pictures.opacity(item.subject.tile) * static_cast<double>(item.count);
        count += static_cast<double>(item.count);
    }
    return sum / count;
}

double likeness_to_ground(Site& site, const LayerSurvey& layer) {
    double score = footing_of(site.map, *layer.layer);
    score *= 0.2 + 0.8 * opacity_of(layer, site.pictures);
    if (is_scenery(layer))
        score *= 0.1;
    else if (has_hint(layer, Hint::ground))
        score *= 3;
    if (coverage(site.map, layer) > 0.7) score *= 0.4;
    if (!site.start) return score;
    const double tile = layer.layer->cell_height;
    if (has_tile_at(*layer.layer, *site.start - Vec2{0, tile / 2})) return score * 0.2;
    for (int down = 0; down < 12; ++down) {
        if (has_tile_at(*layer.layer, *site.start + Vec2{0, (down + 0.5) * tile})) return score * 2;
    }
    return score;
}

bool by_looks(Site& site, const Candidates& layers, bool any_marks) {
    LayerSurvey* best = nullptr;
    double best_score = 0;
    for (LayerSurvey* layer : layers) {
        if (fills_map(site.map, *layer) || (any_marks && is_scenery(*layer))) continue;
        const double score = likeness_to_ground(site, *layer) + 1e-9;
        if (score >= best_score) std::tie(best, best_score) = std::pair(layer, score);
    }
    if (!best) return false;
    choose(site, *best, "it looks most like ground");
    // "Ground 2" goes with "Ground 1".
    const auto stem = [](const LayerSurvey& layer) {
        const std::string& name = layer.layer->name;
        return plain_name(name.substr(0, name.find_last_not_of("0123456789") + 1));
    };
    for (LayerSurvey* layer : layers) {
        if (layer != best && has_hint(*best, Hint::ground) && stem(*layer) == stem(*best) &&
            !fills_map(site.map, *layer))
            choose(site, *layer, "it is named like " + describe(*best->layer));
    }
    return true;
}

bool by_objects(Site& site, const auto& counts, const std::string& reason) {
    std::size_t objects = 0;
    for (const MapLayer& layer : site.map.layers) objects += layer.objects.size();
    // A map's only object is its spawn.
    if (objects < 2) return false;
    LayerSurvey* best = nullptr;
    double best_width = 0;
    for (LayerSurvey* layer : open_layers(site, LayerKind::objects)) {
        const Amount amount = amount_of(*layer, counts);
        if (is_scenery(*layer) || !amount.could_be_ground(site.map)) continue;
        const double width = amount.width * (has_hint(*layer, Hint::ground) ? 3 : 1);
        if (width > best_width) std::tie(best, best_width) = std::pair(layer, width);
    }
    if (best) choose(site, *best, reason);
    return best != nullptr;
}

bool by_sky(Site& site, const Candidates& layers) {
    for (LayerSurvey* layer : layers) {
        if (!fills_map(site.map, *layer) || (layers.size() > 1 && is_scenery(*layer))) continue;
        layer->plan.air = sky_of(*layer);
        if (!layer->plan.air) continue;
        choose(site, *layer,
               "it has ground under a sky of tile " + std::to_string(layer->plan.air->gid));
        return true;
    }
    return false;
}

} // namespace

std::optional<CellKind> sky_of(const LayerSurvey& layer) {
    const TileGrid& cells = layer.layer->cells;
    const TileArea area = cells.bounds();
    const CellKind kind = commonest(layer);
    const auto share = [&](int row) {
        int count = 0;
        for (int i = 0; i < area.columns; ++i)
            count += without_flags(cells.at(area.column + i, row)) == kind.gid ? 1 : 0;
        return static_cast<double>(count) / area.columns;
    };
    if (share(area.row) > 0.7 && share(area.row + area.rows - 1) < 0.3) return kind;
    return std::nullopt;
}

bool guess_ground(Site& site, bool any_marks) {
    const Candidates layers = open_layers(site, LayerKind::tiles);
    if (by_collision_word(site)) return true;
    if (site.floor) return by_tile_shapes(site, layers);

    const bool only = layers.size() == 1 && !(any_marks && is_scenery(*layers[0]));
    if (only && !fills_map(site.map, *layers[0])) {
        const bool others = std::ranges::any_of(site.survey, [&](const LayerSurvey& layer) {
            return layer.cells > 0 && &layer != layers[0];
        });
        if (!others || !is_scenery(*layers[0])) {
            choose(site, *layers[0],
                   others ? "no other tile layer can be" : "it is the only tile layer");
            return true;
        }
    }
    if (by_tile_shapes(site, layers)) return true;

    const std::string bare = "it holds bare shapes";
    const bool all_scenery = std::ranges::all_of(layers, [&](const LayerSurvey* layer) {
        return is_scenery(*layer) || fills_map(site.map, *layer);
    });
    if (all_scenery && (by_objects(site, is_bare_shape, bare) || by_sky(site, layers))) return true;
    if (by_looks(site, layers, any_marks)) return true;
    if (by_tile_shapes(site, open_layers(site, LayerKind::objects))) return true;

    const auto full = std::ranges::find_if(
        layers, [&](const LayerSurvey* layer) { return fills_map(site.map, *layer); });
    if (full != layers.end() && !any_marks) {
        site.floor = (*full)->layer;
        return false;
    }
    return !any_marks && by_objects(
                             site, [](const LayerItem& item) { return item.kind.gid != 0; },
                             "its pictures are the widest");
}

void guess_obstacles(Site& site) {
    const bool drawn = std::ranges::any_of(site.survey, [](const LayerSurvey& layer) {
        return layer.plan.marks.roles == solid_layer &&
               layer.plan.marks.rank < Rule::Rank::strong &&
               std::ranges::any_of(layer.items, is_bare_shape);
    });
    if (!drawn) return;
    for (LayerSurvey* layer : open_layers(site, LayerKind::objects)) {
        if (has_hint(*layer, Hint::obstacle) && !is_scenery(*layer) &&
            std::ranges::all_of(layer->items, is_bare_shape))
            choose(site, *layer, "it holds bare shapes, as the ground does");
    }
}

const MapLayer* guess_floor(const Site& site) {
    double walls = 0;
    for (const LayerSurvey& layer : site.survey) {
        for (const LayerItem& item : layer.items) {
            const Layers roles = roles_of(layer.plan, item);
            // These make sense only from the side.
            if (has(roles, Role::one_way) || has(roles, Role::ladder)) return nullptr;
            if (has(roles, Role::solid))
                walls += item.box.w * item.box.h * static_cast<double>(item.count);
        }
    }
    walls /= site.map.bounds.w * site.map.bounds.h;
    for (const LayerSurvey& layer : site.survey) {
        if (layer.plan.marks.roles != 0 || layer.plan.marks_decide || layer.plan.distant) continue;
        if (!has_hint(layer, Hint::floor) || has_hint(layer, Hint::scenery)) continue;
        const double covered = coverage(site.map, layer);
        // It must lie between the walls, not on them as their picture does.
        const bool between = covered > 0.3 && covered + walls > 0.9 && covered < 1.02 - walls &&
                             site.map.format == MapFormat::ldtk;
        if (covered > 0.85 || between) return layer.layer;
    }
    return nullptr;
}

} // namespace ledge::detail
