// Forgiveness: slipping round a ceiling's corner, onto a ledge, and up and down steps.
#include "character/corners.hpp"
#include "character/tick.hpp"

namespace ledge {

/// A face that it got past did not stop it, so a game must not take it for a hit.
void Platformer::Tick::keep_all_but(const Motion& motion, const Contact& passed) {
    for (const Contact& contact : motion.contacts)
        if (contact.normal != passed.normal) hero_.contacts_.add(contact);
}

[[gnu::noinline]] void Platformer::Tick::round_ceiling(Motion& motion) {
    constexpr Vec2 upward{0, -1};
    const auto ceiling = std::ranges::find(motion.contacts, -upward, &Contact::normal);
    if (ceiling == motion.contacts.end() || settings_.corner_allowance == 0) return;
    // Sliding along the ceiling may have taken it past the corner already.
    const std::optional<Vec2> aside =
        world_.can_move(hero_.box_, Direction::up, just_past_touching, filter())
            ? Vec2{}
            : detail::way_round(world_, hero_.box_, upward, {state_.velocity.x, 0},
                                settings_.corner_allowance, filter());
    if (!aside) return;
    keep_all_but(motion, *ceiling);
    walk(*aside);
    motion = walk({0, motion.unspent.y});
}

/// A ceiling that leans takes a little from a run, and only one that closes in stops it.
[[gnu::noinline]] void Platformer::Tick::run_on_under_ceiling(Motion& motion, double run) {
    keep_contacts(motion);
    const double left = motion.unspent.x;
    motion = walk({left, 0});
    const bool goes_on =
        !motion.wall && (motion.unspent.x / left < 0.75 || motion.unspent.x / run < 0.25);
    if (goes_on) motion.unspent.x = 0;
    motion.ceiling = true;
}

/// How far it may be lifted onto a ledge: no higher than the top of its arc, past or to come.
double Platformer::Tick::ledge_allowance(double slid) const {
    if (state_.grounded) return settings_.step_height;
    if (state_.dashing) return settings_.corner_allowance;
    const double speed = state_.velocity.y;
    const bool cut = speed < 0 && memory_.jumping && !memory_.jump_held;
    const double gravity = detail::gravity_of(settings_) * (cut ? settings_.release_gravity : 1);
    if (gravity <= 0) return settings_.corner_allowance + slid;
    const double arc = speed * speed / (2 * gravity) + lattice_step;
    return std::min(settings_.corner_allowance + slid, state_.wall_sliding ? arc + slid : arc);
}

/// How far it has to rise to go on by `ahead`, if it may.
std::optional<double> Platformer::Tick::rise_to_pass(double ahead, double slid) const {
    const auto within = [&](double allowance) {
        return detail::way_over(world_, hero_.box_, ahead, allowance, filter(),
                                settings_.max_slope);
    };
    const std::optional<double> rise = within(ledge_allowance(std::max(0.0, slid)));
    if (rise || slid == 0) return rise;
    if (slid < 0) return gap_risen_past(std::copysign(1.0, ahead), -slid);
    // A fall of more than its height may have looked past the nearest opening.
    return ledge_allowance(slid) >= hero_.box_.h ? within(ledge_allowance()) : std::nullopt;
}

/// It has slid down the wall by `slid` in this tick. A lip that it came near at any moment of that
/// counts, so that where the ticks happen to fall does not matter.
[[gnu::noinline]] void Platformer::Tick::clear_lip(Motion& motion, double slid) {
    constexpr int most_steps_in_a_tick = 4;
    const double way = motion.unspent.x < 0 ? -1 : 1;
    for (int i = 0; i < most_steps_in_a_tick && motion.wall && motion.unspent.x * way > 0; ++i) {
        const Contact* wall = nullptr;
        for (const Contact& contact : motion.contacts)
            if (contact.normal.x * way < 0) wall = &contact;
        if (!wall) return;
        const double allowance = ledge_allowance();
        // A lip with a steep bevel has its top a little way in.
        const double bevel =
            state_.grounded
                ? std::min(allowance * std::max(0.0, -wall->normal.y / std::abs(wall->normal.x)),
                           allowance)
                : 0;
        const double reach = lattice_step + bevel;
        const std::optional<double> rise =
            rise_to_pass(way * reach, i == 0 ? detail::on_lattice(slid) : 0);
        if (!rise) return;
        keep_all_but(motion, *wall);
        walk({0, -*rise});
        if (double& speed = state_.velocity.y; speed < 0) {
            const double spent = 2 * std::max(0.0, detail::gravity_of(settings_)) * *rise;
            speed = -std::sqrt(std::max(0.0, speed * speed - spent));
        }
        motion = walk({way * std::max(reach, motion.unspent.x * way), 0});
    }
}

/// The rise, which is below 0, to an opening whose floor and roof it has both just gone past.
std::optional<double> Platformer::Tick::gap_risen_past(double way, double risen) const {
    const Vec2 ahead{way * lattice_step, 0};
    // Nearly always there is wall beside its feet, and it has passed nothing.
    if (world_.overlap(
            Box{hero_.box_.x, hero_.box_.bottom() - lattice_step, hero_.box_.w, lattice_step} +
                ahead,
            filter()) &&
        risen < hero_.box_.h)
        return std::nullopt;
    const Box before = world_.sweep(hero_.box_, {0, risen}, filter()).box;
    const double back = before.y - hero_.box_.y;
    const auto rise =
        detail::way_over(world_, before, ahead.x, back, filter(), settings_.max_slope);
    if (!rise || !world_.sweep(hero_.box_, ahead, filter()).hit()) return std::nullopt;
    return *rise - back;
}

[[gnu::noinline]] void Platformer::Tick::step_down(Motion& motion, double feet_before) {
    if (motion.embedded || settings_.step_height == 0) return;
    const double fallen = std::max(0.0, hero_.box_.bottom() - feet_before);
    const Vec2 down{0, std::max(0.0, settings_.step_height - fallen)};
    if (!world_.sweep(hero_.box_, down, filter(), settings_.max_slope).floor) return;
    keep_contacts(motion);
    motion = walk(down + Vec2{0, lattice_step});
}

} // namespace ledge
