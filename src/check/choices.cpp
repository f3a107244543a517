#include "check/choices.hpp"

#include "geometry/boxes.hpp"

#include <cmath>
#include <utility>

namespace ledge::detail {
namespace {

using Jump = Choice::Jump;

/// What is worth trying now.
struct Openings {
    Openings(const Game& game, const Platformer& hero, const Chart& chart) {
        const World& world = game.level().world;
        const PlatformerSettings& settings = hero.settings();
        const PlatformerState& state = hero.state();
        const PlatformerMemory& memory = hero.memory();
        const Box& box = hero.box();
        // As far as it can get before the next choice.
        const double reach =
            (std::abs(state.velocity.x) + std::abs(state.velocity.y) + settings.run_speed) *
            ticks_between_choices / settings.tick_rate;
        const auto is_by_wall = [&] {
            const double gap = settings.corner_allowance + 1;
            return !world.can_move(box, Direction::left, gap) ||
                   !world.can_move(box, Direction::right, gap);
        };
        // Just after it is put somewhere, it has not yet found out what it stands on.
        const bool at_ease = state.grounded || state.velocity == Vec2{};

        hold = memory.jumping && memory.jump_held;
        press = at_ease || state.climbing || memory.coyote_ticks > 0 ||
                memory.extra_jumps_used < settings.extra_jumps ||
                (settings.wall_jump_speed > 0 && memory.no_steer_ticks == 0 && is_by_wall());
        // Only under something deadly is a lower jump than the lowest choice gives of any use.
        tap = press && chart.has_hazards && state.grounded;
        ladder = state.climbing || (chart.has_ladders && !hold &&
                                    world.overlap(grown(box, reach), {settings.ladders}));
        crouch = settings.crouch_height > 0 && (at_ease || state.crouching);
        drop = state.climbing ||
               (at_ease && world.can_move(box, Direction::down, lattice_step, {.one_ways = false}));
        dash = settings.dash_distance > 0 && memory.dash_ticks == 0 && !memory.dash_used;
    }

    bool hold, press, tap, ladder, crouch, drop, dash;
};

void add_choices(const Openings& open, int x, std::vector<Choice>& choices) {
    if (open.hold) choices.push_back({x, 0, Jump::hold});
    choices.push_back({x});
    if (open.press) choices.push_back({x, 0, Jump::press});
    if (open.tap) choices.push_back({x, 0, Jump::tap});
    if (open.ladder) choices.push_back({x, -1});
    if (open.ladder || open.crouch) choices.push_back({x, 1});
    if (open.drop || (open.crouch && open.press)) choices.push_back({x, 1, Jump::press});
    if (open.crouch && open.hold) choices.push_back({x, 1, Jump::hold});
    if (open.dash && x != 0) choices.push_back({x, 0, Jump::none, true});
    if (open.dash && open.crouch && x != 0) choices.push_back({x, 1, Jump::none, true});
}

} // namespace

void list_choices(const Game& game, const Chart& chart, std::vector<Choice>& choices) {
    const Platformer* hero = game.platformer();
    if (!hero) {
        for (const int y : {0, -1, 1})
            for (const int x : {0, -1, 1}) choices.push_back({x, y});
        return;
    }
    // Going on as before comes first, and so stands for its state when two choices end alike.
    const int ahead = hero->state().facing == Direction::left ? -1 : 1;
    const Openings open(game, *hero, chart);
    for (const int x : {ahead, -ahead, 0}) add_choices(open, x, choices);
}

GameInput Fingers::next(const Game& game) {
    GameInput input{choice_.x < 0, choice_.x > 0, choice_.y < 0, choice_.y > 0};
    const Platformer* hero = game.platformer();
    if (!hero) return input;
    const PlatformerMemory& memory = hero->memory();
    input.dash = std::exchange(choice_.dash, false);
    if (choice_.jump == Jump::hold) {
        input.jump = memory.jumping && memory.jump_held;
    } else if (choice_.jump != Jump::none && !memory.jump_held) {
        input.jump = true;
        choice_.jump = choice_.jump == Jump::press ? Jump::hold : Jump::none;
    }
    return input;
}

} // namespace ledge::detail
