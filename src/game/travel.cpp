// Going elsewhere: through a portal, over an edge, or back to a checkpoint.
#include "collision/drawn_pieces.hpp"
#include "game/platforms.hpp"
#include "game/rules.hpp"
#include "game/seams.hpp"
#include "map/neighbours.hpp"

#include <algorithm>

namespace ledge {
namespace {

bool is_inside(Vec2 point, const Box& box) {
    return point.x > box.x && point.x < box.right() && point.y > box.y && point.y < box.bottom();
}

bool is_outside(Vec2 point, const Box& box) {
    return point.x < box.x || point.x > box.right() || point.y < box.y || point.y > box.bottom();
}

double gap_between(Vec2 point, const Box& box) {
    return std::max(
        {box.x - point.x, point.x - box.right(), box.y - point.y, point.y - box.bottom()});
}

std::uint64_t key_of(const MapAddress& address) {
    Hash hash;
    for (const char c : address.file + '\n' + address.level) hash.add(c);
    return hash.value();
}

} // namespace

void Game::Rules::begin_journey() {
    detail::Journey& journey = change_journey();
    journey.visits = {{level_.address()}};
    journey.respawn = {level_.address(), level_.spawn};
    settle_in(journey);
}

std::optional<Vec2> Game::Rules::room_near(const Level& level, Vec2 feet, double sizes) const {
    const Box& box = game_.box();
    const std::optional<Box> free = level.world.nearest_free(
        {feet.x - box.w / 2, feet.y - box.h, box.w, box.h}, sizes * std::max(box.w, box.h));
    return free ? std::optional(free->feet()) : std::nullopt;
}

/// A lift may be in the way by now. It steps out of that, but never through the still ground.
Vec2 Game::Rules::room_beside_lifts(Vec2 feet) const {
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
    const double far = 64 * tile();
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

const Level* Game::Rules::level_at(const MapAddress& map) const {
    const Level* loaded = journey().atlas->level(map);
    // The name of a world or a project stands for one of its maps.
    const detail::Visit* visit = loaded ? journey().visit_to(loaded->address()) : nullptr;
    if (!visit) return loaded;
    return visit->left ? &visit->left->level : &level_;
}

void Game::Rules::take_portal(Part portal) {
    // The cells of a tall portal are one portal: going from one to the next is not arriving.
    if (portal.kind() == Part::Kind::cell &&
        level_.world.overlap(start_, {.mask = layer_of(Role::portal)}))
        return;
    const Origin origin = level_.origin(portal);
    const std::optional<MapAddress> map = level_.destination(origin);
    const Level* level = map ? level_at(*map) : &level_;
    const std::optional<Vec2> target = level ? level->arrival(origin) : std::nullopt;
    const std::optional<Vec2> feet = target ? room_near(*level, *target, 1) : std::nullopt;
    if (!feet) return;
    say(GameEvent::Type::portal, level_.world.bounds(portal).value_or(Box{}));
    go_to(*level, *feet);
}

void Game::Rules::cross_edge() {
    const Box box = game_.box();
    const Vec2 middle = box.centre();
    if (!is_outside(middle, level_.bounds())) return;
    for (const Neighbour& neighbour : level_.neighbours()) {
        if (neighbour.depth != 0 || !is_inside(middle, neighbour.extent)) continue;
        const Level* level = level_at({level_.address().file, neighbour.name});
        if (!level) continue;
        // The chunks of two infinite maps may overlap where neither has tiles. There it is in the
        // nearer, and so does not go to and fro.
        const Box there = level->bounds() + Vec2{neighbour.box.x, neighbour.box.y};
        if (is_outside(middle, there) && !is_outside(middle, detail::editor_extent(level_.map())) &&
            gap_between(middle, there) >= gap_between(middle, level_.bounds()))
            continue;
        say(GameEvent::Type::cross, box);
        go_to(*level, box.feet() - Vec2{neighbour.box.x, neighbour.box.y});
        return;
    }
}

void Game::Rules::die() {
    say(GameEvent::Type::die, game_.box());
    ++game_.deaths_;
    call_off_chasers();
    const Respawn respawn = journey().respawn;
    if (const Level* level = level_at(respawn.map)) go_to(*level, respawn.feet);
    const Vec2 feet = game_.box().feet();
    std::visit([&](auto& hero) { hero.teleport(level_.world, feet); }, game_.character_);
}

void Game::Rules::go_to(const Level& level, Vec2 feet) {
    gone_ = true;
    const auto transfer = [&](World& from, Vec2 to) {
        return std::visit([&](auto& hero) { return hero.transfer(from, level_.world, to); },
                          game_.character_);
    };
    const auto clear = [&] { return room_beside_lifts(feet); };
    if (&level == &level_) {
        transfer(level_.world, clear());
        return;
    }

    call_off_chasers();
    auto left = std::make_shared<detail::LeftLevel>(detail::LeftLevel{level_, actors_.bombs});
    level_ = level;
    detail::Journey& journey = change_journey();
    journey.visits[journey.here].left = left;
    journey.here = static_cast<std::size_t>(
        std::ranges::find(journey.visits, level_.address(), &detail::Visit::map) -
        journey.visits.begin());
    if (journey.here == journey.visits.size()) journey.visits.push_back({level_.address()});
    const auto before = std::exchange(journey.visits[journey.here].left, nullptr);
    actors_.bombs = before ? before->bombs : std::vector<LitBomb>{};
    settle_in(journey);
    if (!transfer(left->level.world, clear())) transfer(left->level.world, level_.spawn);

    Hash hash;
    left->level.world.hash_into(hash);
    detail::hash_bombs(hash, left->bombs);
    left->hash = hash.value();
}

/// Brings a level that has just been entered up to date.
void Game::Rules::settle_in(detail::Journey& journey) {
    journey.level_key = key_of(level_.address());
    journey.has_solid_triggers = (detail::layers_of_solids(level_.world) & detail::touchable) != 0;
    if (const Level* loaded = journey.atlas->level(level_.address()))
        journey.tile = std::min(loaded->map().tile_width, loaded->map().tile_height);
    journey.posts = detail::posts_in(level_, *journey.atlas,
                                     game_.platformer() ? View::side : View::top, journey.tile);
    // The lifts of every level keep to the game's one clock.
    for (const MovingPlatform& platform : level_.moving_platforms()) {
        const Vec2 now =
            detail::platform_offset(platform, game_.tick_, level_.settings().tick_rate);
        for (const ShapeId shape : platform.object->shapes)
            if (level_.world.position(shape) != now) level_.world.set_position(shape, now);
    }

    std::vector<ShapeId>& seams = journey.visits[journey.here].seams;
    for (const ShapeId seam : std::exchange(seams, {})) level_.world.remove_shape(seam);
    const double depth = 3 * std::max({game_.box().w, level_.platformer().height, journey.tile});
    std::vector<Box> open;
    for (const Neighbour& neighbour : level_.neighbours()) {
        const Level* other =
            neighbour.depth == 0 ? level_at({level_.address().file, neighbour.name}) : nullptr;
        if (!other) continue;
        detail::add_seams(level_, *other, neighbour, depth, seams);
        open.push_back(neighbour.extent);
    }
    if (!open.empty()) detail::open_walls(level_, open);
}

} // namespace ledge
