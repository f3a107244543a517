#include "map/text.hpp"
#include "map/tiled/readers.hpp"

#include <algorithm>
#include <charconv>

namespace ledge::detail::tiled {
namespace {

/// JSON has an array; XML has the same with commas, where nothing stands for -1.
template <std::size_t Count>
std::array<int, Count> read_indices(const Value& value) {
    std::array<int, Count> indices{};
    indices.fill(-1);
    if (value.kind() == NodeKind::array) {
        for (std::size_t i = 0; i < Count; ++i) indices[i] = value.item(i).integer(-1);
        return indices;
    }
    std::string_view rest = value.text();
    for (int& index : indices) {
        const std::string_view field = rest.substr(0, rest.find(','));
        rest.remove_prefix(std::min(rest.size(), field.size() + 1));
        const auto number = trim(field).empty() ? -1.0 : parse_number(field);
        if (!number || *number < -1 || *number > 255)
            value.expected("indices of colours, with commas");
        index = static_cast<int>(*number);
    }
    return indices;
}

std::array<int, 8> read_wang_id(const Value& value) {
    if (value.kind() != NodeKind::string || !value.text().starts_with("0x"))
        return read_indices<8>(value);
    // Before Tiled 1.5: a hexadecimal digit for each, the top edge lowest.
    const std::string digits(value.text().substr(2));
    std::uint32_t bits = 0;
    if (std::from_chars(digits.data(), digits.data() + digits.size(), bits, 16).ec != std::errc())
        value.expected("eight hexadecimal digits");
    std::array<int, 8> indices{};
    for (std::size_t i = 0; i < indices.size(); ++i)
        indices[i] = static_cast<int>(bits >> (4 * i) & 15);
    return indices;
}

/// Zero for an index that names no colour.
std::uint8_t color_number(const WangSet& set, int number) {
    const bool exists =
        number > 0 && number < 256 && static_cast<std::size_t>(number) <= set.colors.size();
    return static_cast<std::uint8_t>(exists ? number : 0);
}

void add_colors(Context& context, WangSet& set, const Value& colors) {
    for (const Value value : colors) {
        WangColor color{value["name"].string(),
                        value["class"].string(),
                        context.session.color(value["color"]).value_or(white_color),
                        value["tile"].integer(-1),
                        value["probability"].number(1),
                        context.classes.read(value)};
        context.classes.add_defaults(color.properties, color.class_name, "wangcolor", value.line());
        set.colors.push_back(std::move(color));
    }
}

WangSet read_wang_set(Context& context, const Value& value) {
    WangSet set{value["name"].string(), value["class"].string(), value["type"].string("mixed"),
                value["tile"].integer(-1)};
    set.properties = context.classes.read(value);
    context.classes.add_defaults(set.properties, set.class_name, "wangset", value.line());
    // Before Tiled 1.5, edges and corners each numbered their own colours.
    add_colors(context, set, value["colors"].otherwise(value["edgecolors"]));
    add_colors(context, set, value["cornercolors"]);
    const auto edge_colors = static_cast<int>(value["edgecolors"].size());
    for (const Value entry : value["wangtiles"]) {
        WangTile tile{static_cast<std::uint32_t>(entry["tileid"].at_least(0))};
        const std::array<int, 8> numbers = read_wang_id(entry["wangid"]);
        for (std::size_t i = 0; i < numbers.size(); ++i) {
            const bool is_corner = i % 2 == 1;
            tile.colors[i] =
                color_number(set, numbers[i] + (is_corner && numbers[i] > 0 ? edge_colors : 0));
        }
        set.tiles.push_back(tile);
    }
    return set;
}

WangSet read_terrains(Context& context, const Value& tileset) {
    WangSet set{"Terrains", "", "corner"};
    add_colors(context, set, tileset["terrains"]);
    for (const Value entry : tileset["tiles"]) {
        if (!entry["terrain"]) continue;
        // A terrain lists top-left, top-right, bottom-left, bottom-right.
        constexpr std::array<std::size_t, 4> corners{7, 1, 5, 3};
        const std::array<int, 4> terrains = read_indices<4>(entry["terrain"]);
        WangTile tile{id_of_tile(entry)};
        for (std::size_t i = 0; i < corners.size(); ++i)
            tile.colors[corners[i]] = color_number(set, terrains[i] + 1);
        set.tiles.push_back(tile);
    }
    return set;
}

} // namespace

std::vector<WangSet> read_wang_sets(Context& context, const Value& tileset) {
    std::vector<WangSet> sets;
    if (tileset["terrains"].size() > 0) sets.push_back(read_terrains(context, tileset));
    for (const Value value : tileset["wangsets"]) sets.push_back(read_wang_set(context, value));
    return sets;
}

} // namespace ledge::detail::tiled
