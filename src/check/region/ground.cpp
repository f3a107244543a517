// What blocks, and what can be stood on or held.
#include "character/common.hpp"
#include "check/region/drafting.hpp"
#include "geometry/boxes.hpp"
#include "map/neighbours.hpp"

#include <algorithm>

namespace ledge::detail::region {
namespace {

bool holds_walls(const PlatformerSettings& hero) {
    return hero.wall_jump_speed > 0 || hero.wall_climb_speed > 0 || hero.ledge_pull_speed > 0;
}

Box extent_in(const Plane& plane, std::size_t room) {
    const LevelRoom& shown = plane.level.rooms()[room];
    return around(shown.bounds, editor_extent(plane.rooms[room]->map()) + shown.origin);
}

bool are_neighbours(const Level& room, const Level& other) {
    return std::ranges::count(room.neighbours(), other.address().level, &Neighbour::name) > 0;
}

} // namespace

void Drafter::add_ground(const Fragment& piece) {
    const Item* item = item_of(piece);
    const Fact gone = item ? gone_[piece.item] : no_fact;
    if (piece.has(Role::solid) && (gone != no_fact || (item && item->lift)))
        changing_.push_back(reach_of(piece));
    if (item && item->lift) {
        if (piece.has(Role::solid)) add_lift(piece);
    } else if (piece.has(Role::solid)) {
        add_solid(piece, gone);
    } else if (piece.has(Role::hazard) && !limits_->survives && !piece.surface.one_way) {
        add_blocker(piece, Blocker::Kind::hazard, gone);
    }
}

void Drafter::add_solid(const Fragment& piece, Fact gone) {
    using Kind = Blocker::Kind;
    const std::optional<Direction> one_way = piece.surface.one_way;
    const bool kills = piece.has(Role::hazard) && !limits_->survives && !one_way;
    if (!one_way) {
        const Kind harmless = piece.is_slanted() ? Kind::slanted : Kind::floor;
        add_blocker(piece, kills ? Kind::hazard : harmless, gone);
    } else if (!piece.is_line && (one_way == Direction::left || one_way == Direction::right)) {
        add_blocker(piece, one_way == Direction::left ? Kind::rightward : Kind::leftward, gone);
    }
    if (limits_->flies) return;
    if (piece.is_slanted()) {
        if (!kills || holds_walls(limits_->hero)) add_slanted(piece);
        return;
    }
    add_holds(piece);
    // The top of what surely blocks is a floor only where it is not buried, which the columns show.
    const bool overhangs = plane_->rooms.size() > 1 && !piece.is_edge &&
                           common(piece.bounds, extent_in(*plane_, piece.room)) != piece.bounds;
    if (!kills && (one_way ? one_way == Direction::up : gone != no_fact || overhangs)) {
        const Box& box = piece.bounds;
        const Box places = touching(box);
        const bool is_buried =
            plane_->level.world.part_at({box.centre().x, box.y - 0.25}).has_value();
        layout_->zones.push_back({{{places.x, box.y, places.w, 0}},
                                  is_buried ? Zone::Kind::leap : Zone::Kind::floor,
                                  limits_->jump});
    }
}

/// A steep face holds the character in a wedge, and any face speeds it across as it slides along.
/// So all count as ground.
void Drafter::add_slanted(const Fragment& piece) {
    const Vec2 along = piece.to - piece.from;
    const Vec2 above = piece.from + along * 0.5 - Vec2{0, 0.25};
    const bool is_floor =
        piece.bounds.h <= limits_->steepest * piece.bounds.w && !plane_->level.world.part_at(above);
    const Vec2 margin{limits_->hero.corner_allowance + limits_->stride.y / 2, 0};
    layout_->zones.push_back({{touching({piece.from.x, piece.from.y, 0, 0}, margin), along},
                              is_floor ? Zone::Kind::floor : Zone::Kind::leap,
                              limits_->jump_from(piece.bounds.h / piece.bounds.w)});
}

/// The corners that it can slip round, and the walls that it can hold.
void Drafter::add_holds(const Fragment& piece) {
    const PlatformerSettings& hero = limits_->hero;
    const Box& box = piece.bounds;
    const std::optional<Direction> one_way = piece.surface.one_way;
    const double left = box.x - limits_->size.x;
    const double slip = hero.corner_allowance;
    if (slip > 0 && (!one_way || one_way == Direction::down)) {
        const double top = box.bottom() + limits_->crouched;
        const double height = limits_->size.y - limits_->crouched + 1;
        for (const double x : {left + hair, box.right() - slip - hair})
            layout_->zones.push_back({{{x, top, slip, height}}, Zone::Kind::corner});
    }

    const bool has_grip = friction_of(piece.surface) > 0;
    const bool climbs = hero.ledge_pull_speed > 0 || (has_grip && holds_walls(hero));
    const bool slides = has_grip && hero.wall_slide_speed > 0;
    if ((!climbs && !slides) || one_way == Direction::up || one_way == Direction::down) return;
    // The end of a climb may lie a tick above the top, and a step across it.
    const double climb = std::max(hero.wall_climb_speed, hero.ledge_pull_speed) * limits_->tick;
    const double reach = slip + climb / 4 + 1.0 / 16;
    const Box side = between_edges(0, box.y + 1.5 * hair - climb, reach + hair,
                                   box.bottom() + limits_->size.y - 1.5 * hair);
    for (const double x : {left - reach, box.right() - hair}) {
        layout_->zones.push_back(
            {{side + Vec2{x, 0}}, climbs ? Zone::Kind::launch : Zone::Kind::grip, limits_->jump});
    }
}

void Drafter::add_blocker(const Fragment& piece, Blocker::Kind kind, Fact gone) {
    Box box = piece.bounds;
    // A room that sleeps blocks nothing, and it is surely awake only for one who is in or by it.
    if (plane_->rooms.size() > 1) {
        Box awake = extent_in(*plane_, piece.room);
        if (piece.is_edge) {
            awake = between_edges(-max_coordinate, -max_coordinate, max_coordinate,
                                  awake.bottom() + 2 * limits_->size.y + limits_->stride.y);
        }
        box = common(box, awake);
        if (box.w < 0 || box.h < 0 || (piece.is_slanted() && box != piece.bounds)) return;
    }
    if (piece.is_slanted()) box = {piece.from.x, piece.from.y, 0, 0};
    const Box places = between_edges(box.x - limits_->size.x, box.y, box.right(),
                                     box.bottom() + limits_->crouched);
    layout_->blockers.push_back(
        {{grown(places, -hair), piece.is_slanted() ? piece.to - piece.from : Vec2{}}, kind, gone});
    if (kind != Blocker::Kind::hazard) return;
    const Box all =
        around(piece.bounds, plane_->level.world.bounds(piece.part).value_or(piece.bounds));
    layout_->blockers.back().whole = grown(
        between_edges(all.x - limits_->size.x, all.y, all.right(), all.bottom() + limits_->size.y),
        -hair);
}

/// It is taken to be everywhere on its path at once.
void Drafter::add_lift(const Fragment& piece) {
    if (limits_->flies) return;
    const PlatformerSettings& hero = limits_->hero;
    // Sooner than be crushed, the character steps aside. It is squeezed out by slanted faces too.
    const double leeway = std::max(hero.step_height, hero.corner_allowance);
    const double step = plane_->items[piece.item].lift->speed * limits_->tick;
    const Vec2 margin{leeway + 2 * step + (piece.is_slanted() ? limits_->stride.y : 0), step};
    add_zones(piece, touching(piece.bounds, margin), {.speed = limits_->lift_jump});
}

void Drafter::add_edges() {
    const auto has_pit = [](const Level* room) {
        return room->settings().edges.bottom == Edge::pit;
    };
    if (!limits_->flies && std::ranges::all_of(plane_->rooms, has_pit))
        layout_->pit = plane_->extent.bottom() + limits_->size.y + limits_->stride.y +
                       limits_->hero.step_height;
    if (plane_->rooms.size() == 1) return;
    for (std::size_t room = 0; room < plane_->rooms.size(); ++room) add_outdoors(room);
}

/// Makes a fact true in a strip beside a room, but for where other rooms lie.
void Drafter::add_beyond(std::size_t room, const Box& strip, Fact fact) {
    const std::vector<const Level*>& rooms = plane_->rooms;
    std::vector<Box> boxes{strip};
    for (std::size_t other = 0; other < rooms.size(); ++other) {
        // An exit has gaps only for the rooms that are awake.
        if (other != room && (fact == Plan::unknown || are_neighbours(*rooms[room], *rooms[other])))
            cut_out(boxes, grown(extent_in(*plane_, other), lattice_step));
    }
    for (const Box& box : boxes)
        layout_->zones.push_back({{touching(box)}, Zone::Kind::trigger, 0, fact});
}

/// Outside all rooms, the character may come to one that sleeps, and pass through its walls.
void Drafter::add_outdoors(std::size_t index) {
    const std::vector<const Level*>& rooms = plane_->rooms;
    const EdgeSettings& edges = rooms[index]->settings().edges;
    const Box room = extent_in(*plane_, index);
    // These are thin, and so far out that only one who has left the room touches them.
    const Box out = grown(room, 1);
    const Box left{out.x - 1, room.y, 1, room.h};
    const Box right{out.right(), room.y, 1, room.h};
    const Box top{room.x, out.y - 1, room.w, 1};
    const Box bottom{room.x, out.bottom(), room.w, 1};
    for (const auto& [edge, strip] : {std::pair{edges.left, left},
                                      {edges.right, right},
                                      {edges.bottom, bottom},
                                      {edges.top, top}}) {
        const bool is_sky = strip == top && !limits_->flies;
        const bool is_pit = strip == bottom && edge == Edge::pit;
        if (edge == Edge::exit) {
            add_beyond(index, grown(strip, 1), Plan::finish);
        } else if (edge != Edge::wall && !is_sky && !is_pit) {
            add_beyond(index, strip, Plan::unknown);
        }
    }
    // It may jump up to this room from the sky of one that does not touch it.
    for (std::size_t other = 0; other < rooms.size(); ++other) {
        const Box under = extent_in(*plane_, other);
        if (other == index || under.y < room.bottom() ||
            are_neighbours(*rooms[index], *rooms[other]) ||
            rooms[other]->settings().edges.top == Edge::wall)
            continue;
        const Box sky = between_edges(under.x, room.y, under.right(), under.y);
        for (const Box& strip : {left, right, bottom})
            if (strip.overlaps(sky)) add_beyond(index, common(strip, sky), Plan::unknown);
    }
}

} // namespace ledge::detail::region
