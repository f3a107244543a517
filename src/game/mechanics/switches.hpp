// Switches, which open doors, start lifts and turn hazards off.
#pragma once

#include "game/mechanics/common.hpp"
#include "game/mechanics/lifts.hpp"

#include <ledge/game/game.hpp>

#include <algorithm>
#include <utility>

namespace ledge::detail::mechanics {

struct Switches {
    static constexpr std::string_view name = "switches";
    static constexpr Role role = Role::switch_;
    /// What can be a target is on these.
    static constexpr Layers target_layers =
        layer_of(Role::door) | layer_of(Role::hazard) | layer_of(Role::moving_platform);

    enum class Mode : std::uint8_t { once, toggle, weight };

    struct Switch {
        Part part;
        std::vector<std::uint64_t> targets; ///< One of the names of each.
        Mode mode = Mode::once;
        int time = 0; ///< In ticks. With 0, it has no timer.
        int ticks_left = 0;
        bool on = false;
        bool pressed = false;
        bool touched = false; ///< In this tick.
    };

    struct Target {
        Part part;
        std::vector<std::uint64_t> names;
        bool is_lift = false;
        bool gone = false; ///< By a switch.
    };

    std::vector<Switch> switches;
    std::vector<Target> targets;
    bool settled = false; ///< Every target is as its switches say.

    /// What a switch's `target` says. It may be a list.
    static std::vector<std::uint64_t> targets_of(const Level& level, const Origin& origin) {
        std::vector<std::uint64_t> names;
        const auto add = [&](const Property& target) {
            const bool is_reference = target.type == PropertyType::object;
            if (target.text.empty() || (is_reference && target.text == "0")) return;
            // Tiled's references are numbers, which mean something only within their own map.
            const bool is_number =
                is_reference && target.text.find_first_not_of("0123456789") == std::string::npos;
            names.push_back(is_number
                                ? hash_state(level.rooms()[origin.room].address.level, target.text)
                                : hash_state(target.text));
        };
        const Property* target = origin.property("target");
        if (target && target->type == PropertyType::list)
            std::ranges::for_each(target->members, add);
        if (target && target->type != PropertyType::list) add(*target);
        return names;
    }

    /// All that a `target` can call it by. None if it cannot be switched.
    static std::vector<std::uint64_t> names_of(const Level& level, Part part) {
        const World& world = level.world;
        const Origin origin = level.origin(part);
        if (!origin.layer || !(has_role(world, part, Role::door) ||
                               has_role(world, part, Role::hazard) || is_lift(world, part)))
            return {};
        std::vector names{hash_state(origin.layer->name), hash_state(text_of(origin, "id"))};
        if (const MapObject* object = origin.object) {
            names.insert(names.end(), {hash_state(object->name), hash_state(object->iid),
                                       hash_state(level.rooms()[origin.room].address.level,
                                                  std::to_string(object->id))});
        }
        return names;
    }

    static bool any_in_common(const auto& some, const auto& others) {
        return std::ranges::find_first_of(some, others) != some.end();
    }

    void start(GameContext& play, Part part) {
        const Origin origin = play.level().origin(part);
        const std::string mode = text_of(origin, "mode");
        const Mode by_touch = mode == "toggle" ? Mode::toggle : Mode::once;
        switches.push_back({part, targets_of(play.level(), origin),
                            mode == "weight" ? Mode::weight : by_touch,
                            play.ticks_in(origin.amount("time").value_or(0))});
    }

    /// A target may lie in any room, so they are looked for as the rooms wake.
    void enter(GameContext& play) {
        const Level& level = play.level();
        for (const Part part : level.world.parts_in(everywhere, {target_layers})) {
            const Origin origin = level.origin(part);
            if ((origin.placed && Part(origin.placed->shapes[0]) != part) ||
                std::ranges::count(targets, part, &Target::part) > 0)
                continue;
            std::vector<std::uint64_t> names = names_of(level, part);
            if (std::ranges::none_of(
                    switches, [&](const Switch& one) { return any_in_common(one.targets, names); }))
                continue;
            targets.push_back({part, std::move(names), is_lift(level.world, part)});
            settled = false;
        }
        if (!settled) settle(play);
    }

    void touch(GameContext& /*play*/, const GameTouch& touch) {
        const auto touched = std::ranges::find(switches, touch.part, &Switch::part);
        if (touched != switches.end()) touched->touched = true;
    }

    void after_move(GameContext& play) {
        for (Switch& one : switches) {
            const bool was_on = one.on;
            const std::optional<Box> box = play.level().world.bounds(one.part);
            if (box) feel(play, one, *box);
            if (!one.pressed && one.ticks_left > 0) {
                --one.ticks_left;
                one.on = one.on && one.ticks_left > 0;
            }
            if (one.on == was_on) continue;
            settled = false;
            if (box) play.say(GameEvent::Type::switch_, *box);
        }
        if (!settled) settle(play);
    }

    void draw(const Game& /*game*/, GameLooks& looks) const {
        for (const Switch& one : switches) looks.things.push_back({one.part, {}, one.on});
    }

    void key(const Game& /*game*/, SearchKey& key) const {
        for (const Switch& one : switches) {
            if (one.on || one.pressed)
                key.add(one.part, one.on, one.pressed && one.mode == Mode::toggle);
            if (one.ticks_left > 0 && !one.pressed) key.add_timer(one.part, one.ticks_left);
            if (one.on) key.add_progress(one.mode == Mode::once && one.time == 0 ? 1000 : 20);
        }
    }

private:
    static bool is_lift(const World& world, Part part) {
        return part.shape() && has_role(world, part, Role::moving_platform) &&
               has_role(world, part, Role::solid);
    }

    static void feel(const GameContext& play, Switch& one, const Box& box) {
        const World& world = play.level().world;
        const Box felt = has_role(world, one.part, Role::solid) ? widened(box, touching_gap) : box;
        const bool touched = std::exchange(one.touched, false);
        const bool pressed = one.mode == Mode::weight
                                 ? world.overlap(felt, {body_layer})
                                 : touched || (one.pressed && felt.overlaps(play.box()));
        if (one.mode == Mode::toggle) {
            if (pressed && !one.pressed) one.on = !one.on;
        } else if (pressed || (one.mode == Mode::weight && one.ticks_left == 0)) {
            one.on = pressed;
        }
        if (pressed) one.ticks_left = one.on ? one.time : 0;
        one.pressed = pressed;
    }

    /// One that is asleep, or has a body in its way, is tried again.
    void settle(GameContext& play) {
        Level& level = play.level();
        Lifts* lifts = nullptr;
        settled = true;
        for (Target& target : targets) {
            const bool on = std::ranges::any_of(switches, [&](const Switch& one) {
                return one.on && any_in_common(one.targets, target.names);
            });
            if (target.is_lift) {
                lifts = play.find<Lifts>();
                lifts->set_running(target.part.shape(), on);
            } else if (on != target.gone) {
                if (on ? level.remove(target.part) : put_back(level, target.part)) target.gone = on;
                settled = settled && target.gone == on;
                if (has_role(level.world, target.part, Role::moving_platform))
                    lifts = play.find<Lifts>();
            }
        }
        if (lifts) lifts->enter(play);
    }
};

} // namespace ledge::detail::mechanics
