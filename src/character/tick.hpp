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
        settings.max_slope};
}

} // namespace detail

class Platformer::Tick {
public:
    Tick(Platformer& hero, World& world, detail::BodySlot& body, const PlatformerInput& input);

    void play();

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
    [[nodiscard]] Filter filter(bool one_ways = true) const {
        return {settings_.blocked_by, hero_.body_, one_ways};
    }

    // tick.cpp: the order of a tick, the ground, and running and falling.
    void read_buttons(const PlatformerInput& input);
    void look_at_ground();
    [[nodiscard]] Part floor_below() const;
    void feel_floor();
    void leave_ground();
    void count_down();
    Motion walk(Vec2 by);
    void follow(const Motion& motion);
    void keep_contacts(const Motion& motion);
    [[nodiscard]] double rate_for(double time) const;
    double run();
    double fall();
    void run_and_fall();
    void come_to_rest(const Motion& motion, bool on_ladder);

    // tick_corners.cpp: each finishes a motion that fell just short, or leaves it as it is.
    void round_ceiling(Motion& motion);
    void clear_lip(Motion& motion);
    void step_down(Motion& motion, double feet_before);
    [[nodiscard]] double ledge_allowance() const;
    void keep_all_but(const Motion& motion, const Contact& passed);

    // tick_actions.cpp
    void jump();
    void take_off();
    bool wall_jump();
    bool drop_through();
    [[nodiscard]] double grip_on_wall(double reach) const;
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
    bool line_up(const Box& reach, Direction way);
    void climb();

    Platformer& hero_;
    PlatformerState& state_;
    PlatformerMemory& memory_;
    const PlatformerSettings& settings_;
    World& world_;
    detail::BodySlot& body_;
    detail::Ladders ladders_;
    double seconds_;
    Vec2 lift_;           // How far it was carried before this step, in pixels.
    double friction_ = 1; // Of the floor.
    double conveyor_ = 0;
    double move_ = 0;
    double climb_ = 0;
    bool jump_pressed_ = false;
    bool dash_pressed_ = false;
};

} // namespace ledge
