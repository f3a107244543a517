#include "character/tick.hpp"

#include "collision/moves.hpp"

#include <limits>
#include <utility>

namespace ledge {
namespace {

/// The last face met that looks up; beside a wall, which may be a steep one, the first.
Part part_underfoot(const Motion& motion) {
    Part floor;
    for (const Contact& contact : motion.contacts)
        if (contact.normal.y < 0 && (floor == Part{} || !motion.wall)) floor = contact.part;
    return floor;
}

} // namespace

[[gnu::flatten, gnu::noinline]] void Platformer::step(World& world, const PlatformerInput& input) {
    if (detail::BodySlot* body = detail::Access::writable_state(world).bodies.find(body_))
        Tick(*this, world, *body, input).play();
}

Platformer::Tick::Tick(Platformer& hero, World& world, detail::BodySlot& body,
                       const PlatformerInput& input)
    : hero_(hero), state_(hero.state_), memory_(hero.memory_), settings_(*hero.settings_),
      world_(world), body_(body), ladders_(world, settings_.ladders),
      seconds_(1.0 / settings_.tick_rate) {
    if (const Box box = to_pixels(body.box); box != hero.box_) [[unlikely]] {
        lift_ = box.feet() - hero.box_.feet();
        hero.box_ = box;
    }
    read_buttons(input);
}

void Platformer::Tick::read_buttons(const PlatformerInput& input) {
    const bool jump_was_held = std::exchange(memory_.jump_held, input.jump);
    const bool dash_was_held = std::exchange(memory_.dash_held, input.dash);
    if (memory_.no_steer_ticks == 0) state_.stunned = false;
    if (state_.stunned) return;
    move_ = detail::stick_axis(input.move);
    climb_ = detail::stick_axis(input.climb);
    jump_pressed_ = input.jump && !jump_was_held;
    dash_pressed_ = input.dash && !dash_was_held;
    if (move_ != 0 && memory_.no_steer_ticks == 0 && !state_.dashing)
        state_.facing = detail::facing_of(move_);
}

void Platformer::Tick::play() {
    hero_.contacts_.clear();
    if (std::exchange(hero_.fresh_, false)) look_at_ground();
    const bool was_grounded = state_.grounded;
    feel_floor();
    detail::forget_events(state_);

    if (holds_up() || holds_down()) grab_ladder();
    if (const bool low = holds_down() && settings_.crouch_height > 0 && !state_.climbing &&
                         (state_.grounded || state_.crouching);
        low != state_.crouching)
        crouch(low);
    if (dash_pressed_ || state_.dashing) start_or_end_dash();
    if (jump_pressed_ || memory_.buffer_ticks > 0) jump();
    if (state_.climbing) {
        climb();
    } else {
        run_and_fall();
    }

    state_.landed = state_.grounded && !was_grounded;
    if (state_.grounded) {
        memory_.coyote_ticks = ticks_in(settings_.coyote_time);
    } else if (!was_grounded && memory_.coyote_ticks > 0) {
        --memory_.coyote_ticks;
    }
    count_down();
}

void Platformer::Tick::count_down() {
    if (memory_.no_steer_ticks > 0) --memory_.no_steer_ticks;
    if (memory_.dash_ticks > 0) --memory_.dash_ticks;
    if (state_.grounded || state_.climbing) {
        memory_.extra_jumps_used = 0;
        memory_.dash_used = false;
        if (!state_.stunned) memory_.no_steer_ticks = 0;
    }
    if (state_.velocity.y >= 0) memory_.jumping = false;
}

/// Frees a character that was put inside the ground, and lets it jump on its first tick.
[[gnu::noinline]] void Platformer::Tick::look_at_ground() {
    const bool on_floor = walk({}).floor;
    state_.grounded = state_.velocity.y >= 0 && !state_.climbing && (on_floor || on_ladder_top());
    if (state_.grounded) memory_.coyote_ticks = ticks_in(settings_.coyote_time);
    state_.floor = state_.grounded ? floor_below() : Part{};
    lift_ = {};
}

[[gnu::noinline]] Part Platformer::Tick::floor_below() const {
    const auto below = world_.ground_below(hero_.box_, just_past_touching, filter());
    return below ? below->part : Part{};
}

/// Finds how slippery the ground is, and how it moves.
void Platformer::Tick::feel_floor() {
    if (!state_.grounded) {
        lift_ = {};
        return;
    }
    if (const Surface* floor = detail::slip_of(detail::Access::state(world_), state_.floor)) {
        friction_ = detail::friction_of(*floor);
        conveyor_ = detail::is_speed(floor->conveyor) ? floor->conveyor : 0;
    }
    if (lift_ != Vec2{}) {
        // Being shoved along ground that cannot move is no ride.
        const Part::Kind kind = floor_below().kind();
        if (kind == Part::Kind::none || kind == Part::Kind::cell) lift_ = {};
    }
    const double carried = lift_.x * settings_.tick_rate + conveyor_;
    // What it kept of one lift's speed, it gives back to the next, and skids only by the rest.
    if (state_.landed && state_.carried * carried > 0) {
        state_.velocity.x -=
            std::abs(carried) < std::abs(state_.carried) ? carried : state_.carried;
    }
    state_.carried = carried;
}

void Platformer::Tick::leave_ground() {
    if (state_.grounded) {
        state_.carried *= settings_.lift_momentum;
        state_.velocity.x += state_.carried;
    }
    state_.grounded = false;
    state_.floor = {};
    friction_ = 1;
    conveyor_ = 0;
}

[[gnu::noinline]] Motion Platformer::Tick::walk(Vec2 by) {
    Motion motion = world_.walk_body(hero_.body_, by);
    follow(motion);
    return motion;
}

void Platformer::Tick::follow(const Motion& motion) {
    // Field by field: reading two at once stalls while they are still being written.
    hero_.box_ = {motion.box.x, motion.box.y, motion.box.w, motion.box.h};
    state_.embedded = motion.embedded;
}

void Platformer::Tick::keep_contacts(const Motion& motion) {
    for (const Contact& contact : motion.contacts) hero_.contacts_.add(contact);
}

/// The acceleration that covers the run speed in `time` on ordinary ground.
double Platformer::Tick::rate_for(double time) const {
    // Ice is slippery even for a character that otherwise stops at once.
    constexpr double least_time_on_ice = 0.05;
    if (friction_ < 1) time = std::max(time, least_time_on_ice);
    if (time == 0) return std::numeric_limits<double>::infinity();
    // One that cannot run must still be able to stop.
    const double speed =
        settings_.run_speed > 0 ? settings_.run_speed : PlatformerSettings{}.run_speed;
    return speed * friction_ / time;
}

/// Advances the horizontal speed by a tick, and returns the distance gone in it.
double Platformer::Tick::run() {
    double& speed = state_.velocity.x;
    if (state_.dashing) return speed * seconds_;
    if (memory_.no_steer_ticks > 0) return (speed + conveyor_) * seconds_;

    const bool grounded = state_.grounded;
    const double drift = grounded ? 0 : state_.carried;
    const double top = state_.crouching && grounded ? settings_.crouch_speed : settings_.run_speed;
    const double target = move_ * top;
    if (speed == target + drift && drift * move_ >= 0) return (speed + conveyor_) * seconds_;

    const double gain =
        rate_for(grounded ? settings_.acceleration_time : settings_.air_acceleration_time);
    const double loss = rate_for(grounded ? settings_.braking_time : settings_.air_braking_time);
    detail::Glide glide(speed - drift, seconds_);
    if (glide.speed() * target < 0) glide.approach(0, std::max(gain, loss));
    glide.approach(target, std::abs(glide.speed()) > std::abs(target) ? loss : gain);
    speed = glide.speed() + drift;
    if (drift * move_ < 0) {
        // Steering against it wears it off, so that a fast lift cannot take control away.
        detail::Glide wear(drift, seconds_);
        wear.approach(0, gain);
        state_.carried = wear.speed();
    }
    return glide.distance() + (drift + conveyor_) * seconds_;
}

/// Advances the vertical speed by a tick, and returns the distance fallen in it.
double Platformer::Tick::fall() {
    if (state_.dashing) return 0;
    double top_speed = settings_.max_fall_speed;
    if (settings_.wall_slide_speed > 0 && !state_.grounded && move_ != 0 &&
        state_.velocity.y >= 0) {
        const double grip = grip_on_wall(std::copysign(just_past_touching, move_));
        state_.wall_sliding = grip > 0;
        if (grip > 0) top_speed = std::min(top_speed, settings_.wall_slide_speed / grip);
    }
    const detail::Glide glide = detail::fall_from(
        state_.velocity.y, top_speed, memory_.jumping && !memory_.jump_held, settings_, seconds_);
    state_.velocity.y = glide.speed();
    return glide.distance();
}

void Platformer::Tick::run_and_fall() {
    // In the tick that it takes off, the lift has carried it already.
    const double ahead = state_.grounded ? 0 : lift_.x * settings_.lift_momentum;
    Vec2 by{detail::take_whole_steps(run() - ahead, hero_.remainder_.x),
            detail::take_whole_steps(fall(), hero_.remainder_.y)};
    // However short the tick, it presses on its floor, and so learns what that is.
    if (state_.grounded && by.y == 0 && state_.velocity.y > 0) by.y = lattice_step;
    const double whole_fall = by.y;
    const bool to_ladder = ladders_.may_be_under(body_.box, by) && stop_at_ladder_top(by);

    const double feet = hero_.box_.bottom();
    Motion motion;
    move_body(detail::Access::writable_state(world_), body_, detail::Gait::walk, by, motion);
    follow(motion);
    if (motion.ceiling && by.y < 0) round_ceiling(motion);
    if (motion.wall && motion.unspent.x * by.x > 0) clear_lip(motion);
    const bool on_ladder = to_ladder && !motion.floor && land_on_ladder(motion, whole_fall - by.y);
    if (state_.grounded && !motion.floor && !on_ladder && state_.velocity.y > 0)
        step_down(motion, feet);
    keep_contacts(motion);
    come_to_rest(motion, on_ladder);
}

/// Takes from the velocity whatever the motion's end stands in the way of.
void Platformer::Tick::come_to_rest(const Motion& motion, bool on_ladder) {
    const bool rising = state_.velocity.y < 0;
    const bool stands = !rising && (motion.floor || on_ladder);
    const bool stuck = motion.embedded || motion.refused;
    const Part floor = part_underfoot(motion);
    if (floor != Part{}) state_.sliding = !stands && !rising && motion.wall;
    if (stands) {
        if (!state_.grounded) state_.landing_speed = state_.velocity.y;
        state_.grounded = true;
        state_.wall_sliding = false;
        // Arriving exactly in touch is no contact.
        state_.floor = floor == Part{} && !on_ladder ? floor_below() : floor;
    } else {
        leave_ground();
    }

    state_.bumped = rising && motion.ceiling;
    if (stuck || stands || state_.bumped) {
        state_.velocity.y = 0;
        hero_.remainder_.y = 0;
    }
    if (stuck || ((motion.wall || motion.ceiling) && motion.unspent.x * state_.velocity.x > 0)) {
        if (state_.dashing) end_dash();
        state_.velocity.x = 0;
        hero_.remainder_.x = 0;
        if (!stands) state_.carried = 0;
    }
}

} // namespace ledge
