// A picture that fills a box by repeating, with borders that keep their width.
#pragma once

#include <ledge/map/object.hpp>

#include <functional>

namespace ledge::detail {

/// Calls `visit` for each piece that may show in `view`, which is in the target's space.
void each_slice(const Box& source, const Box& target, const PictureBorders& borders,
                const Box& view,
                const std::function<void(const Box& source, const Box& target)>& visit);

} // namespace ledge::detail
