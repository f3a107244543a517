// The way in to a motion: the quick way if it has an answer, and the general way if not.
#pragma once

#include "collision/exact/slope.hpp"
#include "collision/quick/quick_move.hpp"

namespace ledge::detail {

/// For any case at all. The numbers are usable, and `motion` is fresh.
void move_exactly(const WorldState& world, const QueryFilter& query, Gait gait, const Rect& box,
                  Point by, double max_slope, Motion& motion);
void move_body_exactly(WorldState& world, BodySlot& body, Gait gait, Point by, Motion& motion);

/// For a body that is not plain, or may be ridden.
void move_special_body(WorldState& world, BodySlot& body, Gait gait, Point by, Motion& motion);

/// As `World::move_body`, with any gait.
Motion motion_of(WorldState& world, BodyId id, Gait gait, Vec2 by);

inline void refuse(const Box& box, Vec2 by, Motion& motion) {
    motion.box = box;
    motion.unspent = by;
    motion.refused = true;
}

/// `World::sweep`, `move` or `walk`, into a fresh `motion`.
inline void move_box(const WorldState& world, Gait gait, const Box& box, Vec2 by,
                     const Filter& filter, double max_slope, Motion& motion) {
    // `to_rect` and `to_offset` check the same, but at a third of the cost of the whole move.
    const Point corner{to_units(box.x), to_units(box.y)};
    const Point size{to_units(box.w), to_units(box.h)};
    const Point offset{to_units(by.x), to_units(by.y)};
    if (!are_summable(corner.x, corner.y, size.x, size.y, offset.x, offset.y) || size.x <= 0 ||
        size.y <= 0 || !is_usable_slope(max_slope)) [[unlikely]]
        return refuse(box, by, motion);
    const Rect rect = Rect{0, 0, size.x, size.y} + corner;
    const QueryFilter query{filter};
    if (QuickMove(world, query, rect, offset).run(gait, max_slope, motion, [](Point /*leg*/) {}))
        [[likely]]
        return;
    if (!in_range(unite(rect, rect + offset))) return refuse(box, by, motion);
    move_exactly(world, query, gait, rect, offset, max_slope, motion);
}

/// `World::move_body` or `walk_body`, into a fresh `motion`.
inline void move_body(WorldState& world, BodySlot& body, Gait gait, Vec2 by, Motion& motion) {
    const Point offset{to_units(by.x), to_units(by.y)};
    if (!are_summable(offset.x, offset.y)) [[unlikely]]
        return refuse(to_pixels(body.box), by, motion);
    if (!body.is_plain || body.may_be_ridden) [[unlikely]]
        return move_special_body(world, body, gait, offset, motion);
    const QueryFilter query{body.blocked_by, body.id};
    const auto advance = [&](Point leg) { world.bodies.advance(body, leg); };
    if (QuickMove(world, query, body.box, offset).run(gait, body.max_slope, motion, advance))
        [[likely]]
        return;
    if (!in_range(body.box + offset)) return refuse(to_pixels(body.box), by, motion);
    move_body_exactly(world, body, gait, offset, motion);
}

} // namespace ledge::detail
