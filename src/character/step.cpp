// The way in to a side-view character's tick, with a short way for the ticks that make up most of a
// crowd's: running on or flying on at an even pace, and meeting nothing new.
//
// It leaves the character as `Tick::play` would, to the bit, and the tests hold it to that.
#include "character/tick.hpp"
#include "collision/open_way.hpp"
#include "collision/plain_grid.hpp"

namespace ledge {
namespace {

using detail::Pair;

/// Whether there is nothing to climb or to slip on.
bool is_plain(const detail::WorldState& world, const PlatformerSettings& settings) {
    if (!detail::PlainGrid::suits(world, settings.blocked_by)) return false;
    const detail::Sheet& sheet = detail::GridView(world.grids[0]).latest();
    return !sheet.any_slip && (sheet.layers & settings.ladders) == 0 &&
           !sees_off_grid(world, settings.ladders);
}

/// Whether nothing but letting go of jump is asked of it.
bool is_left_alone(const PlatformerMemory& memory, const PlatformerInput& input) {
    return input.jump <= memory.jump_held && input.dash == memory.dash_held && input.climb == 0 &&
           std::abs(input.move) <= 1;
}

bool is_idle(const PlatformerState& state, const PlatformerMemory& memory) {
    return (memory.buffer_ticks | memory.no_steer_ticks | memory.dash_ticks) == 0 &&
           !(state.climbing || state.crouching || state.dashing || state.stunned) &&
           state.carried == 0 && state.floor.kind() <= Part::Kind::cell;
}

/// Whether no lift has moved its body, and the game has not changed it.
bool is_as_left(const detail::BodySlot& body, const Box& box, const PlatformerSettings& settings) {
    return body.blocked_by.mask == settings.blocked_by &&
           (equal(corner_of(body.box), Pair::corner_of(box)) &
            equal(size_of(body.box), Pair::size_of(box)))
                   .bits() == 3;
}

} // namespace

[[gnu::flatten, gnu::noinline]] void Platformer::Tick::coast(Platformer& hero, World& owner,
                                                             detail::BodySlot& body,
                                                             const PlatformerInput& input) {
    detail::WorldState& world = detail::Access::writable_state(owner);
    const PlatformerSettings& settings = *hero.settings_;
    PlatformerState& state = hero.state_;
    PlatformerMemory& memory = hero.memory_;
    const double seconds = 1.0 / settings.tick_rate;
    const detail::Glide fall = detail::fall_from(state.velocity.y, settings.max_fall_speed,
                                                 memory.jumping && !input.jump, settings, seconds);
    Vec2 remainder = hero.remainder_;
    const Vec2 by{detail::take_whole_steps(state.velocity.x * seconds, remainder.x),
                  detail::take_whole_steps(fall.distance(), remainder.y)};
    const Pair corner = Pair::corner_of(hero.box_);
    const auto way = open_way(detail::PlainGrid(world), settings.blocked_by, corner,
                              Pair::size_of(hero.box_), Pair(by));
    const bool grounded = state.grounded;
    if (!way || way->floor != grounded || way->pressed() != grounded ||
        (way->floor && fall.speed() < 0)) [[unlikely]]
        return play(hero, owner, body, input);

    if (grounded) {
        state.velocity.y = remainder.y = 0;
        state.floor = way->contact({}).part;
        hero.contacts_.clear();
        hero.contacts_.add(way->contact({}));
        memory = {.coyote_ticks = detail::ticks_in(settings.coyote_time, settings.tick_rate),
                  .dash_held = input.dash};
    } else {
        state.velocity.y = fall.speed();
        state.floor = {};
        hero.contacts_.clear();
        memory.coyote_ticks = std::max(memory.coyote_ticks - 1, 0);
        memory.jumping = memory.jumping && fall.speed() < 0;
    }
    detail::forget_events(state);
    state.landed = state.embedded = false;
    if (input.move != 0) state.facing = detail::facing_of(input.move);
    memory.jump_held = input.jump;
    hero.remainder_ = remainder;
    Pair::store(hero.box_, corner + way->gone, Pair::size_of(hero.box_));
    world.bodies.advance(body, way->steps());
}

[[gnu::flatten]] void Platformer::step(World& world, const PlatformerInput& input) {
    detail::WorldState& state = detail::Access::writable_state(world);
    detail::BodySlot* body = state.bodies.find(body_);
    if (!body) return;
    const PlatformerSettings& settings = *settings_;
    const bool is_calm = is_plain(state, settings) && is_left_alone(memory_, input) &&
                         is_idle(state_, memory_) && !fresh_ && settings.wall_slide_speed <= 0 &&
                         state_.velocity.x == input.move * settings.run_speed &&
                         is_as_left(*body, box_, settings);
    if (is_calm) return Tick::coast(*this, world, *body, input);
    Tick::play(*this, world, *body, input);
}

} // namespace ledge
