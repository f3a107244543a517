#include "draw/pixels.hpp"

#include <ledge/draw/camera.hpp>

namespace ledge {
namespace {

/// All in screen pixels.
double keep_within(double start, double length, double low, double high) {
    low = std::ceil(low);
    high = std::floor(high);
    if (high - low <= length) return std::floor((low + high - length) / 2);
    return std::max(low, std::min(start, high - length));
}

double keep_near(double value, double target, double slack) {
    return std::max(target - slack, std::min(value, target + slack));
}

} // namespace

Viewport Camera::follow(Vec2 target, Viewport screen) {
    target = screen.snap(target);
    const Vec2 room = screen.snap(slack);
    const Vec2 last = focus.value_or(target);
    focus = {keep_near(last.x, target.x, room.x), keep_near(last.y, target.y, room.y)};

    const double zoom = screen.zoom;
    double left = detail::nearest_whole(focus->x * zoom) - std::floor(screen.width / 2.0);
    double top = detail::nearest_whole(focus->y * zoom) - std::floor(screen.height / 2.0);
    if (bounds) {
        left = keep_within(left, screen.width, bounds->x * zoom, bounds->right() * zoom);
        top = keep_within(top, screen.height, bounds->y * zoom, bounds->bottom() * zoom);
    }
    screen.origin = {left / zoom, top / zoom};
    return screen;
}

} // namespace ledge
