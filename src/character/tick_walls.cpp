// Feeling for a wall, hanging from a ledge, and climbing a wall.
#include "character/tick.hpp"

namespace ledge {

/// The upright wall that is within `reach` to the right.
[[gnu::noinline]] std::optional<Contact> Platformer::Tick::wall_within(double reach) const {
    constexpr double most_lean = 0.2; // Of the normal: about 11 degrees.
    const Motion motion = world_.sweep(hero_.box_, {reach, 0}, filter());
    if (!motion.hit() || std::abs(motion.contacts[0].normal.y) > most_lean) return std::nullopt;
    return motion.contacts[0];
}

/// Its friction, or 0 if there is none.
[[gnu::noinline]] double Platformer::Tick::grip_on_wall(double reach) const {
    const std::optional<Contact> wall = wall_within(reach);
    return wall ? detail::friction_of(owner_.surface(wall->part).value_or(Surface{})) : 0;
}

[[gnu::noinline]] void Platformer::Tick::grab_or_leave_wall() {
    const bool is_tired = settings_.wall_climb_time > 0 &&
                          memory_.wall_climb_ticks >= ticks_in(settings_.wall_climb_time);
    if (is_on_wall()) {
        const bool steers_away = move_ * facing() < 0;
        const bool stays = state_.hanging ? settings_.ledge_pull_speed > 0 && !holds_down()
                                          : settings_.wall_climb_speed > 0 && !is_tired;
        if (stays && !steers_away) return;
        state_.hanging = state_.wall_climbing = false;
        state_.velocity = {};
        if (!steers_away) return;
        state_.facing = detail::facing_of(move_);
        // Players turn away a moment before they press jump. A wall jump has its own grace.
        if (settings_.wall_jump_speed == 0) memory_.coyote_ticks = ticks_in(settings_.coyote_time);
        return;
    }
    // A jump that is rising faster is not cut short.
    if (is_tired || move_ == 0 || state_.climbing || state_.dashing || state_.crouching ||
        memory_.no_steer_ticks > 0 || state_.velocity.y < -settings_.wall_climb_speed ||
        grip_on_wall(facing() * just_past_touching) == 0)
        return;
    state_.wall_climbing = true;
    state_.carried = 0;
    hero_.remainder_ = {};
    memory_.buffer_ticks = 0;
}

/// Hangs from a ledge whose top its head has come down to in this tick, or just misses.
[[gnu::noinline]] void Platformer::Tick::catch_ledge(Motion& motion, double head_before) {
    const Box& box = hero_.box_;
    if (!motion.wall || motion.floor || state_.velocity.y < 0 || state_.dashing ||
        state_.crouching || holds_down() || move_ * motion.unspent.x <= 0 ||
        !wall_within(facing() * just_past_touching))
        return;
    const double top = std::min(head_before, box.y) - settings_.corner_allowance;
    const double length = box.w / 4;
    const Box hand{facing() > 0 ? box.right() : box.x - length, top - lattice_step, length,
                   lattice_step};
    const Motion lowered = world_.sweep(hand, {0, box.y - top}, filter(false), settings_.max_slope);
    if (!lowered.floor) return;
    const Vec2 up{0, std::min(0.0, lowered.box.bottom() - box.y)};
    if (world_.sweep(box, up, filter()).hit()) return;
    walk(up);
    state_.hanging = true;
    state_.wall_sliding = memory_.jumping = false;
    state_.velocity.y = state_.carried = 0;
    hero_.remainder_ = {};
}

[[gnu::noinline]] void Platformer::Tick::climb_wall() {
    const double pull = holds_up() ? -settings_.ledge_pull_speed : 0;
    state_.velocity = {0, state_.hanging ? pull : climb_ * settings_.wall_climb_speed};
    state_.grounded = false;
    state_.floor = {};
    memory_.coyote_ticks = 0;
    if (state_.wall_climbing && settings_.wall_climb_time > 0) ++memory_.wall_climb_ticks;

    const double way = facing();
    const double down = detail::take_whole_steps(state_.velocity.y * seconds_, hero_.remainder_.y);
    Motion motion = walk({0, down});
    // It presses on, to keep to a wall that leans.
    const double lean = std::abs(down) / 4 + just_past_touching;
    if (wall_within(way * lean)) keep_contacts(walk({way * lean, 0}));
    keep_contacts(motion);
    if (motion.ceiling) state_.velocity.y = 0;
    const bool has_wall =
        state_.hanging ? wall_within(way * lean).has_value() : grip_on_wall(way * lean) > 0;
    if (has_wall && (!motion.floor || down <= 0)) return;

    state_.hanging = state_.wall_climbing = false;
    state_.velocity = {};
    if (down < 0 && !wall_within(way * lean)) {
        // Its feet have cleared the top, and it steps onto that.
        walk({way * std::max(lean, std::min(settings_.corner_allowance, hero_.box_.w / 4)), 0});
        motion = walk({0, lean - down});
        keep_contacts(motion);
    }
    come_to_rest(motion, false);
}

} // namespace ledge
