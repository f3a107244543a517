// Writes settings as TOML.
#include "level/settings/setting_keys.hpp"
#include "level/settings/setting_table.hpp"
#include "map/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace ledge::detail {
namespace {

/// Is shown each key with its field, and notes "key = value" for those that are set.
class Writer {
public:
    std::vector<std::string> lines;

    void number(const std::string& key, const std::optional<double>& value, double /*least*/,
                double /*most*/) {
        if (value) add(key, toml_number(*value));
    }

    void whole(const std::string& key, const std::optional<std::int64_t>& value, int /*least*/,
               int /*most*/) {
        if (value) add(key, std::to_string(*value));
    }

    void point(const std::string& key, const std::optional<Vec2>& value) {
        if (value) add(key, fmt::format("[{}, {}]", toml_number(value->x), toml_number(value->y)));
    }

    template <class Value>
    void choice(const std::string& key, const std::optional<Value>& value, const Names& names) {
        const std::size_t index = value ? static_cast<std::size_t>(*value) : names.size();
        if (index < names.size()) add(key, toml_string(names[index]));
    }

    void flag(const std::string& key, bool value) { add(key, value ? "true" : "false"); }

    void option(const std::string& key, bool value) {
        if (value) flag(key, value);
    }

    void box(const std::string& key, const std::optional<Box>& box) {
        if (!box) return;
        std::vector numbers{toml_number(box->x), toml_number(box->y)};
        if (box->w != 0 || box->h != 0)
            numbers.insert(numbers.end(), {toml_number(box->w), toml_number(box->h)});
        add(key, fmt::format("[{}]", fmt::join(numbers, ", ")));
    }

    void table(const std::string& key, const std::map<std::string, std::string>& values) {
        std::vector<std::string> members;
        members.reserve(values.size());
        for (const auto& [name, value] : values) {
            const bool is_bare =
                !name.empty() &&
                name.find_first_not_of("abcdefghijklmnopqrstuvwxyz_") == std::string::npos;
            members.push_back((is_bare ? name : toml_string(name)) + " = " + toml_string(value));
        }
        if (!values.empty()) add(key, fmt::format("{{{}}}", fmt::join(members, ", ")));
    }

    void name(const std::string& key, const std::string& value) {
        if (!value.empty()) add(key, toml_string(value));
    }

    void name(const std::string& key, const std::optional<std::string>& value, bool /*blank*/) {
        if (value) add(key, toml_string(*value));
    }

    void names(const std::string& key, const std::vector<std::string>& values) {
        std::vector<std::string> quoted(values.size());
        std::ranges::transform(values, quoted.begin(), toml_string);
        if (!values.empty()) add(key, fmt::format("[{}]", fmt::join(quoted, ", ")));
    }

    void tiles(const std::string& key, std::optional<std::uint32_t> first,
               std::optional<std::uint32_t> last) {
        if (first) add(key, fmt::format("[{}, {}]", *first, last.value_or(*first)));
    }

    void bits(const std::string& key, Layers layers, int /*least*/) {
        std::vector<unsigned> set;
        for (unsigned bit = 0; bit < 32; ++bit) {
            if ((layers >> bit & 1U) != 0) set.push_back(bit);
        }
        if (layers != 0) add(key, fmt::format("[{}]", fmt::join(set, ", ")));
    }

private:
    void add(const std::string& key, const std::string& value) {
        lines.push_back(key + " = " + value);
    }
};

/// Whether two rules differ in nothing but the word in `name`.
bool differ_by_name(Rule a, const Rule& b) {
    if (a.name.empty() || b.name.empty()) return false;
    a.name = b.name;
    return a == b;
}

} // namespace

std::string toml_number(double number) {
    return fmt::format("{}", number + 0.0);
}

std::string toml_string(std::string_view text) {
    std::string out = "\"";
    for (const char c : as_utf8(text)) {
        const auto byte = static_cast<unsigned char>(c);
        if (c == '"' || c == '\\') out += '\\';
        out += byte < 0x20 || byte == 0x7f ? fmt::format("\\u{:04x}", byte) : std::string(1, c);
    }
    return out + '"';
}

std::vector<std::string> write_play_keys(const Settings& settings) {
    Writer keys;
    play_keys(keys, settings);
    return keys.lines;
}

std::vector<std::string> write_rule_keys(const Rule& rule) {
    Writer keys;
    rule_keys(keys, rule, false);
    // It reads better after the conditions.
    std::ranges::rotate(keys.lines, keys.lines.begin() + 1);
    return keys.lines;
}

std::string flag_for(const Rule& rule) {
    std::string flag = "--set 'rule={";
    // A shell has no escape within single quotes, but TOML has one for them.
    for (const char c : fmt::format("{}", fmt::join(write_rule_keys(rule), ", ")))
        flag += c == '\'' ? "\\u0027" : std::string(1, c);
    return flag + "}'";
}

std::vector<std::string> write_rules(std::span<const Rule> rules) {
    std::vector<std::string> tables;
    for (auto first = rules.begin(); first != rules.end();) {
        std::vector<std::string> names{first->name};
        auto next = first + 1;
        for (; next != rules.end() && names.size() < most_names && differ_by_name(*first, *next);
             ++next)
            names.push_back(next->name);
        Rule rule = *first;
        if (names.size() > 1) rule.name.clear();
        Writer keys;
        rule_keys(keys, rule, true);
        std::erase(keys.lines, "ground_if_alone = false");
        if (names.size() > 1) keys.names("names", names);
        tables.push_back(fmt::format("{{{}}}", fmt::join(keys.lines, ", ")));
        first = next;
    }
    return tables;
}

} // namespace ledge::detail
