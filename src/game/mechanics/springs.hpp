// Springs, which throw a side-view character up.
#pragma once

#include <ledge/game/game.hpp>

#include <algorithm>

namespace ledge::detail::mechanics {

struct Springs {
    static constexpr std::string_view name = "springs";
    static constexpr Role role = Role::spring;

    static double height_of(const Origin& spring, const PlatformerSettings& hero) {
        return spring.amount("height").value_or(2 * hero.jump_height);
    }

    static void touch(GameContext& play, const GameTouch& touch) {
        Platformer* hero = play.platformer();
        // A solid spring works from above, and two cells of one spring are one spring.
        if (!hero || (touch.solid && touch.normal.y >= 0) ||
            std::ranges::count(play.game().events(), GameEvent::Type::spring, &GameEvent::type) > 0)
            return;
        const Level& level = play.level();
        if (hero->launch(height_of(level.origin(touch.part), hero->settings())))
            play.say(GameEvent::Type::spring, level.world.bounds(touch.part).value_or(Box{}));
    }
};

} // namespace ledge::detail::mechanics
