#include "check/region/limits.hpp"

#include "game/knocks.hpp"
#include "game/mechanics/bombs.hpp"
#include "game/mechanics/springs.hpp"
#include "geometry/boxes.hpp"

#include <algorithm>
#include <cmath>

namespace ledge::detail::region {
namespace {

/// Stands for a speed or a rate that has no bound.
constexpr double boundless = 1e8;
/// With more, the ways to spend them are too many to follow.
constexpr int most_extra_jumps = 4;

/// How fast speed above the run speed is lost, in px/s², at the least.
double braking_rate(const PlatformerSettings& hero, double time, double friction) {
    const double speed = hero.run_speed > 0 ? hero.run_speed : PlatformerSettings{}.run_speed;
    if (friction < 1) time = std::max(time, 0.05);
    const double rate = time == 0 ? boundless : speed * friction / time;
    if (hero.keep_speed == 0) return std::max(rate, 1 / boundless);
    const double kept = std::min(rate, std::max(hero.run_speed, 1.0) / 0.05);
    return std::max(kept * (1 - hero.keep_speed), 1 / boundless);
}

/// It starts at `peak`, keeps that for `held` seconds, and then brakes to `steady`.
Pace pace_from(double steady, double peak, double held, double braking) {
    const double excess = std::max(peak - steady, 0.0);
    const double lead = excess * held + excess * excess / (2 * braking);
    // Where braking takes longer than most flights, it is nearer the truth to leave it out.
    constexpr double long_flight = 1.5;
    return lead > excess * long_flight ? Pace{peak, 0} : Pace{steady, lead};
}

} // namespace

/// The extremes among all the pieces.
struct Census {
    void add(const Plane& plane, const PlatformerSettings& hero) {
        const double tile = largest_tile(plane);
        height = std::max(height, plane.extent.h);
        for (const Level* room : plane.rooms) swim = std::max(swim, room->platformer().swim_speed);
        std::vector<Box> carriers;
        for (const Fragment& piece : plane.fragments) {
            has_slopes = has_slopes || (piece.is_slanted() && piece.has(Role::solid));
            has_water = has_water || (piece.surface.layers & hero.water) != 0;
            can_hurt = can_hurt || piece.has(Role::hazard) || piece.has(Role::enemy);
            if (piece.has(Role::solid) && !piece.is_edge) add_ground(piece.surface);
            if (piece.surface.conveyor != 0) carriers.push_back(piece.bounds);
            if (piece.item != no_item) add_item(piece, plane.items[piece.item], hero, tile);
        }
        for (const Item& item : plane.items)
            if (item.lift && add_lift(item, hero)) carriers.push_back(item.lift->reach());
        // A crate rides, and may overhang by any amount.
        if (!carriers.empty() && std::ranges::any_of(plane.items, &Item::is_crate))
            carriers.push_back(plane.extent);
        add_carriers(carriers, hero.width);
        add_portals(plane, carriers, hero.width);
    }

    void add_portals(const Plane& plane, std::span<const Box> carriers, double width) {
        for (const Fragment& piece : plane.fragments) {
            if (!piece.has(Role::portal) || piece.item == no_item) continue;
            const MovingPlatform* moves = plane.items[piece.item].lift;
            const Box portal = moves ? moves->reach() : piece.bounds;
            for (const Box& carrier : carriers)
                to_portal = std::min(to_portal, -common(portal, carrier).w - 2 * width);
        }
    }

    void add_ground(const Surface& surface) {
        friction =
            std::min(friction, std::isnan(surface.friction) ? 1 : std::max(surface.friction, 0.0));
        if (std::abs(surface.conveyor) <= 1e6) belt = std::max(belt, std::abs(surface.conveyor));
    }

    void add_item(const Fragment& piece, const Item& item, const PlatformerSettings& hero,
                  double tile) {
        if (piece.has(Role::spring))
            spring = std::max(spring, mechanics::Springs::height_of(item.origin, hero));
        if (piece.has(Role::bomb))
            push = std::max(push, mechanics::Bombs::push_of(item.origin, tile));
        has_chasers = has_chasers || item.chases;
    }

    /// Whether it can carry the character across.
    bool add_lift(const Item& item, const PlatformerSettings& hero) {
        if ((item.layers & (solid_layer | hero.ladders)) == 0) return false;
        const std::vector<Vec2>& path = item.lift->path;
        Vec2 most;
        for (std::size_t i = item.lift->closed ? 0 : 1; i < path.size(); ++i) {
            const Vec2 leg = path[i] - path[(i + path.size() - 1) % path.size()];
            if (leg == Vec2{}) continue;
            const Vec2 velocity = leg * (item.lift->speed / leg.length());
            most = {std::max(most.x, std::abs(velocity.x)), std::max(most.y, std::abs(velocity.y))};
        }
        const double slop = 2 * lattice_step * hero.tick_rate;
        lift = {std::max(lift.x, most.x + slop), std::max(lift.y, most.y + slop)};
        return most.x > 0;
    }

    void add_carriers(std::vector<Box>& carriers, double width) {
        std::ranges::sort(carriers, {}, &Box::x);
        double end = -2 * max_coordinate;
        for (const Box& box : carriers) {
            carrier_count += box.x - width > end ? 1 : 0;
            carrier_length += std::max(box.right() - std::max(box.x - width, end), 0.0);
            end = std::max(end, box.right());
        }
    }

    Vec2 lift;
    double belt = 0;
    double friction = 1;
    double spring = 0; ///< A height.
    double push = 0;
    double swim = 0;
    double height = 0;
    double carrier_count = 0; ///< Of stretches across that lifts and belts cover.
    double carrier_length = 0;
    double to_portal = boundless; ///< Across, from the nearest of those.
    bool has_slopes = false;
    bool has_water = false;
    bool has_chasers = false;
    bool can_hurt = false;
};

Limits::Limits(const Game& game, const Planes& planes, double launches)
    : size{game.box().w, game.box().h}, crouched(size.y), flies(game.platformer() == nullptr) {
    for (const Plane& plane : planes.all) {
        for (const Level* room : plane.rooms)
            survives = survives || room->settings().character.health.value_or(1) > 1;
    }
    if (!flies) hero = game.platformer()->settings();
    if (hero.crouch_height > 0)
        crouched = std::clamp(hero.crouch_height - lattice_step, lattice_step, size.y);
    tick = 1.0 / game.level().settings().tick_rate;
    flies = flies || hero.gravity_scale < 0.01 || hero.max_fall_speed < 1 ||
            hero.extra_jumps > most_extra_jumps;
    const double jump_speed = 2 * hero.jump_height / hero.jump_time;
    gravity = jump_speed / hero.jump_time * std::max(hero.gravity_scale, 0.01);
    jump = std::max(jump_speed, speed_to_rise(hero.step_height));
    recoil = jump_speed / 2;
    steepest = hero.max_slope <= default_max_slope ? 1.2 : 11.5;

    Census census{.spring = launches, .swim = hero.swim_speed};
    for (const Plane& plane : planes.all) census.add(plane, hero);
    if (!census.has_water) census.swim = 0;
    bound_pace(census);

    // Carried across, it may be taken up a slope too.
    const double boost = census.lift.y + (census.has_slopes ? census.lift.x * steepest : 0);
    lift_jump = (census.has_slopes ? jump_from(boundless) : jump) + boost;
    const double swimming = census.swim > 0 ? std::max(1.5 * census.swim, -hero.sink_speed) : 0;
    highest = std::max({lift_jump, speed_to_rise(std::max(census.spring, hero.jump_height)),
                        census.push, swimming});
    const double dashing = stirred.dash / std::max(hero.dash_time / 2, tick);
    stride = Vec2{std::max(fastest, dashing) * tick + hero.corner_allowance,
                  std::max({highest, hero.max_fall_speed, hero.climb_speed, hero.wall_climb_speed,
                            hero.ledge_pull_speed, std::abs(hero.sink_speed)}) *
                      tick};
    if (const TopDown* from_above = game.top_down()) {
        const double most = std::max(census.push, 4 * from_above->settings().run_speed) * tick;
        stride = Vec2{most, most} + census.lift * tick + size;
    }

    // It keeps a carrier's speed until it lands, and then has to brake.
    const double jumps = 1 + hero.extra_jumps;
    const double drop = census.height + 2 * size.y + jumps * rise(highest);
    const double flight = jumps * (highest / gravity + hero.max_fall_speed / gravity) +
                          drop / hero.max_fall_speed + hero.coyote_time + stun_time;
    stir_reach += stirred.speed * flight + stirred.lead + 2 * stirred.dash + stride.x;
}

void Limits::bound_pace(const Census& census) {
    const double run = std::max(hero.run_speed, 1.0);
    const double in_air = braking_rate(hero, hero.air_braking_time, 1);
    const double own = std::max({run, hero.crouch_height > 0 ? hero.crouch_speed : 0,
                                 hero.climb_speed, census.swim, hero.wall_jump_speed});
    const double unsteered = hero.wall_jump_speed > 0 ? hero.wall_jump_time + tick : 0;
    calm = pace_from(run, own, unsteered, in_air);
    calm.dash = hero.dash_distance;

    double braking = std::min(in_air, braking_rate(hero, hero.braking_time, census.friction));
    if (census.swim > 0) braking = std::min(braking, 1 / std::max(hero.swim_time, 1e-6));
    const bool is_thrown = census.has_chasers || (survives && census.can_hurt);
    const double knock = std::max(census.push, is_thrown ? recoil_speed * run : 0);
    const double stunned = knock > 0 ? stun_time + tick : 0;

    // A carrier's speed is added each time that it is left, and is not given back to still ground.
    // So it can build up: by hops of three ticks, each of which also takes it further on.
    const double carry = census.lift.x + census.belt;
    const double hop = 3 * tick;
    const double gain = carry - braking * hop;
    double peak = std::max(own, knock + (knock > 0 ? carry * (stunned / hop + 1) : 0));
    if (gain > 0) {
        // Through a portal, it may come with the speed of one carrier already.
        const double first = peak + (census.to_portal < boundless ? carry : 0);
        peak = std::sqrt(first * first + 2 * gain * census.carrier_length / hop) +
               gain * census.carrier_count;
        // With no room to brake before one, it can go round and round.
        const double top = peak + carry;
        if (census.to_portal < boundless &&
            census.to_portal < top * top / (2 * braking) + top * stunned)
            peak = boundless;
    }
    fastest = peak + carry;
    stirred = pace_from(run + carry, fastest, std::max(unsteered, stunned), in_air);
    stirred.speed = std::max(stirred.speed, calm.speed);
    stirred.lead = std::max(stirred.lead, calm.lead);
    const double dash_time = hero.dash_time + tick;
    if (calm.dash > 0) stirred.dash = calm.dash + carry * dash_time * (dash_time / hop + 1);
    stir_reach = fastest * fastest / (2 * braking);
}

double Limits::fall(double seconds) const {
    const double speeding = std::min(seconds, hero.max_fall_speed / gravity);
    return gravity * speeding * speeding / 2 + hero.max_fall_speed * (seconds - speeding);
}

double Limits::speed_to_rise(double height) const {
    return std::sqrt(2 * gravity * height);
}

double Limits::jump_from(double slope) const {
    const double jump_speed = 2 * hero.jump_height / hero.jump_time;
    // Only at such a speed does a jump look at the face below, which may then be a steep one.
    constexpr double steepest_face = 20;
    const double most = fastest * steepest > 2 * jump_speed / 3 ? steepest_face : steepest;
    return std::max(jump, fastest * std::min(slope, most) + jump_speed / 3);
}

bool stirs(const Plane& plane, const Fragment& piece, bool survives) {
    if (piece.surface.conveyor != 0 || piece.has(Role::bomb) || piece.has(Role::chaser))
        return true;
    if (survives && (piece.has(Role::hazard) || piece.has(Role::enemy))) return true;
    return piece.item != no_item && plane.items[piece.item].lift != nullptr &&
           (piece.has(Role::solid) || piece.has(Role::ladder));
}

double largest_tile(const Plane& plane) {
    int tile = 0;
    for (const Level* room : plane.rooms)
        tile = std::max(tile, std::min(room->map().tile_width, room->map().tile_height));
    return tile;
}

} // namespace ledge::detail::region
