// Probe points: a row of points just ahead of one side of a box, each tested on its own.
//
// They suit sensors ("is there ground ahead?"), overlays and teaching. They miss whatever lies
// between the points or short of them, so nothing in Ledge moves by them: see `World::can_move`.
#pragma once

#include <ledge/collision/world.hpp>

#include <span>

namespace ledge {

struct Probe {
    Vec2 point;
    bool solid = false;

    bool operator==(const Probe&) const = default;
};

struct ProbeSettings {
    double distance = 1; ///< Pixels ahead of the side.
    double inset = 1;    ///< Pixels from each end of the side to the outermost point.
    Filter filter = {};
};

/// Spreads points evenly along one side, as few as leave no gap longer than the world's smallest
/// cell, and never fewer than three. Writes as many as fit in `out`, and returns how many there
/// are: none if the box or the settings are unusable.
std::size_t probe(const World& world, const Box& box, Direction side, std::span<Probe> out,
                  const ProbeSettings& settings = {});

} // namespace ledge
