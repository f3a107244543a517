#include "collision/ground.hpp"

#include <tuple>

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

/// The face on top of a piece that the box's next step passes over, and for how many steps.
std::optional<std::pair<Face, Units>> top_ahead(const Piece& piece, const Rect& box,
                                                int direction) {
    const Faces faces(piece, box);
    const Units entered = (direction > 0 ? faces.left() : faces.right()).depth;
    const Units remaining = (direction > 0 ? faces.right() : faces.left()).depth;
    if (entered < 0 || remaining <= 0) return std::nullopt;
    if (piece.slant == Slant::none) return std::pair(faces.top(), remaining);
    // The box rides the slope on one corner, and is level while the slope's peak is under it.
    const Units width = piece.bounds.width();
    if ((piece.slant == Slant::rising) == (direction > 0)) {
        return entered < width ? std::pair(faces.upper_slant(), width - entered)
                               : std::pair(faces.top(), remaining);
    }
    return remaining > width ? std::pair(faces.top(), remaining - width)
                             : std::pair(faces.upper_slant(), remaining);
}

bool is_better(const Footing& a, const Footing& b) {
    const auto rank = [](const Footing& f) {
        return std::tuple(f.gap_after(1), Fraction{f.fall, f.scale}, -f.length);
    };
    return rank(a) < rank(b);
}

} // namespace

std::optional<Hit> standing_on(const Scene& scene, const Rect& box, const SlopeLimit& slope) {
    const auto hit = feel(scene, box, {0, 1});
    if (hit && (slope.is_floor(hit->normal) || is_wedged(scene, box, hit->normal))) return hit;
    return std::nullopt;
}

std::optional<Footing> footing_ahead(const Scene& scene, const Rect& box, int direction,
                                     const SlopeLimit& slope) {
    // Deep enough for the steepest floor to fall for one step while another rises to meet it.
    constexpr Units depth = 8 * flush_gap;
    std::optional<Footing> best;
    bool on_floor = false;
    const Beam feet({box.left, box.bottom, box.right, box.bottom + depth});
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
