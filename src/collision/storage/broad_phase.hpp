// Finds the cells, shapes and bodies that a beam touches, from where they are stored.
#pragma once

#include "base/visitor.hpp"
#include "collision/storage/grid_view.hpp"
#include "collision/storage/world_state.hpp"

namespace ledge::detail {

/// A `Filter`, with the further choices that only the core needs.
struct QueryFilter {
    Filter filter;
    BodyId self = {};

    /// Leaves out the bodies, and the shapes that are about to move.
    bool still_only = false;
};

/// Visits the shapes that move, and the bodies.
template <class Visit>
void scan_moving(const WorldState& world, const QueryFilter& query, const Beam& beam,
                 const Visit& visit) {
    const Filter& filter = query.filter;
    world.shapes.each_moving(beam, filter.mask, [&](const PlacedShape& shape) {
        if (shape.surface.one_way && !filter.one_ways) return;
        if (!query.still_only || shape.step == Point{}) visit(shape.collider());
    });
    if (query.still_only) return;
    world.bodies.each(beam, filter.mask, [&](std::uint32_t index) {
        if (index == query.self.index && query.self) return;
        const BodySlot& body = world.bodies.slots()[index];
        if (body.id == filter.ignore || (body.surface.one_way && !filter.one_ways)) return;
        visit(body.collider());
    });
}

/// Visits everything. A beam that moves may visit a collider more than once; one that does not,
/// never does. The order decides the order of the pieces of a room's seams, and so replays' hashes.
void scan(const WorldState& world, const QueryFilter& query, const Beam& beam,
          Visitor<Collider> visit);

/// Of a grid's cells in a rectangle of them, the one nearest a point.
inline Part cell_in(const WorldState& world, GridId id, const Rect& cells, Point point) {
    const GridView view(world.grids[static_cast<std::size_t>(id)]);
    return part_of(id, view.x().index_at(std::max(cells.left, std::min(point.x, cells.right - 1))),
                   view.y().index_at(std::max(cells.top, std::min(point.y, cells.bottom - 1))));
}

/// The one nearest the middle of a box; of two as near, the first.
inline Part nearest_cell(const WorldState& world, GridId id, const Rect& cells, const Rect& box) {
    const Point centre = box.double_centre();
    return cell_in(world, id, cells, {(centre.x - 1) >> 1, (centre.y - 1) >> 1});
}

/// Nothing if it is gone.
std::optional<Collider> collider_of(const WorldState& world, Part part);

/// Null if it is gone.
const Surface* surface_of(const WorldState& world, Part part);

/// The same, but it may also be null if its friction and its conveyor speed are the usual ones.
inline const Surface* slip_of(const WorldState& world, Part part) {
    if (part.kind() == Part::Kind::shape && !world.shapes.any_slip()) return nullptr;
    const auto grid = static_cast<std::size_t>(part.grid());
    const bool usual = part.kind() == Part::Kind::cell && grid < world.grids.size() &&
                       !GridView(world.grids[grid]).data().any_slip;
    return usual ? nullptr : surface_of(world, part);
}

} // namespace ledge::detail
