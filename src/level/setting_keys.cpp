#include "level/setting_keys.hpp"

#include "level/names.hpp"
#include "map/paths.hpp"
#include "map/text.hpp"

#include <fmt/format.h>

#include <cmath>
#include <initializer_list>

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

    void number(const std::string& key, auto& target, double least, double most) {
        field(key, fmt::format("a number from {} to {}", least, most), [&] {
            const std::optional<double> number = number_in(value_.text, least, most, false);
            target = number.value_or(0);
            return number.has_value();
        });
    }

    void whole(const std::string& key, int& target, int least, int most) {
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

    /// The names are those of the values from 0.
    template <class Value>
    void choice(const std::string& key, auto& target, const std::vector<std::string_view>& names) {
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

    void name(const std::string& key, auto& target) {
        field(key, "one name", [&] {
            target = value_.text;
            return value_.items.size() == 1 && value_.items[0] == value_.text &&
                   !value_.text.empty();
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

void character_keys(Assigner& keys, CharacterSettings& character) {
    constexpr double fastest = 100'000;
    keys.number("character.width", character.width, 0.125, 4096);
    keys.number("character.height", character.height, 0.125, 4096);
    keys.number("character.run_speed", character.run_speed, 0, fastest);
    keys.number("character.climb_speed", character.climb_speed, 0, fastest);
    keys.number("character.max_fall_speed", character.max_fall_speed, 1, 10 * fastest);
    keys.number("character.jump_height", character.jump_height, 0.125, 100'000);
    keys.number("character.jump_time", character.jump_time, 0.01, 60);
    keys.number("character.coyote_time", character.coyote_time, 0, 60);
    keys.number("character.max_slope", character.max_slope, 0, 85);
    keys.number("character.corner_allowance", character.corner_allowance, 0, 1024);
}

void picture_keys(Assigner& keys, Settings& settings) {
    constexpr int longest_side = 16'384;
    SpriteSettings& sprite = settings.sprite;
    keys.path("sprite.sheet", sprite.sheet);
    keys.whole("sprite.frame_width", sprite.frame_width, 0, longest_side);
    keys.whole("sprite.frame_height", sprite.frame_height, 0, longest_side);
    keys.number("sprite.frame_time", sprite.frame_time, 0.001, 60);
    keys.point("sprite.offset", sprite.offset);
    keys.frames("sprite.idle", sprite.idle);
    keys.frames("sprite.run", sprite.run);
    keys.frames("sprite.jump", sprite.jump);
    keys.frames("sprite.fall", sprite.fall);
    keys.frames("sprite.climb", sprite.climb);
    keys.frames("sprite.idle_up", sprite.idle_up);
    keys.frames("sprite.idle_down", sprite.idle_down);
    keys.frames("sprite.run_up", sprite.run_up);
    keys.frames("sprite.run_down", sprite.run_down);

    ButtonSettings& buttons = settings.buttons;
    keys.flag("buttons.show", buttons.show);
    for (const auto& [name, pictures] :
         {std::pair{"left", &buttons.left}, std::pair{"right", &buttons.right},
          std::pair{"up", &buttons.up}, std::pair{"down", &buttons.down},
          std::pair{"jump", &buttons.jump}}) {
        keys.path(fmt::format("buttons.{}.normal", name), pictures->normal);
        keys.path(fmt::format("buttons.{}.pressed", name), pictures->pressed);
    }
    keys.whole("camera.width", settings.camera.width, 0, longest_side);
    keys.whole("camera.height", settings.camera.height, 0, longest_side);
}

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
    keys.choice<View>("view", settings.view, {"side", "top"});
    keys.whole("tick_rate", settings.tick_rate, 1, 10'000);
    keys.flag("guess", settings.guess);
    keys.point("spawn", settings.spawn);
    keys.field("solid", "a list of layers", [&] {
        settings.solid = value.items;
        return true;
    });
    const std::vector<std::string_view> edges{"wall", "open", "pit"};
    keys.choice<Edge>("edges.left", settings.edges.left, edges);
    keys.choice<Edge>("edges.right", settings.edges.right, edges);
    keys.choice<Edge>("edges.top", settings.edges.top, edges);
    keys.choice<Edge>("edges.bottom", settings.edges.bottom, edges);
    character_keys(keys, settings.character);
    picture_keys(keys, settings);
    return keys.finish("setting");
}

Objection assign(Rule& rule, std::string_view key, const SettingValue& value) {
    Assigner keys(key, value);
    std::vector<std::string_view> roles;
    for (int i = 0; i <= static_cast<int>(Role::spawn); ++i)
        roles.push_back(name_of(static_cast<Role>(i)));
    keys.choice<Role>("role", rule.role, roles);
    keys.name("name", rule.name);
    keys.name("layer", rule.layer);
    keys.name("class", rule.class_name);
    keys.name("property", rule.property);
    keys.name("value", rule.value);
    keys.name("tileset", rule.tileset);
    keys.wholes("tiles", "a tile's id, or the first and last of a range", 0, without_flags(~Gid{0}),
                [&](const std::vector<int>& ids) {
                    if (ids.empty() || ids.size() > 2 || ids.front() > ids.back()) return false;
                    rule.first_tile = ids.front();
                    rule.last_tile = ids.back();
                    return true;
                });
    keys.wholes("int_value", "one IntGrid value, from 1", 1, 1e9,
                [&](const std::vector<int>& values) {
                    if (values.size() == 1) rule.int_value = values[0];
                    return values.size() == 1;
                });
    keys.wholes("layers", fmt::format("a list of bits from {} to 31", first_game_layer),
                first_game_layer, 31, [&](const std::vector<int>& bits) {
                    for (const int bit : bits) rule.layers |= Layers{1} << bit;
                    return true;
                });
    keys.choice<Direction>("direction", rule.direction, {"up", "down", "left", "right"});
    return keys.finish("key of a rule named");
}

} // namespace detail

Result<Settings> with_setting(std::string_view assignment, Settings base) {
    const std::size_t equals = assignment.find('=');
    if (equals == std::string_view::npos)
        return Diagnostic{.message = "a setting is KEY=VALUE, not " + detail::quote(assignment)};
    const detail::Objection objection = assign(base, detail::trim(assignment.substr(0, equals)),
                                               detail::typed_value(assignment.substr(equals + 1)));
    if (objection) return Diagnostic{.message = *objection};
    return base;
}

} // namespace ledge
