// A side-view character: it runs, jumps, falls and climbs ladders, on a fixed tick.
//
// It is a body in a world plus a little plain data, so a copy of both is a snapshot.
#pragma once

#include <ledge/base/result.hpp>
#include <ledge/collision/world.hpp>

#include <optional>

namespace ledge {

/// In pixels and seconds. The defaults suit 16 px tiles.
struct PlatformerSettings {
    double width = 12;
    double height = 16;
    double run_speed = 120;  ///< Horizontal, on slopes too.
    double jump_height = 56; ///< With the button held. It is the same at any tick rate.
    double jump_time = 0.4;  ///< To the top of that jump. Gravity follows from these two.
    double max_fall_speed = 400;
    double coyote_time = 0.1; ///< How long after running off a ledge a jump still works.
    double climb_speed = 70;
    double max_slope = default_max_slope; ///< Degrees, up to 85. On steeper ground it slides.
    int tick_rate = 60;                   ///< Calls to `step` in a second.
    Layers blocked_by = solid_layer;
    Layers ladders = ladder_layer; ///< What it can climb. A ladder's top is a floor.
    Layers senses = 0;             ///< See `Body::senses`.

    /// The first setting that is unusable, and why.
    [[nodiscard]] std::optional<Diagnostic> problem() const;

    bool operator==(const PlatformerSettings&) const = default;
};

/// What is held down during a tick.
struct PlatformerInput {
    double move = 0;   ///< From -1 (left) to 1 (right).
    double climb = 0;  ///< From -1 (up) to 1 (down).
    bool jump = false; ///< With down, on a one-way floor, it drops through instead.
};

struct PlatformerState {
    Vec2 velocity; ///< In px/s.
    bool grounded = false;
    bool climbing = false;
    bool embedded = false; ///< It is too deep inside a solid to be freed, and cannot move.
    Direction facing = Direction::right;
    bool jumped = false; ///< In the last tick.
    bool landed = false; ///< In the last tick.

    bool operator==(const PlatformerState&) const = default;
};

class Platformer {
public:
    /// Adds its body to the world, with the middle of its bottom edge at `feet`. If the settings or
    /// the place are unusable, it gets no body, and `step` does nothing.
    Platformer(World& world, Vec2 feet, const PlatformerSettings& settings = {});

    /// Plays one tick.
    void step(World& world, const PlatformerInput& input);

    /// Puts it somewhere else, at rest. False, with nothing changed, for an unusable place.
    bool teleport(World& world, Vec2 feet);

    [[nodiscard]] BodyId body() const { return body_; }
    [[nodiscard]] const PlatformerSettings& settings() const { return settings_; }

    // As of the last step.
    [[nodiscard]] const Box& box() const { return box_; }
    [[nodiscard]] const PlatformerState& state() const { return state_; }
    [[nodiscard]] const Contacts& contacts() const { return contacts_; }

    void hash_into(Hash& hash) const;

private:
    class Tick;

    PlatformerSettings settings_;
    BodyId body_;
    Box box_;
    PlatformerState state_;
    Contacts contacts_;
    Vec2 remainder_;       // Of speed × time, below one step of the lattice.
    int coyote_ticks_ = 0; // In which it can still jump.
    bool jump_was_held_ = false;
    bool fresh_ = true; // It has not yet found out what it stands on.
};

} // namespace ledge
