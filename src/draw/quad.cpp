#include "draw/lazy_image.hpp"
#include "draw/pixels.hpp"

#include <ledge/draw/quad.hpp>

namespace ledge {
namespace {

using detail::nearest_whole;

/// Translucent, so that a missing foreground does not hide the level.
Image make_placeholder() {
    constexpr int side = 16;
    Image image(side, side);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const bool bright = (x < side / 2) == (y < side / 2);
            image.at(x, y) = bright ? Color{255, 0, 255, 176} : Color{32, 0, 32, 176};
        }
    }
    return image;
}

} // namespace

Pictures::Pictures() {
    add(Image(1, 1, white_color));
    add(make_placeholder());
}

PictureId Pictures::add(Image image) {
    images_.push_back(std::make_shared<const detail::LazyImage>(std::move(image)));
    return static_cast<PictureId>(images_.size() - 1);
}

void Pictures::replace(PictureId id, Image image) {
    const auto index = static_cast<std::size_t>(id);
    if (index < images_.size())
        images_[index] = std::make_shared<const detail::LazyImage>(std::move(image));
}

const std::shared_ptr<const Image>& Pictures::operator[](PictureId id) const {
    for (const PictureId wanted : {id, PictureId::placeholder}) {
        const auto index = static_cast<std::size_t>(wanted);
        if (index < images_.size() && images_[index]->get()) return images_[index]->get();
    }
    // These have been moved from.
    static const auto placeholder = std::make_shared<const Image>(make_placeholder());
    return placeholder;
}

bool Quad::upright() const {
    return (placement.x_axis.y == 0 && placement.y_axis.x == 0) ||
           (placement.x_axis.x == 0 && placement.y_axis.y == 0);
}

Quad picture_quad(PictureId picture, const Box& source, const Box& target) {
    return {picture,
            source,
            {{target.w / source.w, 0}, {0, target.h / source.h}, {target.x, target.y}}};
}

Quad box_quad(const Box& box, Color color) {
    return {.placement = {{box.w, 0}, {0, box.h}, {box.x, box.y}}, .tint = color};
}

Quad line_quad(Vec2 from, Vec2 to, double width, Color color) {
    const Vec2 run = to - from;
    const double length = std::sqrt(run.x * run.x + run.y * run.y);
    const Vec2 along = length > 0 ? run * (width / length) : Vec2{width, 0};
    const Vec2 across{0 - along.y, along.x};
    return {.placement = {run + along, across, from - (along + across) * 0.5}, .tint = color};
}

Vec2 Viewport::snap(Vec2 point) const {
    return {nearest_whole(point.x * zoom) / zoom, nearest_whole(point.y * zoom) / zoom};
}

Box Viewport::to_screen(const Box& box) const {
    const double left = nearest_whole(box.x * zoom);
    const double top = nearest_whole(box.y * zoom);
    return {left - nearest_whole(origin.x * zoom), top - nearest_whole(origin.y * zoom),
            nearest_whole(box.right() * zoom) - left, nearest_whole(box.bottom() * zoom) - top};
}

Placement Viewport::to_screen(const Quad& quad) const {
    if (!quad.upright()) {
        const Vec2 corner{-nearest_whole(origin.x * zoom), -nearest_whole(origin.y * zoom)};
        return Placement{{zoom, 0}, {0, zoom}, corner}.apply(quad.placement);
    }
    const Box pixels = to_screen(quad.bounds());
    Placement fitted{.origin = {pixels.x, pixels.y}};
    // Each axis spans one side of the box, from whichever end it points away from.
    const auto span = [&](Vec2 axis, double steps) {
        if (axis.x < 0) fitted.origin.x = pixels.right();
        if (axis.y < 0) fitted.origin.y = pixels.bottom();
        return axis.x != 0 ? Vec2{std::copysign(pixels.w / steps, axis.x), 0}
                           : Vec2{0, std::copysign(pixels.h / steps, axis.y)};
    };
    fitted.x_axis = span(quad.placement.x_axis, quad.source.w);
    fitted.y_axis = span(quad.placement.y_axis, quad.source.h);
    return fitted;
}

std::optional<Quad> detail::visible_part(const Quad& quad, const Image& image,
                                         const Viewport& viewport) {
    const Box whole = Viewport{}.to_screen(quad.source);
    const Box source = common(whole, box_of(image));
    const bool something = source.w > 0 && source.h > 0 && quad.tint.a > 0 && viewport.zoom > 0;
    if (!something) return std::nullopt;

    Quad part = quad;
    part.source = source;
    const Vec2 stretch{quad.source.w / whole.w, quad.source.h / whole.h};
    part.placement = quad.placement.apply(
        Placement{{stretch.x, 0},
                  {0, stretch.y},
                  {(source.x - whole.x) * stretch.x, (source.y - whole.y) * stretch.y}});

    const auto& [x_axis, y_axis, origin] = part.placement;
    const double area = x_axis.x * y_axis.y - x_axis.y * y_axis.x;
    const Box pixels = viewport.to_screen(part.bounds());
    const bool usable = std::isnormal(area) && std::isfinite(pixels.right() + pixels.bottom()) &&
                        pixels.w > 0 && pixels.h > 0;
    if (!usable || !pixels.overlaps({0, 0, viewport.width + 0.0, viewport.height + 0.0})) {
        return std::nullopt;
    }
    return part;
}

} // namespace ledge
