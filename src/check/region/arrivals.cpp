// Where the character is put: at the spawn, at checkpoints, and through portals.
#include "check/region/drafting.hpp"
#include "geometry/boxes.hpp"

#include <algorithm>

namespace ledge::detail::region {

void Drafter::add_ways_in(std::span<Drafter> all) {
    if (number_ == 0) {
        for (const Vec2 feet : {shared_->game.box().feet(), shared_->game.respawn().feet})
            add_arrival(feet, *plane_->rooms[0], 0, Plan::start);
    }
    for (const Fragment& piece : plane_->fragments) {
        if (piece.has(Role::checkpoint)) add_checkpoint(piece);
        if (piece.has(Role::portal) && piece.item != no_item) add_portal(piece, all);
    }
}

/// `feet` is in the plane's pixels. The character goes to the nearest place where it fits.
void Drafter::add_arrival(Vec2 feet, const Level& room, double speed, Fact when) {
    const Vec2 size = limits_->size;
    const double far = 3 * std::max({size.x, size.y, Body{}.recovery});
    const auto index =
        static_cast<std::size_t>(std::ranges::find(plane_->rooms, &room) - plane_->rooms.begin());
    const Vec2 origin = plane_->level.rooms()[index].origin;
    const Box wanted{feet.x - size.x / 2, feet.y - size.y, size.x, size.y};

    Box area = wanted;
    bool is_blocked = false;
    for (const double height : {size.y, limits_->crouched}) {
        const Box box{wanted.x, feet.y - height, size.x, height};
        const auto joined = plane_->level.world.nearest_free(box, far);
        const auto alone = room.world.nearest_free(box + -origin, far);
        for (const Box& free : {joined.value_or(box), alone.value_or(box + -origin) + origin}) {
            is_blocked =
                is_blocked || std::abs(free.x - box.x) + std::abs(free.y - box.y) > lattice_step;
            area = around(area, {free.x, free.bottom() - size.y, size.x, size.y});
        }
    }
    // What may move or go leaves it in doubt which place is the nearest.
    const Box felt = is_blocked ? grown(wanted, far) : grown(wanted, -2 * lattice_step);
    const auto meets = [](const Box& box) {
        return [&](const Box& one) { return one.overlaps(box); };
    };
    if (has_crates_ || std::ranges::any_of(changing_, meets(felt))) {
        area = grown(wanted, far);
        // It steps out of a lift, however long that is.
        for (Box before; before != area;) {
            before = area;
            for (const Item& item : plane_->items) {
                if (item.lift && (item.layers & solid_layer) != 0 &&
                    item.lift->reach().overlaps(before))
                    area = around(area, grown(item.lift->reach(), std::max(size.x, size.y)));
            }
        }
    }
    const Box places{area.x, area.y + size.y, area.w - size.x, area.h - size.y};
    layout_->zones.push_back({{grown(places, lattice_step)}, Zone::Kind::arrival, speed, when});
}

void Drafter::add_checkpoint(const Fragment& piece) {
    const Item* item = item_of(piece);
    if (!item) return imply(Plan::start, Plan::unknown);
    const Fact touched = touched_[piece.item];
    const Box flag = plane_->level.world.bounds(piece.part).value_or(piece.bounds);
    if (touched == no_fact) return; // It roams, and there is no proof.
    add_arrival(flag.feet(), *plane_->rooms[piece.room], 0, touched);

    // With no room at its foot, the character comes back where it was when it touched it.
    const Vec2 size = limits_->size;
    const Box foot{flag.feet().x - size.x / 2, flag.bottom() - size.y, size.x, size.y};
    const auto is_near = [&](const Box& box) { return box.overlaps(foot); };
    if (has_crates_ || std::ranges::any_of(changing_, is_near) ||
        !plane_->level.world.nearest_free(foot, std::max(size.x, limits_->crouched)))
        add_zones(piece, touching(flag, limits_->stride), {.kind = Zone::Kind::leap});
    if (item->lift) {
        const double far = 3 * std::max(size.x, size.y);
        add_zones(piece, touching(flag, {far, far}),
                  {.kind = Zone::Kind::arrival, .fact = touched});
    }
}

void Drafter::add_portal(const Fragment& piece, std::span<Drafter> all) {
    const Origin& origin = plane_->items[piece.item].origin;
    const MapAddress map =
        plane_->level.destination(origin).value_or(plane_->level.rooms()[origin.room].address);
    const Level* room = shared_->game.rooms().load(map);
    const std::optional<Vec2> target = room ? room->arrival(origin) : std::nullopt;
    if (!target) return;
    const ChartPlace& place = shared_->planes.places[shared_->compass.number_of(map)];
    Drafter& there = all[place.plane];
    const Fact entered = touched_[piece.item];
    if (entered == no_fact) return; // It roams, and there is no proof.
    const Vec2 feet = *target + place.origin;
    const auto is_moving_target = [&](const Item& item) {
        return (item.lift != nullptr || item.roams()) &&
               (item.origin.placed->box.feet() - feet).length() < 1;
    };
    if (std::ranges::count(there.plane_->rooms, room) == 0 ||
        std::ranges::any_of(there.plane_->items, is_moving_target))
        return imply(entered, Plan::unknown);
    there.add_arrival(feet, *room, limits_->highest, entered);
}

/// One who comes back to life inside the hazard that killed it is not killed again.
void Drafter::spare_arrivals() {
    for (const Zone& zone : layout_->zones) {
        if (zone.kind != Zone::Kind::arrival) continue;
        const Box area = grown(zone.band.bounds(), -lattice_step);
        std::erase_if(layout_->blockers, [&](const Blocker& blocker) {
            return blocker.kind == Blocker::Kind::hazard && blocker.whole.overlaps(area);
        });
    }
}

} // namespace ledge::detail::region
