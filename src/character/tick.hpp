// One tick of one side-view character.
#pragma once

#include "character/body.hpp"
#include "character/common.hpp"
#include "character/glide.hpp"
#include "character/ladders.hpp"
#include "collision/storage/world_state.hpp"

#include <ledge/character/platformer.hpp>

namespace ledge {
namespace detail {

inline double gravity_of(const PlatformerSettings& settings) {
    return 2 * settings.jump_height / (settings.jump_time * settings.jump_time) *
           settings.gravity_scale;
}

/// One tick of a fall, or of a rise, which may be `cut` short by letting go of jump.
inline Glide fall_from(double speed, double top_speed, bool cut, const PlatformerSettings& settings,
                       double seconds) {
    const double gravity = gravity_of(settings);
    Glide glide(std::min(speed, top_speed), seconds);
    if (cut && glide.speed() < 0 && gravity > 0)
        glide.approach(0, gravity * settings.release_gravity);
    glide.approach(gravity < 0 ? -settings.max_fall_speed : top_speed, std::abs(gravity));
    return glide;
}

inline Direction facing_of(double move) {
    return move < 0 ? Direction::left : Direction::right;
}

inline void forget_events(PlatformerState& state) {
    state.jumped = state.air_jumped = state.wall_jumped = false;
    state.dashed = state.bumped = state.sliding = state.wall_sliding = false;
    state.landing_speed = 0;
}

inline Build build_of(const PlatformerSettings& settings, bool crouching) {
    const bool low = crouching && settings.crouch_height > 0;
    return {
        {settings.width, low ? std::min(settings.crouch_height, settings.height) : settings.height},
        settings.blocked_by,
        settings.senses,
        settings.max_slope,
        std::max(settings.step_height, settings.corner_allowance),
        settings.up};
}

} // namespace detail

class Platformer::Tick {
public:
    Tick(Platformer& hero, World& world, detail::BodySlot& body, const PlatformerInput& input);

    void play();
    void drive(Vec2 velocity);

private:
    /// How far a stick has to go to count as up or down.
    static constexpr double climb_threshold = 0.5;

    /// In pixels: more than the gap that still counts as standing on something.
    static constexpr double just_past_touching = 1.0 / 32;

    [[nodiscard]] bool holds_up() const { return climb_ <= -climb_threshold; }
    [[nodiscard]] bool holds_down() const { return climb_ >= climb_threshold; }
    [[nodiscard]] int ticks_in(double seconds) const {
        return detail::ticks_in(seconds, settings_.tick_rate);
    }
    [[nodiscard]] bool is_on_wall() const { return state_.hanging || state_.wall_climbing; }
    [[nodiscard]] double facing() const { return state_.facing == Direction::left ? -1 : 1; }
    [[nodiscard]] Filter filter(bool one_ways = true) const {
        return {settings_.blocked_by, hero_.body_, one_ways, accepts_};
    }

    // tick.cpp: the order of a tick, and what it stands on or holds.
    void read_buttons(const PlatformerInput& input);
    void turn(const detail::Turn& way);
    void act();
    void find_lift(const Box& box);
    /// Runs the part of a tick that moves it.
    template <class Move>
    void around(const Move& move);
    [[nodiscard]] bool may_hold() const;
    void hold_on();
    void take_hold_speed();
    void look_at_ground();
    [[nodiscard]] Part floor_below() const;
    void find_floor();
    void feel_floor();
    void leave_ground();
    void count_down();
    Motion walk(Vec2 by);
    void follow(const Motion& motion);
    void keep_contacts(const Motion& motion);

    // tick_motion.cpp: running and falling.
    [[nodiscard]] double rate_for(double time) const;
    double run();
    double fall();
    void run_and_fall();
    void come_to_rest(const Motion& motion, bool on_ladder);
    [[nodiscard]] Vec2 speed_of(Part part) const;
    void stop_at_wall(const Motion& motion, bool stands);

    // tick_corners.cpp: each finishes a motion that fell just short, or leaves it as it is.
    void round_ceiling(Motion& motion);
    [[nodiscard]] std::optional<double> rise_to_pass(double ahead, double slid) const;
    void clear_lip(Motion& motion, double slid);
    [[nodiscard]] std::optional<double> gap_risen_past(double way, double risen) const;
    void run_on_under_ceiling(Motion& motion, double run);
    void step_down(Motion& motion, double feet_before);
    [[nodiscard]] double ledge_allowance(double slid = 0) const;
    void keep_all_but(const Motion& motion, const Contact& passed);

    // tick_actions.cpp
    void jump();
    void take_off();
    [[nodiscard]] double jump_speed() const {
        return 2 * settings_.jump_height / settings_.jump_time;
    }
    [[nodiscard]] double speed_thrown() const;
    [[nodiscard]] double speed_uphill() const;
    bool wall_jump();
    bool drop_through();
    void crouch(bool wanted);
    void start_or_end_dash();
    void end_dash();
    [[nodiscard]] int dash_length() const { return std::max(1, ticks_in(settings_.dash_time)); }

    // tick_ladders.cpp
    [[nodiscard]] bool on_ladder_top() const;
    [[nodiscard]] Box strip_below() const;
    [[nodiscard]] bool ladder_goes_on_below() const;
    bool stop_at_ladder_top(Vec2& by) const;
    bool land_on_ladder(Motion& motion, double fall_left);
    void grab_ladder();
    [[nodiscard]] std::optional<double> way_to_line_up(const Box& reach, Direction way) const;
    bool line_up(const Box& reach, Direction way);
    void climb();

    // tick_walls.cpp
    [[nodiscard]] std::optional<Contact> wall_within(double reach) const;
    [[nodiscard]] double grip_on_wall(double reach) const;
    void grab_or_leave_wall();
    void catch_ledge(Motion& motion, double head_before);
    void climb_wall();

    // tick_water.cpp
    [[nodiscard]] bool is_in_water(Vec2 point) const;
    void feel_water();
    [[nodiscard]] double swim_toward(double& speed, double target) const;
    [[nodiscard]] double swim_down();
    void stroke();

    Platformer& hero_;
    PlatformerState& state_;
    PlatformerMemory& memory_;
    const PlatformerSettings& settings_;
    World& owner_;
    // Through a tick, the character's box, velocity and facing are upright, as these are.
    detail::UprightWorld world_;
    detail::BodySlot& body_;
    detail::Ladders ladders_;
    double seconds_;
    Vec2 lift_; // How far it was carried before this step, in pixels.
    Vec2 held_; // The same, by a ladder or a wall that it holds.
    const PartTest* accepts_;
    double friction_ = 1; // Of the floor.
    double conveyor_ = 0;
    double move_ = 0;
    double climb_ = 0;
    bool was_carried_ = false; // By the world, and not by the game's own hand.
    bool jump_pressed_ = false;
    bool dash_pressed_ = false;
};

} // namespace ledge
