// Spikes, lava and the like.
#pragma once

#include "game/mechanics/common.hpp"

#include <ledge/game/game.hpp>

namespace ledge::detail::mechanics {

struct Hazards {
    static constexpr std::string_view name = "hazards";
    static constexpr Role role = Role::hazard;

    bool inside = false; ///< It has survived one, and may still be in it.

    void touch(GameContext& play, const GameTouch& touch) {
        if (play.game().level().settings().character.health.value_or(1) <= 1) return play.kill();
        play.hurt(play.level().world.bounds(touch.part).value_or(play.box()));
        inside = true;
    }

    void after_move(GameContext& play) {
        if (!inside) return;
        const std::optional<Box> hazard = overlapped(play.level().world, play.box(), role);
        inside = hazard.has_value();
        if (hazard) play.hurt(*hazard);
    }

    /// Whether it is inside follows from where it is.
    void key(const Game& /*game*/, SearchKey& /*key*/) const {}

    bool operator==(const Hazards&) const = default;
};

} // namespace ledge::detail::mechanics
