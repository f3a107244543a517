// What all the ways of working out a motion have in common.
#pragma once

#include <cstdint>

namespace ledge::detail {

enum class Gait : std::uint8_t { sweep, move, walk };

} // namespace ledge::detail
