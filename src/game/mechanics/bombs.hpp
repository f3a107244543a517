// Lighting bombs, and what their blasts do.
#pragma once

#include "game/mechanics/common.hpp"

#include <ledge/game/game.hpp>

#include <algorithm>

namespace ledge::detail::mechanics {

struct Bombs {
    static constexpr std::string_view name = "bombs";
    static constexpr Role role = Role::bomb;

    std::vector<LitBomb> lit;
    std::vector<LitBomb> waiting; ///< In rooms that sleep.

    static double radius_of(const Origin& bomb, double tile) {
        return bomb.amount("radius").value_or(default_radius * tile);
    }
    static double push_of(const Origin& bomb, double tile) {
        return std::min(bomb.amount("push").value_or(default_push * tile), 1e6);
    }

    /// With `ticks`, it goes off within so many.
    bool light(GameContext& play, Part bomb, std::optional<int> ticks = std::nullopt) {
        const Level& level = play.level();
        if (!has_role(level.world, bomb, role)) return false;
        const int fuse = play.ticks_in(level.origin(bomb).amount("fuse").value_or(default_fuse));
        const int left = std::min(fuse, ticks.value_or(fuse));
        if (const auto known = std::ranges::find(lit, bomb, &LitBomb::part); known != lit.end()) {
            known->ticks_left = std::min(known->ticks_left, left);
            return false;
        }
        lit.push_back({bomb, left});
        play.say(GameEvent::Type::light, level.world.bounds(bomb).value_or(Box{}));
        return true;
    }

    void enter(GameContext& play) {
        lit.insert(lit.end(), waiting.begin(), waiting.end());
        waiting.clear();
        std::erase_if(lit, [&](const LitBomb& bomb) {
            const bool sleeps = !play.level().world.surface(bomb.part);
            if (sleeps) waiting.push_back(bomb);
            return sleeps;
        });
    }

    void before_move(GameContext& /*play*/) {
        for (LitBomb& bomb : lit) bomb.ticks_left = std::max(bomb.ticks_left, 1) - 1;
    }

    void touch(GameContext& play, const GameTouch& touch) { light(play, touch.part); }

    void after_move(GameContext& play) {
        const auto is_due = [](const LitBomb& bomb) { return bomb.ticks_left <= 0; };
        for (auto due = std::ranges::find_if(lit, is_due); due != lit.end();
             due = std::ranges::find_if(lit, is_due)) {
            const Part bomb = due->part;
            lit.erase(due);
            explode(play, bomb);
        }
    }

    void key(const Game& game, SearchKey& key) const {
        for (const LitBomb& bomb : waiting) key.add(bomb);
        for (const LitBomb& bomb : lit) {
            key.add_timer(bomb.part, bomb.ticks_left);
            // Waiting for a fuse is progress too.
            const double seconds = 1.0 * bomb.ticks_left / game.level().settings().tick_rate;
            key.add_progress(8 / (1 + seconds));
        }
    }

    bool operator==(const Bombs&) const = default;

private:
    // What a bomb has unless its properties say otherwise.
    static constexpr double default_fuse = 1;     // Seconds.
    static constexpr double default_radius = 2.5; // Tiles.
    static constexpr double default_push = 15;    // Tiles a second.

    /// The fuse that a blast leaves another bomb, in seconds, so that a chain can be seen to run.
    static constexpr double chain_time = 0.1;

    struct Blast {
        Vec2 middle;
        double radius = 0;

        [[nodiscard]] bool reaches(const Box& box) const {
            const Vec2 gap = Vec2{std::clamp(middle.x, box.x, box.right()),
                                  std::clamp(middle.y, box.y, box.bottom())} -
                             middle;
            return gap.dot(gap) < radius * radius;
        }

        [[nodiscard]] Box box() const {
            const auto limit = [](double v) {
                return std::clamp(v, -max_coordinate, max_coordinate);
            };
            const Vec2 corner{limit(middle.x - radius), limit(middle.y - radius)};
            return {corner.x, corner.y, limit(middle.x + radius) - corner.x,
                    limit(middle.y + radius) - corner.y};
        }
    };

    void explode(GameContext& play, Part bomb) {
        Level& level = play.level();
        const std::optional<Box> casing = level.world.bounds(bomb);
        if (!casing) return;
        const Origin origin = level.origin(bomb);
        const Blast blast{casing->centre(), radius_of(origin, play.tile())};
        play.say(GameEvent::Type::explode, blast.box());
        level.remove(bomb);

        for (const Role hit : {Role::bomb, Role::breakable}) {
            for (const Part part : level.world.parts_in(blast.box(), {layer_of(hit)})) {
                const std::optional<Box> box = level.world.bounds(part);
                if (!box || !blast.reaches(*box)) continue;
                if (hit == Role::bomb) {
                    light(play, part, play.ticks_in(chain_time));
                } else if (std::ranges::count(lit, part, &LitBomb::part) == 0) {
                    play.say(GameEvent::Type::shatter, *box);
                    level.remove(part);
                }
            }
        }
        if (blast.reaches(play.box())) throw_character(play, origin, blast.middle);
    }

    static void throw_character(GameContext& play, const Origin& bomb, Vec2 middle) {
        const Property* deadly = bomb.property("deadly");
        if (deadly && (deadly->text.empty() || bomb.flag("deadly") == true)) return play.kill();
        const double push = push_of(bomb, play.tile());
        const Vec2 away = play.box().centre() - middle;
        const double distance = away.length();
        if (push > 0) play.knock_back(distance > 0 ? away * (push / distance) : Vec2{0, -push});
    }
};

} // namespace ledge::detail::mechanics
