// Coins and the like, which are counted and vanish.
#pragma once

#include "game/mechanics/exits.hpp"

#include <ledge/game/game.hpp>

namespace ledge::detail::mechanics {

struct Pickups {
    static constexpr std::string_view name = "pickups";
    static constexpr Role role = Role::pickup;

    static void touch(GameContext& play, const GameTouch& touch) {
        Level& level = play.level();
        const std::optional<Box> box = level.world.bounds(touch.part);
        if (!box) return;
        play.say(GameEvent::Type::pickup, *box);
        play.count_pickup();
        level.remove(touch.part);
    }

    /// Each would double the states to try, so they count only where they can matter.
    static void key(const Game& game, SearchKey& key) {
        if (game.level().settings().version >= 2 && game.find<Exits>()->census(game).needed) {
            key.add(game.rooms().pickups_key());
            key.add_progress(1000.0 * game.pickups());
        } else if (!game.added_mechanics().empty()) {
            key.add(game.pickups());
        }
    }
};

} // namespace ledge::detail::mechanics
