#include "character/upright_world.hpp"

#include "base/access.hpp"
#include "collision/exact/mover.hpp"

namespace ledge::detail {
namespace {

Motion move_turned(const World& world, Direction up, Gait gait, const Box& box, Vec2 by,
                   const Filter& filter, double max_slope) {
    const auto rect = to_rect(box);
    const auto offset = to_offset(by);
    if (!rect || !offset || !in_range(*rect + *offset))
        return {.box = box, .unspent = by, .refused = true};
    Motion motion;
    Scene scene(Access::state(world), {filter}, up);
    Mover(scene, *rect, *offset, max_slope, motion).run(gait);
    return motion;
}

} // namespace

[[gnu::noinline]] Motion UprightWorld::sweep(const Box& box, Vec2 by, const Filter& filter,
                                             double max_slope) const {
    return is_turned() ? move_turned(world_, up_, Gait::sweep, box, by, filter, max_slope)
                       : world_.sweep(box, by, filter, max_slope);
}

[[gnu::noinline]] Motion UprightWorld::walk(const Box& box, Vec2 by, const Filter& filter,
                                            double max_slope) const {
    return is_turned() ? move_turned(world_, up_, Gait::walk, box, by, filter, max_slope)
                       : world_.walk(box, by, filter, max_slope);
}

[[gnu::noinline]] std::optional<Contact> UprightWorld::ground_below(const Box& box, double distance,
                                                                    const Filter& filter) const {
    if (!is_turned()) return world_.ground_below(box, distance, filter);
    const Scene scene(Access::state(world_), {filter}, up_);
    const auto rect = to_rect(box);
    const Units reach = to_units(distance);
    if (!rect || !in_range(*rect + Point{0, reach + 1}) || scene.overlap(*rect))
        return std::nullopt;
    const auto hit = feel(scene, *rect, {0, 1}, reach);
    if (!hit) return std::nullopt;
    return hit->contact(reach == 0 ? 0 : hit->time.value() / static_cast<double>(reach));
}

} // namespace ledge::detail
