#include "route/pilot.hpp"

#include "route/terrain.hpp"

#include <algorithm>

namespace ledge::detail {
namespace {

/// Of the braking that the settings promise. The rest makes up for acting only once a tick.
constexpr double braking_share = 0.75;

double stick_for(double speed, double top_speed) {
    return top_speed > 0 ? std::clamp(speed / top_speed, -1.0, 1.0) : 0;
}

} // namespace

void Manoeuvre::hash_into(Hash& hash) const {
    hash.add(static_cast<int>(move) * 8 + (from_ladder ? 4 : 0) + (to_ladder ? 2 : 0) +
             (through ? 1 : 0));
    hash.add(run).add(hold).add(extra_jumps).add(max_ticks).add(from.x).add(from.y);
    hash.add(takeoff).add(via).add(clear).add(aim.x).add(aim.y);
}

Pilot::Pilot(const World& world, const Platformer& character)
    : world_(world), settings_(character.settings()), state_(character.state()),
      memory_(character.memory()), feet_(character.box().feet()),
      seconds_(1.0 / settings_.tick_rate) {}

double Pilot::toward(double x, double friction) const {
    const double gap = x - feet_.x;
    if (state_.climbing) return stick_for(gap / seconds_, settings_.climb_speed);
    double stopping = state_.grounded ? settings_.braking_time : settings_.air_braking_time;
    friction = std::min(friction, world_.surface(state_.floor).value_or(Surface{}).friction);
    if (friction < 1) stopping = std::max(stopping, 0.05) / std::max(friction, 0.001);
    // The speed at which one more tick and then braking cover the gap.
    const double per_brake = stopping / (braking_share * settings_.run_speed);
    const double speed =
        2 * gap / (seconds_ + std::sqrt(seconds_ * seconds_ + 2 * std::abs(gap) * per_brake));
    return stick_for(speed - state_.carried, settings_.run_speed);
}

PlatformerInput Pilot::make_for(Vec2 place, double friction) const {
    return {toward(place.x, friction),
            state_.climbing ? stick_for((place.y - feet_.y) / seconds_, settings_.climb_speed) : 0};
}

bool Pilot::rests_at(Vec2 place) const {
    if (!supported() || memory_.jump_held || std::abs(place.x - feet_.x) > place_tolerance)
        return false;
    if (state_.climbing) return std::abs(place.y - feet_.y) <= place_tolerance;
    // A head start is kept for as long as it is speeding up.
    const double time =
        std::max({settings_.acceleration_time, settings_.air_acceleration_time, seconds_});
    return std::abs(state_.velocity.x + state_.carried) * time <= 2 * place_tolerance;
}

bool Pilot::runs_toward(const Manoeuvre& manoeuvre) const {
    return manoeuvre.run != 0 && state_.grounded && state_.carried == 0 && !memory_.jump_held &&
           state_.velocity.x == manoeuvre.run * settings_.run_speed &&
           manoeuvre.run * (manoeuvre.from.x - feet_.x) >= 0;
}

PlatformerInput Pilot::fly(const Manoeuvre& manoeuvre, Flight& flight) const {
    flight.left = flight.left || !supported();
    PlatformerInput input;
    switch (manoeuvre.move) {
    case PathMove::walk: input = make_for(manoeuvre.aim); break;
    case PathMove::climb:
        input = {toward(manoeuvre.aim.x), manoeuvre.aim.y < manoeuvre.from.y ? -1.0 : 1.0};
        break;
    case PathMove::jump: input = jump(manoeuvre, flight); break;
    case PathMove::drop:
        flight.cleared = flight.cleared || (flight.left && feet_.y > manoeuvre.clear);
        input.move = toward(flight.cleared ? manoeuvre.aim.x : manoeuvre.via);
        if (manoeuvre.through && flight.ticks == 0) input = {.climb = 1, .jump = true};
        break;
    }
    if (manoeuvre.to_ladder && !supported() &&
        std::abs(manoeuvre.aim.x - feet_.x) < settings_.width / 2)
        input.climb = -1;
    ++flight.ticks;
    return input;
}

PlatformerInput Pilot::jump(const Manoeuvre& manoeuvre, Flight& flight) const {
    const bool falling = flight.jumps > 0 && state_.velocity.y >= 0;
    if (flight.jumps == 0) {
        const int way = sign_of(manoeuvre.takeoff - manoeuvre.from.x);
        const bool last_chance = !supported() && memory_.coyote_ticks <= 1;
        if (way * (manoeuvre.takeoff - feet_.x) > stride() && !last_chance)
            return {.move = static_cast<double>(way)};
        flight.jumps = 1;
    } else if (falling && flight.jumps <= manoeuvre.extra_jumps && !memory_.jump_held) {
        ++flight.jumps;
        flight.held = 0;
    } else if (falling) {
        flight.held = manoeuvre.hold;
        flight.cleared = flight.cleared || flight.jumps > manoeuvre.extra_jumps;
    }
    flight.cleared = flight.cleared || feet_.y <= manoeuvre.clear;
    const bool held = flight.held < manoeuvre.hold;
    flight.held += held ? 1 : 0;
    return {.move = toward(flight.cleared ? manoeuvre.aim.x : manoeuvre.via), .jump = held};
}

bool Pilot::is_over(const Manoeuvre& manoeuvre, const Flight& flight) const {
    if (flight.ticks == 0) return false;
    if (flight.ticks >= manoeuvre.max_ticks) return true;
    if (!supported()) return manoeuvre.move == PathMove::walk;
    const bool stalled = flight.ticks > 2 && state_.velocity == Vec2{};
    switch (manoeuvre.move) {
    case PathMove::walk: return stalled || rests_at(manoeuvre.aim);
    case PathMove::climb: return stalled || state_.climbing != manoeuvre.from_ladder;
    case PathMove::jump: return stalled || (flight.left && flight.jumps > 0);
    case PathMove::drop: break;
    }
    return stalled || flight.left || state_.climbing != manoeuvre.from_ladder;
}

} // namespace ledge::detail
