// Running and falling, and what a collision takes from them.
#include "character/tick.hpp"
#include "collision/moves.hpp"

#include <limits>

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

    if (state_.swimming)
        return swim_toward(speed, move_ * settings_.swim_speed) + conveyor_ * seconds_;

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
    if (settings_.keep_speed > 0 && glide.speed() * move_ > 0 &&
        std::abs(move_) >= climb_threshold && std::abs(glide.speed()) > settings_.run_speed) {
        // Even one that otherwise stops at once loses it slowly.
        constexpr double least_time = 0.05;
        const double most_loss = std::max(settings_.run_speed, 1.0) / least_time;
        glide.approach(std::copysign(settings_.run_speed, move_),
                       std::min(loss, most_loss) * (1 - settings_.keep_speed));
    }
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
    if (state_.swimming) return swim_down();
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

[[gnu::flatten]] void Platformer::Tick::run_and_fall() {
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
    move_body(detail::Access::writable_state(owner_), body_, detail::Gait::walk, world_.out(by),
              motion);
    if (world_.is_turned()) [[unlikely]]
        motion = world_.in(motion);
    follow(motion);
    if (motion.ceiling && by.y < 0) round_ceiling(motion);
    if (motion.ceiling && !motion.wall && motion.unspent.x * by.x > 0)
        run_on_under_ceiling(motion, by.x);
    if (motion.wall && motion.unspent.x * by.x > 0) {
        // How far it went along the wall, of the way that it fell.
        const double fallen = hero_.box_.bottom() - feet;
        clear_lip(motion, state_.grounded ? 0 : fallen * motion.unspent.x / by.x);
        if (settings_.ledge_pull_speed > 0) catch_ledge(motion, feet - hero_.box_.h);
    }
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
        state_.floor = floor;
        if (floor == Part{} && !on_ladder) find_floor();
    } else {
        leave_ground();
    }

    state_.bumped = rising && motion.ceiling;
    if (stuck || stands || state_.bumped) {
        state_.velocity.y = 0;
        hero_.remainder_.y = 0;
    }
    if (stuck || ((motion.wall || motion.ceiling) && motion.unspent.x * state_.velocity.x > 0))
        stop_at_wall(motion, stands);
}

/// That of a shape in this tick, in px/s.
Vec2 Platformer::Tick::speed_of(Part part) const {
    const detail::PlacedShape* shape = detail::Access::state(owner_).shapes.find(part.shape());
    return shape ? world_.in(to_pixels(shape->step))*settings_.tick_rate : Vec2{};
}

/// It comes to rest as the wall sees it, and so keeps up with one that draws back.
[[gnu::noinline]] void Platformer::Tick::stop_at_wall(const Motion& motion, bool stands) {
    double wall = 0;
    for (const Contact& contact : motion.contacts)
        if (contact.normal.x * state_.velocity.x < 0) wall = speed_of(contact.part).x;
    if (wall != 0) wall -= stands ? lift_.x * settings_.tick_rate : held_.x * settings_.tick_rate;
    const auto within_wall = [&](double speed) {
        return wall == 0 ? 0 : std::clamp(speed, std::min(wall, 0.0), std::max(wall, 0.0));
    };
    if (state_.dashing) end_dash();
    if (!stands) state_.carried = within_wall(state_.carried);
    const bool draws_back = wall * state_.velocity.x > 0;
    state_.velocity.x = draws_back || stands ? within_wall(state_.velocity.x) : state_.carried;
    hero_.remainder_.x = 0;
}

} // namespace ledge
