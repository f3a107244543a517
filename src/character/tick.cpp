// The order of a tick, and what the character stands on or holds.
#include "character/tick.hpp"

#include <utility>

namespace ledge {

[[gnu::flatten, gnu::noinline]] void Platformer::step(World& world, const PlatformerInput& input) {
    if (detail::BodySlot* body = detail::Access::writable_state(world).bodies.find(body_))
        Tick(*this, world, *body, input).play();
}

bool Platformer::drive(World& world, Vec2 velocity, const PlatformerInput& input) {
    detail::BodySlot* body = detail::Access::writable_state(world).bodies.find(body_);
    if (!body || !detail::is_speed(velocity.x) || !detail::is_speed(velocity.y)) return false;
    Tick(*this, world, *body, input).drive(velocity);
    return true;
}

Platformer::Tick::Tick(Platformer& hero, World& world, detail::BodySlot& body,
                       const PlatformerInput& input)
    : hero_(hero), state_(hero.state_), memory_(hero.memory_), settings_(*hero.settings_),
      owner_(world), world_(world, body.up), body_(body), ladders_(world_, settings_.ladders),
      seconds_(1.0 / settings_.tick_rate), accepts_(body.blocked_by.accepts) {
    hero_.contacts_.clear();
    if (const Box box = to_pixels(body.box); box != hero.box_) [[unlikely]]
        find_lift(box);
    if (world_.is_turned()) [[unlikely]]
        turn(detail::to_upright(body.up));
    read_buttons(input);
}

/// Of how far it has been moved since its last step, all that was no push was a ride.
[[gnu::noinline]] void Platformer::Tick::find_lift(const Box& box) {
    const detail::Point shoved{std::exchange(body_.shoved_x, 0), std::exchange(body_.shoved_y, 0)};
    lift_ = world_.in(box).feet() - world_.in(hero_.box_).feet() - world_.in(to_pixels(shoved));
    was_carried_ = body_.was_carried;
    body_.was_carried = false;
    hero_.box_ = box;
    if (body_.ridden && !state_.grounded) held_ = lift_;
}

[[gnu::noinline]] void Platformer::Tick::turn(const detail::Turn& way) {
    hero_.box_ = way(hero_.box_);
    state_.velocity = way(state_.velocity);
    state_.facing = way(state_.facing);
    const detail::KeptContacts contacts = std::exchange(hero_.contacts_, {});
    for (const Contact& contact : contacts.all()) hero_.contacts_.add(way(contact));
}

void Platformer::Tick::read_buttons(const PlatformerInput& input) {
    const bool jump_was_held = std::exchange(memory_.jump_held, input.jump);
    const bool dash_was_held = std::exchange(memory_.dash_held, input.dash);
    if (memory_.no_steer_ticks == 0) state_.stunned = false;
    if (state_.stunned) return;
    move_ = detail::stick_axis(input.move);
    climb_ = detail::stick_axis(input.climb);
    jump_pressed_ = input.jump && !jump_was_held;
    dash_pressed_ = input.dash && !dash_was_held;
    if (move_ != 0 && memory_.no_steer_ticks == 0 && !state_.dashing && !is_on_wall())
        state_.facing = detail::facing_of(move_);
}

template <class Move>
void Platformer::Tick::around(const Move& move) {
    if (std::exchange(hero_.fresh_, false)) look_at_ground();
    const bool was_grounded = state_.grounded;
    feel_floor();
    detail::forget_events(state_);
    if (settings_.swim_speed > 0 || state_.swimming) feel_water();

    move();

    state_.landed = state_.grounded && !was_grounded;
    if (state_.grounded) {
        memory_.coyote_ticks = ticks_in(settings_.coyote_time);
    } else if (!was_grounded && memory_.coyote_ticks > 0) {
        --memory_.coyote_ticks;
    }
    count_down();
    if (body_.holds_on || may_hold()) hold_on();
    if (world_.is_turned()) [[unlikely]]
        turn(detail::from_upright(body_.up));
}

void Platformer::Tick::play() {
    // A carrier looks about it as if its load were not there, since that goes with it.
    const auto is_no_load = [this](Part part) {
        const std::optional<Box> other = part.body() ? world_.bounds(part) : std::nullopt;
        const PartTest* own = body_.blocked_by.accepts;
        const bool on_top = other &&
                            std::abs(other->bottom() - hero_.box_.y) <= just_past_touching &&
                            other->x < hero_.box_.right() && hero_.box_.x < other->right();
        return !on_top && (!own || !*own || (*own)(part));
    };
    std::optional<PartTest> past_load;
    if (body_.carries) [[unlikely]]
        accepts_ = &past_load.emplace(is_no_load);

    around([this] { act(); });
    accepts_ = nullptr;
}

void Platformer::Tick::act() {
    if (holds_up() || holds_down()) grab_ladder();
    if (is_on_wall() || (holds_up() && settings_.wall_climb_speed > 0)) grab_or_leave_wall();
    if (const bool low = holds_down() && settings_.crouch_height > 0 && !state_.climbing &&
                         !is_on_wall() && (state_.grounded || state_.crouching);
        low != state_.crouching)
        crouch(low);
    if (dash_pressed_ || state_.dashing) start_or_end_dash();
    if (jump_pressed_ || memory_.buffer_ticks > 0) jump();
    if (state_.climbing) {
        climb();
    } else if (is_on_wall()) {
        climb_wall();
    } else {
        run_and_fall();
    }
}

void Platformer::Tick::drive(Vec2 velocity) {
    around([&] {
        if (state_.dashing) end_dash();
        state_.climbing = state_.hanging = state_.wall_climbing = memory_.jumping = false;
        state_.velocity = world_.in(velocity);
        state_.carried = 0;
        held_ = {};
        if (state_.velocity.y < 0) memory_.coyote_ticks = 0;
        memory_.buffer_ticks =
            jump_pressed_ ? ticks_in(settings_.jump_buffer) : std::max(0, memory_.buffer_ticks - 1);
        const Motion motion =
            walk({detail::take_whole_steps(state_.velocity.x * seconds_, hero_.remainder_.x),
                  detail::take_whole_steps(state_.velocity.y * seconds_, hero_.remainder_.y)});
        keep_contacts(motion);
        come_to_rest(motion, !motion.floor && on_ladder_top());
    });
}

bool Platformer::Tick::may_hold() const {
    if (state_.grounded) return state_.floor == Part{};
    if (state_.climbing || is_on_wall()) return true;
    // Cells never move.
    return settings_.wall_slide_speed > 0 &&
           std::ranges::any_of(hero_.contacts(), [](const Contact& contact) {
               return contact.part.kind() != Part::Kind::cell;
           });
}

/// Has the world carry it with the ladder or the wall that it is on, should that move.
[[gnu::noinline]] void Platformer::Tick::hold_on() {
    if (body_.ridden && !body_.holds_on) return; // The game has said what it rides.
    Part hold;
    if (state_.climbing || (state_.grounded && state_.floor == Part{})) {
        hold = ladders_.movable(hero_.box_);
    } else if (is_on_wall() || (settings_.wall_slide_speed > 0 && !state_.grounded && move_ != 0 &&
                                state_.velocity.y >= 0 && !state_.swimming)) {
        const double reach =
            (is_on_wall() ? facing() : std::copysign(1.0, move_)) * just_past_touching;
        if (grip_on_wall(reach) > 0) hold = wall_within(reach).value_or(Contact{}).part;
    }
    if (!state_.grounded && hold == Part{}) take_hold_speed();
    detail::Access::writable_state(owner_).bodies.set_rides(body_, hold);
    body_.holds_on = static_cast<bool>(body_.ridden);
    if (body_.holds_on && !state_.grounded) state_.velocity.x -= std::exchange(state_.carried, 0);
}

/// On letting go of what moves, it takes that speed into the air.
void Platformer::Tick::take_hold_speed() {
    if (held_.x == 0) return;
    state_.carried = std::exchange(held_.x, 0) * settings_.tick_rate * settings_.lift_momentum;
    state_.velocity.x += state_.carried;
}

void Platformer::Tick::count_down() {
    if (memory_.no_steer_ticks > 0) --memory_.no_steer_ticks;
    if (memory_.dash_ticks > 0) --memory_.dash_ticks;
    if (state_.grounded || state_.climbing || state_.swimming || state_.hanging) {
        memory_.wall_climb_ticks = 0;
        memory_.extra_jumps_used = 0;
        memory_.dash_used = false;
        if (!state_.stunned) memory_.no_steer_ticks = 0;
    }
    if (state_.velocity.y >= 0) memory_.jumping = false;
}

/// Frees a character that was put inside the ground, and lets it jump on its first tick.
[[gnu::noinline]] void Platformer::Tick::look_at_ground() {
    const bool on_floor = walk({}).floor;
    const bool stands = state_.velocity.y >= 0 && !state_.climbing && (on_floor || on_ladder_top());
    if (!stands) leave_ground();
    state_.grounded = stands;
    if (state_.grounded) memory_.coyote_ticks = ticks_in(settings_.coyote_time);
    state_.floor = state_.grounded ? floor_below() : Part{};
    lift_ = held_ = {};
}

[[gnu::noinline]] Part Platformer::Tick::floor_below() const {
    const auto below = world_.ground_below(hero_.box_, just_past_touching, filter());
    return below ? below->part : Part{};
}

/// Arriving exactly in touch is no contact of the motion's, but it is one of the character's.
[[gnu::noinline]] void Platformer::Tick::find_floor() {
    const auto below = world_.ground_below(hero_.box_, just_past_touching, filter());
    if (!below) return;
    state_.floor = below->part;
    hero_.contacts_.add({below->normal, 1, below->part});
}

/// Finds how slippery the ground is, and how it moves.
void Platformer::Tick::feel_floor() {
    if (!state_.grounded) {
        lift_ = {};
        return;
    }
    if (const Surface* floor = detail::slip_of(detail::Access::state(owner_), state_.floor)) {
        friction_ = detail::friction_of(*floor);
        conveyor_ = detail::is_speed(floor->conveyor) ? floor->conveyor : 0;
    }
    if (lift_ != Vec2{} && !was_carried_) {
        // Being moved by the game along ground that cannot move is no ride.
        const Part::Kind kind = floor_below().kind();
        if (kind == Part::Kind::none || kind == Part::Kind::cell) lift_ = {};
    }
    const double carried = lift_.x * settings_.tick_rate + conveyor_;
    // What it kept of one lift's speed, it gives back to the next, and skids only by the rest.
    if (state_.landed && state_.carried * carried > 0) {
        state_.velocity.x -=
            std::abs(carried) < std::abs(state_.carried) ? carried : state_.carried;
    }
    state_.carried = carried;
}

void Platformer::Tick::leave_ground() {
    if (state_.grounded) {
        state_.carried *= settings_.lift_momentum;
        state_.velocity.x += state_.carried;
    }
    state_.grounded = false;
    state_.floor = {};
    friction_ = 1;
    conveyor_ = 0;
}

[[gnu::noinline]] Motion Platformer::Tick::walk(Vec2 by) {
    Motion motion = world_.in(owner_.walk_body(hero_.body_, world_.out(by)));
    follow(motion);
    return motion;
}

void Platformer::Tick::follow(const Motion& motion) {
    // Field by field: reading two at once stalls while they are still being written.
    hero_.box_ = {motion.box.x, motion.box.y, motion.box.w, motion.box.h};
    state_.embedded = motion.embedded;
}

void Platformer::Tick::keep_contacts(const Motion& motion) {
    for (const Contact& contact : motion.contacts) hero_.contacts_.add(contact);
}

} // namespace ledge
