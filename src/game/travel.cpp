// Going elsewhere: to another map, over an edge, or back to a checkpoint.
#include "game/referee.hpp"

#include <algorithm>

namespace ledge::detail {
namespace {

/// The mechanics in use, as one piece of state.
struct MechanicsInUse {
    GameParts& states;
    const Journey& journey;

    void visit_state(Archive& archive) const {
        for (const std::size_t index : journey.in_use)
            states.write(*states.journey->rules->mechanics[index].mechanic).visit_state(archive);
    }
};

} // namespace

void Referee::set_respawn(const Respawn& respawn) {
    Journey& changed = change_journey();
    changed.respawn = respawn;
    ArchiveJob job;
    Archive archive(job);
    game_.rooms_.visit_address(archive, changed.respawn.map);
    archive(changed.respawn.feet, changed.respawn.checkpoint);
    changed.respawn_hash = job.hash.value();
}

std::optional<Vec2> Referee::room_near(const Level& level, Vec2 feet, double sizes) const {
    const Box& box = game_.box();
    const std::optional<Box> free = level.world.nearest_free(
        {feet.x - box.w / 2, feet.y - box.h, box.w, box.h}, sizes * std::max(box.w, box.h));
    return free ? std::optional(free->feet()) : std::nullopt;
}

/// A lift may be in the way by now. It steps out of that, but never through the still ground.
Vec2 Referee::room_beside_lifts(Vec2 feet) const {
    const World& world = level_.world;
    const Box size = game_.box();
    const Box wanted{feet.x - size.w / 2, feet.y - size.h, size.w, size.h};
    const Filter lifts{layer_of(Role::moving_platform)};
    if (!world.overlap(wanted, lifts)) return room_near(level_, feet, 2).value_or(feet);

    const PartTest is_still = [&](Part part) {
        return (world.surface(part).value_or(Surface{}).layers & lifts.mask) == 0;
    };
    const Filter ground{.accepts = &is_still};
    const Box start =
        world.nearest_free(wanted, 2 * std::max(size.w, size.h), ground).value_or(wanted);
    const auto is_reached = [&](const Box& box) {
        return !world.sweep(start, box.feet() - start.feet(), ground).hit();
    };
    const double far = 64 * journey().tile;
    if (const auto nearest = world.nearest_free(start, far); nearest && is_reached(*nearest))
        return nearest->feet();
    std::optional<Box> best;
    for (const Vec2 way : {Vec2{0, -1}, Vec2{-1, 0}, Vec2{1, 0}}) {
        Box box = start;
        while (world.overlap(box) && (box.feet() - start.feet()).length() < far)
            box = box + way * (std::min(size.w, size.h) / 2);
        if (world.overlap(box) || !is_reached(box)) continue;
        box = world.sweep(box, start.feet() - box.feet()).box;
        if (!best || (box.feet() - feet).length() < (best->feet() - feet).length()) best = box;
    }
    return best.value_or(start).feet();
}

void Referee::cross_edge() {
    const Box box = game_.box();
    const MapAddress* entered = game_.rooms_.room_entered_at(box.centre());
    if (!entered) return;
    const MapAddress map = *entered;
    say(GameEvent::Type::cross, box);
    call(Hook::leave);
    MechanicsInUse mechanics{game_.parts_, journey()};
    arrive(game_.rooms_.go_to(map, game_.character_, mechanics));
}

void Referee::die() {
    say(GameEvent::Type::die, game_.box());
    ++game_.deaths_;
    game_.health_ = journey().full_health;
    game_.safe_ticks_ = 0;
    const Respawn respawn = journey().respawn;
    if (respawn.map == level_.address()) call(Hook::leave);
    go_to(respawn.map, respawn.feet);
    const Vec2 feet = game_.box().feet();
    std::visit([&](auto& hero) { hero.teleport(level_.world, feet); }, game_.character_);
}

void Referee::go_to(const MapAddress& map, Vec2 feet) {
    gone_ = true;
    const auto transfer = [&](World& from, World& to, Vec2 place) {
        return std::visit([&](auto& hero) { return hero.transfer(from, to, place); },
                          game_.character_);
    };
    const Level* level = game_.rooms_.load(map);
    if (!level) return;
    if (level->address() == level_.address()) {
        transfer(level_.world, level_.world, room_beside_lifts(feet));
        return;
    }
    call(Hook::leave);
    // Out of the way, so that its body is not left to sleep in the room that it leaves.
    World between;
    transfer(level_.world, between, {});
    MechanicsInUse mechanics{game_.parts_, journey()};
    const std::optional<Vec2> shift = game_.rooms_.go_to(map, mechanics);
    if (!transfer(between, level_.world, feet)) transfer(between, level_.world, level_.spawn);
    arrive(shift);
    transfer(level_.world, level_.world, room_beside_lifts(game_.box().feet()));
}

void Referee::arrive(std::optional<Vec2> shift) {
    const Vec2 so_far = game_.shift() + shift.value_or(Vec2{});
    Journey& changed = change_journey();
    changed.shift = so_far;
    changed.shift_tick = game_.tick_;
    memory_.events.clear();
    enter(0, game_.rooms_.new_rooms());
}

} // namespace ledge::detail
