// What several mechanics ask of a level.
#pragma once

#include <ledge/game/game.hpp>

#include <algorithm>
#include <array>
#include <string>

namespace ledge::detail::mechanics {

inline Box widened(const Box& box, double by) {
    return {box.x - by, box.y - by, box.w + 2 * by, box.h + 2 * by};
}

inline constexpr Box everywhere{-max_coordinate, -max_coordinate, 2 * max_coordinate,
                                2 * max_coordinate};

/// Far enough to make an overlap of any touch.
inline constexpr double touching_gap = 1.0 / 32;

inline bool has_role(const World& world, Part part, Role role) {
    const std::optional<Surface> surface = world.surface(part);
    return surface && ledge::has_role(*surface, role);
}

/// The first thing with this role that a box overlaps.
inline std::optional<Box> overlapped(const World& world, const Box& box, Role role) {
    std::array<Part, 16> parts;
    const std::size_t count = world.overlapping(box, parts, {layer_of(role)});
    for (const Part part : std::span(parts).first(std::min(count, parts.size())))
        if (has_role(world, part, role)) return world.bounds(part);
    return std::nullopt;
}

/// Empty if it has no such property.
inline std::string text_of(const Origin& origin, std::string_view property) {
    const Property* found = origin.property(property);
    return found ? found->text : "";
}

/// Brings back what was removed, unless it would shut a body in.
inline bool put_back(Level& level, Part part) {
    if (!level.restore(part)) return false;
    const std::optional<Box> box = level.world.bounds(part);
    const bool is_in_the_way =
        box && has_role(level.world, part, Role::solid) && level.world.overlap(*box, {body_layer});
    return !is_in_the_way || !level.remove(part);
}

/// The speed of a fall one tick later, under the gravity of the level's character.
inline double fall_after(const Level& level, double speed) {
    const PlatformerSettings& settings = level.platformer();
    const double gravity = 2 * settings.jump_height / (settings.jump_time * settings.jump_time);
    return std::min(speed + gravity / settings.tick_rate, settings.max_fall_speed);
}

/// Whether a body has been crushed in this tick, or has left the level.
inline bool is_lost(const GameContext& play, BodyId body, const Box& box) {
    return play.level().in_pit(box) ||
           std::ranges::any_of(play.body_events(), [&](const Event& event) {
               return event.body == body && event.type == Event::Type::crush;
           });
}

} // namespace ledge::detail::mechanics
