// Every setting by its key, for ledge.toml, `--set` and replays alike.
#pragma once

#include <ledge/level/settings.hpp>

#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace ledge::detail {

/// A value as text. The key says what type it must have.
struct SettingValue {
    std::string text;               ///< As a whole.
    std::vector<std::string> items; ///< As a list: of one, if it is none.
    std::string folder;             ///< That paths are taken from.
    /// If it is a table.
    std::optional<std::map<std::string, std::string>> members = std::nullopt;
};

/// Why a value cannot be used, or nothing if it was.
using Objection = std::optional<std::string>;

[[nodiscard]] Objection assign(Settings& settings, std::string_view key, const SettingValue& value);
[[nodiscard]] Objection assign(SignSettings& sign, std::string_view key, const SettingValue& value);
/// See `rule_keys` for `whole_table`.
[[nodiscard]] Objection assign(Rule& rule, std::string_view key, const SettingValue& value,
                               bool whole_table = false);

// ---- As TOML on one line, for replays. What is written reads back exactly.

[[nodiscard]] std::string toml_number(double number);
[[nodiscard]] std::string toml_string(std::string_view text);
[[nodiscard]] Objection read_string(std::string_view toml, std::string& text);

/// "key = value" for each setting that affects play and is set.
[[nodiscard]] std::vector<std::string> write_play_keys(const Settings& settings);
[[nodiscard]] Objection read_play_key(std::string_view toml, Settings& settings);

/// "key = value" for each key that a ledge.toml would need for the rule.
[[nodiscard]] std::vector<std::string> write_rule_keys(const Rule& rule);
/// The flag that gives a rule on the command line.
[[nodiscard]] std::string flag_for(const Rule& rule);
/// Appends one inline table, as a ledge.toml may have it.
[[nodiscard]] Objection read_rule(std::string_view toml, std::vector<Rule>& rules);

inline constexpr std::size_t most_names = 16;

/// Inline tables. Rules in a row that differ only by name share one, which lists their `names`.
[[nodiscard]] std::vector<std::string> write_rules(std::span<const Rule> rules);
/// Appends those of one table.
[[nodiscard]] Objection read_rules(std::string_view toml, std::vector<Rule>& rules);

} // namespace ledge::detail
