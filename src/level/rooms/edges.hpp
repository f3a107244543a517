// The walls and exits around a level's rooms.
#pragma once

#include <ledge/level/level.hpp>

namespace ledge::detail {

struct Joined;

/// Of what lies beyond such an edge. Nothing if that is empty.
[[nodiscard]] std::optional<Surface> surface_of(Edge edge);

/// A room on its own is walled to the end of the range, where others now lie. So each gets a strip
/// along its sides instead, with a gap wherever another touches it.
void replace_edges(Level& level, Joined& joined);

} // namespace ledge::detail
