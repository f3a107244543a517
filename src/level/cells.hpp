// Puts one tile layer's cells into a world, and keeps them in step with it.
#pragma once

#include "level/outlines.hpp"

#include <ledge/collision/world.hpp>

#include <cstdint>
#include <unordered_map>
#include <vector>

namespace ledge::detail {

/// A grid's tile has one surface, so a map's tile whose shapes differ in role is spread over
/// several grids. Nearly every layer has one, or none.
class LayerGrids {
public:
    /// Makes a kind of cell known to the grids, if it is not yet.
    void define(World& world, Workshop& shop, const LayerPlan& plan, const LayerItem& cells);

    /// Places all the layer's cells, whose kinds are known.
    void fill(World& world, Notes& notes, const MapLayer& layer) const;

    /// Places one, of a known kind or empty. False, with nothing changed, if it is out of range.
    bool set(World& world, Cell cell, CellKind kind) const;

    [[nodiscard]] bool knows(CellKind kind) const { return kinds_.contains(key_of(kind)); }
    [[nodiscard]] bool owns(GridId grid) const;

private:
    struct Definition {
        TileId id = 0;
        std::size_t grids = 0; ///< It is in this many, from the first.
    };

    [[nodiscard]] TileId id_in(std::size_t grid, CellKind kind) const;

    std::vector<GridId> grids_;
    std::unordered_map<std::uint64_t, Definition> kinds_;
};

} // namespace ledge::detail
