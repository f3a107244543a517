// Places to come back to life at.
#pragma once

#include "game/mechanics/common.hpp"

#include <ledge/game/game.hpp>

#include <algorithm>

namespace ledge::detail::mechanics {

struct Checkpoints {
    static constexpr std::string_view name = "checkpoints";
    static constexpr Role role = Role::checkpoint;

    static void touch(GameContext& play, const GameTouch& touch) {
        const Level& level = play.level();
        const std::optional<Box> flag = level.world.bounds(touch.part);
        if (!flag) return;
        const LevelRoom& room = level.rooms()[level.origin(touch.part).room];
        const Box marker = *flag + -room.origin;

        // A flag that is several cells tall is one checkpoint, with its foot in the lowest.
        const Respawn& before = play.game().respawn();
        const std::optional<Box> last =
            before.map == room.address ? before.checkpoint : std::nullopt;
        const bool same = last && widened(*last, lattice_step / 2).overlaps(marker);
        if (same && marker.bottom() <= last->bottom()) return;

        const Box& box = play.box();
        const Box free =
            level.world.nearest_free(box + (flag->feet() - box.feet()), std::max(box.w, box.h))
                .value_or(box);
        play.set_respawn({room.address, free.feet() - room.origin, marker});
        if (!same) play.say(GameEvent::Type::checkpoint, *flag);
    }
};

} // namespace ledge::detail::mechanics
