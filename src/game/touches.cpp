// Finds what the character has met, and tells the mechanics.
#include "collision/quick/nearby.hpp"
#include "game/referee.hpp"

#include <algorithm>
#include <array>

namespace ledge::detail {
namespace {

bool touch_or_overlap(const Box& a, const Box& b) {
    return a.x <= b.right() && b.x <= a.right() && a.y <= b.bottom() && b.y <= a.bottom();
}

} // namespace

/// The character may have stepped clear again by the end of the tick.
void Referee::feel_what_moved() {
    if (!journey().has_solid_triggers) return;
    const Box box = level_.world.bounds(game_.body()).value_or(start_);
    feel_solids(box, box == start_ ? layer_of(Role::moving_platform) : all_layers);
}

void Referee::meet_things() {
    level_.world.finish_tick(memory_.events);
    const BodyId body = game_.body();
    // A change of rooms empties the list.
    for (std::size_t i = 0; i < memory_.events.size() && !gone_; ++i) {
        const Event event = memory_.events[i];
        if (event.body != body) continue;
        if (event.type == Event::Type::crush) {
            say(GameEvent::Type::crush, game_.box());
            dead_ = gone_ = true;
        } else if (event.type == Event::Type::enter) {
            touch({event.other, event.normal, false, event.normal != Vec2{}});
        }
    }

    // What is solid as well is never entered, only met.
    for (const Contact& contact : game_.contacts()) {
        const std::optional<Surface> surface = level_.world.surface(contact.part);
        if (surface && (surface->layers & rules().touchable) != 0)
            note_solid({contact.part, contact.normal, true, true});
    }
    if (journey().has_solid_triggers) feel_solids(game_.box(), all_layers);
    for (const GameTouch& solid : memory_.solids) touch(solid);
    memory_.solids.clear();
}

void Referee::note_solid(const GameTouch& touch) {
    const auto known = std::ranges::find(memory_.solids, touch.part, &GameTouch::part);
    if (known == memory_.solids.end()) return memory_.solids.push_back(touch);
    if (touch.normal.y < known->normal.y) known->normal = touch.normal;
    known->arrived = known->arrived || touch.arrived;
}

/// Notes the solid things with a mechanic that lie against a box, however they came to.
void Referee::feel_solids(const Box& box, Layers only) {
    const World& world = level_.world;
    const std::optional<Rect> rect = to_rect(box);
    const Filter filter{rules().touchable, game_.body()};
    if (!rect || is_surely_clear(Access::state(world), {filter}, rect->grown(flush_gap))) return;
    for (const Direction side :
         {Direction::down, Direction::up, Direction::left, Direction::right}) {
        std::array<Touch, 8> found;
        const std::size_t count = std::min(world.touching(box, side, found, filter), found.size());
        for (const Touch& near : std::span(found).first(count)) {
            const Layers layers = world.surface(near.part).value_or(Surface{}).layers;
            if ((layers & solid_layer) == 0 || (layers & only) == 0) continue;
            // One who was put down beside a portal has not come to it.
            const bool arrived =
                (layers & layer_of(Role::moving_platform)) != 0 ||
                !touch_or_overlap(start_, world.bounds(near.part).value_or(start_));
            note_solid({near.part, to_pixels(step_toward(side) * -units_per_pixel), true, arrived});
        }
    }
}

void Referee::touch(const GameTouch& touch) {
    const std::optional<Surface> surface = level_.world.surface(touch.part);
    GameContext play = context();
    for (std::size_t i = 0; surface && !gone_ && i < rules().mechanics.size(); ++i) {
        const AddedMechanic& added = rules().mechanics[i];
        if (!added.traits.touches || !added.is_for(*surface)) continue;
        use(i);
        state_of(i).touch(play, touch);
    }
}

} // namespace ledge::detail
