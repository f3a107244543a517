// Says what lies at a point of a level, why it has its role, and what rule would give it another.
#pragma once

#include <ledge/level/level.hpp>

#include <string>
#include <vector>

namespace ledge::detail {

struct Inspected {
    std::string what; ///< `tile 7 in layer "Ground"`
    Role role = Role::none;
    std::string why;
    Rule rule; ///< That matches it, with its present role.
    Box box;
};

/// From the front: each tile or object there, and then its layer. All is in the level's pixels.
[[nodiscard]] std::vector<Inspected> inspect(const Level& level, Vec2 point);

} // namespace ledge::detail
