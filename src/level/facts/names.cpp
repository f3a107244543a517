#include "level/facts/names.hpp"

#include "map/text.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <vector>

namespace ledge::detail {
namespace {

/// The words of each Hint, in its order: plain names between spaces.
constexpr std::array<std::string_view, 7> hint_words{
    " collision collide collider collidable colision collisione colisione solid wall obstacle"
    " physic blocked blocking impassable hitbox ",
    " ground terrain main platform level world land floor base middle mid midground ",
    " pipe brick block box crate tree building house fence ",
    " floor ground grass terrain below ",
    " background bg back backdrop behind far sky cloud decor decoration deco detail scenery prop"
    " shadow shading light overlay parallax water non no not ",
    " player hero start spawn ",
    " enemy enemie mob monster npc boss death dead kill zone button text camera bullet item ",
};

constexpr bool is_upper(char c) {
    return c >= 'A' && c <= 'Z';
}

constexpr bool is_lower(char c) {
    return c >= 'a' && c <= 'z';
}

} // namespace

std::vector<std::string> words_of(std::string_view name) {
    std::vector<std::string> words(1);
    char previous = 0;
    for (const char c : name) {
        const bool letter = is_upper(c) || is_lower(c) || static_cast<unsigned char>(c) >= 0x80;
        if ((!letter || (is_upper(c) && is_lower(previous))) && !words.back().empty())
            words.emplace_back();
        if (letter) words.back() += c;
        previous = c;
    }
    for (std::string& word : words) word = plain_name(word);
    return words;
}

std::string plain_name(std::string_view name) {
    std::string plain = fold_case(name);
    std::erase_if(plain, [](char c) { return is_space(c) || c == '_' || c == '-'; });
    if (plain.size() > 1 && plain.back() == 's') plain.pop_back();
    return plain;
}

bool hints(std::string_view name, Hint hint) {
    const std::string_view known = hint_words[static_cast<std::size_t>(hint)];
    return std::ranges::any_of(words_of(name), [&](const std::string& word) {
        return known.find(' ' + word + ' ') != std::string_view::npos ||
               known.find(' ' + word + "s ") != std::string_view::npos;
    });
}

const Property* find_property(const Properties& properties, std::string_view name) {
    if (properties.items.empty()) return nullptr;
    const std::string wanted = plain_name(name);
    const auto found = std::ranges::find_if(
        properties.items, [&](const Property& item) { return plain_name(item.name) == wanted; });
    return found == properties.items.end() ? nullptr : &*found;
}

std::optional<Direction> direction_named(std::string_view name) {
    const std::string plain = plain_name(name);
    if (plain == "up" || plain == "top") return Direction::up;
    if (plain == "down" || plain == "bottom") return Direction::down;
    if (plain == "left") return Direction::left;
    if (plain == "right") return Direction::right;
    return std::nullopt;
}

std::vector<Vec2> points_in(std::string_view text) {
    std::vector<double> numbers;
    while (!text.empty()) {
        const std::string_view item = text.substr(0, text.find_first_of(" ,;\n"));
        text.remove_prefix(std::min(text.size(), item.size() + 1));
        if (item.empty()) continue;
        const std::optional<double> number = parse_number(item);
        if (!number) return {};
        numbers.push_back(*number);
    }
    std::vector<Vec2> points;
    for (std::size_t i = 0; numbers.size() % 2 == 0 && i < numbers.size(); i += 2)
        points.push_back({numbers[i], numbers[i + 1]});
    return points;
}

std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), std::size_t{0});
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j < row.size(); ++j) {
            const std::size_t replaced = diagonal + (letter == b[j - 1] ? 0 : 1);
            diagonal = row[j];
            row[j] = std::min({replaced, row[j] + 1, row[j - 1] + 1});
        }
    }
    return row.back();
}

std::string_view nearest_name(std::string_view name, std::span<const std::string_view> names) {
    const std::string typed = fold_case(name.substr(0, 100));
    return *std::ranges::min_element(names, {}, [&](std::string_view other) {
        // "run_speed" is meant for "character.run_speed".
        const std::string whole = fold_case(other.substr(0, 100));
        const std::string last = whole.substr(whole.rfind('.') + 1);
        return std::min(2 * edit_distance(typed, whole), 2 * edit_distance(typed, last) + 1);
    });
}

std::string describe(const MapLayer& layer) {
    return "layer " + quote(layer.name);
}

std::string describe(const MapObject& object) {
    if (!object.name.empty()) return "object " + quote(object.name);
    const std::string number = "object " + std::to_string(object.id);
    return object.class_name.empty() ? number : number + " of class " + quote(object.class_name);
}

} // namespace ledge::detail
