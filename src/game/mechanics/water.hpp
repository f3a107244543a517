// Water. A side-view character swims in it by itself, and one seen from above wades.
#pragma once

#include <ledge/game/game.hpp>

#include <algorithm>

namespace ledge::detail::mechanics {

struct Water {
    static constexpr std::string_view name = "water";
    static constexpr Role role = Role::water;

    bool wading = false;

    /// A character that started in a dry room learns to swim as this room's own would.
    void touch(GameContext& play, const GameTouch& touch) {
        Platformer* hero = play.platformer();
        wading = hero == nullptr;
        if (!hero || hero->settings().swim_speed > 0) return;
        Level& level = play.level();
        const Level* room =
            play.game().rooms().load(level.rooms()[level.origin(touch.part).room].address);
        PlatformerSettings settings = hero->settings();
        settings.swim_speed = room ? room->platformer().swim_speed : 0;
        hero->set_settings(level.world, settings);
    }

    void before_move(GameContext& play) {
        constexpr double pace = 0.6;
        const World& world = play.level().world;
        wading = wading && world.overlap(play.box(), {layer_of(role)});
        if (!wading || !world.part_at(play.box().centre(), {layer_of(role)})) return;
        GameInput& input = play.input();
        const auto axis = [](bool less, bool more) { return (more ? 1.0 : 0) - (less ? 1 : 0); };
        const Vec2 aim =
            input.stick + Vec2{axis(input.left, input.right), axis(input.up, input.down)};
        input.left = input.right = input.up = input.down = false;
        input.stick = aim * (pace / std::max(aim.length(), 1.0));
    }

    /// Both follow from where the character is.
    void key(const Game& /*game*/, SearchKey& /*key*/) const {}

    bool operator==(const Water&) const = default;
};

} // namespace ledge::detail::mechanics
