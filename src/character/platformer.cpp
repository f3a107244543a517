// A side-view character's settings and state, between its ticks.
#include "base/sharing.hpp"
#include "character/tick.hpp"

namespace ledge {

Platformer::Platformer(World& world, Vec2 feet, const PlatformerSettings& settings)
    : settings_(std::make_shared<PlatformerSettings>(settings)),
      box_(detail::box_standing_at(feet, {settings.width, settings.height}, settings.up)) {
    state_.facing = detail::from_upright(settings.up)(state_.facing);
    if (!settings.problem())
        body_ = detail::add_character(world, feet, detail::build_of(settings, false), box_);
}

Platformer::Platformer() : settings_(std::make_shared<PlatformerSettings>()) {}

bool Platformer::set_settings(World& world, const PlatformerSettings& settings) {
    if (settings.problem() ||
        !detail::rebuild(world, body_, detail::build_of(settings, state_.crouching), box_))
        return false;
    if (settings.up != settings_->up) {
        // It goes on as it was going, in the air.
        const Vec2 drift{state_.grounded ? state_.carried : 0, 0};
        state_ = {.velocity = state_.velocity + detail::from_upright(settings_->up)(drift),
                  .facing = detail::from_upright(settings.up)(
                      detail::to_upright(settings_->up)(state_.facing)),
                  .crouching = state_.crouching,
                  .stunned = state_.stunned};
        memory_.coyote_ticks = 0;
        memory_.jumping = false;
        remainder_ = {};
        fresh_ = true;
    }
    if (settings != *settings_) detail::own(settings_) = settings;
    state_.crouching = state_.crouching && settings.crouch_height > 0;
    return true;
}

bool Platformer::set_state(World& world, const PlatformerState& state,
                           const PlatformerMemory& memory) {
    constexpr int most = 1'000'000'000;
    const auto [least_count, most_count] =
        std::minmax({memory.coyote_ticks, memory.buffer_ticks, memory.no_steer_ticks,
                     memory.dash_ticks, memory.extra_jumps_used, memory.wall_climb_ticks});
    if (least_count < 0 || most_count > most || !detail::is_speed(state.velocity.x) ||
        !detail::is_speed(state.velocity.y) || !detail::is_speed(state.carried) ||
        !detail::rebuild(world, body_, detail::build_of(*settings_, state.crouching), box_))
        return false;
    state_ = state;
    memory_ = memory;
    fresh_ = false;
    return true;
}

bool Platformer::teleport(World& world, Vec2 feet) {
    if (!transfer(world, world, feet)) return false;
    state_ = {.facing = state_.facing, .crouching = state_.crouching};
    memory_ = {.jump_held = memory_.jump_held, .dash_held = memory_.dash_held};
    remainder_ = {};
    return true;
}

bool Platformer::transfer(World& from, World& to, Vec2 feet) {
    if (!detail::transfer_body(from, to, feet, body_, box_)) return false;
    state_.floor = {};
    contacts_.clear();
    fresh_ = true;
    return true;
}

bool Platformer::set_velocity(Vec2 velocity) {
    if (!detail::is_speed(velocity.x) || !detail::is_speed(velocity.y)) return false;
    state_.velocity = velocity;
    state_.carried = 0;
    state_.climbing = state_.hanging = state_.wall_climbing = false;
    state_.dashing = false;
    memory_.jumping = false;
    if (detail::to_upright(settings_->up)(velocity).y < 0) {
        state_.grounded = false;
        state_.floor = {};
        memory_.coyote_ticks = 0;
        remainder_.y = 0;
    }
    return true;
}

bool Platformer::launch(double height) {
    // With no gravity to bring it back, it gets the speed that ordinary gravity would need.
    PlatformerSettings weighed = *settings_;
    if (weighed.gravity_scale <= 0) weighed.gravity_scale = 1;
    double run = detail::to_upright(weighed.up)(state_.velocity).x;
    if (state_.dashing) run = std::clamp(run, -weighed.run_speed, weighed.run_speed);
    const Vec2 upright{run, -std::sqrt(2 * detail::gravity_of(weighed) * height)};
    if (!(height >= 0) || !set_velocity(detail::from_upright(weighed.up)(upright))) return false;
    memory_.extra_jumps_used = 0;
    memory_.dash_used = false;
    return true;
}

bool Platformer::knock_back(Vec2 velocity, double seconds) {
    if (!detail::is_duration(seconds) || !set_velocity(velocity)) return false;
    memory_.no_steer_ticks = detail::ticks_in(seconds, settings_->tick_rate);
    memory_.buffer_ticks = 0;
    state_.stunned = memory_.no_steer_ticks > 0;
    return true;
}

void Platformer::hash_into(Hash& hash) const {
    detail::hash_vector(hash, state_.velocity);
    detail::hash_vector(hash, remainder_);
    const Part floor = state_.floor;
    hash.add(state_.carried).add(static_cast<std::uint32_t>(floor.grid()));
    hash.add(floor.cell().column).add(floor.cell().row);
    hash.add(static_cast<int>(floor.kind()) * 4 + static_cast<int>(state_.facing));
    hash.add(memory_.coyote_ticks).add(memory_.buffer_ticks).add(memory_.no_steer_ticks);
    hash.add(memory_.dash_ticks).add(memory_.extra_jumps_used);
    unsigned flags = 0;
    if (memory_.wall_climb_ticks > 0) hash.add(memory_.wall_climb_ticks);
    for (const bool flag :
         {state_.swimming, state_.wall_climbing, state_.hanging, state_.grounded, state_.climbing,
          state_.crouching, state_.dashing, state_.stunned, state_.landed, memory_.dash_used,
          memory_.jumping, memory_.jump_held, memory_.dash_held, fresh_})
        flags = 2 * flags + (flag ? 1 : 0);
    hash.add(flags);
}

} // namespace ledge
