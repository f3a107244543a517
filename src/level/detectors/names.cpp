// Roles from the words within names: "KillingZone", "OneWayTopPlatform", "noncollide1".
#include "level/facts/names.hpp"

#include "level/detectors/detectors.hpp"
#include "level/facts/words.hpp"
#include "map/text.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <set>

namespace ledge::detail::detect {
namespace {

/// One thing that is written on a layer, a tile or an object, with the role that it suggests.
struct Suggestion {
    Role role = Role::none;
    Senses senses{""};
    std::string what; ///< `class "Saw"`
    Rule rule;        ///< Its conditions alone.
};

class Suggester {
public:
    explicit Suggester(const Map& map) : map_(map) {}

    /// The first that says anything: a class, then a name, then a property.
    [[nodiscard]] std::optional<Suggestion> of(const Subject& subject) {
        best_.reset();
        for (const IntGridValue& value : subject.layer->int_values)
            if (value.value == subject.value)
                offer(value.name, "value", {.int_value = value.value});
        if (const MapObject* object = subject.object) {
            offer(object->class_name, "class", {.class_name = object->class_name});
            offer(object->name, "object", {.name = object->name});
            offer(object->properties);
        } else if (const TileInfo* tile = subject.value == 0 ? subject.tile.tile : nullptr) {
            offer(tile->class_name, "class", {.class_name = tile->class_name});
            offer(tile->properties);
        }
        return best_;
    }

    [[nodiscard]] std::optional<Suggestion> of(const MapLayer& layer) {
        best_.reset();
        offer(layer.name, "", {});
        if (!best_) offer(layer.class_name, "", {});
        if (!best_) offer(layer.properties);
        return best_;
    }

private:
    const Senses& senses_of(const std::string& name) {
        return known_.try_emplace(name, name).first->second;
    }

    void offer(const std::string& name, const std::string& kind, Rule rule) {
        if (name.empty() || best_) return;
        const Senses& senses = senses_of(name);
        if (const std::optional<Role> role = senses.role())
            best_ = {*role, senses, kind + " " + quote(name), std::move(rule)};
    }

    void offer(const Properties& properties) {
        constexpr auto kinds =
            std::to_array<std::string_view>({"type", "clas", "kind", "tag", "data", "userdata",
                                             "sprite", "entity", "name", "tiletype", "behavior"});
        for (const Property& property : properties) {
            if (best_) return;
            const Senses& name = senses_of(property.name);
            const Rule with_value{.property = property.name, .value = property.text};
            if (const std::optional<bool> truth = truth_of(property, map_.format)) {
                // "showLock" and "canWallJump" say what a thing does, and not what it is.
                const bool is_plain =
                    !name.has(Sense::unknown, Sense::from_side) || name.has(Sense::one_way);
                if (*truth && is_plain && name.role() != Role::none)
                    offer(property.name, "property", {.property = property.name});
            } else if (property.type != PropertyType::string) {
                if (name.role() == Role::hazard && !name.has(Sense::unknown) && property.number > 0)
                    offer(property.name, "property", {.property = property.name, .value = "*"});
            } else if (name.has(Sense::collision) && plain_name(property.text) == "none") {
                best_ = {Role::none, name, "property " + quote(property.name + "=" + property.text),
                         with_value};
            } else if (name.has(Sense::collision) ||
                       std::ranges::count(kinds, plain_name(property.name)) > 0) {
                offer(property.text, property.name, with_value);
            }
        }
    }

    const Map& map_;
    std::map<std::string, Senses> known_;
    std::optional<Suggestion> best_;
};

/// Whether words may overrule what the table of roles made of a thing.
bool may_overrule(const Suggestion& said, const LayerSurvey& layer, const LayerItem& item) {
    const Marks& own = item.shapes[0].marks;
    const Layers now = roles_of(layer.plan, item);
    const bool refines = said.role == Role::hazard || said.role == Role::one_way ||
                         said.role == Role::moving_platform;
    if (has(now, said.role) && said.role != Role::none) return false;
    if (own.found) {
        // What a thing is counts for more than what it is called: an "npc" named "mario".
        const bool is_class = own.by_name && said.role != Role::door &&
                              !said.rule.class_name.empty() && said.role != Role::solid &&
                              now != solid_layer;
        return is_class || (refines && own.roles == solid_layer) ||
               (said.role == Role::exit && own.roles == bit_of(Role::door));
    }
    if (said.role == Role::none) return now != 0 || item.kind.value != 0;
    if (said.role == Role::solid) {
        const bool is_outline =
            item.subject.object != nullptr && item.kind.gid == 0 && item.box.w + item.box.h > 0;
        return now == 0 && !layer.plan.marks.found && !has(own.denied, Role::solid) &&
               (is_outline || said.senses.has(Sense::collision));
    }
    // A layer's name is the surer, unless that is for all that collides.
    return (now & ~blocking_roles) == 0 && (!layer.plan.marks.found || now != 0) &&
           (said.role != Role::spawn || item.count == 1);
}

bool suits(Role role, const Suggestion& said, const Facts& facts, const LayerSurvey& layer) {
    const double covered = coverage(facts.map, layer);
    const bool is_tiles = layer.layer->kind == LayerKind::tiles;
    switch (role) {
    case Role::none: return is_int_grid(layer);
    case Role::solid:
        return facts.settings.solid.empty() && !fills_map(facts.map, layer) &&
               (said.senses.has(Sense::collision) ||
                (!said.rule.property.empty() && layer.layer->look.visible));
    case Role::spawn: return !facts.own_start && layer.items.size() == 1 && layer.cells <= 4;
    case Role::moving_platform: return !is_tiles;
    case Role::exit:
    case Role::door:
    case Role::key:
    case Role::switch_: return layer.cells <= 32;
    case Role::enemy: return layer.cells <= 200;
    default: return covered < 0.35;
    }
}

} // namespace

void thing_words(const Facts& facts, Claims& claims) {
    Suggester suggester(facts.map);
    std::set<std::string> seen;
    bool has_spawn = facts.own_start.has_value();
    for (const LayerSurvey& layer : facts.survey) {
        for (const LayerItem& item : layer.items) {
            if (!is_undecided(layer, item) || (item.subject.object && item.subject.object->text))
                continue;
            std::optional<Suggestion> said = suggester.of(item.subject);
            if (!said || !may_overrule(*said, layer, item) || claims.size() >= most_claims)
                continue;
            const std::string what = said->what + " in " + describe(*layer.layer);
            if ((said->role == Role::spawn && std::exchange(has_spawn, true)) ||
                !seen.insert(what).second)
                continue;
            Rule rule = std::move(said->rule);
            const Rule in_layer = rule_for(facts, layer, said->role);
            std::tie(rule.role, rule.layer, rule.layer_index) =
                std::tie(in_layer.role, in_layer.layer, in_layer.layer_index);
            if (said->role == Role::spawn && item.subject.object)
                rule = rule_for(facts.map, item.subject, Role::spawn);
            claims.push_back({what,
                              what + " " + std::string(is_a(said->role)),
                              "its words suggest it",
                              0.7,
                              {rule}});
        }
    }
}

void layer_words(const Facts& facts, Claims& claims) {
    Suggester suggester(facts.map);
    for (const LayerSurvey& layer : facts.survey) {
        const LayerPlan& plan = layer.plan;
        if (layer.items.empty() || plan.marks.found || plan.distant || plan.marks_decide ||
            claims.size() >= most_claims)
            continue;
        const std::optional<Suggestion> said = suggester.of(*layer.layer);
        if (!said || !suits(said->role, *said, facts, layer)) continue;
        const bool has_unmarked = std::ranges::any_of(
            layer.items, [](const LayerItem& item) { return !item.shapes[0].marks.found; });
        const std::string name = describe(*layer.layer);
        const std::string since =
            said->rule.property.empty() ? "its name suggests it" : "it has the " + said->what;
        if (has_unmarked)
            claims.push_back({name,
                              name + " " + std::string(is_a(said->role)),
                              since,
                              0.7,
                              {rule_for_unmarked(facts, layer, said->role)}});
    }
}

} // namespace ledge::detail::detect
