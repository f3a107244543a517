// Every setting by its key, for ledge.toml and `--set` alike.
#pragma once

#include <ledge/level/settings.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ledge::detail {

/// A value as text. The key says what type it must have.
struct SettingValue {
    std::string text;               ///< As a whole.
    std::vector<std::string> items; ///< As a list: of one, if it is none.
    std::string folder;             ///< That paths are taken from.
};

/// Why a value cannot be used, or nothing if it was.
using Objection = std::optional<std::string>;

[[nodiscard]] Objection assign(Settings& settings, std::string_view key, const SettingValue& value);
[[nodiscard]] Objection assign(Rule& rule, std::string_view key, const SettingValue& value);

} // namespace ledge::detail
