// All that Ledge shows is a list of quads, drawn in order. A quad is a rectangle of a picture with
// a place on the map, so any renderer that can draw a sprite can draw a level.
#pragma once

#include <ledge/geometry/box.hpp>
#include <ledge/image/image.hpp>
#include <ledge/map/placement.hpp>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

namespace ledge {

namespace detail {
class LazyImage;
class MapPictures;
} // namespace detail

/// Pictures are numbered from 0 in the order of adding, so a renderer can keep an array of them.
// NOLINTNEXTLINE(performance-enum-size): most ids have no name
enum class PictureId : std::uint32_t {
    plain,       ///< One white pixel: tinted and stretched, it is a box or a line.
    placeholder, ///< Stands in for a picture that is missing.
};

/// The pictures that quads refer to. Copies share their pixels.
class Pictures {
public:
    Pictures();

    PictureId add(Image image);
    /// Does nothing if there is no such picture.
    void replace(PictureId id, Image image);

    [[nodiscard]] std::size_t size() const { return images_.size(); }

    /// The placeholder if there is no such picture. The pixels behind a pointer never change: a
    /// renderer that keeps the pointer beside its texture can tell when to upload again.
    [[nodiscard]] const std::shared_ptr<const Image>& operator[](PictureId id) const;

private:
    friend class detail::MapPictures;

    std::vector<std::shared_ptr<const detail::LazyImage>> images_;
};

struct Quad {
    PictureId picture = PictureId::plain;
    Box source = {0, 0, 1, 1}; ///< In the picture. Whatever lies outside that is not drawn.
    /// From the source's own pixels, (0, 0) to its size, to the map's. It may scale, mirror and
    /// turn, but its axes are square to each other.
    Placement placement = {};
    Color tint = white_color; ///< Multiplies every pixel. Its alpha is the opacity.
    LayerBlend blend = LayerBlend::normal;

    /// The least box around it on the map.
    [[nodiscard]] Box bounds() const { return placement.bounds({0, 0, source.w, source.h}); }
    /// Whether its sides are level and upright.
    [[nodiscard]] bool upright() const;

    bool operator==(const Quad&) const = default;
};

/// Part of a picture, stretched over a box.
[[nodiscard]] Quad picture_quad(PictureId picture, const Box& source, const Box& target);
[[nodiscard]] Quad box_quad(const Box& box, Color color);
/// With square ends, which reach half the width beyond the two points.
[[nodiscard]] Quad line_quad(Vec2 from, Vec2 to, double width, Color color);

/// Which part of the map a screen shows.
struct Viewport {
    Vec2 origin;     ///< The point of the map at the screen's top-left corner.
    int width = 0;   ///< In the screen's pixels.
    int height = 0;  ///< Likewise.
    double zoom = 1; ///< Screen pixels to one of the map's.

    /// In the map's pixels.
    [[nodiscard]] Box box() const { return {origin.x, origin.y, width / zoom, height / zoom}; }

    /// The nearest position or distance that is a whole number of screen pixels.
    [[nodiscard]] Vec2 snap(Vec2 point) const;

    /// The whole pixels that a box of the map covers. Boxes that meet on the map meet on the
    /// screen, and none changes size as the origin moves: draw upright quads here, and there are
    /// no hairlines.
    [[nodiscard]] Box to_screen(const Box& box) const;

    /// From a quad's source to the screen. An upright quad is fitted to whole pixels as above.
    [[nodiscard]] Placement to_screen(const Quad& quad) const;

    bool operator==(const Viewport&) const = default;
};

} // namespace ledge
