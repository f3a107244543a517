#include "draw/outlines.hpp"

#include "draw/coverage.hpp"
#include "draw/path.hpp"
#include "draw/pixels.hpp"

#include <ledge/geometry/shape.hpp>

#include <numbers>

namespace ledge::detail {
namespace {

// The editor's measures.
constexpr double line_width = 2;
constexpr double dot_width = 8;
constexpr double pin_radius = 10;
constexpr double fill_opacity = 50.0 / 255;
constexpr Vec2 shadow_offset{1, 1};
constexpr Box sizeless_box{-10, -10, 20, 20};
constexpr Color usual_color{160, 160, 164, 255};

/// In the object's own space.
struct Mark {
    std::vector<Contour> area;
    std::vector<Contour> line;
    std::vector<Contour> dot; ///< Over the line.
    bool dot_has_shadow = true;
};

Mark closed_mark(const Path& path) {
    return {{flatten(path)}, stroke(path, true, line_width)};
}

Mark pin_mark() {
    constexpr double degree = std::numbers::pi / 180;
    const Vec2 head{0, -2 * pin_radius};
    Path pin = arc_path(head, pin_radius, 152.5 * degree, 387.5 * degree);
    const Path tip = line_path({pin.back().back(), {0, 0}, pin.front().front()}, false);
    pin.insert(pin.end(), tip.begin(), tip.end());

    Mark mark = closed_mark(pin);
    const Path eye = ellipse_path(grown({head.x, head.y, 0, 0}, pin_radius / 3));
    mark.dot = stroke(eye, true, line_width);
    mark.dot.push_back(flatten(eye));
    mark.dot_has_shadow = false;
    return mark;
}

Mark mark_of(const MapObject& object) {
    if (object.shape == ObjectShape::point) return pin_mark();
    if (object.shape == ObjectShape::polygon || object.shape == ObjectShape::polyline) {
        if (object.points.empty()) return {};
        const bool closed = object.shape == ObjectShape::polygon;
        const Path path = line_path(object.points, closed);
        Mark mark = closed ? closed_mark(path) : Mark{.line = stroke(path, false, line_width)};
        const Vec2 first = object.points.front();
        mark.dot = {flatten(ellipse_path(grown({first.x, first.y, 0, 0}, dot_width / 2)))};
        return mark;
    }
    const Box box = object.size == Vec2{} ? sizeless_box : Box{0, 0, object.size.x, object.size.y};
    const bool has_area = box.w > 0 && box.h > 0;
    if (has_area && object.shape == ObjectShape::ellipse) return closed_mark(ellipse_path(box));
    if (has_area && object.shape == ObjectShape::capsule) {
        return closed_mark(line_path(capsule_points(box), true));
    }
    return closed_mark(line_path(
        {{box.x, box.y}, {box.right(), box.y}, {box.right(), box.bottom()}, {box.x, box.bottom()}},
        true));
}

} // namespace

void draw_outline(const MapLayer& layer, const MapObject& object, Vec2 origin, Image& target) {
    const Placement placement = place_object(layer, object);
    const double opacity = layer.look.opacity * object.opacity;
    const auto fill = [&](std::vector<Contour> contours, Vec2 offset, FillRule rule, Color color) {
        for (Contour& contour : contours) {
            for (Vec2& point : contour) point = placement.apply(point + offset) - origin;
        }
        fill_contours(contours, rule, faded(color, opacity), target);
    };

    const Mark mark = mark_of(object);
    const Color color = object.color.value_or(layer.color.value_or(usual_color));
    fill(mark.line, shadow_offset, FillRule::non_zero, Color{});
    if (mark.dot_has_shadow) fill(mark.dot, shadow_offset, FillRule::non_zero, Color{});
    fill(mark.area, {}, FillRule::even_odd, faded({color.r, color.g, color.b}, fill_opacity));
    fill(mark.line, {}, FillRule::non_zero, color);
    fill(mark.dot, {}, FillRule::non_zero, color);
}

} // namespace ledge::detail
