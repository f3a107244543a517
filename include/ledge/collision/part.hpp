// Names for the things in a world.
//
// They are small values, and mean the same in every copy of that world.
#pragma once

#include <compare>
#include <cstdint>

namespace ledge {

class Archive;

/// A handle. It is null by default, and goes stale, detectably, when its thing is removed.
template <class Tag>
struct Handle {
    std::uint32_t index = 0;
    std::uint32_t generation = 0;

    /// Whether it is not null. Ask the world whether it is stale.
    explicit operator bool() const { return generation != 0; }
    auto operator<=>(const Handle&) const = default;
};

using ShapeId = Handle<struct ShapeTag>;
using BodyId = Handle<struct BodyTag>;

/// A world's grids are numbered from 0 in the order of adding, and are never removed.
enum class GridId : std::uint32_t {};

/// A place in a grid. Either number may be negative.
struct Cell {
    std::int32_t column = 0;
    std::int32_t row = 0;

    auto operator<=>(const Cell&) const = default;
};

/// What was hit: one cell of a grid, a shape or a body. `World::surface` tells more about it.
class Part {
public:
    enum class Kind : std::uint8_t { none, cell, shape, body };

    constexpr Part() = default;
    constexpr Part(GridId grid, Cell cell)
        : kind_(Kind::cell), index_(static_cast<std::uint32_t>(grid)), cell_(cell) {}
    constexpr Part(ShapeId shape) : Part(Kind::shape, shape) {}
    constexpr Part(BodyId body) : Part(Kind::body, body) {}

    [[nodiscard]] constexpr Kind kind() const { return kind_; }

    /// These two mean something only for a cell. The tile in it is
    /// `world.grid(grid())->at(cell())`.
    [[nodiscard]] constexpr GridId grid() const { return GridId{index_}; }
    [[nodiscard]] constexpr Cell cell() const { return cell_; }

    /// Each is null for a part of another kind.
    [[nodiscard]] constexpr ShapeId shape() const { return as<ShapeId>(Kind::shape); }
    [[nodiscard]] constexpr BodyId body() const { return as<BodyId>(Kind::body); }

    auto operator<=>(const Part&) const = default;

private:
    template <class Tag>
    constexpr Part(Kind kind, Handle<Tag> handle)
        : kind_(kind), index_(handle.index), cell_{static_cast<std::int32_t>(handle.generation)} {}

    template <class Id>
    [[nodiscard]] constexpr Id as(Kind kind) const {
        return kind_ == kind ? Id{index_, static_cast<std::uint32_t>(cell_.column)} : Id{};
    }

    Kind kind_ = Kind::none;
    std::uint32_t index_ = 0;
    Cell cell_; // A handle keeps its generation in the column.
};

} // namespace ledge
