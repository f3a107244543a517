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

Viewport Camera::track(Vec2 target, Vec2 velocity, double seconds, Viewport screen) {
    const bool cuts = !focus || !easing;
    Easing now = cuts ? Easing{} : *easing;
    const double time = seconds > 0 ? seconds : 0;
    const double share = ease_time > 0 ? std::min(time / ease_time, 1.0) : 1;
    const Vec2 ahead{velocity.x * look_ahead.x, velocity.y * look_ahead.y};
    if (std::isfinite(ahead.x + ahead.y)) now.lead = now.lead + (ahead - now.lead) * share;

    // Snapped apart, so that the target does not shiver on the screen as the two round.
    screen = follow(screen.snap(target) + screen.snap(now.lead), screen);
    if (!cuts && now.bounds != bounds) {
        now.lag = now.origin - screen.origin;
        now.passage_left = 1;
    }
    const double left = now.passage_left = std::max(now.passage_left - share, 0.0);
    screen.origin = screen.origin + screen.snap(now.lag * (left * left * (3 - 2 * left)));
    now.origin = screen.origin;
    now.bounds = bounds;
    easing = now;
    return screen;
}

void Camera::shift(Vec2 by) {
    if (bounds) bounds = *bounds + by;
    if (focus) focus = *focus + by;
    if (!easing) return;
    easing->origin = easing->origin + by;
    if (easing->bounds) easing->bounds = *easing->bounds + by;
}

} // namespace ledge
