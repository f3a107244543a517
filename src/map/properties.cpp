#include "map/text.hpp"

#include <ledge/map/properties.hpp>

#include <algorithm>

namespace ledge {

const Property* Properties::find(std::string_view name) const {
    const auto found = std::ranges::find(items, name, &Property::name);
    return found == items.end() ? nullptr : &*found;
}

std::optional<std::string_view> Properties::text(std::string_view name) const {
    const Property* property = find(name);
    if (!property || property->type == PropertyType::point ||
        property->type == PropertyType::record || property->type == PropertyType::list)
        return std::nullopt;
    return property->text;
}

std::optional<double> Properties::number(std::string_view name) const {
    const Property* property = find(name);
    if (!property) return std::nullopt;
    switch (property->type) {
    case PropertyType::integer:
    case PropertyType::real:
    case PropertyType::boolean:
    case PropertyType::object: return property->number;
    case PropertyType::string: return detail::parse_number(property->text);
    default: return std::nullopt;
    }
}

std::optional<bool> Properties::flag(std::string_view name) const {
    const std::string value = detail::fold_case(detail::trim(text(name).value_or("")));
    if (value == "true" || value == "1") return true;
    if (value == "false" || value == "0") return false;
    return std::nullopt;
}

std::optional<Color> Properties::color(std::string_view name) const {
    return detail::parse_color(text(name).value_or(""));
}

bool Properties::operator==(const Properties& other) const {
    return items == other.items;
}

} // namespace ledge
