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
    const auto ceiling = std::ranges::find(motion.contacts, upward * -1, &Contact::normal);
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

/// How far it may be lifted onto a ledge: no higher than the top of its arc, past or to come.
double Platformer::Tick::ledge_allowance() const {
    if (state_.grounded) return settings_.step_height;
    if (state_.dashing) return settings_.corner_allowance;
    const double speed = state_.velocity.y;
    const bool cut = speed < 0 && memory_.jumping && !memory_.jump_held;
    const double gravity = detail::gravity_of(settings_) * (cut ? settings_.release_gravity : 1);
    if (gravity <= 0) return settings_.corner_allowance;
    return std::min(settings_.corner_allowance, speed * speed / (2 * gravity) + lattice_step);
}

[[gnu::noinline]] void Platformer::Tick::clear_lip(Motion& motion) {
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
        const std::optional<double> rise = detail::way_over(
            world_, hero_.box_, way * reach, allowance, filter(), settings_.max_slope);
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

[[gnu::noinline]] void Platformer::Tick::step_down(Motion& motion, double feet_before) {
    if (motion.embedded || settings_.step_height == 0) return;
    const double fallen = std::max(0.0, hero_.box_.bottom() - feet_before);
    const Vec2 down{0, std::max(0.0, settings_.step_height - fallen)};
    if (!world_.sweep(hero_.box_, down, filter(), settings_.max_slope).floor) return;
    keep_contacts(motion);
    motion = walk(down + Vec2{0, lattice_step});
}

} // namespace ledge
