// Drawing without a window or a graphics card: for pictures of levels, and for tests.
#pragma once

#include <ledge/draw/quad.hpp>
#include <ledge/map/map.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace ledge {

class World;

/// How a scaled or turned picture is read. Neither way reads outside a quad's source.
enum class Sampling : std::uint8_t { nearest, smooth };

/// Draws quads over what is in `target`, whose top-left pixel is the viewport's.
void rasterise(std::span<const Quad> quads, const Pictures& pictures, const Viewport& viewport,
               Image& target, Sampling sampling = Sampling::nearest);

struct RenderOptions {
    /// Objects that have no picture are outlined, as in the editor.
    bool outlines = true;
    /// If set, what it collides with is laid over the map, coloured by role.
    const World* collision = nullptr;
    /// A larger picture is an error, found before the memory is taken.
    std::size_t max_pixels = std::size_t{1} << 28U;
};

struct RenderedMap {
    Image image;
    Vec2 origin;                      ///< The point of the map at its top-left corner.
    std::vector<Diagnostic> warnings; ///< See Scene::warnings.
};

/// The whole map at scale 1, on its background colour if it has one, without parallax and with
/// animations at their first frame. A map that is not orthogonal is an error.
[[nodiscard]] Result<RenderedMap> render_map(const Map& map, const RenderOptions& options = {});

} // namespace ledge
