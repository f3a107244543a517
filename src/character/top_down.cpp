#include "character/body.hpp"
#include "character/common.hpp"
#include "character/corners.hpp"

#include <ledge/character/top_down.hpp>

namespace ledge {
namespace {

using detail::length_of;

detail::Build body_of(const TopDownSettings& settings) {
    return {{settings.width, settings.height}, settings.blocked_by, settings.senses};
}

Direction facing_for(Vec2 stick, Direction before) {
    if (stick == Vec2{}) return before;
    const Direction level = stick.x < 0 ? Direction::left : Direction::right;
    const Direction upright = stick.y < 0 ? Direction::up : Direction::down;
    if (std::abs(stick.x) == std::abs(stick.y)) return before == upright ? upright : level;
    return std::abs(stick.x) > std::abs(stick.y) ? level : upright;
}

/// The step that takes a blocked box round a corner that it only just fails to clear.
std::optional<Vec2> sidestep(const World& world, const Motion& blocked, Vec2 stick,
                             double allowance, const Filter& filter) {
    const Vec2 ahead = blocked.contacts[0].normal * -1;
    const double lean = stick.x * std::abs(ahead.y) + stick.y * std::abs(ahead.x);
    // A slanted face, or a slanted push, slides the box aside already.
    if (ahead.x * ahead.y != 0 || 2 * std::abs(lean) > length_of(stick)) return std::nullopt;
    return detail::way_round(world, blocked.box, ahead, stick, allowance, filter);
}

} // namespace

std::optional<Diagnostic> TopDownSettings::problem() const {
    return detail::first_problem({detail::allowed_size("width", width),
                                  detail::allowed_size("height", height),
                                  detail::allowed_speed("run_speed", run_speed),
                                  detail::allowed_distance("corner_allowance", corner_allowance),
                                  detail::allowed_tick_rate(tick_rate)});
}

TopDown::TopDown(World& world, Vec2 feet, const TopDownSettings& settings)
    : settings_(settings), box_(detail::box_standing_at(feet, {settings.width, settings.height})) {
    if (!settings.problem()) body_ = detail::add_character(world, feet, body_of(settings), box_);
}

void TopDown::step(World& world, const TopDownInput& input) {
    if (!world.bounds(body_)) return;
    Vec2 stick{detail::stick_axis(input.move.x), detail::stick_axis(input.move.y)};
    stick = stick * (1 / std::max(1.0, length_of(stick)));
    Vec2 asked = stick * (settings_.run_speed / settings_.tick_rate);
    if (state_.stunned_ticks > 0) {
        stick = {};
        asked = knock_ * (1.0 / settings_.tick_rate);
        if (--state_.stunned_ticks == 0) knock_ = {};
    }
    state_.facing = facing_for(stick, state_.facing);

    const Vec2 by{detail::take_whole_steps(asked.x, remainder_.x),
                  detail::take_whole_steps(asked.y, remainder_.y)};
    const Motion motion = world.move_body(body_, by);
    Vec2 made = by - motion.unspent;
    box_ = motion.box;
    contacts_.clear();
    for (const Contact& contact : motion.contacts) contacts_.add(contact);
    state_.embedded = motion.embedded;

    const Filter filter{settings_.blocked_by, body_};
    if (const auto aside = motion.hit() && stick != Vec2{}
                               ? sidestep(world, motion, stick, settings_.corner_allowance, filter)
                               : std::nullopt) {
        // It is paid for out of the motion that was blocked, so it adds no speed.
        const double spare = std::max(0.0, length_of(by) - length_of(made));
        const Vec2 step = *aside * std::min(1.0, spare / length_of(*aside));
        box_ = world.move_body(body_, step).box;
        made = made + Vec2{box_.x - motion.box.x, box_.y - motion.box.y};
    }
    state_.velocity = made * settings_.tick_rate;
}

bool TopDown::set_settings(World& world, const TopDownSettings& settings) {
    if (settings.problem() || !detail::rebuild(world, body_, body_of(settings), box_)) return false;
    settings_ = settings;
    return true;
}

bool TopDown::teleport(World& world, Vec2 feet) {
    if (!transfer(world, world, feet)) return false;
    state_ = {.facing = state_.facing};
    knock_ = {};
    remainder_ = {};
    return true;
}

bool TopDown::transfer(World& from, World& to, Vec2 feet) {
    if (!detail::transfer_body(from, to, feet, body_, box_)) return false;
    contacts_.clear();
    return true;
}

bool TopDown::knock_back(Vec2 velocity, double seconds) {
    if (!detail::is_speed(velocity.x) || !detail::is_speed(velocity.y) ||
        !detail::is_duration(seconds))
        return false;
    state_.stunned_ticks = detail::ticks_in(seconds, settings_.tick_rate);
    knock_ = state_.stunned_ticks > 0 ? velocity : Vec2{};
    return true;
}

void TopDown::hash_into(Hash& hash) const {
    detail::hash_vector(hash, remainder_);
    detail::hash_vector(hash, knock_);
    hash.add(static_cast<int>(state_.facing)).add(state_.stunned_ticks);
}

} // namespace ledge
