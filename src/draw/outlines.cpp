#include "draw/outlines.hpp"

#include "draw/coverage.hpp"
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
constexpr MapColor usual_color{160, 160, 164, 255};

/// In the object's own space.
struct Mark {
    std::vector<Contour> area = {};
    std::vector<Contour> line = {};
    std::vector<Contour> dot = {}; ///< Over the line.
    bool dot_has_shadow = true;
};

Mark closed_mark(const Contour& contour) {
    return {{contour}, stroke(contour, true, line_width)};
}

Mark ellipse_mark(const Box& box) {
    Mark mark{{ellipse_contour(box)}, {ellipse_contour(grown(box, line_width / 2))}};
    if (std::min(box.w, box.h) > line_width) {
        mark.line.push_back(ellipse_contour(grown(box, -line_width / 2)));
        std::ranges::reverse(mark.line.back());
    }
    return mark;
}

Mark pin_mark() {
    constexpr double degree = std::numbers::pi / 180;
    const Vec2 head{0, -2 * pin_radius};
    const auto pin = [&](double radius, Vec2 tip) {
        Contour contour{tip};
        add_arc(contour, head, radius, 152.5 * degree, 387.5 * degree);
        return contour;
    };
    Mark mark = closed_mark(pin(pin_radius, {0, 0}));
    mark.dot = {ellipse_contour(grown({head.x, head.y, 0, 0}, pin_radius / 3 + line_width / 2))};
    mark.dot_has_shadow = false;
    return mark;
}

Mark mark_of(const MapObject& object) {
    if (object.shape == ObjectShape::point) return pin_mark();
    if (object.shape == ObjectShape::polygon || object.shape == ObjectShape::polyline) {
        if (object.points.empty()) return {};
        Mark mark = object.shape == ObjectShape::polygon
                        ? closed_mark(object.points)
                        : Mark{.line = stroke(object.points, false, line_width)};
        mark.dot = stroke({object.points.front()}, false, dot_width);
        return mark;
    }
    const Box box = object.size == Vec2{} ? sizeless_box : Box{0, 0, object.size.x, object.size.y};
    if (box.w > 0 && box.h > 0) {
        if (object.shape == ObjectShape::ellipse) return ellipse_mark(box);
        if (object.shape == ObjectShape::capsule) return closed_mark(capsule_points(box));
    }
    return closed_mark(
        {{box.x, box.y}, {box.right(), box.y}, {box.right(), box.bottom()}, {box.x, box.bottom()}});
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
    const Color color = to_color(object.color.value_or(layer.color.value_or(usual_color)));
    fill(mark.line, shadow_offset, FillRule::non_zero, Color{});
    if (mark.dot_has_shadow) fill(mark.dot, shadow_offset, FillRule::non_zero, Color{});
    fill(mark.area, {}, FillRule::even_odd, faded({color.r, color.g, color.b}, fill_opacity));
    fill(mark.line, {}, FillRule::non_zero, color);
    fill(mark.dot, {}, FillRule::non_zero, color);
}

} // namespace ledge::detail
