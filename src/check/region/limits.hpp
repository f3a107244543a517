// The most that the character can do, whatever is pressed. Each bound follows from a rule in
// src/character or src/game/mechanics, and has to change with it.
#pragma once

#include "check/region/planes.hpp"

namespace ledge::detail::region {

/// In a flight of t seconds, it goes no further across than `speed` × t + `lead`.
struct Pace {
    double speed = 1;
    double lead = 0;
    double dash = 0; ///< How far a dash takes it.
};

struct Census;

struct Limits {
    Limits(const Game& game, const Planes& planes, double launches);

    /// How far it sinks in the first `seconds` after the top of its arc, at the least.
    [[nodiscard]] double fall(double seconds) const;
    [[nodiscard]] double rise(double speed) const { return speed * speed / (2 * gravity); }
    [[nodiscard]] double speed_to_rise(double height) const;
    /// Upward, of a jump from a face that rises by `slope` for each pixel across.
    [[nodiscard]] double jump_from(double slope) const;

    Vec2 size;
    double crouched = 0; ///< Its least height.
    /// It is seen from above, or gravity hardly holds it: only walls and hazards stop it.
    bool flies = false;
    bool survives = false; ///< A hazard or an enemy may only throw it back.

    PlatformerSettings hero;
    double tick = 0;
    double gravity = 1;
    double jump = 0;      ///< The speed of a jump, or of what a step is worth if that is more.
    double lift_jump = 0; ///< The same from a lift.
    double recoil = 0;    ///< Upward, of being thrown back.
    double highest = 0;   ///< The fastest that it ever rises.
    double steepest = 0;  ///< The slope of the steepest floor.
    double fastest = 0;   ///< Across.
    Vec2 stride;          ///< The most that it moves in a tick.

    Pace calm;
    /// Within `stir_reach` of a lift, a belt or anything that throws it. Elsewhere it is calm.
    Pace stirred;
    double stir_reach = 0;

private:
    void bound_pace(const Census& census);
};

/// Whether it can give the character more speed across than its own.
[[nodiscard]] bool stirs(const Plane& plane, const Fragment& piece, bool survives);

/// The side of the largest tiles in any of its rooms, which scales what bombs and chasers do.
[[nodiscard]] double largest_tile(const Plane& plane);

} // namespace ledge::detail::region
