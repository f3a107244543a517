// Where moving platforms are.
#include "base/access.hpp"
#include "collision/storage/world_state.hpp"
#include "geometry/boxes.hpp"

#include <ledge/level/level.hpp>

#include <algorithm>
#include <cmath>

namespace ledge {
namespace {

Vec2 nearest_on_lattice(Vec2 v) {
    return Vec2{std::round(v.x / lattice_step), std::round(v.y / lattice_step)} * lattice_step;
}

std::size_t legs_of(const MovingPlatform& platform) {
    return platform.closed || platform.path.empty() ? platform.path.size()
                                                    : platform.path.size() - 1;
}

Vec2 leg_of(const MovingPlatform& platform, std::size_t leg) {
    return platform.path[leg + 1 < platform.path.size() ? leg + 1 : 0] - platform.path[leg];
}

double length_of(const MovingPlatform& platform) {
    double length = 0;
    for (std::size_t i = 0; i < legs_of(platform); ++i) length += leg_of(platform, i).length();
    return length;
}

/// Visits each shape that is not where it should be, with where it is and should be.
template <class Visit>
void each_misplaced(const Level& level, std::int64_t tick, const PlatformClock& own_clock,
                    const Visit& visit) {
    for (const LevelRoom& room : level.rooms()) {
        for (const MovingPlatform& platform : room.moving_platforms) {
            const std::int64_t now = own_clock ? own_clock(platform).value_or(tick) : tick;
            const Vec2 to = room.origin + platform.offset_at(now, level.settings().tick_rate);
            for (const ShapeId shape : platform.object->shapes) {
                const std::optional<Vec2> from = level.world.position(shape);
                if (from && *from != to) visit(shape, *from, to);
            }
        }
    }
}

} // namespace

Vec2 MovingPlatform::offset_at(std::int64_t tick, int tick_rate) const {
    const double length = length_of(*this);
    if (length <= 0) return {};

    // A wait is as if the path went on beyond its end. It sets off at once.
    const double trip = length + wait * speed;
    const double gone =
        std::fmod(speed * static_cast<double>(tick) / tick_rate, closed ? trip : 2 * trip);
    double along = gone <= trip ? std::min(gone, length) : std::max(length - (gone - trip), 0.0);
    for (std::size_t i = 0; i < legs_of(*this); ++i) {
        const Vec2 leg = leg_of(*this, i);
        const double span = leg.length();
        if (along < span) return nearest_on_lattice(path[i] + leg * (along / span));
        along -= span;
    }
    return nearest_on_lattice(closed ? path.front() : path.back());
}

double MovingPlatform::period() const {
    return speed > 0 ? (length_of(*this) / speed + wait) * (closed ? 1 : 2) : 0;
}

Box MovingPlatform::reach() const {
    Box all = object->box;
    for (const Vec2 offset : path) all = detail::around(all, object->box + offset);
    return all;
}

void Level::move_platforms(std::int64_t tick, const PlatformClock& own_clock) {
    auto& moves = detail::Access::writable_state(world).scratch.lifts<std::vector<ShapeMove>>();
    moves.clear();
    each_misplaced(*this, tick, own_clock,
                   [&](ShapeId shape, Vec2 from, Vec2 to) { moves.push_back({shape, to - from}); });
    if (!moves.empty()) world.move_shapes(moves);
}

void Level::place_platforms(std::int64_t tick, const PlatformClock& own_clock) {
    each_misplaced(*this, tick, own_clock,
                   [&](ShapeId shape, Vec2 /*from*/, Vec2 to) { world.set_position(shape, to); });
}

} // namespace ledge
