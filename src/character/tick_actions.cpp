// What the buttons do: the jumps, dropping through, the crouch and the dash.
#include "character/tick.hpp"

namespace ledge {

[[gnu::noinline]] void Platformer::Tick::jump() {
    if (holds_down() && (state_.climbing || (state_.grounded && drop_through()))) {
        state_.climbing = false;
        state_.velocity.y = 0;
        leave_ground();
    } else if (state_.grounded || state_.climbing || memory_.coyote_ticks > 0) {
        take_off();
    } else if (wall_jump()) {
        state_.wall_jumped = true;
    } else if (jump_pressed_ && memory_.extra_jumps_used < settings_.extra_jumps) {
        ++memory_.extra_jumps_used;
        take_off();
        state_.air_jumped = true;
    } else {
        memory_.buffer_ticks =
            jump_pressed_ ? ticks_in(settings_.jump_buffer) : memory_.buffer_ticks - 1;
        return;
    }
    memory_.buffer_ticks = 0;
    memory_.coyote_ticks = 0;
    hero_.remainder_.y = 0;
}

void Platformer::Tick::take_off() {
    if (state_.dashing) end_dash();
    // A rising lift adds to a jump, but one that sinks takes nothing from it.
    const double boost = std::min(0.0, lift_.y) * settings_.tick_rate * settings_.lift_momentum;
    state_.velocity.y = boost - 2 * settings_.jump_height / settings_.jump_time;
    state_.jumped = true;
    state_.climbing = false;
    memory_.jumping = true;
    leave_ground();
}

/// The friction of the upright wall that is within `reach` to the right, or 0 if there is none.
[[gnu::noinline]] double Platformer::Tick::grip_on_wall(double reach) const {
    constexpr double most_lean = 0.2; // Of the normal: about 11 degrees.
    const Motion motion = world_.sweep(hero_.box_, {reach, 0}, filter());
    if (!motion.hit() || std::abs(motion.contacts[0].normal.y) > most_lean) return 0;
    return detail::friction_of(world_.surface(motion.contacts[0].part).value_or(Surface{}));
}

bool Platformer::Tick::wall_jump() {
    if (settings_.wall_jump_speed == 0 || memory_.no_steer_ticks > 0) return false;
    // Players turn away from the wall a moment before they press jump.
    const double reach = settings_.corner_allowance + just_past_touching;
    const double ahead = state_.facing == Direction::left ? -1 : 1;
    double away = -ahead;
    if (grip_on_wall(ahead * reach) == 0) {
        if (grip_on_wall(-ahead * reach) == 0) return false;
        away = ahead;
    }
    take_off();
    state_.velocity.x = away * settings_.wall_jump_speed;
    state_.carried = 0;
    state_.facing = away < 0 ? Direction::left : Direction::right;
    memory_.no_steer_ticks = ticks_in(settings_.wall_jump_time);
    return true;
}

bool Platformer::Tick::drop_through() {
    if (!world_.drop_through(hero_.body_)) return false;
    hero_.box_ = world_.bounds(hero_.body_).value_or(hero_.box_);
    return true;
}

[[gnu::noinline]] void Platformer::Tick::crouch(bool wanted) {
    if (detail::rebuild(world_, hero_.body_, detail::build_of(settings_, wanted), hero_.box_))
        state_.crouching = wanted;
}

[[gnu::noinline]] void Platformer::Tick::start_or_end_dash() {
    if (state_.dashing && memory_.dash_ticks <= ticks_in(settings_.dash_cooldown)) end_dash();
    if (!dash_pressed_ || settings_.dash_distance == 0 || memory_.dash_ticks > 0 ||
        memory_.dash_used)
        return;
    const double speed = settings_.dash_distance * settings_.tick_rate / dash_length();
    state_.velocity = {state_.facing == Direction::left ? -speed : speed, 0};
    state_.carried = 0;
    state_.dashing = state_.dashed = true;
    state_.climbing = false;
    hero_.remainder_ = {};
    lift_.x = 0;
    memory_.dash_ticks = dash_length() + ticks_in(settings_.dash_cooldown);
    memory_.dash_used = true;
    memory_.no_steer_ticks = 0;
}

void Platformer::Tick::end_dash() {
    state_.dashing = false;
    state_.velocity.x = std::clamp(state_.velocity.x, -settings_.run_speed, settings_.run_speed);
    memory_.dash_ticks = std::min(memory_.dash_ticks, ticks_in(settings_.dash_cooldown));
}

} // namespace ledge
