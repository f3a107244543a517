// Taking hold of a ladder, and climbing it.
#include "character/tick.hpp"

namespace ledge {

bool Platformer::Tick::on_ladder_top() const {
    return ladders_.top_below(hero_.box_, 0).has_value();
}

Box Platformer::Tick::strip_below() const {
    return {hero_.box_.x, hero_.box_.bottom(), hero_.box_.w, just_past_touching};
}

bool Platformer::Tick::ladder_goes_on_below() const {
    return ladders_.within_reach(strip_below());
}

/// A ladder's top is a floor, so a step falls no further than the one under where it will end.
[[gnu::noinline]] bool Platformer::Tick::stop_at_ladder_top(Vec2& by) const {
    const auto top =
        by.y >= 0 ? ladders_.top_below(hero_.box_ + Vec2{by.x, 0}, by.y) : std::nullopt;
    if (top) by.y = *top - hero_.box_.bottom();
    return top.has_value();
}

/// A wall may have kept it from the ladder that it stopped for, and then the fall goes on.
[[gnu::noinline]] bool Platformer::Tick::land_on_ladder(Motion& motion, double fall_left) {
    if (on_ladder_top()) return true;
    if (!motion.wall) return false;
    Vec2 rest{0, fall_left};
    const bool to_ladder = stop_at_ladder_top(rest);
    const Motion fallen = walk(rest);
    keep_contacts(motion);
    keep_contacts(fallen);
    motion.floor = fallen.floor;
    return to_ladder && on_ladder_top();
}

[[gnu::noinline]] void Platformer::Tick::grab_ladder() {
    // Just after a jump, the ladder that was jumped from is still in reach.
    if (state_.climbing || state_.dashing || state_.velocity.y < 0) return;
    if (holds_down() && memory_.jump_held) return; // That is how to let go.
    const Box reach = holds_down() ? hero_.box_ + Vec2{0, lattice_step} : hero_.box_;
    if (!ladders_.within_reach(reach)) return;
    if (holds_down() && state_.grounded &&
        !(ladder_goes_on_below() && way_to_line_up(strip_below(), Direction::down)))
        return;
    state_.climbing = true;
    state_.hanging = state_.wall_climbing = false;
    state_.carried = 0;
    hero_.remainder_ = {};
    memory_.buffer_ticks = 0;
}

/// How far aside it has to step, toward the middle of the ladder, to go that way: a ladder's shaft
/// is often barely wider than the character. Nothing if that is no use.
std::optional<double> Platformer::Tick::way_to_line_up(const Box& reach, Direction way) const {
    const auto is_open = [&](const Box& box) {
        return world_.can_move(box, way, just_past_touching, filter(false));
    };
    if (is_open(hero_.box_)) return 0;
    const auto middle = ladders_.middle(reach);
    if (!middle) return std::nullopt;
    const Vec2 aside{*middle - hero_.box_.centre().x, 0};
    const Motion there = world_.sweep(hero_.box_, aside, filter());
    return is_open(there.box) ? std::optional(there.box.x - hero_.box_.x) : std::nullopt;
}

/// Steps aside, by no more in a tick than it would round a corner. True once it is in line.
bool Platformer::Tick::line_up(const Box& reach, Direction way) {
    const std::optional<double> aside = way_to_line_up(reach, way);
    if (!aside || *aside == 0) return aside.has_value();
    const double most = std::max({settings_.corner_allowance, settings_.run_speed * seconds_,
                                  2 * settings_.climb_speed * seconds_});
    walk({std::clamp(*aside, -most, most), 0});
    return world_.can_move(hero_.box_, way, just_past_touching, filter(false));
}

[[gnu::noinline]] void Platformer::Tick::climb() {
    state_.velocity = Vec2{move_, climb_} * settings_.climb_speed;
    Vec2 by{detail::take_whole_steps(state_.velocity.x * seconds_, hero_.remainder_.x),
            detail::take_whole_steps(state_.velocity.y * seconds_, hero_.remainder_.y)};
    if (by.y < 0) {
        line_up(hero_.box_, Direction::up);
        by.y = -ladders_.rise_left(hero_.box_, -by.y);
    } else if (by.y > 0 && ladder_goes_on_below() && line_up(strip_below(), Direction::down)) {
        const double before = hero_.box_.y;
        if (drop_through()) by.y = std::max(0.0, by.y - (hero_.box_.y - before));
    }
    const Motion motion = walk(by);
    keep_contacts(motion);
    const bool at_foot =
        by.y > 0 && motion.floor && (motion.unspent.y >= by.y || !ladder_goes_on_below());
    state_.climbing = !at_foot && !motion.embedded && ladders_.within_reach(hero_.box_);
    state_.grounded =
        !state_.climbing &&
        (world_.walk(hero_.box_, {}, filter(), settings_.max_slope).floor || on_ladder_top());
    state_.floor = state_.grounded ? floor_below() : Part{};
    // Off its side, it has the same grace as off a ledge. This tick is yet to be counted.
    memory_.coyote_ticks = state_.climbing ? 0 : ticks_in(settings_.coyote_time) + 1;
    if (!state_.climbing || motion.ceiling || motion.floor) state_.velocity.y = 0;
}

} // namespace ledge
