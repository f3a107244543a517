#include "collision/exact/contact_list.hpp"
#include "collision/moves.hpp"

#include <ledge/collision/bounce.hpp>

namespace ledge {
namespace {

bool is_usable(const BounceSettings& settings, double seconds) {
    return settings.restitution >= 0 && settings.restitution <= 1 && settings.friction >= 0 &&
           settings.least_speed >= 0 && seconds >= 0;
}

Vec2 rebound(Vec2 velocity, Vec2 normal, const BounceSettings& settings) {
    const double into = std::max(0.0, -velocity.dot(normal));
    const Vec2 along = velocity - normal * velocity.dot(normal);
    const double out =
        into * settings.restitution < settings.least_speed ? 0 : into * settings.restitution;
    const double loss = settings.friction * (into + out);
    return (along.length() > loss ? along * (1 - loss / along.length()) : Vec2{}) + normal * out;
}

/// `go` makes one motion from a box.
template <class Go>
Bounce fly(const Box& box, Vec2 velocity, double seconds, const BounceSettings& settings,
           const Go& go) {
    Bounce all{.velocity = velocity};
    Motion& whole = all.motion;
    whole.box = box;
    whole.refused = !is_usable(settings, seconds);
    double left = 1; // Of the time.
    bool resting = false;
    while (!whole.refused && !whole.embedded && whole.contacts.size() < Contacts::capacity) {
        // Along a slanted face, rounding would stop a sweep at once.
        const Motion leg = go(resting ? detail::Gait::move : detail::Gait::sweep, whole.box,
                              all.velocity * (seconds * left));
        if (leg.refused && whole.hit()) break;
        whole.box = leg.box;
        whole.refused = leg.refused;
        whole.embedded = leg.embedded;
        whole.floor = leg.floor;
        whole.wall = whole.wall || leg.wall;
        whole.ceiling = whole.ceiling || leg.ceiling;
        if (!leg.hit() || resting) break;
        Contact contact = leg.contacts[0];
        left *= 1 - contact.fraction;
        contact.fraction = 1 - left;
        detail::ContactList::add(whole.contacts, contact);
        all.velocity = rebound(all.velocity, contact.normal, settings);
        resting = contact.normal.x * contact.normal.y != 0 &&
                  all.velocity.dot(contact.normal) * seconds * left < lattice_step;
    }
    whole.unspent = velocity * seconds - Vec2{whole.box.x - box.x, whole.box.y - box.y};
    return all;
}

} // namespace

Bounce bounce(const World& world, const Box& box, Vec2 velocity, double seconds,
              const BounceSettings& settings, const Filter& filter) {
    return fly(box, velocity, seconds, settings, [&](detail::Gait gait, const Box& from, Vec2 by) {
        return gait == detail::Gait::sweep ? world.sweep(from, by, filter)
                                           : world.move(from, by, filter);
    });
}

Bounce bounce_body(World& world, BodyId id, Vec2 velocity, double seconds,
                   const BounceSettings& settings) {
    return fly(world.bounds(id).value_or(Box{}), velocity, seconds, settings,
               [&](detail::Gait gait, const Box& /*from*/, Vec2 by) {
                   return detail::motion_of(detail::Access::writable_state(world), id, gait, by);
               });
}

} // namespace ledge
