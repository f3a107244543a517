#include "level/facts/marks.hpp"

#include "level/facts/names.hpp"
#include "map/text.hpp"

#include <algorithm>
#include <array>

namespace ledge::detail {
namespace {

constexpr auto by_a_rule = "a rule in the settings";

enum class Kind : std::uint8_t { name, group, tag, class_name, property };

/// One thing that is written on a carrier.
struct Label {
    Kind kind = Kind::name;
    std::string_view written;
    std::string plain;
    const Property* property = nullptr;
};

/// Before Tiled had classes, and often since, a property with one of these names does their job.
constexpr std::array<std::string_view, 4> class_properties{"type", "clas", "kind", "tag"};

bool reads(const Property& property, const std::string& plain_value) {
    const std::string text = plain_name(property.text);
    if (plain_value != "*") return text == plain_value;
    return !text.empty() && text != "false" && text != "0" && text != "no" && text != "none";
}

bool names_a_label(const Rule& rule) {
    return !rule.name.empty() || !rule.class_name.empty() || !rule.property.empty();
}

bool names_tiles(const Rule& rule) {
    return !rule.tileset.empty() || rule.first_tile.has_value();
}

Rule with_plain_names(Rule rule) {
    for (std::string* name :
         {&rule.name, &rule.layer, &rule.class_name, &rule.property, &rule.tileset}) {
        // A name of nothing but dashes must not become no condition at all.
        if (const std::string plain = plain_name(*name); !plain.empty()) *name = plain;
    }
    if (rule.value) rule.value = plain_name(*rule.value);
    return rule;
}

/// Removes the roles that another of them overrules.
Layers settle(Layers roles, Rule::Rank spawn_rank) {
    if (has(roles, Role::spawn) && roles != layer_of(Role::spawn)) {
        if (spawn_rank >= Rule::Rank::strong) return layer_of(Role::spawn);
        roles &= ~layer_of(Role::spawn);
    }
    if ((roles & ways_out) != 0) roles &= ~bit_of(Role::door);
    // A ladder that blocked could not be climbed, and its top is a floor anyway.
    if (has(roles, Role::ladder)) roles &= ~(solid_layer | layer_of(Role::one_way));
    return roles;
}

void add_to(Marks& sum, const Marks& more) {
    const bool plainly_one_way = (has(sum.roles, Role::one_way) && !sum.ground_if_alone) ||
                                 (has(more.roles, Role::one_way) && !more.ground_if_alone);
    sum.ground_if_alone = (sum.ground_if_alone || more.ground_if_alone) && !plainly_one_way;
    if (!sum.found || most_telling(more.roles) > most_telling(sum.roles)) sum.source = more.source;
    sum.rank = sum.found ? std::max(sum.rank, more.rank) : more.rank;
    sum.by_name = more.by_name && (sum.by_name || !sum.found);
    sum.found = true;
    sum.roles |= more.roles;
    sum.own_layers |= more.own_layers;
    if (more.direction) sum.direction = more.direction;
}

} // namespace

std::optional<bool> truth_of(const Property& property, MapFormat format) {
    const PropertyType type = property.type;
    if (type == PropertyType::integer || type == PropertyType::real) {
        if (property.number != 0 && property.number != 1) return std::nullopt;
        return property.number == 1;
    }
    if (type != PropertyType::string && type != PropertyType::boolean) return std::nullopt;
    const std::string text = fold_case(trim(property.text));
    // LDtk writes every field out, so there an empty one says nothing.
    if (text == "true" || text == "1" || (text.empty() && format != MapFormat::ldtk)) return true;
    if (text == "false" || text == "0") return false;
    return std::nullopt;
}

bool holds_in(const Rule& rule, const Map& map) {
    return rule.maps.empty() || std::ranges::count(rule.maps, as_utf8(map.name)) > 0;
}

bool is_about_layers(const Rule& rule) {
    return !names_a_label(rule) && !names_tiles(rule) && !rule.int_value && !rule.object &&
           !rule.box;
}

/// All that is written on one carrier, and where that is.
struct Marker::Labels {
    const Map& map;
    const Subject& subject;
    Carrier carrier;
    std::vector<Label> items;

    void add(Kind kind, std::string_view written, const Property* property = nullptr) {
        if (!written.empty()) items.push_back({kind, written, plain_name(written), property});
    }

    void add(const Properties& properties, const Properties* but_not = nullptr) {
        for (const Property& property : properties) {
            if (property.name.empty()) continue;
            const Property* same = but_not ? but_not->find(property.name) : nullptr;
            if (same && *same == property) continue;
            add(Kind::property, property.name, &property);
            if (property.type == PropertyType::string &&
                std::ranges::count(class_properties, items.back().plain) > 0)
                add(Kind::class_name, property.text);
        }
    }

    void add(const MapObject& object, const TileInfo* tile) {
        add(Kind::name, object.name);
        if (!tile || tile->class_name != object.class_name)
            add(Kind::class_name, object.class_name);
        for (const std::string& tag : object.tags) add(Kind::tag, tag);
        add(object.properties, tile ? &tile->properties : nullptr);
    }

    void add(const TileInfo& tile) {
        const MapObject* object = subject.object;
        if (!object || object->class_name == tile.class_name)
            add(Kind::class_name, tile.class_name);
        for (const std::string& tag : tile.tags) add(Kind::tag, tag);
        add(tile.properties);
        if (!object) return;
        std::erase_if(items, [&](const Label& label) {
            const Property* own = label.property ? object->properties.find(label.written) : nullptr;
            return own && *own != *label.property;
        });
    }

    void add(std::span<const IntGridValue> values) {
        const auto found = std::ranges::find(values, subject.value, &IntGridValue::value);
        if (found == values.end()) return;
        add(Kind::name, found->name);
        add(Kind::group, found->group);
    }

    [[nodiscard]] const Label* first(const std::string& plain, const auto& suits) const {
        const auto found = std::ranges::find_if(
            items, [&](const Label& label) { return label.plain == plain && suits(label); });
        return found == items.end() ? nullptr : &*found;
    }

    [[nodiscard]] bool is(const Label& label, bool truth) const {
        return label.property != nullptr && truth_of(*label.property, map.format) == truth;
    }

    /// A label that the rule names, if every one that it names is here.
    [[nodiscard]] const Label* named_by(const Rule& rule) const {
        const Label* found = nullptr;
        if (!rule.name.empty()) {
            found = first(rule.name, [&](const Label& l) { return !l.property || is(l, true); });
            if (!found) return nullptr;
        }
        if (!rule.class_name.empty()) {
            found =
                first(rule.class_name, [](const Label& l) { return l.kind == Kind::class_name; });
            if (!found) return nullptr;
        }
        if (rule.property.empty()) return found;
        return first(rule.property, [&](const Label& l) {
            return l.property && (rule.value ? reads(*l.property, *rule.value) : is(l, true));
        });
    }

    [[nodiscard]] bool denies(const Rule& rule) const {
        const std::string& name = rule.name.empty() ? rule.property : rule.name;
        return !rule.value && first(name, [&](const Label& l) { return is(l, false); }) != nullptr;
    }

    [[nodiscard]] bool in_layer(const std::string& plain) const {
        for (const MapLayer* layer = subject.layer; layer; layer = group_of(map, *layer)) {
            if (plain_name(layer->name) == plain) return true;
        }
        return false;
    }

    [[nodiscard]] bool in_place_of(const Rule& rule) const {
        const TileRef& tile = subject.tile;
        if (names_tiles(rule) && !tile) return false;
        if (!rule.tileset.empty() && plain_name(tile.tileset->name) != rule.tileset) return false;
        if (rule.first_tile &&
            (tile.id < *rule.first_tile || tile.id > rule.last_tile.value_or(*rule.first_tile)))
            return false;
        if (rule.int_value && *rule.int_value != subject.value) return false;
        if (rule.object && (!subject.object || subject.object->id != *rule.object)) return false;
        if (rule.layer_index &&
            subject.layer - map.layers.data() != std::int64_t{*rule.layer_index})
            return false;
        return rule.layer.empty() || in_layer(rule.layer);
    }

    /// For a rule that names no label, the one carrier that it speaks of.
    [[nodiscard]] bool is_meant_by(const Rule& rule) const {
        if (rule.object) return carrier == Carrier::object;
        if (names_tiles(rule)) return carrier == Carrier::tile;
        if (rule.int_value) return carrier == Carrier::value;
        if (carrier != Carrier::layer) return false;
        return rule.layer.empty() ? rule.layer_index.has_value()
                                  : plain_name(subject.layer->name) == rule.layer;
    }

    [[nodiscard]] std::string source_of(const Label* label) const {
        constexpr std::array carriers{"layer", "IntGrid value", "tile", "object", "tile shape"};
        constexpr std::array kinds{" ", " group ", " tag ", " class ", " property "};
        if (carrier == Carrier::layer) return describe(*subject.layer);
        if (!label && carrier == Carrier::object) return describe(*subject.object);
        if (!label) return by_a_rule;
        return carriers[static_cast<std::size_t>(carrier)] +
               (kinds[static_cast<std::size_t>(label->kind)] + quote(label->written));
    }

    [[nodiscard]] std::optional<Marks> marks_by(const Rule& rule) const {
        const Label* label = named_by(rule);
        if (names_a_label(rule) ? !label : !is_meant_by(rule)) return std::nullopt;
        if (!in_place_of(rule)) return std::nullopt;
        return Marks{.found = true,
                     .roles = bit_of(rule.role),
                     .own_layers = rule.layers,
                     .rank = rule.rank,
                     .carrier = carrier,
                     .by_name = label == nullptr || label->kind <= Kind::group,
                     .ground_if_alone = rule.ground_if_alone,
                     .direction = rule.direction,
                     .source = source_of(label),
                     .slope = rule.slope,
                     .yields = rule.unmarked,
                     .by_id = rule.object.has_value()};
    }
};

Marker::Marker(std::span<const Rule> rules, const Map& map) {
    for (const Rule& rule : rules)
        if (holds_in(rule, map) && !rule.box) rules_.push_back(with_plain_names(rule));
}

void Marker::add(std::span<const Rule> rules) {
    for (const Rule& rule : rules) rules_.push_back(with_plain_names(rule));
}

void Marker::infer(Rule rule) {
    if (rule.box) return;
    rules_.insert(rules_.begin() + static_cast<std::ptrdiff_t>(inferred_++),
                  with_plain_names(std::move(rule)));
}

bool Marker::has_solid_shapes(const Map& map, const MapLayer& layer) const {
    const Subject subject{&layer};
    const Labels labels{map, subject, Carrier::layer};
    return std::ranges::any_of(
        rules_, [&](const Rule& rule) { return rule.shapes && labels.in_place_of(rule); });
}

Marks Marker::match(const Labels& labels) const {
    Marks stated;
    Marks named;
    Marks marked;
    Layers denied = 0;
    for (const Rule& rule : rules_) {
        if (rule.shapes || (labels.items.empty() && names_a_label(rule))) continue;
        const std::optional<Marks> marks = labels.marks_by(rule);
        if (!marks) {
            if (labels.denies(rule)) denied |= bit_of(rule.role);
        } else if (marks->stated()) {
            stated = *marks;
            stated.inferred = static_cast<std::size_t>(&rule - rules_.data()) < inferred_;
        } else {
            add_to(marks->by_name ? named : marked, *marks);
        }
    }
    if (stated.inferred && stated.source == by_a_rule) stated.source = "a guess";
    if (stated.found) return stated;

    named.roles &= ~denied;
    if (has(denied, Role::solid) && named.ground_if_alone) named.roles = 0;
    // A class or a property counts for more than a name, unless that says it is the player.
    const bool is_player = has(named.roles, Role::spawn) && named.rank == Rule::Rank::strong;
    const bool is_way_out = marked.roles == bit_of(Role::door) && (named.roles & ways_out) != 0;
    Marks marks = is_player || is_way_out || (named.found && marked.roles == 0) ? named : marked;
    marks.roles = settle(marks.roles, marks.rank);
    marks.denied = denied & ~marks.roles;
    marks.carrier = labels.carrier;
    return marks;
}

const MapLayer* group_of(const Map& map, const MapLayer& layer) {
    // A group comes before its members, so a map made in code cannot make this go round.
    const bool grouped = layer.parent >= 0 && layer.parent < &layer - map.layers.data();
    return grouped ? &map.layers[static_cast<std::size_t>(layer.parent)] : nullptr;
}

Marks Marker::of_layer(const Map& map, const MapLayer& layer) const {
    Marks nearest;
    for (const MapLayer* at = &layer; at; at = group_of(map, *at)) {
        const Subject subject{at};
        Labels labels{map, subject, Carrier::layer};
        labels.add(Kind::name, at->name);
        labels.add(Kind::class_name, at->class_name);
        labels.add(at->properties);
        Marks marks = match(labels);
        if (marks.stated()) return marks;
        if (has(marks.denied, Role::solid)) marks.found = true;
        if (!nearest.found) nearest = std::move(marks);
    }
    return nearest;
}

Marks Marker::of(const Map& map, const Subject& subject) const {
    Marks best;
    // From the least specific to the most, each replacing the one before.
    const auto consider = [&](Carrier carrier, const auto&... sources) {
        Labels labels{map, subject, carrier};
        if constexpr (sizeof...(sources) > 0) labels.add(sources...);
        Marks marks = match(labels);
        if ((best.stated() && !marks.stated()) || (best.given() && !marks.given())) return;
        if (!marks.found) {
            best.roles &= ~marks.denied;
            best.denied |= marks.denied;
        } else if (best.found && best.carrier == Carrier::value && !marks.stated() &&
                   (marks.roles & (blocking_roles | ladder_layer)) == 0) {
            // A value's picture can refine how it blocks, but not take that away.
            if (marks.roles != 0) add_to(best, marks);
        } else {
            best = std::move(marks);
        }
    };
    if (subject.value != 0) consider(Carrier::value, subject.layer->int_values);
    if (subject.tile.tile)
        consider(Carrier::tile, *subject.tile.tile);
    else if (subject.tile)
        consider(Carrier::tile);
    if (subject.object) consider(Carrier::object, *subject.object, subject.tile.tile);
    // The shapes of the player's own tile are its size, whatever they are called.
    if (subject.shape && !has(best.roles, Role::spawn))
        consider(Carrier::shape, *subject.shape, nullptr);
    return best;
}

} // namespace ledge::detail
