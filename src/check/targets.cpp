#include "check/targets.hpp"

#include <algorithm>
#include <cmath>

namespace ledge::detail {
namespace {

/// In tiles: how near is near for a character that does not fall.
constexpr double flier_range = 3;

} // namespace

Patch Targets::patch_in_plane(std::size_t plane, Vec2 feet) const {
    // Floors mostly lie on the lines between tiles, and so must not be on those between patches.
    return {plane, static_cast<int>(std::floor(feet.x / tile_)),
            static_cast<int>(std::floor(feet.y / tile_ + 0.25))};
}

Patch Targets::patch_at(std::size_t chart, Vec2 feet) const {
    const region::ChartPlace& place = region_->planes().places[chart];
    return patch_in_plane(place.plane, feet + place.origin);
}

std::span<const Target> Targets::all() const {
    if (all_) return *all_;
    std::vector<Target>& all = all_.emplace();
    for (const Region::Site& site : region_->sites()) {
        if (!site.reached || site.is_by_slope) continue;
        const Target::Kind other =
            site.fact == region::no_fact ? Target::Kind::hold : Target::Kind::thing;
        const Patch first = patch_in_plane(site.plane, {site.feet.x, site.feet.y});
        const Patch last = patch_in_plane(site.plane, {site.feet.right(), site.feet.bottom()});
        // An empty map may be millions of tiles across, and its ends will do.
        constexpr int most = 256;
        const auto next = [](int at, int end) { return end - at > most ? end - most / 2 : at + 1; };
        for (int column = first.column; column <= last.column; column = next(column, last.column)) {
            for (int row = first.row; row <= last.row; row = next(row, last.row))
                all.push_back({{site.plane, column, row},
                               site.is_floor ? Target::Kind::floor : other,
                               site.fact});
        }
    }
    std::ranges::sort(all);
    all.erase(std::ranges::unique(all).begin(), all.end());
    return all;
}

double Targets::range(double down) const {
    const region::Limits& limits = region_->limits();
    if (limits.flies) return flier_range * tile_;
    const PlatformerSettings& hero = limits.hero;
    const double drop =
        limits.rise(limits.highest) + hero.extra_jumps * limits.rise(limits.jump) + down;
    if (drop < 0) return -2 * tile_;
    const double falling =
        std::max(std::sqrt(2 * drop / limits.gravity), drop / hero.max_fall_speed);
    const double seconds = hero.acceleration_time / 2 + hero.coyote_time +
                           (limits.highest + 2 * hero.extra_jumps * limits.jump) / limits.gravity +
                           falling;
    return std::min(limits.stirred.speed, 2 * limits.calm.speed) * seconds + 2 * limits.calm.dash;
}

std::pair<std::uint32_t, std::uint32_t> Targets::around(const Patch& patch) const {
    const double depth = region_->planes().all[patch.plane].extent.bottom() - patch.row * tile_;
    const int columns =
        static_cast<int>(std::clamp(range(depth + 2 * tile_) / tile_, 0.0, 1e6)) + 2;
    const std::span<const Target> targets = all();
    const auto first_from = [&](int column) {
        const auto found = std::ranges::lower_bound(
            targets, std::pair(patch.plane, column), {},
            [](const Target& one) { return std::pair(one.patch.plane, one.patch.column); });
        return static_cast<std::uint32_t>(found - targets.begin());
    };
    return {first_from(patch.column - columns), first_from(patch.column + columns + 1)};
}

bool Targets::can_fly(const Patch& from, const Patch& to) const {
    const int down = to.row - from.row;
    if (region_->limits().flies && std::abs(down) > flier_range + 1) return false;
    return (std::abs(to.column - from.column) - 1) * tile_ < range((down + 1) * tile_);
}

} // namespace ledge::detail
