// Lifts' paths, and what opens doors, in the ways that games other than Ledge's give them.
#include "level/building/outlines.hpp"
#include "level/detectors/detectors.hpp"
#include "level/facts/names.hpp"
#include "level/facts/words.hpp"
#include "map/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ledge::detail::detect {
namespace {

struct Placed {
    const LayerItem& item;
    const MapObject& object;
    Layers roles = 0;
    bool is_undecided = false;
};

std::vector<Placed> objects_in(const Facts& facts) {
    std::vector<Placed> objects;
    for (const LayerSurvey& layer : facts.survey) {
        for (const LayerItem& item : layer.items) {
            if (item.subject.object)
                objects.push_back({item, *item.subject.object, roles_of(layer.plan, item),
                                   is_undecided(layer, item)});
        }
    }
    return objects;
}

/// The object that a property refers to. Null if none.
const Placed* referred_to(std::span<const Placed> objects, const Property& property) {
    if (property.type != PropertyType::object || is_blank(property)) return nullptr;
    const auto found = std::ranges::find_if(objects, [&](const Placed& other) {
        return other.object.iid.empty() ? other.object.id == property.number
                                        : other.object.iid == property.text;
    });
    return found == objects.end() ? nullptr : &*found;
}

bool is_set(const Placed& placed, std::string_view name) {
    const Property* property = property_of(placed.item.subject, name);
    return property != nullptr && !is_blank(*property);
}

Claim claim_for(const Facts& facts, const Placed& placed, Role role, const std::string& says,
                std::string since, std::map<std::string, std::string> properties) {
    Rule rule = rule_for(facts.map, placed.item.subject, role);
    rule.properties = std::move(properties);
    return {std::to_string(placed.object.id),
            describe(placed.object) + " " + says,
            std::move(since),
            0.6,
            {rule}};
}

// ---- Lifts

struct Path {
    std::string text; ///< For the property "path".
    std::string since;
};

std::optional<Path> path_through(std::span<const Vec2> offsets, std::string since) {
    std::string text = "0,0";
    for (const Vec2 offset : offsets) text += fmt::format(" {},{}", offset.x, offset.y);
    const bool moves = std::ranges::any_of(offsets, [](Vec2 offset) { return offset != Vec2{}; });
    return moves ? std::optional(Path{text, std::move(since)}) : std::nullopt;
}

std::optional<Path> path_to(const Placed& lift, const Placed& end, std::string since) {
    if (!end.object.points.empty()) return Path{std::to_string(end.object.id), std::move(since)};
    return path_through(std::array{end.item.box.centre() - lift.item.box.centre()},
                        std::move(since));
}

/// A reference, LDtk's points, or text such as "0,-4;4,0": legs, in tiles if they are small.
std::optional<Path> path_in(const Map& map, std::span<const Placed> objects, const Placed& lift,
                            const Property& property) {
    const std::string since = "it has the property " + quote(property.name);
    if (const Placed* end = referred_to(objects, property)) return path_to(lift, *end, since);
    std::vector<Vec2> offsets;
    for (const Property& point : property.type == PropertyType::list
                                     ? std::span(property.members.items)
                                     : std::span(&property, 1)) {
        if (point.type != PropertyType::point || point.members.items.empty()) continue;
        const Vec2 place{point.members.number("x").value_or(0),
                         point.members.number("y").value_or(0)};
        offsets.push_back(place + lift.item.subject.layer->look.offset - lift.item.box.centre());
    }
    const std::vector<Vec2> legs =
        points_in(property.type == PropertyType::string ? property.text : "");
    const bool in_tiles = std::ranges::all_of(legs, [](Vec2 leg) { return leg.length() < 16; });
    for (const Vec2 leg : legs) {
        const Vec2 from = offsets.empty() ? Vec2{} : offsets.back();
        offsets.push_back(from +
                          (in_tiles ? Vec2{leg.x * map.tile_width, leg.y * map.tile_height} : leg));
    }
    return path_through(offsets, since);
}

/// "endX" and "toY" are places; "dx", "moveY" and "distance" are lengths.
std::optional<Path> path_in_numbers(const Map& map, const Placed& lift) {
    const auto number = [&](std::initializer_list<std::string> names) -> std::optional<double> {
        for (const std::string& name : names)
            if (const Property* found = find_property(lift.object.properties, name))
                return parse_number(found->text);
        return std::nullopt;
    };
    const auto along = [&](const std::string& axis, double from, double tile) {
        if (const auto end = number({"end" + axis, "to" + axis, "target" + axis, axis + "2"}))
            return *end - from;
        const double length =
            number({"d" + axis, "move" + axis, "offset" + axis, "distance" + axis, "range" + axis})
                .value_or(0);
        return std::abs(length) < 16 ? length * tile : length;
    };
    Vec2 offset{along("x", lift.item.box.x, map.tile_width),
                along("y", lift.item.box.y, map.tile_height)};
    if (const auto length =
            offset == Vec2{} ? number({"distance", "range", "offPos", "travel"}) : std::nullopt) {
        const bool is_vertical =
            std::ranges::any_of(lift.object.properties, [&](const Property& property) {
                return (plain_name(property.name).ends_with("vertical") &&
                        truth_of(property, map.format) == true) ||
                       plain_name(property.text) == "vertical";
            });
        (is_vertical ? offset.y : offset.x) =
            std::abs(*length) < 16 ? *length * map.tile_width : *length;
    }
    return path_through(std::array{offset}, "its properties say how far it goes");
}

/// A line that shares its name, or starts on it; or an object named as its end.
std::optional<Path> path_nearby(std::span<const Placed> objects, const Placed& lift) {
    const std::string name = plain_name(lift.object.name);
    for (const Placed& other : objects) {
        if (&other == &lift || (other.roles & ~bit_of(Role::moving_platform)) != 0) continue;
        const std::string other_name = plain_name(other.object.name);
        const bool is_line = !other.object.points.empty();
        const Vec2 start = other.object.position + other.item.subject.layer->look.offset;
        if (is_line && !name.empty() && other_name == name)
            return path_to(lift, other, "a line has its name");
        if (is_line && lift.item.box.overlaps({start.x - 2, start.y - 2, 4, 4}))
            return path_to(lift, other, "a line starts on it");
        const std::string stem = name.ends_with("start") ? name.substr(0, name.size() - 5) : name;
        if (!stem.empty() && (other_name == stem + "end" || other_name == stem + "stop"))
            return path_to(lift, other, describe(other.object) + " is named as its end");
    }
    return std::nullopt;
}

std::optional<Path> path_of(const Map& map, std::span<const Placed> objects, const Placed& lift) {
    for (const Property& property : lift.object.properties)
        if (std::optional<Path> path = path_in(map, objects, lift, property)) return path;
    std::optional<Path> path = path_in_numbers(map, lift);
    return path ? path : path_nearby(objects, lift);
}

// ---- Doors

/// The value of a property such as "door_id", "connected" or "color". Empty if it has none.
std::string link_of(const Placed& placed) {
    for (const std::string_view word :
         {"id", "connected", "link", "channel", "door", "switch", "key", "color", "colour"}) {
        for (const Property& property : placed.object.properties) {
            const bool is_value =
                property.type == PropertyType::string || property.type == PropertyType::integer;
            if (is_value && !property.text.empty() &&
                std::ranges::count(words_of(property.name), word) > 0)
                return property.text;
        }
    }
    return "";
}

std::vector<const Placed*> referred_to_by(std::span<const Placed> objects, const Placed& placed) {
    std::vector<const Placed*> others;
    for (const Property& property : placed.object.properties) {
        for (const Property& one : property.type == PropertyType::list
                                       ? std::span(property.members.items)
                                       : std::span(&property, 1))
            if (const Placed* other = referred_to(objects, one)) others.push_back(other);
    }
    return others;
}

/// "lockedWith" left blank, or "startClosed" = false.
bool says_unlocked(const Map& map, const Placed& door) {
    return std::ranges::any_of(door.object.properties, [&](const Property& property) {
        const std::string name = plain_name(property.name);
        const bool says_shut =
            name.starts_with("locked") || name.ends_with("closed") || name.ends_with("locked");
        return says_shut && (truth_of(property, map.format) == false ||
                             (map.format == MapFormat::ldtk && is_blank(property)));
    });
}

/// The switch that a door refers to, or that refers to the door, or has its link.
bool is_linked(std::span<const Placed> objects, const Placed& button, const Placed& door) {
    return std::ranges::count(referred_to_by(objects, button), &door) +
                   std::ranges::count(referred_to_by(objects, door), &button) >
               0 ||
           (!link_of(button).empty() && link_of(button) == link_of(door));
}

void link_door(const Facts& facts, Claims& claims, std::span<const Placed> objects,
               std::span<const Placed* const> buttons, const Placed& door) {
    const auto button = std::ranges::find_if(
        buttons, [&](const Placed* one) { return is_linked(objects, *one, door); });
    const std::vector<const Placed*> others = referred_to_by(objects, door);
    if (button != buttons.end()) {
        const std::string id =
            "switch " + std::to_string((*button)->object.id) + " of " + facts.map.name;
        claims.push_back(claim_for(facts, door, Role::door,
                                   "is opened by " + describe((*button)->object),
                                   "their properties link them", {{"id", id}}));
        claims.back().rules.push_back(
            claim_for(facts, **button, Role::switch_, "", "", {{"target", id}}).rules[0]);
    } else if (others.size() == 1 && (others[0]->roles & ~bit_of(Role::door)) == 0) {
        claims.push_back(claim_for(facts, door, Role::portal, "is a portal",
                                   "it refers to " + describe(others[0]->object),
                                   {{"target", std::to_string(others[0]->object.id)}}));
    } else if (says_unlocked(facts.map, door) && !is_set(door, "locked")) {
        claims.push_back(claim_for(facts, door, Role::door, "opens at a touch",
                                   "its properties say that it is not locked",
                                   {{"locked", "false"}}));
    }
}

} // namespace

void lift_paths(const Facts& facts, Claims& claims) {
    const std::vector<Placed> objects = objects_in(facts);
    std::size_t tried = 0;
    for (const Placed& lift : objects) {
        if (!has(lift.roles, Role::moving_platform) || !lift.is_undecided || is_set(lift, "path") ||
            !lift.object.points.empty() || ++tried > most_claims)
            continue;
        const Marks marks = lift.item.shapes[0].marks;
        if (const std::optional<Path> path = path_of(facts.map, objects, lift)) {
            claims.push_back(claim_for(facts, lift, Role::moving_platform,
                                       "moves along " + path->text, path->since,
                                       {{"path", path->text}}));
        } else if (marks.inferred ||
                   (!marks.found && facts
                                        .survey[static_cast<std::size_t>(lift.item.subject.layer -
                                                                         facts.map.layers.data())]
                                        .plan.marks.inferred)) {
            claims.push_back(
                claim_for(facts, lift, Role::solid, "stays still", "no path was found for it", {}));
        }
    }
}

void linked_doors(const Facts& facts, Claims& claims) {
    const std::vector<Placed> objects = objects_in(facts);
    std::vector<const Placed*> buttons;
    for (const Placed& placed : objects) {
        if (has(placed.roles, Role::switch_) && placed.is_undecided && !is_set(placed, "target") &&
            buttons.size() < 32)
            buttons.push_back(&placed);
    }
    std::size_t tried = 0;
    for (const Placed& door : objects) {
        if (has(door.roles, Role::door) && door.is_undecided && ++tried <= 32)
            link_door(facts, claims, objects, buttons, door);
    }
}

} // namespace ledge::detail::detect
