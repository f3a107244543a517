#include "game/platforms.hpp"

#include <algorithm>
#include <cmath>

namespace ledge::detail {
namespace {

Vec2 on_lattice(Vec2 v) {
    return Vec2{std::round(v.x / lattice_step), std::round(v.y / lattice_step)} * lattice_step;
}

} // namespace

Vec2 platform_offset(const MovingPlatform& platform, std::int64_t tick, int tick_rate) {
    const std::vector<Vec2>& path = platform.path;
    const std::size_t legs = platform.closed ? path.size() : path.size() - 1;
    const auto leg = [&](std::size_t i) { return path[i + 1 < path.size() ? i + 1 : 0] - path[i]; };
    double length = 0;
    for (std::size_t i = 0; i < legs; ++i) length += leg(i).length();
    if (length <= 0) return {};

    // A wait is as if the path went on beyond its end. It sets off at once.
    const double trip = length + platform.wait * platform.speed;
    const double gone = std::fmod(platform.speed * static_cast<double>(tick) / tick_rate,
                                  platform.closed ? trip : 2 * trip);
    double along = gone <= trip ? std::min(gone, length) : std::max(length - (gone - trip), 0.0);
    for (std::size_t i = 0; i < legs; ++i) {
        const double span = leg(i).length();
        if (along < span) return on_lattice(path[i] + leg(i) * (along / span));
        along -= span;
    }
    return on_lattice(platform.closed ? path.front() : path.back());
}

} // namespace ledge::detail
