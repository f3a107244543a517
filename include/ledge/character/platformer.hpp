// A side-view character: it runs, jumps, falls and climbs ladders, on a fixed tick. Extra jumps,
// wall jumps, a dash, a crouch, ledge grabs, wall climbs and swimming are there for the asking.
//
// It is a body in a world plus a little plain data, so a copy of both is a snapshot. A game's own
// rules read its state and contacts after a step, and may change anything before the next.
#pragma once

#include <ledge/base/moved.hpp>
#include <ledge/base/result.hpp>
#include <ledge/character/kept_contacts.hpp>
#include <ledge/collision/world.hpp>

#include <cstdint>
#include <memory>
#include <optional>
#include <span>

namespace ledge {

enum class PlatformerPreset : std::uint8_t {
    standard, ///< The defaults.
    tight,    ///< It starts, stops and turns at once.
    heavy,    ///< It is fast, needs a run-up, and skids.
    floaty,   ///< It jumps high and comes down slowly.
    agile,    ///< It has a second jump, wall slide and wall jump, a dash and a crouch.
};

/// In pixels and seconds. The defaults suit 16 px tiles.
struct PlatformerSettings {
    double width = 12;
    double height = 16;

    double run_speed = 120; ///< Horizontal, on slopes too.
    // How long it takes from rest to `run_speed`, and back. With 0, it does so at once.
    double acceleration_time = 0.1;
    double braking_time = 0.06;
    double air_acceleration_time = 0.15;
    double air_braking_time = 0.2;

    double jump_height = 56; ///< With the button held. It is the same at any tick rate.
    double jump_time = 0.4;  ///< To the top of that jump. Gravity follows from these two.
    /// Letting go of jump on the way up multiplies gravity by this. With 1, all jumps are alike.
    double release_gravity = 3;
    /// Multiplies gravity, and leaves a jump's speed alone. Below 0, the character floats up.
    double gravity_scale = 1;
    double max_fall_speed = 400;
    double coyote_time = 0.1; ///< How long after running off a ledge a jump still works.
    double jump_buffer = 0.1; ///< How long before landing a press still counts.

    /// It slips round the corner of a ceiling, or onto a ledge, that it misses by no more than
    /// this. That never takes it higher than its jump would.
    double corner_allowance = 4;
    double step_height = 4;               ///< It walks up and down steps as high as this.
    double max_slope = default_max_slope; ///< Degrees, up to 85. On steeper ground it slides.
    /// The share of a lift's or a conveyor's speed that it takes into the air, from 0 to 1.
    double lift_momentum = 1;
    double climb_speed = 70;

    // Each of these abilities is off while its first setting is 0.
    int extra_jumps = 0;
    double wall_slide_speed = 0;  ///< Of its fall, while it pushes against a wall.
    double wall_jump_speed = 0;   ///< Away from the wall.
    double wall_jump_time = 0.15; ///< Until it can steer again.
    double dash_distance = 0;     ///< Level, the way that it faces, and once in each flight.
    double dash_time = 0.15;
    double dash_cooldown = 0.25; ///< From the end of one dash to the start of the next.
    double crouch_height = 0;
    double crouch_speed = 50;

    int tick_rate = 60; ///< Calls to `step` in a second.
    Layers blocked_by = solid_layer;
    Layers ladders = ladder_layer; ///< What it can climb. A ladder's top is a floor.
    Layers senses = 0;             ///< See `Body::senses`.

    /// It stands on the faces that look this way, and falls the other. Its `width` is along them.
    Direction up = Direction::up;

    /// The share that it keeps of speed above `run_speed`, while the player holds that way. With
    /// 1, it is not braked at all.
    double keep_speed = 0;

    // These are off while their first setting is 0, too.
    double ledge_pull_speed = 0; ///< It hangs from a ledge, and up pulls it over at this speed.
    double wall_climb_speed = 0; ///< Up takes hold of a wall that it pushes against.
    double wall_climb_time = 0;  ///< How long it can hold on before it lands again. 0 is for ever.
    double swim_speed = 0;
    double swim_time = 0.3; ///< From rest to `swim_speed`.
    double sink_speed = 20; ///< With nothing held. Below 0, it floats.
    /// It swims while its middle is in these. The default is the layer of a level's water.
    Layers water = 1U << 16U;

    [[nodiscard]] static PlatformerSettings preset(PlatformerPreset preset);

    /// The first setting that is unusable, and why.
    [[nodiscard]] std::optional<Diagnostic> problem() const;

    /// See collision/state.hpp.
    void visit_state(Archive& archive);

    bool operator==(const PlatformerSettings&) const = default;
};

/// What is held down during a tick.
struct PlatformerInput {
    double move = 0;   ///< From -1 (left) to 1 (right). If its floor is a wall, 1 is down.
    double climb = 0;  ///< From -1 (its own up) to 1 (down). On the ground, down crouches.
    bool jump = false; ///< With down, on a one-way floor, it drops through instead.
    bool dash = false;

    bool operator==(const PlatformerInput&) const = default;
};

struct PlatformerState {
    Vec2 velocity; ///< In the world's px/s, relative to what it stands on or holds.
    /// The speed of the lift or conveyor under it or, in the air, what it keeps of that.
    double carried = 0;
    Part floor; ///< What it stands on. None in the air, and on top of a ladder.
    Direction facing = Direction::right;
    bool grounded = false;
    bool climbing = false;
    bool sliding = false; ///< Down ground that is too steep.
    bool wall_sliding = false;
    bool crouching = false;
    bool dashing = false;
    bool stunned = false;  ///< By a knock-back.
    bool embedded = false; ///< It is too deep inside a solid to be freed, and cannot move.

    // What happened in the last tick, for animation and sound.
    bool jumped = false; ///< In any way.
    bool air_jumped = false;
    bool wall_jumped = false;
    bool dashed = false;
    bool bumped = false; ///< A ceiling ended its rise.
    bool landed = false;
    double landing_speed = 0;

    bool hanging = false; ///< From a ledge.
    bool wall_climbing = false;
    bool swimming = false;

    bool operator==(const PlatformerState&) const = default;
};

/// What a character remembers of earlier ticks. With its box and its state, this decides what it
/// does next, so a search needs it to tell two characters apart.
struct PlatformerMemory {
    int coyote_ticks = 0;   ///< In which it can still jump.
    int buffer_ticks = 0;   ///< In which a press of jump still counts.
    int no_steer_ticks = 0; ///< After a wall jump or a knock-back.
    int dash_ticks = 0;     ///< Until the dash and its cooldown are over.
    int extra_jumps_used = 0;
    bool dash_used = false; ///< In this flight.
    bool jumping = false;   ///< Letting go of jump would cut its rise short.
    bool jump_held = false;
    bool dash_held = false;
    int wall_climb_ticks = 0; ///< Since it last landed.

    bool operator==(const PlatformerMemory&) const = default;
};

class Platformer {
public:
    /// Adds its body to the world, with the middle of its bottom edge at `feet`. If the settings or
    /// the place are unusable, it gets no body, and `step` does nothing.
    Platformer(World& world, Vec2 feet, const PlatformerSettings& settings = {});
    /// One with no body, to assign to or to load into.
    Platformer();

    /// Plays one tick.
    void step(World& world, const PlatformerInput& input);

    // ---- Each of these returns false, with nothing changed, for unusable input.

    /// Plays one tick in place of `step`, at a velocity of the game's, as for a rope or a cutscene.
    /// It collides, lands and keeps track of the buttons, and the next `step` goes on from there.
    bool drive(World& world, Vec2 velocity, const PlatformerInput& input = {});

    /// Sets all of both. Also false if it would stand up, and there is no room.
    bool set_state(World& world, const PlatformerState& state, const PlatformerMemory& memory);

    /// Its feet stay where they are or, with another `up`, its middle. Also false if it would grow
    /// or turn, and there is no room.
    bool set_settings(World& world, const PlatformerSettings& settings);

    /// Puts it somewhere else, at rest.
    bool teleport(World& world, Vec2 feet);

    /// Puts it somewhere else, in the same world or another, and lets it go on as it was going.
    bool transfer(World& from, World& to, Vec2 feet);

    /// It lets go of a ladder and ends a dash. Steering and gravity act from the next step.
    bool set_velocity(Vec2 velocity);

    /// Throws it up by exactly `height`, whatever is held, as a spring or a stomp does. It gets its
    /// extra jumps and its dash back.
    bool launch(double height);

    /// Sets its velocity, and for `seconds` ignores the input and does not brake.
    bool knock_back(Vec2 velocity, double seconds);

    // ----

    [[nodiscard]] BodyId body() const { return body_; }
    [[nodiscard]] const PlatformerSettings& settings() const { return *settings_; }

    /// Where it is now, even if it has been carried or pushed since its last step.
    [[nodiscard]] Box box(const World& world) const { return world.bounds(body_).value_or(box_); }

    // As of the last step.
    [[nodiscard]] const Box& box() const { return box_; }
    [[nodiscard]] const PlatformerState& state() const { return state_; }
    [[nodiscard]] const PlatformerMemory& memory() const { return memory_; }
    /// The faces that it stood on or that stopped it, in order: three at most.
    [[nodiscard]] std::span<const Contact> contacts() const { return contacts_.all(); }

    /// Adds its state. Its box is in the world's hash, and its settings are in neither.
    void hash_into(Hash& hash) const;
    /// See collision/state.hpp. A save has its settings too. Save its world with it.
    void visit_state(Archive& archive);

private:
    class Tick;

    detail::Kept<PlatformerSettings> settings_; // Shared by snapshots until it is changed.
    BodyId body_;
    Box box_;
    PlatformerState state_;
    PlatformerMemory memory_;
    bool fresh_ = true; // It has not yet found out what it stands on.
    Vec2 remainder_;    // Of speed × time, below one step of the lattice. It is upright.
    detail::KeptContacts contacts_;
};

} // namespace ledge
