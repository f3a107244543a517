// Tiled's layer modes. Apart from `add`, they are those of W3C's "Compositing and Blending".
#pragma once

#include <ledge/image/image.hpp>
#include <ledge/map/layer.hpp>

namespace ledge::detail {

[[nodiscard]] Color blend(LayerBlend mode, Color top, Color under);

} // namespace ledge::detail
