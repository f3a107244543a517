// A move for things that are thrown: balls, grenades, dropped coins.
#pragma once

#include <ledge/collision/world.hpp>

namespace ledge {

struct BounceSettings {
    double restitution = 0.5; ///< The share of its speed into a face that it leaves with, 0 to 1.
    /// A face takes this share of the push that it gives from the speed along it. 0 is ice.
    double friction = 0.2;
    double least_speed = 30; ///< In px/s. If it would leave a face slower, it stays against it.
};

struct Bounce {
    /// With a contact for each bounce. `unspent` is the straight flight less the motion made.
    Motion motion;
    Vec2 velocity; ///< At the end, in px/s.
};

/// Flies for `seconds`, and bounces off up to eight faces. Add gravity to the velocity first.
/// Like `World::sweep`, it only answers.
[[nodiscard]] Bounce bounce(const World& world, const Box& box, Vec2 velocity, double seconds,
                            const BounceSettings& settings = {}, const Filter& filter = {});

/// The same with a body's own box and filter. It stays where it ends, and senses all its way.
Bounce bounce_body(World& world, BodyId id, Vec2 velocity, double seconds,
                   const BounceSettings& settings = {});

} // namespace ledge
