#include "character/ladders.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace ledge::detail {
namespace {

/// The middle half of a box: brushing a ladder with one shoulder is not holding it.
Box grip(const Box& box) {
    const double inset = std::floor(box.w / 4 / lattice_step) * lattice_step;
    return {box.x + inset, box.y, box.w - 2 * inset, box.h};
}

} // namespace

template <class Visit>
void Ladders::each_in(const Box& area, const Visit& visit) const {
    if (filter_.mask == 0) return;
    std::array<Part, 16> parts;
    const std::size_t count = world_.overlapping(area, parts, filter_);
    // Halving the area until the list fits keeps every part in view, however large the box.
    if (count > parts.size() && std::max(area.w, area.h) >= 1) {
        const Vec2 half = area.w > area.h ? Vec2{std::floor(area.w * 2) / 4, 0}
                                          : Vec2{0, std::floor(area.h * 2) / 4};
        each_in({area.x, area.y, half.x > 0 ? half.x : area.w, half.y > 0 ? half.y : area.h},
                visit);
        each_in({area.x + half.x, area.y + half.y, area.w - half.x, area.h - half.y}, visit);
        return;
    }
    for (const Part part : std::span(parts).first(std::min(count, parts.size())))
        if (const auto bounds = world_.bounds(part)) visit(*bounds);
}

bool Ladders::within_reach(const Box& box) const {
    return filter_.mask != 0 && world_.overlap(grip(box), filter_);
}

std::optional<double> Ladders::top_below(const Box& box, double depth) const {
    std::optional<double> highest;
    each_in({box.x, box.bottom(), box.w, depth + lattice_step}, [&](const Box& ladder) {
        if (ladder.y < box.bottom() || (highest && *highest <= ladder.y)) return;
        // A piece with more ladder right above it is a rung, not a top.
        const Box above{ladder.x, ladder.y - lattice_step, ladder.w, lattice_step};
        if (!world_.overlap(above, filter_)) highest = ladder.y;
    });
    return highest;
}

double Ladders::rise_left(const Box& box, double distance) const {
    const Box hands = grip(box);
    double rise = 0;
    each_in({hands.x, box.y - distance, hands.w, box.h + distance},
            [&](const Box& ladder) { rise = std::max(rise, box.bottom() - ladder.y); });
    return std::min(rise, distance);
}

std::optional<double> Ladders::middle(const Box& box) const {
    std::optional<double> nearest;
    const auto distance = [&](double x) { return std::abs(x - box.centre().x); };
    each_in(grip(box), [&](const Box& ladder) {
        if (!nearest || distance(ladder.centre().x) < distance(*nearest))
            nearest = ladder.centre().x;
    });
    return nearest;
}

Part Ladders::movable(const Box& box) const {
    const WorldState& state = Access::state(world_.world());
    if (((state.shapes.layers() | state.bodies.layers()) & filter_.mask) == 0) return {};
    std::array<Part, 1> parts;
    for (const Box& area : {grip(box), Box{box.x, box.bottom(), box.w, lattice_step}}) {
        if (world_.overlapping(area, parts, filter_) > 0)
            return parts[0].kind() == Part::Kind::cell ? Part{} : parts[0];
    }
    return {};
}

} // namespace ledge::detail
