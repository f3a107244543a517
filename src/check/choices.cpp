#include "check/choices.hpp"

#include "geometry/boxes.hpp"

#include <array>
#include <cmath>
#include <utility>

namespace ledge::detail {
namespace {

using Jump = Choice::Jump;

/// Whether rising at this speed would take it into a ceiling or a hazard, or close under one.
bool is_under_something(const World& world, const Platformer& hero, double speed) {
    const PlatformerSettings& settings = hero.settings();
    const double gravity = 2 * settings.jump_height / (settings.jump_time * settings.jump_time);
    const double time = speed / (gravity * std::max(settings.gravity_scale, 0.1));
    const double rise = speed * time / 2 + settings.height / 4;
    const Filter filter{solid_layer | layer_of(Role::hazard), hero.body()};
    const double ahead = hero.state().velocity.x * time;
    return std::ranges::any_of(std::array{0.0, ahead / 2, ahead}, [&](double aside) {
        return world.sweep(hero.box() + Vec2{aside, 0}, {0, -rise}, filter).hit();
    });
}

/// Whether letting go in the air would slow it much as steering back does.
bool coasts_like_braking(const Platformer& hero, int ticks) {
    const PlatformerSettings& settings = hero.settings();
    const PlatformerState& state = hero.state();
    const double quickest = std::min(settings.air_acceleration_time, settings.air_braking_time);
    if (ticks == 1 || state.grounded || state.climbing || state.carried != 0 || quickest == 0 ||
        settings.wall_jump_speed > 0 || settings.wall_slide_speed > 0 || state.swimming ||
        state.hanging || state.wall_climbing)
        return false;
    // As shares of the run speed.
    const double seconds = static_cast<double>(ticks) / settings.tick_rate;
    const double by_steering = seconds / quickest;
    return by_steering - seconds / settings.air_braking_time < 0.1 &&
           std::abs(state.velocity.x) > 0.99 * by_steering * settings.run_speed;
}

/// What is worth trying now.
struct Openings {
    Openings(const Game& game, const Platformer& hero, const Chart& chart, int between)
        : ticks(between) {
        const World& world = game.level().world;
        const PlatformerSettings& settings = hero.settings();
        const PlatformerState& state = hero.state();
        const PlatformerMemory& memory = hero.memory();
        const Box& box = hero.box();
        // As far as it can get before the next choice.
        const double reach =
            (std::abs(state.velocity.x) + std::abs(state.velocity.y) + settings.run_speed) * ticks /
            settings.tick_rate;
        const auto is_by_wall = [&] {
            const double gap = settings.corner_allowance + 1;
            return !world.can_move(box, Direction::left, gap) ||
                   !world.can_move(box, Direction::right, gap);
        };
        // Just after it is put somewhere, it has not yet found out what it stands on.
        const bool at_ease = state.grounded || state.velocity == Vec2{};

        hold = memory.jumping && memory.jump_held;
        const bool on_wall = state.hanging || state.wall_climbing;
        press = at_ease || state.climbing || on_wall || state.swimming || memory.coyote_ticks > 0 ||
                memory.extra_jumps_used < settings.extra_jumps ||
                (settings.wall_jump_speed > 0 && memory.no_steer_ticks == 0 && is_by_wall());
        // Elsewhere, a jump a little higher does as well. Here, its height is chosen to the tick.
        const double launch = 2 * settings.jump_height / settings.jump_time;
        const bool takes_off = at_ease || memory.coyote_ticks > 0;
        low = (memory.jumping || takes_off) &&
              is_under_something(world, hero, memory.jumping ? -state.velocity.y : launch);
        // Holding it again flattens the top of the arc.
        press = press || (low && memory.jumping && !hold);
        ladder = state.climbing || (chart.has_ladders && !hold &&
                                    world.overlap(grown(box, reach), {settings.ladders}));
        // Up and down have a use in the water and at a wall, too.
        ladder = ladder || on_wall || state.swimming ||
                 (settings.wall_climb_speed > 0 && !hold && is_by_wall());
        crouch = settings.crouch_height > 0 && (at_ease || state.crouching);
        drop = state.climbing ||
               (at_ease && world.can_move(box, Direction::down, lattice_step, {.one_ways = false}));
        dash = settings.dash_distance > 0 && memory.dash_ticks == 0 && !memory.dash_used;
    }

    int ticks;
    bool hold, press, low, ladder, crouch, drop, dash;
};

void add_choices(const Openings& open, int x, std::vector<Choice>& choices) {
    if (open.hold) choices.push_back({x, 0, Jump::hold});
    choices.push_back({x});
    if (open.press) choices.push_back({x, 0, Jump::press});
    const int apart = (open.ticks + 2) / 3;
    for (int ticks = 1; open.low && ticks < open.ticks; ticks += apart)
        choices.push_back({x, 0, open.hold ? Jump::hold : Jump::press, ticks});
    if (open.ladder) choices.push_back({x, -1});
    if (open.ladder || open.crouch) choices.push_back({x, 1});
    if (open.drop || (open.crouch && open.press)) choices.push_back({x, 1, Jump::press});
    if (open.crouch && open.hold) choices.push_back({x, 1, Jump::hold});
    if (open.dash && x != 0) choices.push_back({x, 0, Jump::none, 0, true});
    if (open.dash && open.crouch && x != 0) choices.push_back({x, 1, Jump::none, 0, true});
}

} // namespace

void list_choices(const Game& game, const Chart& chart, int ticks, std::vector<Choice>& choices) {
    const Platformer* hero = game.platformer();
    if (!hero) {
        for (const int y : {0, -1, 1})
            for (const int x : {0, -1, 1}) choices.push_back({x, y});
        return;
    }
    // Going on as before comes first, and so stands for its state when two choices end alike.
    const int ahead = hero->state().facing == Direction::left ? -1 : 1;
    const Openings open(game, *hero, chart, ticks);
    for (const int x : {ahead, -ahead}) add_choices(open, x, choices);
    if (!coasts_like_braking(*hero, ticks)) add_choices(open, 0, choices);
}

void add_buttons(std::uint32_t buttons, std::vector<Choice>& choices) {
    const std::size_t count = choices.size();
    for (; buttons != 0; buttons &= buttons - 1) {
        for (std::size_t i = 0; i < count; ++i) {
            choices.push_back(choices[i]);
            choices.back().buttons = buttons & (0 - buttons);
        }
    }
}

GameInput Fingers::next(const Game& game) {
    GameInput input{choice_.x < 0, choice_.x > 0, choice_.y < 0, choice_.y > 0};
    input.buttons = choice_.buttons;
    const Platformer* hero = game.platformer();
    if (!hero) return input;
    const PlatformerMemory& memory = hero->memory();
    input.dash = std::exchange(choice_.dash, false);
    if (choice_.jump == Jump::hold) {
        input.jump = memory.jumping && memory.jump_held;
    } else if (choice_.jump != Jump::none && !memory.jump_held) {
        input.jump = true;
        choice_.jump = Jump::hold;
    }
    if (input.jump && choice_.hold_ticks == 1) choice_.jump = Jump::none;
    if (input.jump && choice_.hold_ticks > 0) --choice_.hold_ticks;
    return input;
}

} // namespace ledge::detail
