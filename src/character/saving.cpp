// The characters, as an archive is shown them.
#include "collision/saving/saving.hpp"

#include "base/sharing.hpp"
#include "character/common.hpp"

#include <ledge/character/platformer.hpp>
#include <ledge/character/top_down.hpp>

namespace ledge {
namespace {

bool is_velocity(Vec2 velocity) {
    // Far beyond any that can be set, since a ride or a long fall upward adds to that.
    return std::abs(velocity.x) <= 1e12 && std::abs(velocity.y) <= 1e12;
}

bool is_remainder(Vec2 remainder) {
    return std::abs(remainder.x) <= 1 && std::abs(remainder.y) <= 1;
}

bool are_counts(std::initializer_list<int> counts) {
    return std::min(counts) >= 0 && std::max(counts) <= 1'000'000'000;
}

/// Its box goes with its body, which may be asleep in a room that is not joined.
void visit_place(Archive& archive, BodyId& body, Box& box) {
    if (const detail::Relocation* relocation = detail::relocation_of(archive)) {
        if (const Vec2 shift = relocation->shift_of(body); shift != Vec2{}) box = box + shift;
        return archive(body);
    }
    archive(body, box);
    archive.expect(!body || (is_velocity({box.x, box.y}) && is_velocity({box.w, box.h})));
}

void visit_settings(Archive& archive, PlatformerSettings& s) {
    archive(s.width, s.height, s.run_speed, s.acceleration_time, s.braking_time);
    archive(s.air_acceleration_time, s.air_braking_time, s.jump_height, s.jump_time);
    archive(s.release_gravity, s.gravity_scale, s.max_fall_speed, s.coyote_time, s.jump_buffer);
    archive(s.corner_allowance, s.step_height, s.max_slope, s.lift_momentum, s.climb_speed);
    archive(s.extra_jumps, s.wall_slide_speed, s.wall_jump_speed, s.wall_jump_time);
    archive(s.dash_distance, s.dash_time, s.dash_cooldown, s.crouch_height, s.crouch_speed);
    archive(s.tick_rate, s.blocked_by, s.ladders, s.senses, s.up, s.keep_speed);
    archive(s.ledge_pull_speed, s.wall_climb_speed, s.wall_climb_time);
    archive(s.swim_speed, s.swim_time, s.sink_speed, s.water);
}

void visit_motion(Archive& archive, PlatformerState& s, PlatformerMemory& m) {
    archive(s.velocity, s.carried, s.floor, s.facing, s.grounded, s.climbing, s.sliding);
    archive(s.wall_sliding, s.crouching, s.dashing, s.stunned, s.embedded, s.jumped, s.air_jumped);
    archive(s.wall_jumped, s.dashed, s.bumped, s.landed, s.landing_speed, s.hanging);
    archive(s.wall_climbing, s.swimming, m);
    archive.expect(is_velocity(s.velocity) && is_velocity({s.carried, s.landing_speed}) &&
                   are_counts({m.coyote_ticks, m.buffer_ticks, m.no_steer_ticks, m.dash_ticks,
                               m.extra_jumps_used, m.wall_climb_ticks}));
}

} // namespace

void PlatformerSettings::visit_state(Archive& archive) {
    visit_settings(archive, *this);
}

void detail::KeptContacts::visit_state(Archive& archive) {
    archive(size_);
    if (!archive.expect(size_ <= items_.size())) size_ = 0;
    for (Contact& contact : std::span(items_).first(size_)) archive(contact);
}

void Platformer::visit_state(Archive& archive) {
    visit_place(archive, body_, box_);
    archive(archive.is_loading() ? detail::own(settings_) : *settings_);
    visit_motion(archive, state_, memory_);
    archive(fresh_, remainder_, contacts_);
    if (archive.is_loading())
        archive.expect(is_remainder(remainder_) && (!body_ || !settings_->problem()));
}

void TopDown::visit_state(Archive& archive) {
    visit_place(archive, body_, box_);
    archive(settings_, state_, contacts_, knock_, remainder_);
    if (!archive.is_loading()) return;
    archive.expect(is_remainder(remainder_) && is_velocity(knock_) &&
                   is_velocity(state_.velocity) && are_counts({state_.stunned_ticks}) &&
                   (!body_ || !settings_.problem()));
}

} // namespace ledge
