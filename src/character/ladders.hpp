// Ladders are whatever is on certain layers. They block nothing, but their tops can be stood on.
#pragma once

#include "character/upright_world.hpp"
#include "collision/quick/nearby.hpp"

#include <ledge/collision/world.hpp>

namespace ledge::detail {

class Ladders {
public:
    Ladders(const UprightWorld& world, Layers layers) : world_(world), filter_{.mask = layers} {}

    /// Whether a ladder is near enough to the middle of the box to be held.
    [[nodiscard]] bool within_reach(const Box& box) const;

    /// False if there is surely none where a box's feet end a step across and then fall.
    [[nodiscard]] bool may_be_under(const Rect& box, Vec2 by) const {
        const WorldState& world = Access::state(world_.world());
        const Layers layers = world.index->layers | world.shapes.layers() | world.bodies.layers();
        if ((layers & filter_.mask) == 0 || by.y < 0) return false;
        const Point step{to_units(by.x), to_units(by.y)};
        return world_.is_turned() || !are_summable(step.x, step.y) ||
               !is_surely_clear(
                   world, {filter_},
                   {box.left + step.x, box.bottom, box.right + step.x, box.bottom + step.y + 1});
    }

    /// The height of the highest ladder top under the box, from its feet to `depth` below them.
    [[nodiscard]] std::optional<double> top_below(const Box& box, double depth) const;

    /// How far the box can climb, up to `distance`, before its feet leave the ladder.
    [[nodiscard]] double rise_left(const Box& box, double distance) const;

    /// The middle of the ladder that the box holds.
    [[nodiscard]] std::optional<double> middle(const Box& box) const;

    /// The ladder that the box holds or stands on, if that is a shape or a body, and so may move.
    [[nodiscard]] Part movable(const Box& box) const;

private:
    template <class Visit>
    void each_in(const Box& area, const Visit& visit) const;

    UprightWorld world_;
    Filter filter_;
};

} // namespace ledge::detail
