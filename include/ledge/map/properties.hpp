// What a designer attaches to a map, layer, tile or object: Tiled's properties, LDtk's fields.
//
//     double hp = object.properties.number("hp").value_or(3);
#pragma once

#include <ledge/base/color.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ledge {

struct Property;

/// Properties in file order, those inherited last. Names are compared exactly.
struct Properties {
    std::vector<Property> items;

    [[nodiscard]] const Property* find(std::string_view name) const;
    /// The value of any single-valued property, as text.
    [[nodiscard]] std::optional<std::string_view> text(std::string_view name) const;
    /// A number, or text that spells one: maps from before 2016 have only text.
    [[nodiscard]] std::optional<double> number(std::string_view name) const;
    /// A value that reads "true", "false", "1" or "0".
    [[nodiscard]] std::optional<bool> flag(std::string_view name) const;
    /// A value that reads "#rgb", "#rrggbb" or "#aarrggbb", with or without the "#".
    [[nodiscard]] std::optional<Color> color(std::string_view name) const;

    [[nodiscard]] std::vector<Property>::const_iterator begin() const;
    [[nodiscard]] std::vector<Property>::const_iterator end() const;

    bool operator==(const Properties& other) const;
};

enum class PropertyType : std::uint8_t {
    string, ///< Also an enum that is stored by name.
    /// Also an enum that is stored as an index or as flags. If the project defines it, `text` is
    /// its name, or its flags' names with commas between.
    integer,
    real,
    boolean, ///< `text` is "true" or "false", `number` 1 or 0.
    color,   ///< `text` is "#rrggbb", "#aarrggbb" or empty.
    file,    ///< `text` is the path, joined to the folder of the file that names it.
    /// `number` is the MapObject::id of an object of this map, or 0 for none. In LDtk, `text` is
    /// the entity's iid, and if it lies in another level the member "level" names that.
    object,
    /// An LDtk point. The members "column" and "row" give the cell; "x" and "y" give its middle,
    /// in the space of the entity's own position.
    point,
    record, ///< A value of a class: `members` are named.
    list,   ///< `members` are the items, without names.
};

struct Property {
    std::string name;
    PropertyType type = PropertyType::string;
    std::string type_name; ///< The designer's enum or class, if it is one.
    std::string text;
    double number = 0;
    Properties members;

    bool operator==(const Property&) const = default;
};

// A vector's members may be used only once its element is a complete type.
inline std::vector<Property>::const_iterator Properties::begin() const {
    return items.begin();
}

inline std::vector<Property>::const_iterator Properties::end() const {
    return items.end();
}

} // namespace ledge
