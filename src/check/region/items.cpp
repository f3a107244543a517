// What the mechanics make of a level's things: what they open, and how they throw the character.
#include "check/region/drafting.hpp"
#include "game/mechanics/bombs.hpp"
#include "game/mechanics/enemies.hpp"
#include "game/mechanics/exits.hpp"
#include "game/mechanics/locks.hpp"
#include "game/mechanics/springs.hpp"
#include "game/mechanics/switches.hpp"
#include "game/referee.hpp"
#include "geometry/boxes.hpp"

namespace ledge::detail::region {
namespace {

using mechanics::Switches;

std::uint64_t name_of_key(const Origin& origin) {
    return hash_state(Role::key, mechanics::text_of(origin, "id"));
}

} // namespace

Fact Drafter::named(std::uint64_t name) {
    const auto [entry, is_new] = shared_->names.try_emplace(name);
    if (is_new) entry->second = shared_->plan.add_fact();
    return entry->second;
}

Fact Drafter::gone_fact(std::uint32_t item) {
    if (gone_[item] == no_fact) gone_[item] = shared_->plan.add_fact();
    return gone_[item];
}

Fact Drafter::touched_fact(const Fragment& piece, Vec2 margin) {
    Fact& fact = touched_[piece.item];
    if (fact == no_fact) fact = shared_->plan.add_fact();
    add_zones(piece, touching(piece.bounds, margin), {.kind = Zone::Kind::trigger, .fact = fact});
    return fact;
}

void Drafter::open_items() {
    for (const Fragment& piece : plane_->fragments) {
        // An item that blocks nothing has nothing to open.
        if (const Item* item = item_of(piece);
            item && (item->layers & (solid_layer | layer_of(Role::hazard))) != 0)
            open_item(piece);
    }
}

void Drafter::open_item(const Fragment& piece) {
    const Origin& origin = plane_->items[piece.item].origin;
    const bool is_door = piece.has(Role::door);
    const bool goes_at_a_touch = std::ranges::any_of(
        std::array{Role::pickup, Role::key, Role::bomb, Role::enemy, Role::crumble},
        [&](Role role) { return piece.has(role); });
    if (goes_at_a_touch || (is_door && mechanics::Locks::is_unlocked(origin)))
        imply(Plan::start, gone_fact(piece.item));
    if (is_door) imply(named(name_of_key(origin)), gone_fact(piece.item));
    if (is_door || piece.has(Role::hazard)) {
        for (const std::uint64_t name : Switches::names_of(plane_->level, piece.part))
            imply(named(name), gone_fact(piece.item));
    }
    if (is_door || piece.has(Role::breakable)) {
        shared_->plan.gates.push_back({number_, piece.bounds,
                                       is_door ? Role::door : Role::breakable,
                                       gone_fact(piece.item), touched_fact(piece)});
    }
    const std::span<const AddedMechanic> added = Referee::added_to(shared_->game);
    for (std::size_t i = 0; i < added.size(); ++i) {
        if ((added[i].traits.effects.value_or(MechanicEffects{}).opens & piece.surface.layers) != 0)
            imply(shared_->mechanics[i], gone_fact(piece.item));
    }
}

void Drafter::add_effects(const Fragment& piece) {
    const Item* item = item_of(piece);
    if (piece.has(Role::exit) && !item) {
        layout_->zones.push_back({{touching(piece.bounds)}, Zone::Kind::trigger, 0, Plan::finish});
    } else if (item) {
        add_triggers(piece, *item);
    }
    add_added_mechanics(piece);
    if (limits_->flies) return;

    // A touch acts when the tick ends, by when the character may have gone on.
    const PlatformerSettings& hero = limits_->hero;
    const auto launch = [&](double speed, Vec2 margin) {
        add_zones(piece, touching(piece.bounds, margin),
                  {.kind = Zone::Kind::leap, .speed = speed});
    };
    if ((piece.surface.layers & (hero.ladders | hero.water)) != 0)
        add_zones(piece, touching(piece.bounds), {});
    if ((piece.surface.layers & hero.ladders) != 0) {
        const double climb = hero.climb_speed * limits_->tick;
        launch(item && item->lift ? limits_->lift_jump : limits_->jump, {limits_->stride.x, climb});
    }
    // Water may slow a rise less than gravity would have.
    if ((piece.surface.layers & hero.water) != 0) launch(limits_->highest, limits_->stride);
    if (piece.has(Role::spring)) {
        const double height = mechanics::Springs::height_of(item ? item->origin : Origin{}, hero);
        launch(limits_->speed_to_rise(height), limits_->stride);
    }
    if (piece.has(Role::enemy))
        launch(limits_->speed_to_rise(mechanics::Enemies::bounce * hero.jump_height),
               limits_->stride);
    if (limits_->survives && (piece.has(Role::hazard) || piece.has(Role::enemy)))
        launch(limits_->recoil, limits_->stride);
}

void Drafter::add_triggers(const Fragment& piece, const Item& item) {
    for (const Role role : {Role::exit, Role::pickup, Role::checkpoint, Role::portal, Role::spring,
                            Role::bomb, Role::key, Role::switch_}) {
        if (piece.has(role))
            shared_->plan.touchables.push_back(
                {number_, reach_of(piece), role, touched_fact(piece)});
    }
    if (piece.has(Role::exit)) add_exit(piece, item);
    if (piece.has(Role::key)) {
        const Fact held = named(name_of_key(item.origin));
        imply(touched_[piece.item], held);
    }
    if (piece.has(Role::switch_)) add_switch(piece, item);
    if (piece.has(Role::bomb)) add_bomb(piece, item);
}

void Drafter::add_exit(const Fragment& piece, const Item& item) {
    // A pickup that comes back may be counted twice.
    const auto comes_back = [](const Item& other) {
        return (other.layers & layer_of(Role::pickup)) != 0 &&
               other.layers != layer_of(Role::pickup);
    };
    const auto counts = [&](const Plane& plane) {
        return std::ranges::none_of(plane.items, comes_back) &&
               std::ranges::all_of(plane.rooms, [&](const Level* room) {
                   return mechanics::Exits::needs_pickups(*room, item.origin);
               });
    };
    const bool waits = Referee::added_to(shared_->game).empty() &&
                       mechanics::Exits::needs_pickups(plane_->level, item.origin) &&
                       std::ranges::all_of(shared_->planes.all, counts);
    imply(touched_[piece.item], waits ? Plan::shut_exit : Plan::finish);
    // Nothing gets past one that is sure to end the game.
    if (item.layers == layer_of(Role::exit) && !piece.surface.one_way && !item.lift &&
        !item.origin.property("needs") && !plane_->level.destination(item.origin) &&
        Referee::added_to(shared_->game).empty())
        add_blocker(piece, Blocker::Kind::hazard, no_fact);
}

void Drafter::add_switch(const Fragment& piece, const Item& item) {
    const bool by_weight = mechanics::text_of(item.origin, "mode") == "weight";
    // Even one who has died in this tick weighs on it.
    Fact pressed = by_weight ? touched_fact(piece, limits_->stride) : touched_[piece.item];
    const auto has_weight = [](const Fragment& other) {
        return other.has(Role::crate) || other.has(Role::chaser) ||
               (other.surface.layers & body_layer) != 0;
    };
    if (by_weight && std::ranges::any_of(plane_->fragments, has_weight)) pressed = Plan::start;
    for (const std::uint64_t name : Switches::targets_of(plane_->level, item.origin))
        imply(pressed, named(name));
}

void Drafter::add_bomb(const Fragment& piece, const Item& item) {
    const Fact lit = touched_[piece.item];
    const Box blast = grown(reach_of(piece), mechanics::Bombs::radius_of(item.origin, tile_));
    const Box casing = plane_->level.world.bounds(piece.part).value_or(piece.bounds);
    // The blast is about the middle of the whole part, of which this may be one edge.
    const Box area = between_edges(blast.x + casing.centre().x - piece.bounds.x,
                                   blast.y + casing.centre().y - piece.bounds.y,
                                   blast.right() + casing.centre().x - piece.bounds.right(),
                                   blast.bottom() + casing.centre().y - piece.bounds.bottom());
    for (const Fragment& other : plane_->fragments) {
        const bool is_hit =
            other.item != no_item && (other.has(Role::bomb) || other.has(Role::breakable));
        if (!is_hit) continue;
        const Box whole = plane_->level.world.bounds(other.part).value_or(other.bounds);
        if (!grown(area, hair).overlaps(around(whole, reach_of(other)))) continue;
        if (other.has(Role::breakable)) imply(lit, gone_fact(other.item));
        if (!other.has(Role::bomb)) continue;
        if (touched_[other.item] == no_fact) touched_[other.item] = shared_->plan.add_fact();
        imply(lit, touched_[other.item]);
    }
    layout_->stirrers.push_back(area);
    const double push = mechanics::Bombs::push_of(item.origin, tile_);
    if (push > 0) layout_->zones.push_back({{touching(area)}, Zone::Kind::leap, push, lit});
}

void Drafter::add_added_mechanics(const Fragment& piece) {
    const std::span<const AddedMechanic> added = Referee::added_to(shared_->game);
    for (std::size_t i = 0; i < added.size(); ++i) {
        if (!added[i].is_for(piece.surface)) continue;
        add_zones(piece, touching(piece.bounds),
                  {.kind = Zone::Kind::trigger, .fact = shared_->mechanics[i]});
        const double height = added[i].traits.effects.value_or(MechanicEffects{}).launches;
        if (height > 0) {
            add_zones(piece, touching(piece.bounds, limits_->stride),
                      {.kind = Zone::Kind::leap, .speed = limits_->speed_to_rise(height)});
        }
    }
}

} // namespace ledge::detail::region
