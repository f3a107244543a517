// Works a side-view character's controls. The trials that verify a move and the followers that make
// it both go through here, so what was verified is what is done.
#pragma once

#include <ledge/route/paths.hpp>

namespace ledge::detail {

/// How near, in pixels, a character comes to a place before it counts as being there.
inline constexpr double place_tolerance = 1.0 / 32;

class Pilot {
public:
    /// The world is asked only how slippery the floor is.
    Pilot(const World& world, const Platformer& character);

    [[nodiscard]] Vec2 feet() const { return feet_; }
    [[nodiscard]] bool supported() const { return state_.grounded || state_.climbing; }
    /// How far it runs in a tick.
    [[nodiscard]] double stride() const { return settings_.run_speed * seconds_; }

    /// Goes along its floor or its ladder, or through the air, and stops there. `friction` is the
    /// least that it may meet on the way.
    [[nodiscard]] PlatformerInput make_for(Vec2 place, double friction = 1) const;
    [[nodiscard]] bool rests_at(Vec2 place) const;

    /// Whether it is heading for the manoeuvre's start at a speed that the manoeuvre allows.
    [[nodiscard]] bool runs_toward(const Manoeuvre& manoeuvre) const;

    [[nodiscard]] PlatformerInput fly(const Manoeuvre& manoeuvre, Flight& flight) const;
    /// Whether it has ended, well or not.
    [[nodiscard]] bool is_over(const Manoeuvre& manoeuvre, const Flight& flight) const;

private:
    [[nodiscard]] double toward(double x, double friction = 1) const;
    [[nodiscard]] PlatformerInput jump(const Manoeuvre& manoeuvre, Flight& flight) const;

    const World& world_;
    const PlatformerSettings& settings_;
    const PlatformerState& state_;
    const PlatformerMemory& memory_;
    Vec2 feet_;
    double seconds_;
};

} // namespace ledge::detail
