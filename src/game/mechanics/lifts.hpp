// Lifts, and whatever else follows a path. They keep to the game's clock, and so have no state,
// unless a switch starts and stops them.
#pragma once

#include "game/mechanics/common.hpp"

#include <ledge/game/game.hpp>

#include <algorithm>
#include <cmath>

namespace ledge::detail::mechanics {

struct Lifts {
    static constexpr std::string_view name = "lifts";
    static constexpr Role role = Role::moving_platform;

    struct Switched {
        ShapeId shape;           ///< The first of its object's.
        std::uint32_t ticks = 0; ///< For which it has run.
        bool running = false;

        bool operator==(const Switched&) const = default;
    };
    std::vector<Switched> switched;

    /// From now on, it moves only while it is told to.
    void set_running(ShapeId shape, bool running) {
        auto lift = std::ranges::find(switched, shape, &Switched::shape);
        if (lift == switched.end()) lift = switched.insert(lift, {shape});
        lift->running = running;
    }

    void enter(GameContext& play) const {
        play.level().place_platforms(play.game().tick(), clock());
    }

    void before_move(GameContext& play) {
        for (Switched& lift : switched) lift.ticks += lift.running ? 1 : 0;
        play.level().move_platforms(play.game().tick(), clock());
    }

    void key(const Game& game, SearchKey& key) const {
        const int rate = game.level().settings().tick_rate;
        for (const LevelRoom& room : game.level().rooms()) {
            for (const MovingPlatform& lift : room.moving_platforms) {
                const double period = lift.period() * rate;
                const Switched* own = find(lift);
                if (period <= 0) continue;
                if (own && !own->running) {
                    key.add(own->shape,
                            std::floor(std::fmod(own->ticks, period) * lift.speed / rate));
                } else {
                    key.add_cycle(reach_of(lift), period, lift.speed / rate,
                                  own ? own->ticks : game.tick());
                }
            }
        }
    }

    bool operator==(const Lifts&) const = default;

private:
    [[nodiscard]] const Switched* find(const MovingPlatform& lift) const {
        if (switched.empty() || lift.object->shapes.empty()) return nullptr;
        const auto found = std::ranges::find(switched, lift.object->shapes[0], &Switched::shape);
        return found == switched.end() ? nullptr : &*found;
    }

    [[nodiscard]] PlatformClock clock() const {
        if (switched.empty()) return {};
        return [this](const MovingPlatform& lift) {
            const Switched* own = find(lift);
            return own ? std::optional<std::int64_t>(own->ticks) : std::nullopt;
        };
    }

    /// Where it is decides what a blast does, however far away the character is by then.
    static Box reach_of(const MovingPlatform& lift) {
        const bool breaks =
            (lift.object->layers & (layer_of(Role::bomb) | layer_of(Role::breakable))) != 0;
        return breaks ? widened(lift.reach(), max_coordinate) : lift.reach();
    }
};

} // namespace ledge::detail::mechanics
