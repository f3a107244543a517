#include "game/rules.hpp"

#include "collision/quick/nearby.hpp"
#include "game/platforms.hpp"
#include "level/tiles.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace ledge {
namespace {

using Type = GameEvent::Type;

/// How long a blast or a chaser takes the controls away, in seconds.
constexpr double stun_time = 0.2;

double axis(bool less, bool more, double stick) {
    const double buttons = (more ? 1 : 0) - (less ? 1 : 0);
    if (stick == 0) return buttons;
    return std::clamp(buttons + (std::isnan(stick) ? 0 : stick), -1.0, 1.0);
}

bool touch_or_overlap(const Box& a, const Box& b) {
    return a.x <= b.right() && b.x <= a.right() && a.y <= b.bottom() && b.y <= a.bottom();
}

} // namespace

void Game::Rules::play(const GameInput& input) {
    ++game_.tick_;
    for (LitBomb& bomb : actors_.bombs) --bomb.ticks_left;
    move_platforms();
    move_character(input);
    meet_things();
    if (game_.finished_) return;
    burn_fuses();
    if (!journey().posts.empty()) chase();
    if (!gone_ && !level_.neighbours().empty()) cross_edge();
    if (dead_ || level_.in_pit(game_.box())) die();
}

int Game::Rules::ticks_in(double seconds) const {
    return static_cast<int>(std::lround(std::min(seconds, 1e5) * level_.settings().tick_rate));
}

double Game::Rules::tile() const {
    return journey().tile;
}

detail::Journey& Game::Rules::change_journey() {
    auto changed = std::make_shared<detail::Journey>(journey());
    game_.journey_ = changed;
    return *changed;
}

void Game::Rules::move_platforms() {
    std::vector<ShapeMove>& moves = actors_.moves;
    for (const MovingPlatform& platform : level_.moving_platforms()) {
        const Vec2 to = detail::platform_offset(platform, game_.tick_, level_.settings().tick_rate);
        for (const ShapeId shape : platform.object->shapes) {
            const std::optional<Vec2> from = level_.world.position(shape);
            if (from && *from != to) moves.push_back({shape, to - *from});
        }
    }
    if (moves.empty()) return;
    level_.world.move_shapes(moves);
    moves.clear();
    // The character may have stepped clear again by the end of the tick.
    feel_solids(level_.world.bounds(game_.body()).value_or(start_));
}

void Game::Rules::move_character(const GameInput& input) {
    const Vec2 aim{axis(input.left, input.right, input.stick.x),
                   axis(input.up, input.down, input.stick.y)};
    if (auto* top_down = std::get_if<TopDown>(&game_.character_)) {
        top_down->step(level_.world, {aim});
        return;
    }
    auto& hero = std::get<Platformer>(game_.character_);
    hero.step(level_.world, {aim.x, aim.y, input.jump, input.dash});
    if (hero.state().dashed) say(Type::dash, hero.box());
    if (hero.state().jumped) say(Type::jump, hero.box());
    if (hero.state().landed) say(Type::land, hero.box());
}

void Game::Rules::meet_things() {
    const auto layers_of = [&](Part part) {
        const std::optional<Surface> surface = level_.world.surface(part);
        return surface ? surface->layers & detail::touchable : 0;
    };
    level_.world.finish_tick(actors_.events);
    const BodyId body = game_.body();
    for (const Event& event : actors_.events) {
        if (event.body != body || gone_) continue;
        if (event.type == Event::Type::crush) {
            say(Type::crush, game_.box());
            dead_ = gone_ = true;
        } else if (event.type == Event::Type::enter) {
            touch(event.other, layers_of(event.other), event.normal != Vec2{});
        }
    }
    actors_.events.clear();

    // What is solid as well is never entered, only met.
    for (const Contact& contact : game_.contacts())
        if (layers_of(contact.part) != 0) note_touch(contact.part, contact.normal.y < 0, true);
    feel_solids(game_.box());
    for (const detail::SolidTouch& met : actors_.touches) {
        // A solid spring works from above.
        const Layers idle = met.from_above ? 0 : layer_of(Role::spring);
        if (!gone_) touch(met.part, layers_of(met.part) & ~idle, met.arrived);
    }
    actors_.touches.clear();
}

void Game::Rules::note_touch(Part part, bool from_above, bool arrived) {
    std::vector<detail::SolidTouch>& touches = actors_.touches;
    auto known = std::ranges::find(touches, part, &detail::SolidTouch::part);
    if (known == touches.end()) known = touches.insert(known, {part});
    known->from_above = known->from_above || from_above;
    known->arrived = known->arrived || arrived;
}

/// Notes the solid things with a role that lie against a box, however they came to.
void Game::Rules::feel_solids(const Box& box) {
    if (!journey().has_solid_triggers) return;
    const World& world = level_.world;
    const std::optional<detail::Rect> rect = detail::to_rect(box);
    const Filter filter{detail::touchable};
    if (!rect ||
        is_surely_clear(detail::Access::state(world), {filter}, rect->grown(detail::flush_gap)))
        return;
    for (const Direction side :
         {Direction::down, Direction::up, Direction::left, Direction::right}) {
        std::array<Touch, 8> found;
        const std::size_t count = std::min(world.touching(box, side, found, filter), found.size());
        for (const Touch& near : std::span(found).first(count)) {
            const Layers layers = world.surface(near.part).value_or(Surface{}).layers;
            if ((layers & solid_layer) == 0) continue;
            // One who was put down beside a portal has not come to it.
            const bool arrived =
                (layers & layer_of(Role::moving_platform)) != 0 ||
                !touch_or_overlap(start_, world.bounds(near.part).value_or(start_));
            note_touch(near.part, side == Direction::down, arrived);
        }
    }
}

void Game::Rules::touch(Part part, Layers layers, bool arrived) {
    const std::optional<Box> box = layers != 0 ? level_.world.bounds(part) : std::nullopt;
    if (!box) return;
    const auto is = [&](Role role) { return (layers & layer_of(role)) != 0; };
    if (is(Role::hazard)) {
        dead_ = gone_ = true;
        return;
    }
    if (is(Role::checkpoint)) reach_checkpoint(*box);
    if (is(Role::spring)) spring(part);
    if (is(Role::bomb)) light(part);
    if (is(Role::exit)) reach_exit(part);
    if (is(Role::portal) && arrived && !gone_) take_portal(part);
    if (is(Role::pickup) && !gone_) {
        say(Type::pickup, *box);
        ++game_.pickups_;
        remove(part);
    }
}

void Game::Rules::spring(Part part) {
    auto* hero = std::get_if<Platformer>(&game_.character_);
    // Two cells of one spring are one spring.
    if (!hero || std::ranges::count(game_.events_, Type::spring, &GameEvent::type) > 0) return;
    if (hero->launch(
            level_.origin(part).amount("height").value_or(2 * hero->settings().jump_height)))
        say(Type::spring, level_.world.bounds(part).value_or(Box{}));
}

void Game::Rules::reach_checkpoint(const Box& marker) {
    // A flag that is several cells tall is one checkpoint, with its foot in the lowest.
    const std::optional<Box> last =
        journey().respawn_visit == journey().here ? journey().respawn.checkpoint : std::nullopt;
    const bool same = last && touch_or_overlap(*last, marker);
    if (same && marker.bottom() <= last->bottom()) return;
    const Vec2 feet = room_near(level_, marker.feet(), 1).value_or(game_.box().feet());
    detail::Journey& changed = change_journey();
    changed.respawn = {level_.address(), feet, marker};
    changed.respawn_visit = changed.here;
    if (!same) say(Type::checkpoint, marker);
}

void Game::Rules::reach_exit(Part part) {
    if (const std::optional<MapAddress> next = level_.destination(level_.origin(part))) {
        const Level* level = journey().atlas->level(*next);
        if (!level) return;
        change_journey().next_level = level;
    }
    say(Type::exit, level_.world.bounds(part).value_or(Box{}));
    game_.finished_ = gone_ = true;
}

void Game::Rules::remove(Part part) {
    const Layers layers = detail::layers_removed_with(level_, part);
    if (!level_.remove(part) || layers == layer_of(Role::pickup)) return;
    Hash hash;
    detail::hash_part(hash.add(journey().level_key), part);
    change_journey().removed_key += hash.value();
}

void Game::Rules::knock_back(Vec2 velocity) {
    if (std::visit([&](auto& hero) { return hero.knock_back(velocity, stun_time); },
                   game_.character_))
        say(Type::hit, game_.box());
}

} // namespace ledge
