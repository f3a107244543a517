#include "character/corners.hpp"

#include "character/common.hpp"

namespace ledge::detail {
namespace {

/// How far along `side` a box has to step to get past the corner that is `ahead` of it.
/// Both are unit steps along an axis.
std::optional<double> distance_round(const UprightWorld& world, const Box& box, Vec2 ahead,
                                     Vec2 side, const Filter& filter) {
    // The smallest box there is, just ahead of one front corner, feels its way to the other.
    const Vec2 corner = ahead + side;
    const Box feeler{corner.x > 0 ? box.right() - lattice_step : box.x,
                     corner.y > 0 ? box.bottom() - lattice_step : box.y, lattice_step,
                     lattice_step};
    const double front = (ahead.x == 0 ? box.w : box.h) - lattice_step;
    const Motion felt = world.sweep(feeler + ahead * lattice_step, side * -front, filter);
    if (!felt.hit()) return std::nullopt;
    const double distance = felt.unspent.length();
    const Motion aside = world.sweep(box, side * distance, filter);
    if (aside.hit() || world.sweep(aside.box, ahead * lattice_step, filter).hit())
        return std::nullopt;
    return distance;
}

} // namespace

std::optional<Vec2> way_round(const UprightWorld& world, const Box& box, Vec2 ahead, Vec2 lean,
                              double allowance, const Filter& filter) {
    const Vec2 across{std::abs(ahead.y), std::abs(ahead.x)};
    std::optional<Vec2> best;
    for (const double way : {-1.0, 1.0}) {
        if (allowance <= 0 || (lean.x * across.x + lean.y * across.y) * way < 0) continue;
        const auto distance = distance_round(world, box, ahead, across * way, filter);
        if (!distance || *distance > allowance) continue;
        if (best && best->length() == *distance) return std::nullopt;
        if (!best || *distance < best->length()) best = across * (way * *distance);
    }
    return best;
}

std::optional<double> way_over(const UprightWorld& world, const Box& box, double ahead,
                               double allowance, const Filter& filter, double max_slope) {
    // Nearly always the wall is simply too high, which one question settles.
    const Vec2 forward{ahead, 0};
    if (allowance <= 0) return std::nullopt;
    const Box lowest_part{box.x + ahead, box.bottom() - allowance - lattice_step, box.w,
                          lattice_step};
    if (allowance < box.h && world.overlap(lowest_part, filter)) return std::nullopt;

    Motion across = world.sweep(world.sweep(box, {0, -allowance}, filter).box, forward, filter);
    if (across.hit()) {
        // A low opening leaves no room for the whole allowance, so it rises by just the lip.
        constexpr Vec2 upward{0, -1};
        const auto lip = distance_round(world, box, {std::copysign(1.0, ahead), 0}, upward, filter);
        if (!lip || *lip > allowance) return std::nullopt;
        across = world.sweep(box + upward * *lip, forward, filter);
        if (across.hit()) return std::nullopt;
    }
    const Motion down = world.sweep(across.box, {0, box.y - across.box.y}, filter, max_slope);
    if (!down.floor || down.box.y >= box.y) return std::nullopt;
    return box.y - down.box.y;
}

} // namespace ledge::detail
