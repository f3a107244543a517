#include "map/ldtk/readers.hpp"
#include "map/paths.hpp"
#include "map/text.hpp"

#include <algorithm>

namespace ledge::detail::ldtk {
namespace {

Property number_member(const char* name, double value) {
    // Cells' middles are the only fractions here, and they are halves.
    const auto halves = static_cast<long long>(value * 2);
    const bool whole = halves % 2 == 0;
    return {.name = name,
            .type = whole ? PropertyType::integer : PropertyType::real,
            .text = (halves < 0 ? "-" : "") + std::to_string(std::abs(halves) / 2) +
                    (whole ? "" : ".5"),
            .number = value};
}

void read_point(Property& property, const Value& value, int grid) {
    const double column = value["cx"].integer();
    const double row = value["cy"].integer();
    property.type = PropertyType::point;
    property.members.items = {number_member("x", (column + 0.5) * grid),
                              number_member("y", (row + 0.5) * grid),
                              number_member("column", column), number_member("row", row)};
}

void read_reference(Context& context, Property& property, const Value& value) {
    property.type = PropertyType::object;
    property.text = value["entityIid"].text();
    const auto here = context.entity_ids.find(property.text);
    const auto level = context.level_names.find(value["levelIid"].text());
    if (here != context.entity_ids.end()) {
        property.number = here->second;
    } else if (level != context.level_names.end()) {
        context.session.spend_copied(value.file(), value.line(), level->second.size());
        property.members.items = {{.name = "level", .text = std::string(level->second)}};
    }
}

void read_scalar(const Context& context, Property& property, std::string_view type,
                 const Value& value) {
    property.text = value.text();
    if (type == "Int" || type == "Float") {
        const auto number = parse_number(property.text);
        if (!number) value.expected("a number");
        property.type = type == "Int" ? PropertyType::integer : PropertyType::real;
        property.number = *number;
    } else if (type == "Bool") {
        property.type = PropertyType::boolean;
        property.number = value.flag() ? 1 : 0;
    } else if (type == "Color") {
        property.type = PropertyType::color;
    } else if (type == "FilePath") {
        // From the project's folder, also in a level's own file.
        property.type = PropertyType::file;
        if (!property.text.empty())
            property.text = join_path(folder_of(context.project.file()), property.text);
    } else if (const std::size_t dot = type.find("Enum."); dot != std::string_view::npos) {
        context.session.spend_copied(value.file(), value.line(), type.size());
        property.type_name = type.substr(dot + 5);
    }
}

Property read_value(Context& context, std::string_view type, const Value& value, int grid) {
    Property property;
    if (type.starts_with("Array<") && type.ends_with('>')) {
        property.type = PropertyType::list;
        for (const Value item : value) {
            if (item)
                property.members.items.push_back(
                    read_value(context, type.substr(6, type.size() - 7), item, grid));
        }
    } else if (type == "Point") {
        read_point(property, value, grid);
    } else if (type == "EntityRef") {
        read_reference(context, property, value);
    } else if (type == "Tile") {
        property.type = PropertyType::record;
        property.type_name = type;
        if (const auto tileset = context.tileset_index(value["tilesetUid"]))
            property.members.items.push_back(
                number_member("tileset", static_cast<double>(*tileset)));
        for (const char* key : {"x", "y", "w", "h"})
            property.members.items.push_back(number_member(key, value[key].integer()));
    } else if (value.kind() == NodeKind::object || value.kind() == NodeKind::array) {
        context.session.warn(value,
                             "a field of the unknown type " + quote(type) + " is left empty");
    } else {
        read_scalar(context, property, type, value);
    }
    return property;
}

/// Scales the picture as LDtk's render mode says, about the entity's pivot.
void fit_picture(EntityPicture& picture, std::string_view mode, Vec2 size, Vec2 pivot) {
    Box& source = picture.source;
    picture.target = {0, 0, size.x, size.y};
    if (mode == "Stretch" || mode == "Repeat" || mode == "NineSlice") return;
    double scale = 1;
    if (mode == "FitInside") scale = std::min(size.x / source.w, size.y / source.h);
    if (mode == "Cover") scale = std::max(size.x / source.w, size.y / source.h);
    if (mode == "Cover" || mode == "FullSizeCropped") {
        const Vec2 kept{std::min(source.w, size.x / scale), std::min(source.h, size.y / scale)};
        source = {source.x + (source.w - kept.x) * pivot.x,
                  source.y + (source.h - kept.y) * pivot.y, kept.x, kept.y};
    }
    const Vec2 shown = Vec2{source.w, source.h} * scale;
    picture.target = {(size.x - shown.x) * pivot.x, (size.y - shown.y) * pivot.y, shown.x, shown.y};
}

/// They are listed clockwise from the top. Without all four, LDtk takes 2 px for each.
PictureBorders read_borders(const Value& list) {
    const auto side = [&](std::size_t place) {
        return list.size() == 4 ? std::max(list.item(place).number(), 0.0) : 2;
    };
    return {side(3), side(0), side(1), side(2)};
}

std::optional<EntityPicture> read_picture(const Context& context, const Map& map,
                                          const Value& entity, Vec2 size) {
    const Value tile = entity["__tile"];
    const auto index = context.tileset_index(tile["tilesetUid"]);
    if (!index) return std::nullopt;
    // Only the editor has its built-in icons; such an entity is shown by its colour.
    const auto& image = map.tilesets[*index].image;
    if (!image || (image->path.empty() && !image->bytes)) return std::nullopt;
    const Value old = tile["srcRect"]; // Before LDtk 1.0.
    const auto side = [&](const char* key, std::size_t place) {
        return static_cast<double>(tile[key].otherwise(old.item(place)).integer());
    };
    EntityPicture picture{static_cast<int>(*index),
                          {side("x", 0), side("y", 1), side("w", 2), side("h", 3)}};
    if (picture.source.w <= 0 || picture.source.h <= 0 || size.x <= 0 || size.y <= 0)
        return std::nullopt;
    const Value definition = context.definition(entity["defUid"]);
    const std::string_view mode = definition["tileRenderMode"].text("Stretch");
    fit_picture(picture, mode, size, pair_of(entity["__pivot"]));
    if (mode == "Repeat") picture.repeats.emplace();
    if (mode == "NineSlice") picture.repeats = read_borders(definition["nineSliceBorders"]);
    return picture;
}

double picture_opacity(const Value& definition) {
    if (const Value opacity = definition["tileOpacity"]) return opacity.fraction(1);
    // As LDtk upgrades a project from before 1.0.
    if (definition["hollow"].flag()) return 0.25;
    return definition["renderMode"].text() == "Tile" ? definition["fillOpacity"].fraction(1) : 1;
}

} // namespace

Properties read_fields(Context& context, const Value& owner, int grid) {
    Properties fields;
    for (const Value field : owner["fieldInstances"]) {
        if (!field["__value"]) continue;
        const std::string_view name = field["__identifier"].text();
        Property property = within(
            [&] { return "field " + quote(name); },
            [&] { return read_value(context, field["__type"].text(), field["__value"], grid); });
        property.name = name;
        fields.items.push_back(std::move(property));
    }
    return fields;
}

MapObject read_entity(Context& context, const Map& map, const Value& value, int grid) {
    const Value definition = context.definition(value["defUid"]);
    MapObject object;
    object.class_name = value["__identifier"].text();
    object.iid = value["iid"].text();
    object.line = value.line();
    object.size = value.vec2("width", "height", definition.vec2("width", "height"));
    const Vec2 pivot =
        value["__pivot"] ? pair_of(value["__pivot"]) : definition.vec2("pivotX", "pivotY");
    object.position = pair_of(value["px"]) - Vec2{object.size.x * pivot.x, object.size.y * pivot.y};
    for (const Value tag : value["__tags"].otherwise(definition["tags"])) {
        context.session.spend_copied(value.file(), value.line(),
                                     sizeof(std::string) + tag.text().size());
        object.tags.push_back(tag.string());
    }
    object.color = context.session.color(value["__smartColor"].otherwise(definition["color"]));
    object.picture = read_picture(context, map, value, object.size);
    if (object.picture) object.opacity = picture_opacity(definition);
    object.properties = read_fields(context, value, grid);
    return object;
}

} // namespace ledge::detail::ldtk
