// This game's own rules. Crates, plates, gates, keys, water, crumbling ground, enemies and lifts
// are Ledge's, and so are climbing and hanging, which ledge.toml turns on.
#pragma once

#include <ledge/collision/batch.hpp>
#include <ledge/game/game.hpp>
#include <ledge/geometry/angle.hpp>

#include <algorithm>

using namespace ledge;

inline constexpr double dt = 1.0 / 60, gravity = 1830;
inline constexpr Layers flip_layer = 1U << 20U; // As in ledge.toml.
inline constexpr Color brown{150, 95, 50};
inline constexpr std::uint32_t grab = 1, flip = 2, fire = 4;          // Buttons,
inline constexpr std::uint32_t left_2 = 8, right_2 = 16, jump_2 = 32; // and the second player's.

inline Box box_of(const World& world, Part part) {
    return world.bounds(part).value_or(Box{});
}

inline void each_of(const LevelRoom& room, std::string_view kind, const auto& visit) {
    for (const LevelObject& object : room.objects)
        if (object.object->class_name == kind) visit(object.box);
}

/// Whether a button has gone down in this tick.
inline bool pressed(const GameContext& play, std::uint32_t button, bool& held) {
    return !std::exchange(held, (play.input().buttons & button) != 0) && held;
}

/// They walk to and fro, and carry whoever stands on them.
struct Turtles {
    static constexpr std::string_view name = "turtles";
    struct Turtle {
        BodyId body;
        double way = 1;
    };
    std::vector<Turtle> all;

    void start(GameContext& play, const LevelRoom& room) {
        each_of(room, "turtle", [&](const Box& box) {
            all.push_back(
                {play.level().world.add_body({.box = box, .surface = {}, .carries = true})});
        });
    }
    void before_move(GameContext& play) {
        for (auto& [body, way] : all)
            if (play.level().world.walk_body(body, {1.5 * way, 4}).wall) way = -way;
    }
    void draw(const Game& game, GameLooks& looks) const {
        for (const Turtle& one : all)
            looks.quads.push_back(box_quad(box_of(game.level().world, one.body), {30, 140, 60}));
    }
    void key(const Game& game, SearchKey& key) const {
        for (const auto& [body, way] : all)
            key.add_mover(body, box_of(game.level().world, body), {90 * way, 0});
    }
};

/// A fireball hops along the ground, burns the first enemy that it meets, and bursts into sparks.
struct Fireballs {
    static constexpr std::string_view name = "fireballs";
    struct Ball {
        Box box;
        Vec2 velocity;
    };
    std::vector<Ball> balls;
    int burnt = 0, sparks_that_hit = 0;
    bool held = false;

    void after_move(GameContext& play) {
        const Vec2 at = play.box().centre();
        const double way = play.game().facing() == Direction::left ? -1 : 1;
        if (pressed(play, fire, held))
            balls.push_back({{at.x - 8, at.y - 8, 16, 16}, {way * 360, 0}});
        for (std::size_t i = balls.size(); i-- > 0;)
            if (!fly(play.level(), balls[i])) balls.erase(balls.begin() + static_cast<int>(i));
    }
    void draw(const Game& /*game*/, GameLooks& looks) const {
        for (const Ball& ball : balls) looks.quads.push_back(box_quad(ball.box, {255, 140, 0}));
    }

    bool fly(Level& level, Ball& ball) {
        ball.velocity.y += gravity * dt;
        const Motion motion = level.world.move(ball.box, ball.velocity * dt);
        ball.box = motion.box;
        if (motion.floor) ball.velocity.y = -330;
        bool ends = motion.wall || motion.embedded || level.in_pit(ball.box);
        for (const Part part : level.world.parts_in(ball.box, {layer_of(Role::enemy)})) {
            if (has_role(level.world.surface(part).value_or(Surface{}), Role::enemy))
                ends = level.remove(part), ++burnt;
        }
        if (!ends) return true;
        std::vector<Box> sparks(64, {ball.box.x + 6, ball.box.y + 6, 4, 4});
        std::vector<Vec2> flights(sparks.size());
        std::vector<Stop> stops(sparks.size());
        std::ranges::generate(flights,
                              [i = 0]() mutable { return direction_at(5.625 * i++) * 120; });
        sweep_all(level.world, {sparks, flights, stops});
        sparks_that_hit +=
            static_cast<int>(std::ranges::count_if(stops, [](Stop stop) { return stop.hit(); }));
        return false;
    }
};

/// Within a zone, a button turns gravity upside down.
struct Flips {
    static constexpr std::string_view name = "flips";
    static constexpr std::uint32_t buttons = flip;
    bool held = false;

    void before_move(GameContext& play) {
        PlatformerSettings settings = play.platformer()->settings();
        const bool inside = play.level().world.overlap(play.box(), {flip_layer});
        const bool flipped =
            (settings.up == Direction::down) != (inside && pressed(play, flip, held));
        settings.up = inside && flipped ? Direction::down : Direction::up;
        play.platformer()->set_settings(play.level().world, settings);
    }
    static void draw(const Game& game, GameLooks& looks) {
        for (const LevelRoom& room : game.level().rooms())
            each_of(room, "flip_zone",
                    [&](Box box) { looks.quads.push_back(box_quad(box, {160, 60, 220, 70})); });
    }
};

/// In the air, a button throws a rope to an anchor that is near and in sight.
struct Ropes {
    static constexpr std::string_view name = "ropes";
    static constexpr std::uint32_t buttons = grab;
    std::optional<Box> anchor; // A box, so that it moves with the origin when the room changes.
    double length = 0;

    void before_move(GameContext& play) {
        const Vec2 at = play.box().centre();
        if ((play.input().buttons & grab) == 0 || play.game().grounded()) return anchor.reset();
        for (const LevelRoom& room : play.level().rooms()) {
            each_of(room, "anchor", [&](const Box& box) {
                const double far = (box.centre() - at).length();
                if (!anchor && far < 260 && play.level().world.line_of_sight(at, box.centre()))
                    anchor = box, length = far;
            });
        }
        if (!anchor) return;
        const double push = (play.input().right ? 400 : 0) - (play.input().left ? 400 : 0);
        Vec2 reach =
            at + (play.game().velocity() + Vec2{push, gravity} * dt) * dt - anchor->centre();
        if (reach.length() > length) reach = reach * (length / reach.length());
        play.drive((anchor->centre() + reach - at) * (1 / dt));
    }
    void leave(GameContext& play) {
        if (play.is_gone()) anchor.reset();
    }
    void draw(const Game& game, GameLooks& looks) const {
        if (anchor)
            looks.quads.push_back(line_quad(anchor->centre(), game.box().centre(), 2, white_color));
    }
};

/// A see-saw tilts under the character, and a swing keeps time.
struct Playground {
    static constexpr std::string_view name = "playground";
    ShapeId see_saw, swing;
    double spin = 0;

    static Vec2 swung(std::int64_t tick) {
        const double degrees = 30 * sin_degrees(static_cast<double>(tick % 180 * 2));
        const Vec2 seat = rotated_by_degrees({0, 240}, degrees) * (1 / lattice_step);
        return Vec2{std::round(seat.x), std::round(seat.y)} * lattice_step;
    }
    void start(GameContext& play, const LevelRoom& room) {
        const auto plank = [&](double width, Vec2 at) {
            return play.level().world.add_shape(*Shape::rectangle({-width / 2, -6, width, 12}), {},
                                                at);
        };
        each_of(room, "see_saw", [&](Box box) { see_saw = plank(240, box.centre()); });
        each_of(room, "swing",
                [&](Box box) { swing = plank(96, box.centre() + swung(play.game().tick())); });
    }
    void before_move(GameContext& play) {
        World& world = play.level().world;
        const double tilt = world.angle(see_saw).value_or(0);
        const bool weighed = play.platformer()->state().floor == see_saw;
        const double lever = weighed ? play.box().feet().x - box_of(world, see_saw).centre().x : 0;
        spin = (spin + (1.5 * lever - 2 * tilt) * dt) * 0.95;
        const std::int64_t tick = play.game().tick();
        world.move_shapes(
            std::array{ShapeMove{see_saw, {}, std::clamp(tilt + spin * dt, -20.0, 20.0) - tilt},
                       ShapeMove{swing, swung(tick) - swung(tick - 1)}});
    }
    void draw(const Game& game, GameLooks& looks) const {
        const World& world = game.level().world;
        const Vec2 pivot = box_of(world, see_saw).centre();
        const Vec2 seat = box_of(world, swing).centre();
        const Vec2 arm = direction_at(world.angle(see_saw).value_or(0)) * 114;
        looks.quads.push_back(line_quad(pivot - arm, pivot + arm, 12, brown));
        looks.quads.push_back(line_quad(seat, seat - swung(game.tick()), 2, white_color));
        looks.quads.push_back(box_quad(box_of(world, swing), brown));
    }
};

/// The second player. Each can stand on the other, and ride.
struct Partner {
    static constexpr std::string_view name = "partner";
    Platformer hero;

    void start(GameContext& play, const LevelRoom& /*room*/) {
        if (hero.body()) return;
        World& world = play.level().world;
        PlatformerSettings settings = play.platformer()->settings();
        settings.blocked_by |= body_layer;
        play.platformer()->set_settings(world, settings);
        hero = Platformer(world, play.box().feet() - Vec2{0, settings.height}, settings);
        for (const BodyId id : {play.game().body(), hero.body()}) {
            Body body = world.body(id).value_or(Body{});
            body.carries = true;
            world.set_body(id, body);
        }
    }
    void before_move(GameContext& play) {
        const auto holds = [&](std::uint32_t button) {
            return (play.input().buttons & button) != 0;
        };
        hero.step(play.level().world, {.move = (holds(right_2) ? 1.0 : 0) - (holds(left_2) ? 1 : 0),
                                       .jump = holds(jump_2)});
    }
    void draw(const Game& game, GameLooks& looks) const {
        looks.quads.push_back(box_quad(hero.box(game.level().world), {90, 200, 255}));
    }
};
