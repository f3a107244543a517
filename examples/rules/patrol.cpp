// Turning round at a ledge or a wall: a trial walk follows slopes, and says where the floor ends.
#include "room.hpp"

#include <algorithm>

namespace {

bool must_turn(const ledge::World& world, const ledge::Box& box, double way) {
    const ledge::Motion ahead = world.walk(box, {way * box.w, 1});
    return !ahead.floor || (ahead.wall && ahead.box.x == box.x);
}

} // namespace

std::string patrol() {
    // The ground is a lift that sinks.
    ledge::World world;
    const ledge::ShapeMove ground{world.add_shape(hill()), {0, 0.5}};
    const ledge::BodyId guard = world.add_body({.box = {20, 52, 12, 12}});
    double way = 1;
    double leftmost = 20;
    double rightmost = 20;
    for (int tick = 0; tick < 800; ++tick) {
        world.move_shapes({&ground, 1});
        const ledge::Box box = world.walk_body(guard, {way, 1}).box;
        if (must_turn(world, box, way)) way = -way;
        leftmost = std::min(leftmost, box.x);
        rightmost = std::max(rightmost, box.right());
    }
    return "patrol: goes from " + px(leftmost) + " to " + px(rightmost);
}
