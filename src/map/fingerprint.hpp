// Tells whether a map has changed.
#pragma once

#include <ledge/map/map.hpp>

#include <cstdint>

namespace ledge::detail {

/// Of what a map says, whatever its folder, its line ends or its pictures. Replays and saves store
/// it, so it must stay the same from version to version.
[[nodiscard]] std::uint64_t fingerprint_of(const Map& map);

} // namespace ledge::detail
