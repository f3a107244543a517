// Crates. Each is a body, and its object follows that so as to be drawn there.
#pragma once

#include "game/mechanics/common.hpp"

#include <ledge/game/game.hpp>

namespace ledge::detail::mechanics {

struct Crates {
    static constexpr std::string_view name = "crates";
    static constexpr Role role = Role::crate;

    struct Crate {
        ShapeId shape; ///< The first of its object's.
        BodyId body;
        double fall = 0;
    };
    std::vector<Crate> crates;

    void start(GameContext& play, Part part) {
        World& world = play.level().world;
        const LevelObject* object = play.level().origin(part).placed;
        const std::optional<Box> box = world.bounds(part);
        std::optional<Surface> surface = world.surface(part);
        std::optional<Body> hero = world.body(play.game().body());
        if (!object || Part(object->shapes[0]) != part || !box || !surface || !hero) return;
        surface->layers = solid_layer | body_layer | layer_of(role);
        const BodyId body = world.add_body({.box = *box,
                                            .surface = *surface,
                                            .blocked_by = {solid_layer | body_layer},
                                            .carries = play.platformer() != nullptr});
        if (!body) return;
        for (const ShapeId shape : object->shapes) world.set_surface(shape, {.layers = 0});
        crates.push_back({part.shape(), body});
        hero->pushes |= layer_of(role);
        world.set_body(play.game().body(), *hero);
    }

    void before_move(GameContext& play) {
        Level& level = play.level();
        if (!play.platformer()) return;
        for (Crate& crate : crates) {
            if (!level.world.bounds(crate.body)) continue;
            crate.fall = fall_after(level, crate.fall);
            const Motion motion =
                level.world.walk_body(crate.body, {0, crate.fall / level.settings().tick_rate});
            if (motion.floor || motion.embedded) crate.fall = 0;
        }
    }

    void after_move(GameContext& play) {
        World& world = play.level().world;
        for (Crate& crate : crates) {
            std::optional<Box> box = world.bounds(crate.body);
            const std::optional<Box> shown = world.bounds(crate.shape);
            if (!box || !shown || (*box == *shown && play.body_events().empty())) continue;
            const LevelObject* object = play.level().origin(crate.shape).placed;
            const std::optional<Vec2> position = world.position(crate.shape);
            if (!object || !position) continue;
            if (is_lost(play, crate.body, *box))
                box = send_home(world, crate, *shown + (object->room_origin - *position));
            for (const ShapeId shape : object->shapes)
                world.set_position(shape, *position + box->feet() - shown->feet());
        }
    }

    void key(const Game& game, SearchKey& key) const {
        for (const Crate& crate : crates) {
            const std::optional<Box> box = game.level().world.bounds(crate.body);
            if (box) key.add_place(crate.shape, *box);
            if (box && crate.fall > 0) key.add_mover(crate.shape, *box, {0, crate.fall});
        }
    }

private:
    /// So that losing one cannot leave a level that can never be finished. It waits for room there.
    static Box send_home(World& world, Crate& crate, const Box& home) {
        Body body = world.body(crate.body).value_or(Body{});
        crate.fall = 0;
        const Filter others{body.blocked_by.mask, crate.body};
        body.box = world.nearest_free(home, 2 * home.h, others).value_or(body.box);
        world.set_body(crate.body, body);
        return body.box;
    }
};

} // namespace ledge::detail::mechanics
