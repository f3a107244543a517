// Characters, which live in their world so that its copies and saves have them.
#include "c/core/held_world.hpp"

namespace ledge::c {
namespace {

using AnySettings = std::variant<PlatformerSettings, TopDownSettings>;

/// The C options and the C++ settings name their fields alike, so this copies either way.
void copy_shared_fields(const auto& from, auto& to) {
    to.tick_rate = from.tick_rate;
    to.blocked_by = from.blocked_by;
    to.senses = from.senses;
    to.width = from.width;
    to.height = from.height;
    to.run_speed = from.run_speed;
    to.corner_allowance = from.corner_allowance;
}

void copy_side_fields(const auto& from, auto& to) {
    copy_shared_fields(from, to);
    to.extra_jumps = from.extra_jumps;
    to.ladders = from.ladders;
    to.water = from.water;
    to.acceleration_time = from.acceleration_time;
    to.braking_time = from.braking_time;
    to.air_acceleration_time = from.air_acceleration_time;
    to.air_braking_time = from.air_braking_time;
    to.keep_speed = from.keep_speed;
    to.jump_height = from.jump_height;
    to.jump_time = from.jump_time;
    to.release_gravity = from.release_gravity;
    to.gravity_scale = from.gravity_scale;
    to.max_fall_speed = from.max_fall_speed;
    to.coyote_time = from.coyote_time;
    to.jump_buffer = from.jump_buffer;
    to.step_height = from.step_height;
    to.max_slope = from.max_slope;
    to.lift_momentum = from.lift_momentum;
    to.climb_speed = from.climb_speed;
    to.wall_slide_speed = from.wall_slide_speed;
    to.wall_jump_speed = from.wall_jump_speed;
    to.wall_jump_time = from.wall_jump_time;
    to.dash_distance = from.dash_distance;
    to.dash_time = from.dash_time;
    to.dash_cooldown = from.dash_cooldown;
    to.crouch_height = from.crouch_height;
    to.crouch_speed = from.crouch_speed;
    to.ledge_pull_speed = from.ledge_pull_speed;
    to.wall_climb_speed = from.wall_climb_speed;
    to.wall_climb_time = from.wall_climb_time;
    to.swim_speed = from.swim_speed;
    to.swim_time = from.swim_time;
    to.sink_speed = from.sink_speed;
}

void give_options(const AnySettings& settings, ledge_character_options* options) {
    ledge_character_options& out = sized(options, "options");
    out = {sizeof out};
    const auto* side = std::get_if<PlatformerSettings>(&settings);
    copy_side_fields(side ? *side : PlatformerSettings{}, out);
    if (const auto* top = std::get_if<TopDownSettings>(&settings)) copy_shared_fields(*top, out);
    out.top_down = side == nullptr;
}

AnySettings settings_of(const ledge_character_options* given) {
    const ledge_character_options& options = sized(given, "options");
    PlatformerSettings side;
    TopDownSettings top;
    copy_side_fields(options, side);
    copy_shared_fields(options, top);
    if (const auto problem = options.top_down != 0 ? top.problem() : side.problem())
        fail(LEDGE_BAD_ARGUMENT, problem->text());
    return options.top_down != 0 ? AnySettings(top) : side;
}

BodyId body_of(const Character& character) {
    return std::visit([](const auto& one) { return one.body(); }, character);
}

} // namespace

ledge_character_state state_of(const Platformer& character, const Box& box) {
    const PlatformerState& now = character.state();
    return {to_c(box),    to_c(now.velocity), to_c(now.facing),  now.grounded,
            now.climbing, now.wall_sliding,   now.wall_climbing, now.hanging,
            now.swimming, now.crouching,      now.dashing,       now.stunned,
            now.embedded, now.jumped,         now.landed,        now.bumped};
}

ledge_character_state state_of(const TopDown& character, const Box& box) {
    const TopDownState& now = character.state();
    return {.box = to_c(box),
            .velocity = to_c(now.velocity),
            .facing = to_c(now.facing),
            .grounded = 1,
            .stunned = now.stunned_ticks > 0,
            .embedded = now.embedded};
}

} // namespace ledge::c

using namespace ledge;
using namespace ledge::c;

ledge_status ledge_character_defaults(ledge_context* context, ledge_world world,
                                      ledge_character_options* options) {
    return guarded(context, [&] { give_options(held(context, world).own_character(), options); });
}

ledge_status ledge_character_preset(ledge_context* context, ledge_preset preset,
                                    ledge_character_options* options) {
    return guarded(context, [&] {
        if (choice(preset, LEDGE_PRESET_TOP_DOWN, "preset") == LEDGE_PRESET_TOP_DOWN)
            return give_options(TopDownSettings{}, options);
        give_options(PlatformerSettings::preset(static_cast<PlatformerPreset>(preset)), options);
    });
}

ledge_status ledge_character_add(ledge_context* context, ledge_world world, const ledge_vec2* feet,
                                 const ledge_character_options* options_or_null,
                                 ledge_part* character) {
    return guarded(context, [&] {
        ledge_part& out = need(character, "character");
        HeldWorld& target = held(context, world);
        const Vec2 place = from_c(need(feet, "feet"));
        const AnySettings settings =
            options_or_null ? settings_of(options_or_null) : target.own_character();
        const auto* side = std::get_if<PlatformerSettings>(&settings);
        Character made = side ? Character(Platformer(target.edit(), place, *side))
                              : TopDown(target.edit(), place, std::get<TopDownSettings>(settings));
        const BodyId body = body_of(made);
        require(static_cast<bool>(body), "a character's place");
        auto& all = target.cast.characters;
        all.resize(std::max<std::size_t>(all.size(), body.index + 1));
        all[body.index] = std::move(made);
        out = target.to_c(body);
    });
}

ledge_status ledge_character_step(ledge_context* context, ledge_world world,
                                  const ledge_part* character, const ledge_input* input,
                                  ledge_character_state* state) {
    return guarded(context, [&] {
        ledge_character_state& out = need(state, "state");
        const ledge_input& keys = need(input, "input");
        require(std::isfinite(keys.x + keys.y), "an input");
        HeldWorld& target = held(context, world);
        Character& one = target.character(character);
        if (auto* side = std::get_if<Platformer>(&one)) {
            side->step(target.edit(), {keys.x, keys.y, keys.jump != 0, keys.dash != 0});
            out = state_of(*side, side->box());
        } else if (auto* top = std::get_if<TopDown>(&one)) {
            top->step(target.edit(), {{keys.x, keys.y}});
            out = state_of(*top, top->box());
        }
    });
}

ledge_status ledge_character_describe(ledge_context* context, ledge_world world,
                                      const ledge_part* character, ledge_character_state* state) {
    return guarded(context, [&] {
        HeldWorld& source = held(context, world);
        need(state, "state") =
            std::visit([&](const auto& one) { return state_of(one, one.box(source.world())); },
                       source.character(character));
    });
}

ledge_status ledge_character_contacts(ledge_context* context, ledge_world world,
                                      const ledge_part* character, ledge_contact* contacts,
                                      uint32_t capacity, uint32_t* count) {
    return guarded(context, [&] {
        HeldWorld& source = held(context, world);
        give_list(
            std::visit([](const auto& one) { return one.contacts(); }, source.character(character)),
            contacts, capacity, count,
            [&](const Contact& contact) { return source.to_c(contact); });
    });
}

ledge_status ledge_character_get_options(ledge_context* context, ledge_world world,
                                         const ledge_part* character,
                                         ledge_character_options* options) {
    return guarded(context, [&] {
        give_options(std::visit([](const auto& one) { return AnySettings(one.settings()); },
                                held(context, world).character(character)),
                     options);
    });
}

ledge_status ledge_character_set_options(ledge_context* context, ledge_world world,
                                         const ledge_part* character,
                                         const ledge_character_options* options, ledge_bool* fits) {
    return guarded(context, [&] {
        ledge_bool& out = need(fits, "fits");
        HeldWorld& target = held(context, world);
        Character& one = target.character(character);
        const AnySettings settings = settings_of(options);
        if (one.index() != settings.index())
            fail(LEDGE_WRONG_KIND, "a character cannot change how it is seen");
        out = one.index() == 0
                  ? std::get<0>(one).set_settings(target.edit(), std::get<0>(settings))
                  : std::get<1>(one).set_settings(target.edit(), std::get<1>(settings));
    });
}

ledge_status ledge_character_teleport(ledge_context* context, ledge_world world,
                                      const ledge_part* character, const ledge_vec2* feet) {
    return guarded(context, [&] {
        HeldWorld& target = held(context, world);
        const Vec2 place = from_c(need(feet, "feet"));
        require(std::visit([&](auto& one) { return one.teleport(target.edit(), place); },
                           target.character(character)),
                "a character's place");
    });
}

ledge_status ledge_character_knock_back(ledge_context* context, ledge_world world,
                                        const ledge_part* character, const ledge_vec2* velocity,
                                        double seconds) {
    return guarded(context, [&] {
        const Vec2 way = from_c(need(velocity, "velocity"));
        require(std::visit([&](auto& one) { return one.knock_back(way, seconds); },
                           held(context, world).character(character)),
                "a knock-back");
    });
}

ledge_status ledge_character_launch(ledge_context* context, ledge_world world,
                                    const ledge_part* character, double height) {
    return guarded(context, [&] {
        auto* side = std::get_if<Platformer>(&held(context, world).character(character));
        if (side == nullptr)
            fail(LEDGE_WRONG_KIND, "a character that is seen from above cannot be launched");
        require(side->launch(height), "a launch");
    });
}

ledge_status ledge_world_characters(ledge_context* context, ledge_world world,
                                    ledge_part* characters, uint32_t capacity, uint32_t* count) {
    return guarded(context, [&] {
        const HeldWorld& source = held(context, world);
        std::vector<BodyId> bodies;
        for (const std::optional<Character>& one : source.cast.characters)
            if (one) bodies.push_back(body_of(*one));
        give_list(bodies, characters, capacity, count,
                  [&](BodyId body) { return source.to_c(body); });
    });
}
