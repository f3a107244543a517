// A grid of tiles, of any cell size and with no edges.
//
// It is kept in chunks, so it costs memory only where there are tiles. Copies share their chunks:
// a copy costs a pointer, and an edit to one copies just the chunks that it touches.
#pragma once

#include <ledge/base/hash.hpp>
#include <ledge/base/result.hpp>
#include <ledge/collision/surface.hpp>
#include <ledge/geometry/shape.hpp>

#include <concepts>
#include <cstdint>
#include <memory>
#include <optional>
#include <ranges>
#include <span>
#include <vector>

namespace ledge {

namespace detail {
struct GridData;
struct WorldState;
} // namespace detail

/// Your number for a kind of tile. 0 is an empty cell. Any other is a full, solid cell until you
/// define it as something else.
using TileId = std::uint32_t;

/// How one kind of tile collides.
struct Tile {
    Surface surface = {};

    /// In pixels from the cell's top-left corner. It may reach outside the cell.
    /// With no shape, the tile fills its cell.
    std::optional<Shape> shape = std::nullopt;
};

class Grid {
public:
    /// An empty grid with the top-left corner of cell (0, 0) at `origin`.
    /// A cell's sides are from 1/16 px to 65,536 px long.
    static Result<Grid> make(Vec2 cell_size, Vec2 origin = {});

    /// A copy of a world's grid is on its own: editing it leaves the world as it is.
    Grid(const Grid& other) noexcept;
    Grid(Grid&& other) noexcept;
    Grid& operator=(const Grid& other) noexcept;
    Grid& operator=(Grid&& other) noexcept;
    ~Grid() = default;

    /// Says how a tile collides. Do it before placing the tile: otherwise the whole grid is
    /// searched for it. False for tile 0.
    bool define(TileId id, const Tile& tile);

    /// How a tile collides. Tile 0 is on no layers.
    [[nodiscard]] Tile tile(TileId id) const;

    /// Sets a block of cells, `columns` wide, row after row from `first`. False, with nothing
    /// changed, if the last row is short or a tile would lie out of range.
    bool fill(std::span<const TileId> tiles, int columns, Cell first = {});

    /// The same, from an array of any other kind of integer.
    template <std::ranges::forward_range Array>
        requires std::integral<std::ranges::range_value_t<Array>> &&
                 (!std::convertible_to<const Array&, std::span<const TileId>>)
    bool fill(const Array& tiles, int columns, Cell first = {}) {
        std::vector<TileId> ids;
        ids.reserve(static_cast<std::size_t>(std::ranges::distance(tiles)));
        for (const auto id : tiles) ids.push_back(static_cast<TileId>(id));
        return fill(ids, columns, first);
    }

    [[nodiscard]] TileId at(Cell cell) const;

    /// False, with nothing changed, if the tile would lie out of range.
    bool set(Cell cell, TileId id);

    [[nodiscard]] Vec2 cell_size() const;
    [[nodiscard]] Box box_of(Cell cell) const;

    /// A cell holds its top and left edges. Nothing for a point that is out of range.
    [[nodiscard]] std::optional<Cell> cell_at(Vec2 point) const;

    /// Adds the cells and the definitions, in constant time.
    void hash_into(Hash& hash) const;

private:
    friend struct detail::Access;
    explicit Grid(std::shared_ptr<detail::GridData> data);

    std::shared_ptr<detail::GridData> data_;
    detail::WorldState* owner_ = nullptr; // The world that it is in, which has to learn of edits.
};

} // namespace ledge
