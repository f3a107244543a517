#include "collision/exact/ground.hpp"

namespace ledge::detail {
namespace {

/// Whether sliding down a steep face is stopped at once by another that closes in on it.
bool is_wedged(const Scene& scene, const Rect& box, Point normal) {
    const Point downhill{sign(normal.x) * -normal.y, std::abs(normal.x)};
    const Units longer = span_of(downhill);
    const Point slide{sign(normal.x) * ceil_divide(flush_gap * std::abs(downhill.x), longer),
                      flush_gap * downhill.y / longer};
    const auto other = cast(scene, box, slide);
    return other && dot(other->normal, downhill) < 0;
}

} // namespace

std::optional<Hit> standing_on(const Scene& scene, const Rect& box, const SlopeLimit& slope) {
    const auto hit = feel(scene, box, {0, 1});
    if (hit && (slope.is_floor(hit->normal) || is_wedged(scene, box, hit->normal))) return hit;
    return std::nullopt;
}

std::optional<Footing> footing_ahead(const Scene& scene, const Rect& box, int direction,
                                     const SlopeLimit& slope) {
    std::optional<Footing> best;
    bool on_floor = false;
    const Beam feet({box.left, box.bottom, box.right, box.bottom + footing_depth});
    scene.each_obstacle(feet, [&](const Obstacle& obstacle) {
        const auto top = top_ahead(obstacle, box, direction);
        if (!top || top->first.depth > 0 || !obstacle.blocks(top->first.normal)) return;
        const Point normal = top->first.normal;
        Footing footing{-top->first.depth, normal.x * direction, -normal.y, top->second};
        if (slope.is_floor(normal)) {
            on_floor = on_floor || footing.gap <= flush_gap * footing.scale;
        } else if (footing.fall > 0) {
            footing.length = 1; // The last of a steep face, just above the floor that it meets.
        } else {
            return;
        }
        if (!best || is_better(footing, *best)) best = footing;
    });
    return on_floor ? best : std::nullopt;
}

} // namespace ledge::detail
