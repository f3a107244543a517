// A world in which a mask sees nothing but the solid cells of its one grid, as that was loaded.
// Reading those takes no call and no loop, so what is built on it can keep to registers.
#pragma once

#include "collision/scan.hpp"

namespace ledge::detail {

class PlainGrid {
public:
    [[nodiscard]] static bool suits(const WorldState& world, Layers mask) {
        if (world.grids.size() != 1 || sees_off_grid(world, mask)) return false;
        const GridView view(world.grids[0]);
        return !view.is_edited() && view.latest().overhang == 0 &&
               (view.latest().layers & mask) == solid_layer;
    }

    explicit PlainGrid(const WorldState& world) : data_(*Access::data(world.grids[0])) {}

    [[nodiscard]] const GridScale& scale() const { return data_.scale; }

    /// As `GridView`'s, but where the chunk would take a search, every cell counts as shaped.
    [[nodiscard]] Window window(Units column, Units row, Layers /*mask*/) const {
        const ChunkTable::Dense& dense = data_.sheet.chunks.dense();
        const Point place{column >> chunk_shift, row >> chunk_shift};
        if (!dense.reaches(place)) [[unlikely]]
            return {.shaped = ~CellBits{0}};
        const Chunk& chunk = dense.at(place);
        const std::size_t offset = Plane::offset_of(column, row);
        const bool any_shaped = (data_.sheet.shaped_layers & solid_layer) != 0;
        return {chunk.solid_full.at(offset), any_shaped ? chunk.solid_shaped.at(offset) : 0};
    }

private:
    const GridData& data_;
};

} // namespace ledge::detail
