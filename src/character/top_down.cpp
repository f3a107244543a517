#include "character/body.hpp"
#include "character/common.hpp"
#include "character/corners.hpp"

#include <ledge/character/top_down.hpp>

namespace ledge {
namespace {

detail::Build body_of(const TopDownSettings& settings) {
    return {.size = {settings.width, settings.height},
            .blocked_by = settings.blocked_by,
            .senses = settings.senses,
            .leeway = settings.corner_allowance};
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
    if (ahead.x * ahead.y != 0 || 2 * std::abs(lean) > stick.length()) return std::nullopt;
    return detail::way_round(world, blocked.box, ahead, stick, allowance, filter);
}

/// A step aside and then ahead, for a box that is pushed aslant along a wall.
struct Slip {
    Vec2 aside;
    Vec2 ahead;
};

/// Over a lip in the wall, or back into an opening that it passed in this tick.
std::optional<Slip> slip_from(const World& world, const Motion& blocked, Vec2 by, double allowance,
                              const Filter& filter) {
    const Vec2 left = blocked.unspent;
    const Vec2 made = by - left;
    for (const Contact& contact : blocked.contacts)
        if (contact.normal.x * contact.normal.y != 0) return std::nullopt;
    std::optional<Slip> best;
    for (const Vec2 ahead :
         {Vec2{std::copysign(1.0, by.x), 0}, Vec2{0, std::copysign(1.0, by.y)}}) {
        if (left.dot(ahead) <= 0) continue;
        const Vec2 along = by - ahead * by.dot(ahead);
        const bool is_cornered = left.dot(along) > 0;
        // Only the stretch that it slid counts, so that it is not drawn back round a corner.
        const double slid =
            (made - ahead * made.dot(ahead)).length() * left.dot(ahead) / by.dot(ahead);
        const double spare = blocked.contacts[0].fraction > 0 ? 2 * lattice_step : 0;
        const double reach =
            is_cornered ? allowance : std::min(allowance, detail::on_lattice(slid) - spare);
        const auto aside = detail::way_round(world, blocked.box, ahead, -along, reach, filter);
        if (aside && (!best || aside->length() < best->aside.length()))
            best = {*aside, ahead * left.dot(ahead)};
    }
    return best;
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
    stick = stick * (1 / std::max(1.0, stick.length()));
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
        const double spare = std::max(0.0, by.length() - made.length());
        const Vec2 step = *aside * std::min(1.0, spare / aside->length());
        box_ = world.move_body(body_, step).box;
        made = made + Vec2{box_.x - motion.box.x, box_.y - motion.box.y};
    } else if (const auto slip =
                   motion.hit() && stick.x * stick.y != 0 && by.x * by.y != 0
                       ? slip_from(world, motion, by, settings_.corner_allowance, filter)
                       : std::nullopt) {
        world.move_body(body_, slip->aside);
        const Motion on = world.move_body(body_, slip->ahead);
        box_ = on.box;
        made = made + slip->ahead - on.unspent;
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
