#include "character/common.hpp"
#include "character/ladders.hpp"

#include <ledge/character/platformer.hpp>

#include <utility>

namespace ledge {
namespace {

/// How far a stick has to go to count as up or down.
constexpr double climb_threshold = 0.5;

/// Letting go of jump on the way up multiplies gravity by this.
constexpr double released_gravity = 3;

/// In pixels: more than the gap that still counts as standing on something.
constexpr double just_past_touching = 1.0 / 32;

} // namespace

/// One tick of one character.
class Platformer::Tick {
public:
    Tick(Platformer& hero, World& world, const PlatformerInput& input)
        : hero_(hero), state_(hero.state_), settings_(hero.settings_), world_(world),
          ladders_(world, settings_.ladders), seconds_(1.0 / settings_.tick_rate),
          move_(detail::stick_axis(input.move)), climb_(detail::stick_axis(input.climb)),
          jump_held_(input.jump), jump_pressed_(input.jump && !hero.jump_was_held_) {}

    void play() {
        state_.jumped = false;
        hero_.jump_was_held_ = jump_held_;
        if (move_ != 0) state_.facing = move_ < 0 ? Direction::left : Direction::right;
        if (std::exchange(hero_.fresh_, false)) look_at_ground();
        const bool was_grounded = state_.grounded;

        grab_ladder();
        if (jump_pressed_) jump();
        if (state_.climbing) {
            climb();
        } else {
            run_and_fall();
        }

        state_.landed = state_.grounded && !was_grounded;
        if (state_.grounded) {
            hero_.coyote_ticks_ = coyote_ticks();
        } else if (!was_grounded && hero_.coyote_ticks_ > 0) {
            --hero_.coyote_ticks_;
        }
    }

private:
    [[nodiscard]] int coyote_ticks() const {
        return static_cast<int>(std::lround(settings_.coyote_time * settings_.tick_rate));
    }
    [[nodiscard]] bool holds_up() const { return climb_ <= -climb_threshold; }
    [[nodiscard]] bool holds_down() const { return climb_ >= climb_threshold; }
    [[nodiscard]] bool on_ladder_top() const {
        return ladders_.top_below(hero_.box_, 0).has_value();
    }

    /// Frees a character that was put inside the ground, and lets it jump on its first tick.
    void look_at_ground() {
        state_.grounded = walk({}).floor || on_ladder_top();
        hero_.coyote_ticks_ = state_.grounded ? coyote_ticks() : 0;
    }

    Motion walk(Vec2 by) {
        const Motion motion = world_.walk_body(hero_.body_, by);
        hero_.box_ = motion.box;
        hero_.contacts_ = motion.contacts;
        state_.embedded = motion.embedded;
        return motion;
    }

    [[nodiscard]] Filter filter(bool one_ways) const {
        return {settings_.blocked_by, hero_.body_, one_ways};
    }

    bool drop_through() {
        if (!world_.drop_through(hero_.body_)) return false;
        hero_.box_ = world_.bounds(hero_.body_).value_or(hero_.box_);
        return true;
    }

    [[nodiscard]] Box strip_below() const {
        return {hero_.box_.x, hero_.box_.bottom(), hero_.box_.w, just_past_touching};
    }
    [[nodiscard]] bool ladder_goes_on_below() const { return ladders_.within_reach(strip_below()); }

    void grab_ladder() {
        // Just after a jump, the ladder that was jumped from is still in reach.
        if (state_.climbing || state_.velocity.y < 0 || (!holds_up() && !holds_down())) return;
        if (holds_down() && jump_held_) return; // That is how to let go.
        const Box reach = holds_down() ? hero_.box_ + Vec2{0, lattice_step} : hero_.box_;
        if (!ladders_.within_reach(reach)) return;
        if (holds_down() && state_.grounded &&
            !(ladder_goes_on_below() && line_up(strip_below(), Direction::down)))
            return;
        state_.climbing = true;
        hero_.remainder_ = {};
    }

    /// Whether the box can go that way, after stepping to the middle of the ladder if it has to: a
    /// ladder's shaft is often barely wider than the character.
    bool line_up(const Box& reach, Direction way) {
        const auto is_open = [&](const Box& box) {
            return world_.can_move(box, way, just_past_touching, filter(false));
        };
        if (is_open(hero_.box_)) return true;
        const auto middle = ladders_.middle(reach);
        if (!middle) return false;
        const Vec2 aside{*middle - hero_.box_.centre().x, 0};
        const Motion there = world_.sweep(hero_.box_, aside, filter(true));
        if (!is_open(there.box)) return false;
        walk({there.box.x - hero_.box_.x, 0});
        return true;
    }

    void jump() {
        if (holds_down() && state_.climbing) {
            state_.climbing = false;
            state_.velocity.y = 0;
        } else if (holds_down() && state_.grounded && drop_through()) {
            state_.velocity.y = 0;
        } else if (state_.grounded || state_.climbing || hero_.coyote_ticks_ > 0) {
            state_.velocity.y = -2 * settings_.jump_height / settings_.jump_time;
            state_.jumped = true;
            state_.climbing = false;
        } else {
            return;
        }
        state_.grounded = false;
        hero_.coyote_ticks_ = 0;
        hero_.remainder_.y = 0;
    }

    void climb() {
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
        const bool at_foot =
            by.y > 0 && motion.floor && (motion.unspent.y >= by.y || !ladder_goes_on_below());
        state_.climbing = !at_foot && !motion.embedded && ladders_.within_reach(hero_.box_);
        state_.grounded = !state_.climbing && (walk_would_stand() || on_ladder_top());
        hero_.coyote_ticks_ = 0;
        if (!state_.climbing || motion.ceiling || motion.floor) state_.velocity.y = 0;
    }

    [[nodiscard]] bool walk_would_stand() const {
        return world_.walk(hero_.box_, {}, filter(true), settings_.max_slope).floor;
    }

    /// Advances the speed by a tick, and returns the exact distance fallen in it. Integrating
    /// exactly is what makes a jump the same at any tick rate.
    double fall() {
        const double gravity =
            2 * settings_.jump_height / (settings_.jump_time * settings_.jump_time);
        double& speed = state_.velocity.y;
        double left = seconds_;
        double distance = 0;
        const auto accelerate = [&](double rate, double to_speed) {
            const double time = std::clamp((to_speed - speed) / rate, 0.0, left);
            const double next = time < left ? to_speed : speed + rate * time;
            distance += (speed + next) / 2 * time;
            speed = next;
            left -= time;
        };
        if (speed < 0 && !jump_held_) accelerate(gravity * released_gravity, 0);
        accelerate(gravity, settings_.max_fall_speed);
        return distance + speed * left;
    }

    void run_and_fall() {
        state_.velocity.x = move_ * settings_.run_speed;
        Vec2 by{detail::take_whole_steps(state_.velocity.x * seconds_, hero_.remainder_.x),
                detail::take_whole_steps(fall(), hero_.remainder_.y)};
        // A ladder's top is a floor: fall no further than the one under where this step ends.
        const auto top =
            by.y >= 0 ? ladders_.top_below(hero_.box_ + Vec2{by.x, 0}, by.y) : std::nullopt;
        if (top) by.y = *top - hero_.box_.bottom();

        const Motion motion = walk(by);
        const bool rising = state_.velocity.y < 0;
        state_.grounded = !rising && (motion.floor || (top && on_ladder_top()));
        const bool stuck = motion.embedded || motion.refused;
        if (stuck || state_.grounded || (rising && motion.ceiling)) {
            state_.velocity.y = 0;
            hero_.remainder_.y = 0;
        }
        if (stuck || ((motion.wall || motion.ceiling) && motion.unspent.x * move_ > 0)) {
            state_.velocity.x = 0;
            hero_.remainder_.x = 0;
        }
    }

    Platformer& hero_;
    PlatformerState& state_;
    const PlatformerSettings& settings_;
    World& world_;
    detail::Ladders ladders_;
    double seconds_;
    double move_;
    double climb_;
    bool jump_held_;
    bool jump_pressed_;
};

std::optional<Diagnostic> PlatformerSettings::problem() const {
    using detail::allowed_size;
    using detail::allowed_speed;
    return detail::first_problem({allowed_size("width", width),
                                  allowed_size("height", height),
                                  allowed_speed("run_speed", run_speed),
                                  allowed_size("jump_height", jump_height),
                                  {"jump_time", jump_time, 0.01, 100, "0.01 to 100 s"},
                                  allowed_speed("max_fall_speed", max_fall_speed),
                                  {"coyote_time", coyote_time, 0, 100, "0 to 100 s"},
                                  allowed_speed("climb_speed", climb_speed),
                                  {"max_slope", max_slope, 0, 85, "0 to 85 degrees"},
                                  detail::allowed_tick_rate(tick_rate)});
}

Platformer::Platformer(World& world, Vec2 feet, const PlatformerSettings& settings)
    : settings_(settings), box_(detail::box_standing_at(feet, settings.width, settings.height)) {
    if (settings.problem()) return;
    body_ = world.add_body({.box = box_,
                            .blocked_by = {.mask = settings.blocked_by},
                            .senses = settings.senses,
                            .max_slope = settings.max_slope,
                            .recovery = detail::recovery_for(settings.height)});
    box_ = world.bounds(body_).value_or(box_);
}

void Platformer::step(World& world, const PlatformerInput& input) {
    const auto box = world.bounds(body_);
    if (!box) return;
    box_ = *box;
    Tick(*this, world, input).play();
}

bool Platformer::teleport(World& world, Vec2 feet) {
    const auto box = detail::put_feet_at(world, body_, feet);
    if (!box) return false;
    box_ = *box;
    state_ = {.facing = state_.facing};
    contacts_ = {};
    remainder_ = {};
    coyote_ticks_ = 0;
    fresh_ = true;
    return true;
}

void Platformer::hash_into(Hash& hash) const {
    detail::hash_vector(hash, state_.velocity);
    detail::hash_vector(hash, remainder_);
    hash.add(state_.grounded).add(state_.climbing).add(static_cast<int>(state_.facing));
    hash.add(coyote_ticks_).add(jump_was_held_).add(fresh_);
}

} // namespace ledge
