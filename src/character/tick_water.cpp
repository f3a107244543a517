// Swimming.
#include "character/tick.hpp"

namespace ledge {
namespace {

/// A stroke's speed, over `swim_speed`.
constexpr double stroke_power = 1.5;

} // namespace

bool Platformer::Tick::is_in_water(Vec2 point) const {
    const Box speck{point.x - lattice_step, point.y - lattice_step, 2 * lattice_step,
                    2 * lattice_step};
    return world_.overlap(speck, {.mask = settings_.water, .ignore = hero_.body_});
}

[[gnu::noinline]] void Platformer::Tick::feel_water() {
    const Box& box = hero_.box_;
    // A jump from the surface is not held back.
    const bool leaps =
        memory_.jumping && state_.velocity.y < 0 && !is_in_water({box.centre().x, box.y});
    state_.swimming = settings_.swim_speed > 0 && !leaps && is_in_water(box.centre());
    if (state_.swimming && !state_.grounded) state_.carried = 0;
}

/// Advances a speed by a tick, and returns the distance gone in it.
[[gnu::noinline]] double Platformer::Tick::swim_toward(double& speed, double target) const {
    constexpr double least_time = 1e-6;
    const double rate = settings_.swim_speed / std::max(settings_.swim_time, least_time);
    const double fastest = std::max(stroke_power * settings_.swim_speed, std::abs(target));
    detail::Glide glide(speed, seconds_);
    // A dive is slowed within about half of the height that it fell from.
    glide.approach(std::clamp(speed, -fastest, fastest),
                   std::max(rate, 2 * jump_speed() / settings_.jump_time));
    glide.approach(target, rate);
    speed = glide.speed();
    return glide.distance();
}

[[gnu::noinline]] double Platformer::Tick::swim_down() {
    double& speed = state_.velocity.y;
    const double down =
        swim_toward(speed, climb_ != 0 ? climb_ * settings_.swim_speed : settings_.sink_speed);
    const bool is_thrown =
        -speed > std::max(stroke_power * settings_.swim_speed, -settings_.sink_speed);
    if (down >= 0 || is_thrown ||
        is_in_water(hero_.box_.centre() + Vec2{0, down - 2 * lattice_step}))
        return down;
    // It stays at the surface, with its head out.
    speed = 0;
    return 0;
}

/// With its head out of the water, it leaps.
[[gnu::noinline]] void Platformer::Tick::stroke() {
    if (!is_in_water({hero_.box_.centre().x, hero_.box_.y})) {
        take_off();
        state_.swimming = false;
        return;
    }
    state_.velocity.y = std::min(state_.velocity.y, -stroke_power * settings_.swim_speed);
    state_.jumped = true;
}

} // namespace ledge
