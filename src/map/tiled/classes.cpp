#include "map/tiled/classes.hpp"

#include "map/paths.hpp"
#include "map/text.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace ledge::detail::tiled {
namespace {

std::optional<PropertyType> type_named(std::string_view name) {
    if (name == "string") return PropertyType::string;
    if (name == "int") return PropertyType::integer;
    if (name == "float") return PropertyType::real;
    if (name == "bool") return PropertyType::boolean;
    if (name == "color") return PropertyType::color;
    if (name == "file") return PropertyType::file;
    if (name == "object") return PropertyType::object;
    if (name == "class") return PropertyType::record;
    if (name == "list") return PropertyType::list;
    return std::nullopt;
}

PropertyType type_shown_by(const Value& value) {
    switch (value.kind()) {
    case NodeKind::boolean: return PropertyType::boolean;
    case NodeKind::number:
        return value.text().find_first_of(".eE") == std::string_view::npos ? PropertyType::integer
                                                                           : PropertyType::real;
    case NodeKind::array: return PropertyType::list;
    case NodeKind::object: return PropertyType::record;
    default: return PropertyType::string;
    }
}

bool has_members(const Value& value) {
    return value.kind() == NodeKind::array || value.kind() == NodeKind::object;
}

} // namespace

std::size_t weight_of(const Properties& properties) {
    std::size_t bytes = 0;
    for (const Property& property : properties)
        bytes += sizeof property + property.name.size() + property.type_name.size() +
                 property.text.size() + weight_of(property.members);
    return bytes;
}

Classes::Written Classes::written_in(const Value& entry) {
    // XML nests members and items as further properties; objecttypes.xml says "default".
    return {entry["name"].text(), entry["type"].text(),
            entry["propertytype"].otherwise(entry["propertyType"]).text(),
            entry["properties"].otherwise(entry["default"]).otherwise(entry["value"])};
}

Properties Classes::read(const Value& owner) {
    const Value properties = owner["properties"];
    if (properties.kind() == NodeKind::object)
        return read_keyed(properties, owner["propertytypes"]);
    return read_members(properties, none_, 0);
}

Properties Classes::read_keyed(const Value& values, const Value& types) {
    std::map<std::string_view, std::string_view> type_of;
    for (const Value type : types) type_of[type.key()] = type.text();
    Properties all;
    for (const Value value : values)
        all.items.push_back(read_one({value.key(), type_of[value.key()], "", value}, nullptr, 0));
    return all;
}

Properties Classes::read_members(const Value& members, const Properties& like, int depth) {
    session_.check_depth(members, depth);
    std::map<std::string_view, const Property*> patterns;
    for (const Property& property : like) patterns[property.name] = &property;
    Properties all;
    all.items.reserve(members.size());
    for (const Value member : members) {
        // In JSON a class's members are bare values, and only the project knows their types.
        const Written written = members.kind() == NodeKind::object
                                    ? Written{member.key(), "", "", member}
                                    : written_in(member);
        const auto pattern = patterns.find(written.name);
        all.items.push_back(
            read_one(written, pattern == patterns.end() ? nullptr : pattern->second, depth));
    }
    return all;
}

Property Classes::read_one(const Written& written, const Property* like, int depth) {
    const Value& value = written.value;
    Property property{.name = std::string(written.name),
                      .type = type_shown_by(value),
                      .type_name = std::string(written.type_name)};
    if (const auto type = type_named(written.type)) {
        property.type = *type;
    } else if (!written.type.empty()) {
        session_.warn(value, "property " + quote(written.name) + " has the unknown type " +
                                 quote(written.type));
    } else if (like && !has_members(value) && like->type != PropertyType::record &&
               like->type != PropertyType::list) {
        property.type = like->type;
    }
    if (like && like->type != property.type) like = nullptr;
    if (like && property.type_name.empty()) property.type_name = like->type_name;

    if (property.type == PropertyType::record) {
        const Properties& defaults =
            like ? like->members : defaults_of(property.type_name, depth + 1);
        if (has_members(value)) property.members = read_members(value, defaults, depth + 1);
        inherit(property.members, defaults, value.line());
    } else if (property.type == PropertyType::list) {
        if (has_members(value)) property.members = read_members(value, none_, depth + 1);
    } else {
        read_scalar(property, value);
        if (property.type == PropertyType::integer && !property.type_name.empty())
            name_enum(property, value.line());
    }
    return property;
}

void Classes::read_scalar(Property& property, const Value& value) {
    property.text = value.text();
    if (property.type == PropertyType::string || property.type == PropertyType::color) return;
    if (property.type == PropertyType::file) {
        if (!property.text.empty()) property.text = path_of(value);
        return;
    }
    const std::string word = fold_case(trim(property.text));
    std::optional<double> number = parse_number(word);
    if (word.empty() || word == "false") number = 0;
    if (word == "true") number = 1;
    if (!number) {
        session_.warn(value, "property " + quote(property.name) + " is " + quote(property.text) +
                                 ", which does not fit its type; it is kept as text");
        property.type = PropertyType::string;
    } else if (property.type == PropertyType::boolean) {
        property.number = *number != 0 ? 1 : 0;
        property.text = *number != 0 ? "true" : "false";
    } else {
        property.number = *number;
    }
}

void Classes::inherit(Properties& own, const Properties& from, int line) {
    if (from.items.empty()) return;
    session_.spend_copied(map_file_, line, weight_of(from));
    own.items.reserve(own.items.size() + from.items.size()); // The names below must not move.
    std::set<std::string_view> names;
    for (const Property& property : own) names.insert(property.name);
    for (const Property& property : from) {
        if (!names.contains(property.name)) own.items.push_back(property);
    }
}

void Classes::add_defaults(Properties& own, const std::string& class_name, std::string_view use,
                           int line) {
    const Class* found = find(class_name);
    if (found && (found->uses.empty() || std::ranges::count(found->uses, use) > 0))
        inherit(own, defaults_of(class_name, 0), line);
}

const Properties& Classes::defaults_of(const std::string& name, int depth) {
    Class* found = find(name);
    if (!found) return none_;
    if (!found->defaults) {
        found->defaults.emplace(); // What a class that contains itself sees.
        found->defaults = read_members(found->members, none_, depth);
    }
    return *found->defaults;
}

void Classes::name_enum(Property& property, int line) {
    need_project();
    const auto found = enums_.find(property.type_name);
    if (found == enums_.end() || property.number < 0 || property.number > 0xFFFF'FFFF) return;
    const std::vector<std::string>& names = found->second.names;
    const auto number = static_cast<std::uint32_t>(property.number);
    if (found->second.flags) {
        property.text.clear();
        for (std::size_t bit = 0; bit < std::min<std::size_t>(names.size(), 32); ++bit) {
            if ((number >> bit & 1) != 0)
                property.text += (property.text.empty() ? "" : ",") + names[bit];
        }
    } else if (number < names.size()) {
        property.text = names[number];
    }
    session_.spend_copied(map_file_, line, property.text.size());
}

void Classes::need_project() {
    if (std::exchange(searched_, true)) return;
    const std::string& given = session_.options().tiled_project;
    const std::string path = given.empty() ? nearest_project() : normal_path(given);
    try {
        if (!path.empty()) read_project(path);
    } catch (Refusal& refusal) {
        refusal.placed = true;
        if (!given.empty()) throw;
        // The map did not ask for this file, so it does not fail with it.
        refusal.why.message += "; the project's class defaults are not used";
        session_.warn(refusal.why);
        classes_.clear();
    }
}

Classes::Class* Classes::find(const std::string& name) {
    if (name.empty()) return nullptr;
    need_project();
    const auto found = classes_.find(name);
    return found == classes_.end() ? nullptr : &found->second;
}

std::string Classes::nearest_project() {
    constexpr int most_levels = 6;
    std::string folder = folder_of(map_file_);
    for (int level = 0; level < most_levels; ++level, folder = join_path(folder, "..")) {
        for (const std::string& name : session_.finder().list(folder)) {
            if (name.ends_with(".tiled-project") && !name.starts_with('.'))
                return join_path(folder, name);
        }
    }
    return "";
}

void Classes::read_project(const std::string& path) {
    const Value project = session_.open(path)->root();
    if (project["tilewidth"] || project["maps"] || project["defs"])
        project.refuse("this is not a Tiled project, which is a .tiled-project file");
    for (const Value type : project["propertyTypes"]) {
        if (type["type"].text() == "class")
            classes_.emplace(type["name"].string(),
                             Class{type["members"], type["useAs"].strings()});
        else
            enums_.emplace(type["name"].string(),
                           Enum{type["values"].strings(), type["valuesAsFlags"].flag()});
    }
    // Before Tiled 1.9, objects and tiles took their defaults from a file of object types.
    const Value reference = project["objectTypesFile"];
    if (reference.text().empty()) return;
    const Document* file =
        session_.follow_if_there(reference, "the object types file", "its defaults are not used");
    if (!file) return;
    const Value root = file->root();
    for (const Value type : root.kind() == NodeKind::array ? root : root["objecttypes"])
        classes_.emplace(type["name"].string(), Class{type["properties"], {"object", "tile"}});
}

} // namespace ledge::detail::tiled
