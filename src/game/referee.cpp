// The order of a tick, and which mechanics are called.
#include "game/referee.hpp"

#include "collision/drawn_pieces.hpp"
#include "game/mechanics/common.hpp"

#include <algorithm>
#include <cmath>

namespace ledge::detail {
namespace {

double axis(bool less, bool more, double stick) {
    const double buttons = (more ? 1 : 0) - (less ? 1 : 0);
    if (stick == 0) return buttons;
    return std::clamp(buttons + (std::isnan(stick) ? 0 : stick), -1.0, 1.0);
}

void insert_in_order(std::vector<std::size_t>& indices, std::size_t index) {
    indices.insert(std::ranges::lower_bound(indices, index), index);
}

std::vector<Part> things_of(const AddedMechanic& mechanic, const Level& level,
                            std::span<const std::size_t> rooms) {
    std::vector<Part> things =
        level.world.parts_in(mechanics::everywhere, {mechanic.traits.layers});
    std::erase_if(things, [&](Part part) {
        if (!mechanic.is_for(level.world.surface(part).value_or(Surface{}))) return true;
        const Origin origin = level.origin(part);
        return !origin.layer || std::ranges::count(rooms, origin.room) == 0;
    });
    return things;
}

} // namespace

void Referee::play(const GameInput& input) {
    input_ = input;
    ++game_.tick_;
    if (game_.safe_ticks_ > 0) --game_.safe_ticks_;
    if (!journey().ticking.empty()) {
        call(Hook::before_move);
        feel_what_moved();
    }
    move_character();
    meet_things();
    if (!game_.finished_ && !journey().ticking.empty()) call(Hook::after_move);
    memory_.events.clear();
    if (game_.finished_) return;
    if (!gone_) cross_edge();
    if (dead_ || level_.in_pit(game_.box())) die();
}

void Referee::move_character() {
    const Vec2 aim{axis(input_.left, input_.right, input_.stick.x),
                   axis(input_.up, input_.down, input_.stick.y)};
    if (auto* top_down = std::get_if<TopDown>(&game_.character_)) {
        top_down->step(level_.world, {aim});
        return;
    }
    auto& hero = std::get<Platformer>(game_.character_);
    const PlatformerInput held{aim.x, aim.y, input_.jump, input_.dash};
    if (!driven_ || !hero.drive(level_.world, *driven_, held)) hero.step(level_.world, held);
    if (hero.state().dashed) say(GameEvent::Type::dash, hero.box());
    if (hero.state().jumped) say(GameEvent::Type::jump, hero.box());
    if (hero.state().landed) say(GameEvent::Type::land, hero.box());
}

Journey& Referee::change_journey() {
    auto changed = std::make_shared<Journey>(journey());
    game_.parts_.journey = changed;
    return *changed;
}

void Referee::use(std::size_t mechanic) {
    if (std::ranges::binary_search(journey().in_use, mechanic)) return;
    Journey& changed = change_journey();
    insert_in_order(changed.in_use, mechanic);
    if (rules().mechanics[mechanic].traits.ticks) insert_in_order(changed.ticking, mechanic);
}

AnyMechanic& Referee::state_of(std::size_t mechanic) {
    return game_.parts_.write(*rules().mechanics[mechanic].mechanic);
}

void Referee::call(Hook hook) {
    GameContext play = context();
    const bool each_tick = hook == Hook::before_move || hook == Hook::after_move;
    // A call may bring others into use, and so replace the list.
    for (std::size_t from = 0;;) {
        const std::vector<std::size_t>& called = each_tick ? journey().ticking : journey().in_use;
        const auto next = std::ranges::lower_bound(called, from);
        if (next == called.end()) return;
        from = *next + 1;
        state_of(from - 1).call(hook, play);
    }
}

void Referee::start(std::size_t first_mechanic, std::span<const std::size_t> rooms) {
    GameContext play = context();
    for (std::size_t i = first_mechanic; i < rules().mechanics.size() && !rooms.empty(); ++i) {
        const AddedMechanic& added = rules().mechanics[i];
        // It is of no use until the first touch.
        if (added.traits.touches && !added.traits.starts) continue;
        const std::vector<Part> things = things_of(added, level_, rooms);
        if (things.empty() && added.traits.layers != 0) continue;
        use(i);
        for (const std::size_t room : rooms) state_of(i).start(play, level_.rooms()[room]);
        for (const Part thing : things) state_of(i).start(play, thing);
    }
}

void Referee::enter(std::size_t first_mechanic, std::span<const std::size_t> new_rooms) {
    Journey& changed = change_journey();
    // As loaded, since a map with changes is made only when it is asked for.
    if (const Level* loaded = game_.rooms_.load(level_.address()))
        changed.tile = std::min(loaded->map().tile_width, loaded->map().tile_height);
    // A mechanic of the game's own may add any at any time.
    changed.has_solid_triggers = rules().mechanics.size() > rules().own ||
                                 (layers_of_solids(level_.world) & rules().touchable) != 0;
    start(first_mechanic, new_rooms);
    call(Hook::enter);
}

} // namespace ledge::detail
