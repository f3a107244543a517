#include "character/common.hpp"

#include <ledge/character/top_down.hpp>

namespace ledge {
namespace {

double length_of(Vec2 v) {
    return std::sqrt(v.x * v.x + v.y * v.y);
}

Direction facing_for(Vec2 stick, Direction before) {
    if (stick == Vec2{}) return before;
    const Direction level = stick.x < 0 ? Direction::left : Direction::right;
    const Direction upright = stick.y < 0 ? Direction::up : Direction::down;
    if (std::abs(stick.x) == std::abs(stick.y)) return before == upright ? upright : level;
    return std::abs(stick.x) > std::abs(stick.y) ? level : upright;
}

/// How far along `side` a box has to step to get past the corner that is `ahead` of it.
/// Both are unit steps along an axis.
std::optional<double> way_round(const World& world, const Box& box, Vec2 ahead, Vec2 side,
                                const Filter& filter) {
    // The smallest box there is, just ahead of one front corner, feels its way to the other.
    const Vec2 corner = ahead + side;
    const Box feeler{corner.x > 0 ? box.right() - lattice_step : box.x,
                     corner.y > 0 ? box.bottom() - lattice_step : box.y, lattice_step,
                     lattice_step};
    const double front = (ahead.x == 0 ? box.w : box.h) - lattice_step;
    const Motion felt = world.sweep(feeler + ahead * lattice_step, side * -front, filter);
    if (!felt.hit()) return std::nullopt;
    const double distance = length_of(felt.unspent);
    const Motion aside = world.sweep(box, side * distance, filter);
    if (aside.hit() || world.sweep(aside.box, ahead * lattice_step, filter).hit())
        return std::nullopt;
    return distance;
}

/// The step that takes a blocked box round a corner that it only just fails to clear.
std::optional<Vec2> sidestep(const World& world, const Motion& blocked, Vec2 stick,
                             double allowance, const Filter& filter) {
    const Vec2 ahead = blocked.contacts[0].normal * -1;
    const Vec2 across{std::abs(ahead.y), std::abs(ahead.x)};
    const double lean = stick.x * across.x + stick.y * across.y;
    // A slanted face, or a slanted push, slides the box aside already.
    if (ahead.x * ahead.y != 0 || 2 * std::abs(lean) > length_of(stick)) return std::nullopt;
    std::optional<Vec2> best;
    for (const double way : {-1.0, 1.0}) {
        const auto distance = way_round(world, blocked.box, ahead, across * way, filter);
        if (!distance || *distance > allowance || lean * way < 0) continue;
        if (best && length_of(*best) == *distance) return std::nullopt;
        if (!best || *distance < length_of(*best)) best = across * (way * *distance);
    }
    return best;
}

} // namespace

std::optional<Diagnostic> TopDownSettings::problem() const {
    return detail::first_problem(
        {detail::allowed_size("width", width),
         detail::allowed_size("height", height),
         detail::allowed_speed("run_speed", run_speed),
         {"corner_allowance", corner_allowance, 0, 65'536, "0 to 65,536 px"},
         detail::allowed_tick_rate(tick_rate)});
}

TopDown::TopDown(World& world, Vec2 feet, const TopDownSettings& settings)
    : settings_(settings), box_(detail::box_standing_at(feet, settings.width, settings.height)) {
    if (settings.problem()) return;
    body_ = world.add_body({.box = box_,
                            .blocked_by = {.mask = settings.blocked_by},
                            .senses = settings.senses,
                            .recovery = detail::recovery_for(settings.height)});
    box_ = world.bounds(body_).value_or(box_);
}

void TopDown::step(World& world, const TopDownInput& input) {
    if (!world.bounds(body_)) return;
    Vec2 stick{detail::stick_axis(input.move.x), detail::stick_axis(input.move.y)};
    stick = stick * (1 / std::max(1.0, length_of(stick)));
    state_.facing = facing_for(stick, state_.facing);

    const Vec2 asked = stick * (settings_.run_speed / settings_.tick_rate);
    const Vec2 by{detail::take_whole_steps(asked.x, remainder_.x),
                  detail::take_whole_steps(asked.y, remainder_.y)};
    const Motion motion = world.move_body(body_, by);
    Vec2 made = by - motion.unspent;
    box_ = motion.box;
    contacts_ = motion.contacts;
    state_.embedded = motion.embedded;

    const Filter filter{settings_.blocked_by, body_};
    if (const auto aside = motion.hit()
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

bool TopDown::teleport(World& world, Vec2 feet) {
    const auto box = detail::put_feet_at(world, body_, feet);
    if (!box) return false;
    box_ = *box;
    state_ = {.facing = state_.facing};
    contacts_ = {};
    remainder_ = {};
    return true;
}

void TopDown::hash_into(Hash& hash) const {
    detail::hash_vector(hash, remainder_);
    hash.add(static_cast<int>(state_.facing));
}

} // namespace ledge
