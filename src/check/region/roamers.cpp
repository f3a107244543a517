// Where enemies, chasers and crates can get to, and so lift the character.
#include "check/region/drafting.hpp"
#include "game/mechanics/chaser_paths.hpp"
#include "game/mechanics/enemies.hpp"
#include "game/referee.hpp"
#include "geometry/boxes.hpp"

namespace ledge::detail::region {
namespace {

/// Whether it takes along a role, or a mechanic of the game's own, that is reckoned to stay put.
bool has_other_roles(const Item& item, const Game& game) {
    Layers own = layer_of(Role::hazard) | layer_of(item.chases ? Role::chaser : Role::enemy);
    if (item.is_crate) own |= solid_layer;
    constexpr Layers roles = (Layers{1} << first_game_layer) - 1;
    return (item.layers & roles & ~own) != 0 || item.lift != nullptr ||
           std::ranges::any_of(Referee::added_to(game), [&](const AddedMechanic& added) {
               return (added.traits.layers & item.layers) != 0;
           });
}

} // namespace

/// All that can be got to by what only ever falls, unless a slope or a lift takes it up.
Box Drafter::all_below(double top, double stacked) const {
    const bool rises = std::ranges::any_of(plane_->fragments, [&](const Fragment& piece) {
        const Item* item = item_of(piece);
        return piece.has(Role::solid) && (piece.is_slanted() || (item && item->lift));
    });
    const Box& all = layout_->extent;
    return between_edges(all.x, (rises ? std::min(top, plane_->extent.y) : top) - stacked,
                         all.right(), max_coordinate);
}

/// An enemy falls when the game starts, and again when the character comes back to life.
bool Drafter::can_meet_in_fall(const Box& fall) const {
    if (shared_->compass.charts().size() > 1) return true;
    const PlatformerSettings& rules = plane_->level.platformer();
    const double seconds = rules.jump_time * std::sqrt(fall.h / rules.jump_height) +
                           fall.h / std::max(rules.max_fall_speed, lattice_step);
    const double reach = (seconds / limits_->tick + 2) * limits_->stride.x +
                         4 * std::max(limits_->size.x, limits_->size.y);
    const auto is_near = [&](const Box& start) { return -common(start, fall).w < reach; };
    const Vec2 spawn = shared_->game.respawn().feet;
    return is_near(shared_->game.box()) || is_near({spawn.x, spawn.y, 0, 0}) ||
           std::ranges::any_of(plane_->fragments, [&](const Fragment& piece) {
               const Item* item = item_of(piece);
               const bool is_lift =
                   item != nullptr && item->lift != nullptr && piece.has(Role::solid);
               return piece.has(Role::portal) ||
                      ((is_lift || piece.has(Role::checkpoint)) && is_near(reach_of(piece)));
           });
}

/// Nothing unless it drops straight onto ground that stays as it is, and walks to and fro there.
std::optional<std::vector<Box>> Drafter::patrol_of(const Item& enemy) const {
    const World& world = plane_->level.world;
    const Box home = world.bounds(enemy.origin.placed->shapes[0]).value_or(Box{});
    const double step = mechanics::Enemies::speed_of(enemy.origin, tile_) * limits_->tick;
    if (has_crates_ || 4 * step > home.w || home.w < 1 || world.overlap(home)) return std::nullopt;
    const Motion drop = world.sweep(home, {0, layout_->extent.bottom() - home.y});
    if (drop.hit() && !drop.floor) return std::nullopt;
    const Box fall = around(home, drop.box);
    std::vector<Box> boxes{fall};
    for (const double way : {-1.0, 1.0}) {
        if (!drop.hit()) break;
        // Its first step is taken before it has looked ahead.
        if (!world.walk(drop.box, {way * 2 * step, 1}).floor) return std::nullopt;
        boxes.push_back(drop.box);
        for (Motion last = drop; last.floor && !last.wall && last.box.overlaps(plane_->extent);) {
            const Motion next = world.walk(last.box, {way * home.w / 2, 1});
            if (next.box == last.box) break;
            if (next.box.y != last.box.y) boxes.push_back(last.box);
            boxes.back() = around(boxes.back(), next.box);
            last = next;
        }
    }
    for (const Box& box : boxes) {
        const auto is_near = [&](const Box& other) { return grown(box, 1).overlaps(other); };
        if (std::ranges::any_of(changing_, is_near)) return std::nullopt;
    }
    if (!can_meet_in_fall(fall)) boxes.erase(boxes.begin());
    return boxes;
}

void Drafter::add_roamers() {
    const auto add = [&](const Box& box, double speed, bool stirs) {
        if (limits_->flies) return;
        layout_->zones.push_back({{touching(box, limits_->stride)}, Zone::Kind::leap, speed});
        if (stirs) layout_->stirrers.push_back(box);
    };
    double stacked = 0;
    double tallest = 0;
    double highest = max_coordinate;
    for (const Item& item : plane_->items) {
        if (!item.is_crate) continue;
        const Box& box = item.origin.placed->box;
        stacked += box.h;
        tallest = std::max(tallest, box.h);
        highest = std::min(highest, box.y);
    }
    // One that was lost comes back beside or on top of whatever is in its place.
    stacked += 2 * tallest;
    if (has_crates_)
        add(all_below(highest, stacked), limits_->lift_jump, !layout_->stirrers.empty());

    const double bounce =
        limits_->speed_to_rise(mechanics::Enemies::bounce * limits_->hero.jump_height);
    const double thrown = std::max(bounce, limits_->survives ? limits_->recoil : 0);
    for (const Item& item : plane_->items) {
        if (!item.roams()) continue;
        if (has_other_roles(item, shared_->game)) imply(Plan::start, Plan::unknown);
        const Box& box = item.origin.placed->box;
        if (item.chases) {
            const double range = mechanics::ChaserPaths::range_of(item.origin, tile_);
            add(grown(box, range + std::max({box.w, box.h, limits_->size.x, limits_->size.y})),
                thrown, true);
        }
        if (!item.walks || limits_->flies) continue;
        const Box anywhere = all_below(std::min(box.y, highest), stacked + box.h + box.w);
        for (const Box& stretch : patrol_of(item).value_or(std::vector{anywhere}))
            add(stretch, thrown, limits_->survives);
    }
}

} // namespace ledge::detail::region
