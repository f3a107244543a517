// What the buttons do: the jumps, dropping through, the crouch and the dash.
#include "character/tick.hpp"

namespace ledge {

[[gnu::noinline]] void Platformer::Tick::jump() {
    const bool holds = state_.climbing || is_on_wall();
    if (holds_down() && (holds || (state_.grounded && drop_through()))) {
        state_.climbing = state_.hanging = state_.wall_climbing = false;
        // It starts as fast as a floor that sinks, which would otherwise leave it on top again.
        state_.velocity.y = std::max(0.0, lift_.y) * settings_.tick_rate;
        leave_ground();
    } else if (state_.swimming && !state_.grounded && !holds) {
        stroke();
    } else if (state_.grounded || holds || memory_.coyote_ticks > 0) {
        take_off();
    } else if (wall_jump()) {
        state_.wall_jumped = true;
    } else if (jump_pressed_ && memory_.extra_jumps_used < settings_.extra_jumps &&
               speed_thrown() < jump_speed()) {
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

/// How fast it is rising, if that is from a spring or a blow, and no jump.
double Platformer::Tick::speed_thrown() const {
    const bool is_free = !memory_.jumping && !state_.climbing && !is_on_wall() && !state_.swimming;
    return is_free ? std::max(0.0, -state_.velocity.y) : 0;
}

void Platformer::Tick::take_off() {
    if (state_.dashing) end_dash();
    const double thrown = speed_thrown();
    if (held_ != Vec2{}) lift_ = held_;
    // A rising lift adds to a jump, but one that sinks takes nothing from it.
    const double boost = std::min(0.0, lift_.y) * settings_.tick_rate * settings_.lift_momentum;
    double speed = std::max(jump_speed(), thrown);
    const double steepest = settings_.max_slope <= default_max_slope ? 1.2 : 11.5; // Tangents.
    if (state_.grounded && std::abs(state_.velocity.x) * steepest > 2 * jump_speed() / 3)
        speed = std::max(speed, speed_uphill() + jump_speed() / 3);
    state_.velocity.y = boost - speed;
    state_.jumped = true;
    state_.climbing = state_.hanging = state_.wall_climbing = false;
    // Letting go must not leave it lower than it was thrown.
    memory_.jumping =
        thrown * thrown * settings_.release_gravity <= speed * speed && thrown < speed;
    take_hold_speed();
    leave_ground();
}

/// How fast its run takes it up the slope that it is on. A jump has to outrun that.
double Platformer::Tick::speed_uphill() const {
    const auto ground = world_.ground_below(hero_.box_, just_past_touching, filter());
    if (!ground || ground->normal.y > -0.05) return 0;
    return state_.velocity.x * ground->normal.x / ground->normal.y;
}

bool Platformer::Tick::wall_jump() {
    if (settings_.wall_jump_speed == 0 || memory_.no_steer_ticks > 0) return false;
    // Players turn away from the wall a moment before they press jump.
    const double reach = settings_.corner_allowance + just_past_touching;
    const double ahead = facing();
    double away = -ahead;
    if (grip_on_wall(ahead * reach) == 0) {
        if (grip_on_wall(-ahead * reach) == 0) return false;
        away = ahead;
    }
    const bool held_moves = held_.x != 0;
    take_off();
    if (!held_moves) state_.carried = 0;
    state_.velocity.x = away * settings_.wall_jump_speed + state_.carried;
    state_.facing = away < 0 ? Direction::left : Direction::right;
    memory_.no_steer_ticks = ticks_in(settings_.wall_jump_time);
    return true;
}

bool Platformer::Tick::drop_through() {
    if (!owner_.drop_through(hero_.body_)) return false;
    hero_.box_ = world_.bounds(hero_.body_).value_or(hero_.box_);
    return true;
}

[[gnu::noinline]] void Platformer::Tick::crouch(bool wanted) {
    Box box = world_.out(hero_.box_);
    if (detail::rebuild(owner_, hero_.body_, detail::build_of(settings_, wanted), box))
        state_.crouching = wanted;
    hero_.box_ = world_.in(box);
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
    state_.climbing = state_.hanging = state_.wall_climbing = false;
    hero_.remainder_ = {};
    lift_.x = held_.x = 0;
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
