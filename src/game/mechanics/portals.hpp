// Portals, to a place in the same map or another.
#pragma once

#include <ledge/game/game.hpp>

namespace ledge::detail::mechanics {

struct Portals {
    static constexpr std::string_view name = "portals";
    static constexpr Role role = Role::portal;

    static void touch(GameContext& play, const GameTouch& touch) {
        const Level& level = play.level();
        // The cells of a tall portal are one portal: going from one to the next is not arriving.
        if (!touch.arrived || (touch.part.kind() == Part::Kind::cell &&
                               level.world.overlap(play.box_before(), {layer_of(role)})))
            return;
        const Origin origin = level.origin(touch.part);
        const Box box = level.world.bounds(touch.part).value_or(Box{});
        const MapAddress map =
            level.destination(origin).value_or(level.rooms()[origin.room].address);
        std::optional<Vec2> target;
        if (map == level.address()) {
            target = level.arrival(origin);
        } else if (const std::optional<Level> other = play.game().rooms().as_now(map)) {
            target = other->arrival(origin);
        }
        if (target && play.go_to(map, *target)) play.say(GameEvent::Type::portal, box);
    }
};

} // namespace ledge::detail::mechanics
