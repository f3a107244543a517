// Puts one tile layer's cells into a world, and keeps them in step with it.
#pragma once

#include "level/building/outlines.hpp"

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
    /// Of all that a known kind of cell collides by.
    [[nodiscard]] Layers layers_of(CellKind kind) const;

    /// For a room whose grids have been added to another's world, from `first_grid` on.
    void move(std::uint32_t first_grid, Vec2 origin);

    /// A save leaves out all that is known by now.
    void note_loaded();
    void visit_state(Archive& archive);

private:
    struct Definition {
        TileId id = 0;
        std::size_t grids = 0; ///< It is in this many, from the first.
        Layers layers = 0;
    };

    [[nodiscard]] TileId id_in(std::size_t grid, CellKind kind) const;

    std::vector<GridId> grids_;
    std::unordered_map<std::uint64_t, Definition> kinds_;
    Vec2 origin_;
    std::size_t loaded_grids_ = 0;
    std::size_t loaded_kinds_ = 0;
};

} // namespace ledge::detail
