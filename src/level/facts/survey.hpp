// What each layer holds, how that is marked, and from both what it is for.
#pragma once

#include "level/facts/marks.hpp"

#include <cstdint>
#include <optional>
#include <vector>

namespace ledge::detail {

/// All that tells one cell from another.
struct CellKind {
    Gid gid = 0;
    std::uint32_t value = 0; ///< In an IntGrid.

    auto operator<=>(const CellKind&) const = default;
};

/// A tile's collision shape, or the whole of something that has none.
struct MarkedShape {
    const MapObject* shape = nullptr;
    Marks marks;
};

/// One object, one loose tile, or all the cells of one kind in a layer.
struct LayerItem {
    Subject subject;
    CellKind kind;
    const LooseTile* loose = nullptr;
    std::size_t count = 1;
    Cell first = {}; ///< Of the cells.
    Box box = {};    ///< Of the object, the loose tile or the first cell.
    std::vector<MarkedShape> shapes;

    [[nodiscard]] bool is_cells() const { return subject.object == nullptr && loose == nullptr; }
};

/// What follows from the rules for a layer as a whole.
struct LayerPlan {
    Marks marks;                   ///< For whatever has none of its own.
    bool marks_decide = false;     ///< Some of it is marked solid, so the rest is not.
    bool shapes_are_solid = false; ///< Its tiles that have collision shapes are solid by them.
    bool passed_over = false;      ///< The settings name other layers as the solid ones.
    bool distant = false;          ///< It scrolls at another speed, so only stated rules apply.
    bool platforms_are_solid = false;
};

struct LayerSurvey {
    const MapLayer* layer = nullptr;
    LayerPlan plan;
    std::vector<LayerItem> items;
    std::size_t cells = 0; ///< That are not empty; in an IntGrid, that have a value.
};

using Survey = std::vector<LayerSurvey>; ///< One for each of the map's layers.

[[nodiscard]] Survey survey_map(const Map& map, const Marker& marker);

/// Reads a layer's marks again after a rule has been added and, with `things`, those of its things.
void mark_again(LayerSurvey& layer, const Map& map, const Marker& marker, bool things);

/// A kind of cell, with its shapes.
[[nodiscard]] LayerItem cell_item(const Map& map, const MapLayer& layer, CellKind kind,
                                  const Marker& marker);

[[nodiscard]] LayerItem object_item(const Map& map, const MapLayer& layer, const MapObject& object,
                                    const Marker& marker);

/// The last word on one shape: its own marks or its layer's.
[[nodiscard]] Marks judge(const LayerPlan& plan, const LayerItem& item, const MarkedShape& marked);

/// The roles of all its shapes.
[[nodiscard]] Layers roles_of(const LayerPlan& plan, const LayerItem& item);

/// Calls `visit(first cell, gids, values)` for each chunk that has either. One may be all zero.
template <class Visit>
void for_each_chunk(const MapLayer& layer, const Visit& visit) {
    static constexpr TileGrid::ChunkCells nothing{};
    for (const TileGrid::Chunk& chunk : layer.cells.chunks()) {
        const TileGrid::ChunkCells* values = layer.int_grid.chunk_at(chunk.column, chunk.row);
        visit(Cell{chunk.column, chunk.row}, *chunk.cells, values ? *values : nothing);
    }
    for (const TileGrid::Chunk& chunk : layer.int_grid.chunks()) {
        if (!layer.cells.chunk_at(chunk.column, chunk.row))
            visit(Cell{chunk.column, chunk.row}, nothing, *chunk.cells);
    }
}

constexpr Cell cell_in_chunk(Cell first, std::size_t index) {
    const auto i = static_cast<std::int32_t>(index);
    return {first.column + i % TileGrid::chunk_size, first.row + i / TileGrid::chunk_size};
}

constexpr std::uint64_t key_of(CellKind kind) {
    return std::uint64_t{kind.value} << 32U | kind.gid;
}

/// Of its layers and objects.
[[nodiscard]] int last_id_in(const Map& map);

/// The layer's cell that holds a point of the map. Nothing if there can be none.
[[nodiscard]] std::optional<Cell> cell_at(const MapLayer& layer, Vec2 point);
[[nodiscard]] Box box_of(const MapLayer& layer, Cell cell);
[[nodiscard]] bool has_tile_at(const MapLayer& layer, Vec2 point);

} // namespace ledge::detail
