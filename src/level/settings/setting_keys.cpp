#include "level/settings/setting_keys.hpp"

#include "level/facts/names.hpp"
#include "level/settings/setting_table.hpp"
#include "map/paths.hpp"
#include "map/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>
#include <cmath>

namespace ledge {
namespace detail {
namespace {

std::optional<double> number_in(std::string_view text, double least, double most, bool whole) {
    const std::optional<double> number = parse_number(text);
    const bool fits =
        number && *number >= least && *number <= most && (!whole || *number == std::floor(*number));
    return fits ? number : std::nullopt;
}

/// Is shown each key with its field, and sets the one that is wanted.
class Assigner {
public:
    Assigner(std::string_view key, const SettingValue& value) : key_(key), value_(value) {}

    /// Whether it is this key's turn. If so, `set` says whether the value was what is `expected`.
    template <class Set>
    void field(std::string key, const std::string& expected, const Set& set) {
        if (key == key_) {
            found_ = true;
            if (!set())
                objection_ =
                    fmt::format("{} must be {}, not {}", key, expected, quote(value_.text));
        }
        keys_.push_back(std::move(key));
    }

    // Once it is inlined, GCC 12 takes the target for its neighbour, and warns of an overflow.
    [[gnu::noinline]] void number(const std::string& key, auto& target, double least, double most) {
        field(key, fmt::format("a number from {} to {}", least, most), [&] {
            const std::optional<double> number = number_in(value_.text, least, most, false);
            target = number.value_or(0);
            return number.has_value();
        });
    }

    void whole(const std::string& key, auto& target, int least, int most) {
        field(key, fmt::format("a whole number from {} to {}", least, most), [&] {
            const std::optional<double> number = number_in(value_.text, least, most, true);
            if (number) target = static_cast<int>(*number);
            return number.has_value();
        });
    }

    /// `take` gets a list of whole numbers, and says whether it suits.
    void wholes(const std::string& key, const std::string& expected, double least, double most,
                const auto& take) {
        field(key, expected, [&] {
            std::vector<int> numbers;
            for (const std::string& item : value_.items) {
                const std::optional<double> number = number_in(item, least, most, true);
                if (!number) return false;
                numbers.push_back(static_cast<int>(*number));
            }
            return take(std::move(numbers));
        });
    }

    void frames(const std::string& key, std::vector<int>& target) {
        wholes(key, "a list of frame numbers, from 0", 0, 1'000'000, [&](std::vector<int> numbers) {
            target = std::move(numbers);
            return true;
        });
    }

    void point(const std::string& key, auto& target) {
        field(key, "two numbers, x and y", [&] {
            if (value_.items.size() != 2) return false;
            const auto x = number_in(value_.items[0], -max_coordinate, max_coordinate, false);
            const auto y = number_in(value_.items[1], -max_coordinate, max_coordinate, false);
            if (x && y) target = Vec2{*x, *y};
            return x && y;
        });
    }

    template <class Value>
    void choice(const std::string& key, auto& target, const Names& names) {
        const std::string expected =
            fmt::format("{} or {}", fmt::join(names.begin(), names.end() - 1, ", "), names.back());
        field(key, expected, [&] {
            for (std::size_t i = 0; i < names.size(); ++i) {
                if (plain_name(names[i]) != plain_name(value_.text)) continue;
                // NOLINTNEXTLINE(*EnumCastOutOfRange): there is a value for each name
                target = static_cast<Value>(i);
                return true;
            }
            return false;
        });
    }

    void flag(const std::string& key, auto& target) {
        choice<bool>(key, target, {"false", "true"});
    }

    void option(const std::string& key, bool& target) { flag(key, target); }

    void box(const std::string& key, std::optional<Box>& target) {
        field(key, "two numbers, x and y, or four, with a width and a height", [&] {
            std::array<double, 4> numbers{};
            if (value_.items.size() != 2 && value_.items.size() != 4) return false;
            for (std::size_t i = 0; i < value_.items.size(); ++i) {
                const auto number =
                    number_in(value_.items[i], i < 2 ? -max_coordinate : 0, max_coordinate, false);
                if (!number) return false;
                numbers[i] = *number;
            }
            target = Box{numbers[0], numbers[1], numbers[2], numbers[3]};
            return true;
        });
    }

    void table(const std::string& key, std::map<std::string, std::string>& target) {
        field(key, "a table, such as {speed = 40}", [&] {
            if (value_.members) target = *value_.members;
            return value_.members.has_value();
        });
    }

    void name(const std::string& key, auto& target, bool may_be_blank = false) {
        field(key, "one name", [&] {
            target = value_.text;
            return value_.items.size() == 1 && value_.items[0] == value_.text &&
                   (may_be_blank || !value_.text.empty());
        });
    }

    void names(const std::string& key, std::vector<std::string>& target) {
        field(key, "a list of names", [&] {
            target = value_.items;
            return true;
        });
    }

    void tiles(const std::string& key, std::optional<std::uint32_t>& first,
               std::optional<std::uint32_t>& last) {
        wholes(key, "a tile's id, or the first and last of a range", 0, without_flags(~Gid{0}),
               [&](const std::vector<int>& ids) {
                   if (ids.empty() || ids.size() > 2 || ids.front() > ids.back()) return false;
                   first = ids.front();
                   last = ids.back();
                   return true;
               });
    }

    void bits(const std::string& key, Layers& target, int least) {
        wholes(key, fmt::format("a list of bits from {} to 31", least), least, 31,
               [&](const std::vector<int>& numbers) {
                   for (const int bit : numbers) target |= Layers{1} << bit;
                   return true;
               });
    }

    void path(const std::string& key, std::string& target) {
        field(key, "a path", [&] {
            target = value_.text.empty() ? "" : join_path(value_.folder, value_.text);
            return true;
        });
    }

    [[nodiscard]] Objection finish(std::string_view what) const {
        if (found_) return objection_;
        const std::vector<std::string_view> keys(keys_.begin(), keys_.end());
        return fmt::format("there is no {} {}; did you mean {}?", what, quote(key_),
                           quote(nearest_name(key_, keys)));
    }

private:
    std::string_view key_;
    const SettingValue& value_;
    std::vector<std::string> keys_;
    bool found_ = false;
    Objection objection_;
};

std::string unquoted(std::string_view text) {
    text = trim(text);
    const bool quoted = text.size() >= 2 && text.front() == text.back() &&
                        (text.front() == '"' || text.front() == '\'');
    return std::string(quoted ? text.substr(1, text.size() - 2) : text);
}

/// A shell eats quotes, so on a command line they are optional, and so are a list's brackets.
SettingValue typed_value(std::string_view text) {
    text = trim(text);
    SettingValue value{unquoted(text), {}, {}};
    if (text.starts_with('[') && text.ends_with(']')) text = trim(text.substr(1, text.size() - 2));
    while (!text.empty()) {
        const std::string_view item = text.substr(0, text.find(','));
        value.items.push_back(unquoted(item));
        text.remove_prefix(std::min(text.size(), item.size() + 1));
    }
    return value;
}

} // namespace

Objection assign(Settings& settings, std::string_view key, const SettingValue& value) {
    Assigner keys(key, value);
    play_keys(keys, settings);
    other_keys(keys, settings);
    return keys.finish("setting");
}

Objection assign(SignSettings& sign, std::string_view key, const SettingValue& value) {
    Assigner keys(key, value);
    keys.names("maps", sign.maps);
    keys.whole("object", sign.object, std::numeric_limits<int>::min(),
               std::numeric_limits<int>::max());
    keys.field("text", "some words", [&] {
        sign.text = value.text;
        return !value.members && value.items == std::vector{value.text} && !value.text.empty();
    });
    return keys.finish("key of a sign named");
}

Objection assign(Rule& rule, std::string_view key, const SettingValue& value, bool whole_table) {
    Assigner keys(key, value);
    rule_keys(keys, rule, whole_table);
    return keys.finish("key of a rule named");
}

} // namespace detail

Result<Settings> with_setting(std::string_view assignment, Settings base) {
    const std::size_t equals = assignment.find('=');
    if (equals == std::string_view::npos)
        return Diagnostic{.message = "a setting is KEY=VALUE, not " + detail::quote(assignment)};
    const std::string_view key = detail::trim(assignment.substr(0, equals));
    const std::string_view value = assignment.substr(equals + 1);
    const detail::Objection objection = key == "rule"
                                            ? detail::read_rule(value, base.rules)
                                            : assign(base, key, detail::typed_value(value));
    if (objection) return Diagnostic{.message = *objection};
    return base;
}

} // namespace ledge
