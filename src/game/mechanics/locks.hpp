// Keys, and the doors that they open.
#pragma once

#include "game/mechanics/common.hpp"

#include <ledge/game/game.hpp>

#include <algorithm>

namespace ledge::detail::mechanics {

struct Locks {
    static constexpr std::string_view name = "locks";
    static constexpr Layers layers = layer_of(Role::key) | layer_of(Role::door);

    std::vector<std::string> keys; ///< The `id` of each that is held, in order.

    /// It opens at a touch.
    static bool is_unlocked(const Origin& door) { return door.flag("locked") == false; }

    void touch(GameContext& play, const GameTouch& touch) {
        Level& level = play.level();
        const bool is_key = has_role(level.world, touch.part, Role::key);
        if (!is_key && !has_role(level.world, touch.part, Role::door)) return;
        const Origin origin = level.origin(touch.part);
        const std::string id = text_of(origin, "id");
        const auto place = std::ranges::lower_bound(keys, id);
        const bool is_held = place != keys.end() && *place == id;
        if (is_key) {
            if (!is_held) keys.insert(place, id);
            play.say(GameEvent::Type::key, level.world.bounds(touch.part).value_or(Box{}));
            level.remove(touch.part);
        } else if (is_held || is_unlocked(origin)) {
            play.say(GameEvent::Type::unlock, level.world.bounds(touch.part).value_or(Box{}));
            open(level, touch.part, id);
        }
    }

    void draw(const Game& /*game*/, GameLooks& looks) const { looks.keys = keys; }

    void key(const Game& /*game*/, SearchKey& key) const {
        if (!keys.empty()) key.add(keys);
        // Having one does no harm.
        key.add_progress(1000.0 * static_cast<double>(keys.size()));
    }

    bool operator==(const Locks&) const = default;

private:
    /// The cells of a tall door are one door.
    static void open(Level& level, Part door, const std::string& id) {
        for (std::vector pending{door}; !pending.empty();) {
            const Part part = pending.back();
            pending.pop_back();
            if (!has_role(level.world, part, Role::door) ||
                text_of(level.origin(part), "id") != id || !level.remove(part) ||
                part.kind() != Part::Kind::cell)
                continue;
            const auto [column, row] = part.cell();
            for (const int way : {-1, 1}) {
                pending.emplace_back(part.grid(), Cell{column + way, row});
                pending.emplace_back(part.grid(), Cell{column, row + way});
            }
        }
    }
};

} // namespace ledge::detail::mechanics
