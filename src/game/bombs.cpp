// Lighting bombs, and what their blasts do.
#include "collision/drawn_pieces.hpp"
#include "game/rules.hpp"

#include <algorithm>
#include <cmath>
#include <set>

namespace ledge {
namespace {

// What a bomb has unless its properties say otherwise.
constexpr double default_fuse = 1;     // Seconds.
constexpr double default_radius = 2.5; // Tiles.
constexpr double default_push = 15;    // Tiles a second.

/// The fuse that a blast leaves another bomb, in seconds, so that a chain can be seen to run.
constexpr double chain_time = 0.1;

bool reaches(Vec2 middle, double radius, const Box& box) {
    const Vec2 gap =
        Vec2{std::clamp(middle.x, box.x, box.right()), std::clamp(middle.y, box.y, box.bottom())} -
        middle;
    return gap.x * gap.x + gap.y * gap.y < radius * radius;
}

Box within_range(const Box& box) {
    const auto limit = [](double v) { return std::clamp(v, -max_coordinate, max_coordinate); };
    return {limit(box.x), limit(box.y), limit(box.right()) - limit(box.x),
            limit(box.bottom()) - limit(box.y)};
}

} // namespace

bool Game::Rules::light(Part bomb, std::optional<int> ticks) {
    const std::optional<Surface> surface = level_.world.surface(bomb);
    if (!surface || (surface->layers & layer_of(Role::bomb)) == 0) return false;
    const int fuse = ticks_in(level_.origin(bomb).amount("fuse").value_or(default_fuse));
    const int left = std::min(fuse, ticks.value_or(fuse));
    const auto lit = std::ranges::find(actors_.bombs, bomb, &LitBomb::part);
    if (lit != actors_.bombs.end()) {
        lit->ticks_left = std::min(lit->ticks_left, left);
        return false;
    }
    actors_.bombs.push_back({bomb, left});
    say(GameEvent::Type::light, level_.world.bounds(bomb).value_or(Box{}));
    return true;
}

void Game::Rules::burn_fuses() {
    std::vector<LitBomb>& bombs = actors_.bombs;
    const auto is_due = [](const LitBomb& bomb) { return bomb.ticks_left <= 0; };
    for (auto due = std::ranges::find_if(bombs, is_due); due != bombs.end();
         due = std::ranges::find_if(bombs, is_due)) {
        const Part bomb = due->part;
        bombs.erase(due);
        explode(bomb);
    }
}

void Game::Rules::explode(Part bomb) {
    const std::optional<Box> casing = level_.world.bounds(bomb);
    if (!casing) return;
    const Origin origin = level_.origin(bomb);
    const Vec2 middle = casing->centre();
    const double radius = origin.amount("radius").value_or(default_radius * tile());
    const Box blast = within_range({middle.x - radius, middle.y - radius, 2 * radius, 2 * radius});
    say(GameEvent::Type::explode, blast);
    remove(bomb);

    for (const Role role : {Role::bomb, Role::breakable}) {
        std::set<Part> near;
        for (const detail::DrawnPiece& piece :
             detail::pieces_in(level_.world, blast, layer_of(role)))
            near.insert(piece.part);
        for (const Part part : near) {
            const std::optional<Box> box = level_.world.bounds(part);
            if (!box || !reaches(middle, radius, *box)) continue;
            if (role == Role::bomb) {
                light(part, ticks_in(chain_time));
            } else if (std::ranges::count(actors_.bombs, part, &LitBomb::part) == 0) {
                say(GameEvent::Type::shatter, *box);
                remove(part);
            }
        }
    }

    if (dead_ || !reaches(middle, radius, game_.box())) return;
    const Property* deadly = origin.property("deadly");
    if (deadly && (deadly->text.empty() || Properties{{*deadly}}.flag(deadly->name) == true)) {
        dead_ = gone_ = true;
        return;
    }
    const double push = std::min(origin.amount("push").value_or(default_push * tile()), 1e6);
    const Vec2 away = game_.box().centre() - middle;
    const double distance = std::sqrt(away.x * away.x + away.y * away.y);
    if (push > 0) knock_back(distance > 0 ? away * (push / distance) : Vec2{0, -push});
}

} // namespace ledge
