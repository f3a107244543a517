// Slips in a level that can be seen without searching it. docs/check.md lists them.
#pragma once

#include <ledge/level/level.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace ledge {

enum class Severity : std::uint8_t { warning, error };

struct Problem {
    std::string code; ///< Of its kind, such as "portal_into_wall".
    Severity severity = Severity::warning;
    Diagnostic diagnostic;  ///< The message names the layer or object, the place and the remedy.
    std::optional<Vec2> at; ///< Nothing if it is at no one place.

    bool operator==(const Problem&) const = default;
};

/// Errors first. The level's own warnings are among them.
[[nodiscard]] std::vector<Problem> lint_level(const Level& level);

/// Objects that have no role, and so play no part in a check.
struct IgnoredClass {
    std::string name; ///< Their class or, if they have none, their name.
    std::size_t count = 0;

    bool operator==(const IgnoredClass&) const = default;
};

/// In order of name. Portals' targets and lifts' paths are not ignored.
[[nodiscard]] std::vector<IgnoredClass> ignored_classes(const Level& level);

} // namespace ledge
