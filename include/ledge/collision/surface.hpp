// Who collides with what.
//
// Every cell, shape and body is on some of 32 layers, and every move and query has a mask of the
// layers that it sees. What the layers mean is up to the game: water, walls for enemies only and
// fences that arrows cross are each just a bit.
#pragma once

#include <ledge/collision/part.hpp>

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

namespace ledge {

/// A set of layers, one to a bit.
using Layers = std::uint32_t;

// These three are only defaults.
inline constexpr Layers solid_layer = 1U << 0U;  ///< Cells and shapes. Masks see it.
inline constexpr Layers body_layer = 1U << 1U;   ///< Bodies.
inline constexpr Layers ladder_layer = 1U << 2U; ///< What a `Platformer` climbs.
inline constexpr Layers all_layers = ~Layers{0};

enum class Direction : std::uint8_t { up, down, left, right };

/// How a cell, shape or body takes part in collision.
struct Surface {
    /// With none, it is switched off.
    Layers layers = solid_layer;

    /// If set, only the faces that look this way block, and only a box that comes from wholly
    /// outside them. `Direction::up` makes a platform to jump through and land on.
    std::optional<Direction> one_way = std::nullopt;

    /// Yours: an entity, an index, some flags.
    std::uint64_t user = 0;

    // These two matter only to a `Platformer`. Moves and queries ignore them.
    double friction = 1; ///< 0.1 is ice. A wall with none cannot be slid down or jumped from.
    double conveyor = 0; ///< It carries whoever stands on it to the right, at this many px/s.

    bool operator==(const Surface&) const = default;
};

/// Says whether a filter sees a part. It may be asked often, and must not change the world.
using PartTest = std::function<bool(Part)>;

/// Sees all but these cells, shapes and bodies.
[[nodiscard]] PartTest all_parts_but(std::vector<Part> parts);

/// What a move or a query sees.
struct Filter {
    Layers mask = solid_layer; ///< It sees whatever is on any of these layers.
    BodyId ignore = {};        ///< One body to leave out, such as the one that asks.
    bool one_ways = true;      ///< If false, it passes through one-way surfaces from every side.

    /// If set, it sees only what this accepts, and takes several times as long. The test must
    /// outlive the filter, and any body that has the filter.
    const PartTest* accepts = nullptr;

    bool operator==(const Filter&) const = default;
};

} // namespace ledge
