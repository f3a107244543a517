// Enemies that patrol or follow a path. One that patrols is a body that nothing sees, and its
// object, which the character does, follows that.
#pragma once

#include "game/mechanics/common.hpp"
#include "game/mechanics/crates.hpp"

#include <ledge/game/game.hpp>

#include <algorithm>
#include <utility>

namespace ledge::detail::mechanics {

class Enemies {
public:
    static constexpr std::string_view name = "enemies";
    static constexpr Role role = Role::enemy;
    static constexpr double bounce = 0.6; ///< Of a jump's height.

    static double speed_of(const Origin& enemy, double tile) {
        constexpr double default_speed = 2; // Tiles a second.
        return std::min(enemy.amount("speed").value_or(default_speed * tile), 100'000.0);
    }

    void start(GameContext& play, Part part) {
        Level& level = play.level();
        const Origin origin = level.origin(part);
        const std::optional<Box> box = level.world.bounds(part);
        if (!box || !origin.placed || Part(origin.placed->shapes[0]) != part ||
            has_role(level.world, part, Role::moving_platform))
            return;
        const BodyId body = level.world.add_body(
            {.box = *box, .surface = {.layers = 0}, .recovery = recovery_of(*box)});
        if (body) walkers_.push_back({part.shape(), body, first_velocity(play, origin)});
    }

    void before_move(GameContext& play) {
        Level& level = play.level();
        for (Walker& walker : walkers_) {
            const std::optional<Box> shown = level.world.bounds(walker.shape);
            if (!shown || !level.world.bounds(walker.body)) continue;
            const Box box = play.platformer() ? walk(level, walker) : slide(level, walker);
            const LevelObject* object = box == *shown ? nullptr : level.origin(walker.shape).placed;
            if (!object) continue;
            for (const ShapeId shape : object->shapes)
                moves_.push_back({shape, box.feet() - shown->feet()});
        }
        if (!moves_.empty()) level.world.move_shapes(moves_);
        moves_.clear();
    }

    void touch(GameContext& play, const GameTouch& touch) {
        Level& level = play.level();
        const Box box = level.world.bounds(touch.part).value_or(Box{});
        Platformer* hero = play.platformer();
        if (!hero || !comes_down_on(play, touch, box) ||
            level.origin(touch.part).flag("stompable") == false) {
            play.hurt(box);
            inside_ = true;
            return;
        }
        play.say(GameEvent::Type::stomp, box);
        hero->launch(bounce * hero->settings().jump_height);
        remove(level, touch.part);
    }

    void after_move(GameContext& play) {
        Level& level = play.level();
        const bool has_crates = !play.game().find<Crates>()->crates.empty();
        for (std::size_t i = walkers_.size(); i-- > 0;) {
            const Walker walker = walkers_[i];
            const std::optional<Box> box = level.world.bounds(walker.body);
            // Another mechanic may have removed its object.
            if (box && (!level.world.bounds(walker.shape) || is_lost(play, walker.body, *box) ||
                        (has_crates && !makes_way(play, walker.body, *box))))
                remove(level, walker.shape);
        }
        const auto enemy = inside_ ? overlapped(level.world, play.box(), role) : std::nullopt;
        inside_ = enemy.has_value();
        if (enemy) play.hurt(*enemy);
    }

    /// After a death they start afresh, since one may be standing where the character comes back.
    void leave(GameContext& play) {
        if (std::ranges::count(play.game().events(), GameEvent::Type::die, &GameEvent::type) == 0)
            return;
        World& world = play.level().world;
        for (Walker& walker : walkers_) {
            const Origin origin = play.level().origin(walker.shape);
            std::optional<Body> body = world.body(walker.body);
            if (!body || !origin.placed) continue;
            for (const ShapeId shape : origin.placed->shapes)
                world.set_position(shape, origin.placed->room_origin);
            body->box = world.bounds(walker.shape).value_or(body->box);
            body->recovery = recovery_of(body->box);
            world.set_body(walker.body, *body);
            walker = {walker.shape, walker.body, first_velocity(play, origin)};
        }
    }

    void draw(const Game& /*game*/, GameLooks& looks) const {
        for (const Walker& walker : walkers_) {
            looks.things.push_back({walker.shape,
                                    walker.velocity.x < 0 ? Direction::left : Direction::right,
                                    walker.velocity != Vec2{}});
        }
    }

    void key(const Game& game, SearchKey& key) const {
        for (const Walker& walker : walkers_) {
            const std::optional<Box> box = game.level().world.bounds(walker.body);
            if (box) key.add_mover(walker.shape, *box, walker.velocity + Vec2{0, walker.fall});
        }
    }

    void visit_state(Archive& archive) { archive(walkers_, inside_); }

private:
    struct Walker {
        ShapeId shape; ///< The first of its object's.
        BodyId body;
        Vec2 velocity;
        double fall = 0;
    };

    static double recovery_of(const Box& box) { return std::max(box.w, box.h) / 2; }

    /// One that is drawn deep in a wall stays there. Its search for a way out costs as much as many
    /// whole ticks, so it is made once.
    static void give_up_if_stuck(World& world, BodyId enemy, const Motion& motion) {
        std::optional<Body> body = motion.embedded ? world.body(enemy) : std::nullopt;
        if (body && std::exchange(body->recovery, 0) > 0) world.set_body(enemy, *body);
    }

    static Vec2 first_velocity(const GameContext& play, const Origin& origin) {
        const double speed = speed_of(origin, play.tile());
        const std::string way = text_of(origin, "direction");
        if (play.top_down() && (way == "up" || way == "down"))
            return {0, way == "up" ? -speed : speed};
        return {way == "right" ? speed : -speed, 0};
    }

    /// A crate does not see an enemy, so the enemy is shoved the shortest way out of it. False if
    /// there is no room there.
    static bool makes_way(const GameContext& play, BodyId enemy, const Box& box) {
        World& world = play.level().world;
        std::array<Part, 1> crate;
        if (world.overlapping(box, crate, {body_layer, play.game().body()}) == 0 ||
            !has_role(world, crate[0], Role::crate))
            return true;
        const Box in = world.bounds(crate[0]).value_or(box);
        const Vec2 shove =
            std::ranges::min({Vec2{in.right() - box.x, 0}, Vec2{in.x - box.right(), 0},
                              Vec2{0, in.bottom() - box.y}, Vec2{0, in.y - box.bottom()}},
                             {}, &Vec2::length);
        const PartTest others = all_parts_but({crate[0]});
        const Motion motion = shove.y == 0 && play.platformer()
                                  ? world.walk(box, shove, {.accepts = &others})
                                  : world.move(box, shove, {.accepts = &others});
        Body body = world.body(enemy).value_or(Body{});
        body.box = motion.box;
        return !motion.box.overlaps(in) && world.set_body(enemy, body);
    }

    static Box slide(Level& level, Walker& walker) {
        const Motion motion = level.world.move_body(
            walker.body, walker.velocity * (1.0 / level.settings().tick_rate));
        give_up_if_stuck(level.world, walker.body, motion);
        if (motion.hit()) walker.velocity = -walker.velocity;
        return motion.box;
    }

    static Box walk(Level& level, Walker& walker) {
        const double seconds = 1.0 / level.settings().tick_rate;
        const double way = walker.velocity.x < 0 ? -1 : 1;
        const double across = walker.fall == 0 ? walker.velocity.x : 0;
        walker.fall = fall_after(level, walker.fall);
        const Motion motion =
            level.world.walk_body(walker.body, Vec2{across, walker.fall} * seconds);
        give_up_if_stuck(level.world, walker.body, motion);
        if (motion.floor || motion.embedded) walker.fall = 0;
        // A trial walk follows slopes, and says where the floor ends.
        if (motion.floor && across != 0 &&
            (motion.wall || !level.world.walk(motion.box, {way * motion.box.w, 1}).floor))
            walker.velocity = -walker.velocity;
        return motion.box;
    }

    /// The normal alone is not enough: on a slope or a lift, an enemy can come up from below.
    static bool comes_down_on(const GameContext& play, const GameTouch& touch, const Box& enemy) {
        const PlatformerState& state = play.platformer()->state();
        const bool falls =
            state.landed || (!state.grounded && state.velocity.y > 0) ||
            std::ranges::count(play.game().events(), GameEvent::Type::stomp, &GameEvent::type) > 0;
        return falls && (touch.normal.y < 0 || play.box_before().bottom() <= enemy.centre().y);
    }

    void remove(Level& level, Part part) {
        const LevelObject* object = level.origin(part).placed;
        level.remove(part);
        if (!object) return; // Its room sleeps.
        const auto walker = std::ranges::find(walkers_, object->shapes[0], &Walker::shape);
        if (walker == walkers_.end()) return;
        level.world.remove_body(walker->body);
        walkers_.erase(walker);
    }

    std::vector<Walker> walkers_;
    bool inside_ = false;          // The character has survived one, and may still be in it.
    std::vector<ShapeMove> moves_; // Empty between ticks, and kept for its memory.
};

} // namespace ledge::detail::mechanics
