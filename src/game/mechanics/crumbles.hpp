// Ground that gives way soon after it is stood on.
#pragma once

#include "game/mechanics/common.hpp"

#include <ledge/game/game.hpp>

#include <algorithm>

namespace ledge::detail::mechanics {

struct Crumbles {
    static constexpr std::string_view name = "crumbles";
    static constexpr Role role = Role::crumble;

    struct Crumbling {
        Part part;
        int ticks_left = 0;        ///< Until it goes or, once it has, comes back.
        std::optional<int> regrow; ///< In ticks.
        bool gone = false;

        bool operator==(const Crumbling&) const = default;
    };
    std::vector<Crumbling> crumbling;

    /// Seen from above, any touch will do.
    void touch(GameContext& play, const GameTouch& touch) {
        constexpr double default_delay = 0.5;
        if ((play.platformer() && touch.normal.y >= 0) ||
            std::ranges::count(crumbling, touch.part, &Crumbling::part) > 0)
            return;
        const Origin origin = play.level().origin(touch.part);
        crumbling.push_back(
            {touch.part, play.ticks_in(origin.amount("delay").value_or(default_delay)) + 1});
        if (const std::optional<double> regrow = origin.amount("regrow"))
            crumbling.back().regrow = play.ticks_in(*regrow);
    }

    void after_move(GameContext& play) {
        for (auto one = crumbling.begin(); one != crumbling.end();)
            one = goes_on(play, *one) ? one + 1 : crumbling.erase(one);
    }

    void draw(const Game& /*game*/, GameLooks& looks) const {
        for (const Crumbling& one : crumbling) looks.things.push_back({one.part, {}, !one.gone});
    }

    void key(const Game& /*game*/, SearchKey& key) const {
        for (const Crumbling& one : crumbling) key.add_timer(one.part, one.ticks_left);
    }

    bool operator==(const Crumbles&) const = default;

private:
    /// One in a room that sleeps waits at the end of its time.
    static bool goes_on(GameContext& play, Crumbling& one) {
        one.ticks_left = std::max(one.ticks_left, 1) - 1;
        if (one.ticks_left > 0) return true;
        Level& level = play.level();
        const std::optional<Box> box = level.world.bounds(one.part);
        if (one.gone) return !box && !put_back(level, one.part);
        if (!box || !level.remove(one.part)) return true;
        play.say(GameEvent::Type::crumble, *box);
        one.gone = true;
        one.ticks_left = one.regrow.value_or(0);
        return one.regrow.has_value();
    }
};

} // namespace ledge::detail::mechanics
