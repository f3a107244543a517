// Writes down how levels were read, as a ledge.toml for a person to edit.
#pragma once

#include <ledge/level/level.hpp>

#include <span>
#include <string>

namespace ledge::detail {

/// With it, the levels load as they are now, and nothing is guessed. The first `starts` of them
/// are where a game may begin, and choose the view.
[[nodiscard]] std::string stated_settings(std::span<const Level> levels, std::size_t starts);

/// A `[[rule]]` table, with `prefix` before each line.
[[nodiscard]] std::string rule_table(const Rule& rule, std::string_view prefix = "");

} // namespace ledge::detail
