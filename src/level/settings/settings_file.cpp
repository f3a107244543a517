// Reads ledge.toml, and the lines of a replay that are TOML.
#include "level/settings/setting_keys.hpp"
#include "map/paths.hpp"
#include "map/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <toml++/toml.h>

#include <algorithm>
#include <cmath>

namespace ledge {
namespace detail {
namespace {

/// The parser recurses once for each dot of a key, without limit.
std::optional<int> line_with_too_many_dots(std::string_view text) {
    int line = 1;
    int dots = 0;
    for (const char c : text) {
        if (c == '\n') {
            ++line;
            dots = 0;
        }
        if (c == '.' && ++dots > 200) return line;
    }
    return std::nullopt;
}

std::string text_of(const toml::node& node) {
    if (const auto* text = node.as_string()) return text->get();
    if (const auto* flag = node.as_boolean()) return flag->get() ? "true" : "false";
    if (const auto* whole = node.as_integer()) return std::to_string(whole->get());
    if (const auto* real = node.as_floating_point()) return fmt::format("{}", real->get());
    if (node.is_array()) return "a list";
    return node.is_table() ? "a table" : "a date";
}

/// A list of points is written as Tiled writes a polyline's: "0,0 96,0".
std::string property_text(const toml::node& node, std::string_view separator = " ") {
    const toml::array* list = node.as_array();
    if (!list) return text_of(node);
    std::vector<std::string> items;
    for (const toml::node& item : *list) items.push_back(property_text(item, ","));
    return fmt::format("{}", fmt::join(items, separator));
}

SettingValue setting_value(const toml::node& node, const std::string& folder = "") {
    SettingValue value{text_of(node), {}, folder};
    if (const toml::array* list = node.as_array()) {
        for (const toml::node& item : *list) value.items.push_back(text_of(item));
        value.text = fmt::format("[{}]", fmt::join(value.items, ", "));
    } else {
        value.items = {value.text};
    }
    if (const toml::table* table = node.as_table()) {
        value.members.emplace();
        for (const auto& [name, member] : *table)
            value.members->emplace(name.str(), property_text(member));
    }
    return value;
}

/// Why a rule that a user wrote cannot be meant.
Objection fault_in(const Rule& rule, const toml::table& table) {
    if (!table.contains("role") && !table.contains("layers"))
        return "this rule gives no role and no layers";
    if (rule.value && rule.property.empty())
        return "this rule has a value, but no property that must have it";
    const bool matches = rule != Rule{.role = rule.role,
                                      .layers = rule.layers,
                                      .direction = rule.direction,
                                      .maps = rule.maps,
                                      .unmarked = rule.unmarked,
                                      .shapes = rule.shapes,
                                      .box = rule.box,
                                      .slope = rule.slope,
                                      .properties = rule.properties};
    if (rule.box && matches)
        return "this rule adds an object with its box, so it can match nothing else";
    if (!rule.box && !matches) {
        return "this rule matches nothing; give it a name, layer, class, property, tileset, tiles, "
               "int_value or object, or a box";
    }
    if (rule.shapes && (rule.role != Role::solid || (rule.layer.empty() && !rule.layer_index)))
        return R"(a rule with "shapes" needs a layer, and the role "solid")";
    if (rule.slope && (rule.role != Role::slope ||
                       std::max(std::abs(rule.slope->x), std::abs(rule.slope->y)) > 1 ||
                       rule.slope->x * rule.slope->y < 0 || *rule.slope == Vec2{}))
        return R"(a rule with "slope" needs the role "slope", and two heights from 0 to 1 or, on a ceiling, from 0 to -1)";
    return std::nullopt;
}

/// What is likely meant by a line that is not TOML. Empty if there is no telling.
std::string hint_for(std::string_view text, int number) {
    for (; number > 1 && text.find('\n') != std::string_view::npos; --number)
        text.remove_prefix(text.find('\n') + 1);
    const std::string_view line = text.substr(0, text.find_first_of("#\n"));
    for (const std::string_view curly : {"“", "”", "„", "‘", "’", "«"}) {
        if (line.find(curly) != std::string_view::npos)
            return R"(; write straight quotes, "like these", not curly ones)";
    }
    // The first value, or item of a list, that starts as no number, text or truth does.
    std::string_view rest = line.substr(line.find('=') + 1);
    for (std::size_t end = 0; end != std::string_view::npos; rest.remove_prefix(end + 1)) {
        end = rest.find_first_of("[],");
        const std::string_view word = trim(rest.substr(0, end));
        if (word.empty() || word == "true" || word == "false") continue;
        if (word.find_first_of("\"'{") != std::string_view::npos || parse_number(word)) continue;
        const std::string folded = fold_case(word);
        if (folded == "true" || folded == "false") return "; write " + folded + " in small letters";
        return line.find('=') == std::string_view::npos || is_digit(word.front())
                   ? ""
                   : "; a word needs quotes: " + quote(word);
    }
    return "";
}

Result<toml::table> parse_toml(std::string_view text, const std::string& file) {
    if (const std::optional<int> line = line_with_too_many_dots(text))
        return Diagnostic{file, *line, "this line has more than 200 dots"};
    try {
        return toml::table(toml::parse(text));
    } catch (const toml::parse_error& error) {
        const auto line = static_cast<int>(error.source().begin.line);
        return Diagnostic{file, line,
                          "this is not TOML: " + std::string(error.description()) +
                              hint_for(text, line)};
    }
}

class Reader {
public:
    Reader(const std::string& file, Settings& settings) : file_(file), settings_(settings) {}

    std::optional<Diagnostic> read(toml::table& root) {
        const toml::node* version = root.get("version");
        if (version != nullptr && assign(settings_, "version", value_of(*version))) {
            return at(*version, fmt::format("this Ledge reads settings of versions 1 to {}, not {}",
                                            settings_version, quote(text_of(*version))));
        }
        if (const toml::node* rules = root.get("rule")) {
            if (std::optional<Diagnostic> error = read_rules(*rules)) return error;
        }
        if (const toml::node* signs = root.get("sign")) {
            if (std::optional<Diagnostic> error = read_signs(*signs)) return error;
        }
        root.erase("version");
        root.erase("sign");
        root.erase("rule");
        return read_table(root, "");
    }

private:
    [[nodiscard]] Diagnostic at(const toml::node& node, std::string message) const {
        return {file_, static_cast<int>(node.source().begin.line), std::move(message)};
    }

    [[nodiscard]] SettingValue value_of(const toml::node& node) const {
        return setting_value(node, folder_of(normal_path(file_)));
    }

    std::optional<Diagnostic> read_table(const toml::table& table, const std::string& prefix) {
        for (const auto& [name, node] : table) {
            const std::string key = prefix + std::string(name.str());
            if (const toml::table* inner = node.as_table()) {
                if (std::optional<Diagnostic> error = read_table(*inner, key + ".")) return error;
            } else if (key == "rules" || key == "signs") {
                return at(node, fmt::format("a {0} is written under [[{0}]], without an s",
                                            key.substr(0, key.size() - 1)));
            } else if (const Objection objection = assign(settings_, key, value_of(node))) {
                return at(node, *objection);
            }
        }
        return std::nullopt;
    }

    std::optional<Diagnostic> read_rules(const toml::node& rules) {
        if (!rules.is_array_of_tables()) return at(rules, "each rule is written under [[rule]]");
        for (const toml::node& entry : *rules.as_array()) {
            const toml::table& table = *entry.as_table();
            Rule rule;
            for (const auto& [key, node] : table) {
                if (const Objection objection = assign(rule, key.str(), value_of(node)))
                    return at(node, *objection);
            }
            if (const Objection fault = fault_in(rule, table)) return at(entry, *fault);
            settings_.rules.push_back(std::move(rule));
        }
        return std::nullopt;
    }

    std::optional<Diagnostic> read_signs(const toml::node& signs) {
        if (!signs.is_array_of_tables()) return at(signs, "each sign is written under [[sign]]");
        for (const toml::node& entry : *signs.as_array()) {
            const toml::table& table = *entry.as_table();
            SignSettings& sign = settings_.signs.emplace_back();
            for (const auto& [key, node] : table) {
                if (const Objection objection = assign(sign, key.str(), value_of(node)))
                    return at(node, *objection);
            }
            if (!table.contains("object") || !table.contains("text"))
                return at(entry, "a sign needs an object's id and a text");
        }
        return std::nullopt;
    }

    const std::string& file_;
    Settings& settings_;
};

} // namespace

Objection read_string(std::string_view toml, std::string& text) {
    const Result<toml::table> root = parse_toml(std::string("value = ").append(toml), "");
    const auto* value = root ? root->get_as<std::string>("value") : nullptr;
    if (value == nullptr) return "expected a name in quotes, not " + quote(trim(toml));
    text = value->get();
    return std::nullopt;
}

Objection read_play_key(std::string_view toml, Settings& settings) {
    const Result<toml::table> root = parse_toml(toml, "");
    if (!root) return root.error().message;
    std::string key;
    const toml::node* node = &*root;
    while (node->is_table() && node->as_table()->size() == 1) {
        const auto entry = node->as_table()->begin();
        key.append(key.empty() ? "" : ".").append(entry->first.str());
        node = &entry->second;
    }
    if (node->is_table()) return "expected one KEY = VALUE, not " + quote(trim(toml));
    return assign(settings, key, setting_value(*node));
}

Objection read_rule(std::string_view toml, std::vector<Rule>& rules) {
    const Result<toml::table> root = parse_toml(std::string("value = ").append(toml), "");
    const toml::table* table = root ? root->get_as<toml::table>("value") : nullptr;
    if (table == nullptr)
        return R"(a rule is written as {layer = "Rocks", role = "solid"}, not )" +
               quote(trim(toml));
    Rule rule;
    for (const auto& [key, node] : *table)
        if (Objection objection = assign(rule, key.str(), setting_value(node))) return objection;
    if (Objection fault = fault_in(rule, *table)) return fault;
    rules.push_back(std::move(rule));
    return std::nullopt;
}

Objection read_rules(std::string_view toml, std::vector<Rule>& rules) {
    const Result<toml::table> root = parse_toml(std::string("value = ").append(toml), "");
    if (!root) return root.error().message;
    const toml::table* table = root->get_as<toml::table>("value");
    if (table == nullptr) return "a rule is written between { and }";
    Rule rule;
    for (const auto& [key, node] : *table) {
        if (key == "names") continue;
        if (Objection objection = assign(rule, key.str(), setting_value(node), true))
            return objection;
    }
    const toml::node* listed = table->get("names");
    const std::vector<std::string> names =
        listed ? setting_value(*listed).items : std::vector{rule.name};
    if (names.size() > most_names) return fmt::format("a rule has at most {} names", most_names);
    for (const std::string& name : names) {
        rule.name = name;
        rules.push_back(rule);
    }
    return std::nullopt;
}

} // namespace detail

Result<Settings> read_settings(std::string_view toml, const std::string& file, Settings base) {
    std::string text(toml);
    if (detail::recode_to_utf8(text) == detail::Recoding::broken)
        return Diagnostic{file, 0, "this is not text; save it as UTF-8"};
    Result<toml::table> root = detail::parse_toml(text, file);
    if (!root) return root.error();
    if (std::optional<Diagnostic> error = detail::Reader(file, base).read(*root))
        return *std::move(error);
    return base;
}

} // namespace ledge
