// A mechanic of this game's own: a balloon lifts whoever catches it, for a second and a half.
// Its fields are its state, which Ledge copies, saves and searches with the rest of the game.
#pragma once

#include <ledge/game/game.hpp>

struct Balloons {
    static constexpr std::string_view name = "balloons";
    static constexpr ledge::Layers layers = 1U << 20U; // As in ledge.toml.

    int ticks_left = 0;

    void touch(ledge::GameContext& play, const ledge::GameTouch& touch) {
        play.level().remove(touch.part);
        ticks_left = play.ticks_in(1.5);
    }

    void before_move(ledge::GameContext& play) {
        if (ticks_left == 0) return;
        --ticks_left;
        const ledge::GameInput& in = play.input();
        play.drive({180 * (in.stick.x + (in.right ? 1 : 0) - (in.left ? 1 : 0)), -140});
    }

    void draw(const ledge::Game& game, ledge::GameLooks& looks) const {
        const auto show = [&](ledge::Vec2 knot) {
            looks.quads.push_back(
                ledge::line_quad(knot, knot + ledge::Vec2{0, 20}, 2, {60, 50, 80}));
            for (const ledge::Vec2 size : {ledge::Vec2{28, 22}, {22, 30}, {12, 36}}) {
                const ledge::Box box{knot.x - size.x / 2, knot.y - 18 - size.y / 2, size.x, size.y};
                looks.quads.push_back(ledge::box_quad(box, {240, 70, 90}));
            }
        };
        const ledge::World& world = game.level().world;
        for (const ledge::Part part : world.parts_in(game.level().bounds(), {layers}))
            show(world.bounds(part).value_or(ledge::Box{}).feet());
        if (ticks_left > 0) show({game.box().centre().x, game.box().y - 20});
    }
};
