// The released interface of `character`. Made by write_api.py.
#include "../uses.hpp"

#include <ledge/character/kept_contacts.hpp>
#include <ledge/character/platformer.hpp>
#include <ledge/character/top_down.hpp>

namespace ledge::released {

void check_character() {
    static_assert(numbered_from_zero<PlatformerPreset, std::uint8_t>(
        {PlatformerPreset::standard, PlatformerPreset::tight, PlatformerPreset::heavy,
         PlatformerPreset::floaty, PlatformerPreset::agile}));
    static_assert(std::copyable<PlatformerSettings>);
    expect_fields("PlatformerSettings", field<double>(&PlatformerSettings::width, 12),
                  field<double>(&PlatformerSettings::height, 16),
                  field<double>(&PlatformerSettings::run_speed, 120),
                  field<double>(&PlatformerSettings::acceleration_time, 0.1),
                  field<double>(&PlatformerSettings::braking_time, 0.06),
                  field<double>(&PlatformerSettings::air_acceleration_time, 0.15),
                  field<double>(&PlatformerSettings::air_braking_time, 0.2),
                  field<double>(&PlatformerSettings::jump_height, 56),
                  field<double>(&PlatformerSettings::jump_time, 0.4),
                  field<double>(&PlatformerSettings::release_gravity, 3),
                  field<double>(&PlatformerSettings::gravity_scale, 1),
                  field<double>(&PlatformerSettings::max_fall_speed, 400),
                  field<double>(&PlatformerSettings::coyote_time, 0.1),
                  field<double>(&PlatformerSettings::jump_buffer, 0.1),
                  field<double>(&PlatformerSettings::corner_allowance, 4),
                  field<double>(&PlatformerSettings::step_height, 4),
                  field<double>(&PlatformerSettings::max_slope, default_max_slope),
                  field<double>(&PlatformerSettings::lift_momentum, 1),
                  field<double>(&PlatformerSettings::climb_speed, 70),
                  field<int>(&PlatformerSettings::extra_jumps, 0),
                  field<double>(&PlatformerSettings::wall_slide_speed, 0),
                  field<double>(&PlatformerSettings::wall_jump_speed, 0),
                  field<double>(&PlatformerSettings::wall_jump_time, 0.15),
                  field<double>(&PlatformerSettings::dash_distance, 0),
                  field<double>(&PlatformerSettings::dash_time, 0.15),
                  field<double>(&PlatformerSettings::dash_cooldown, 0.25),
                  field<double>(&PlatformerSettings::crouch_height, 0),
                  field<double>(&PlatformerSettings::crouch_speed, 50),
                  field<int>(&PlatformerSettings::tick_rate, 60),
                  field<Layers>(&PlatformerSettings::blocked_by, solid_layer),
                  field<Layers>(&PlatformerSettings::ladders, ladder_layer),
                  field<Layers>(&PlatformerSettings::senses, 0));
    static_assert(std::copyable<PlatformerInput>);
    expect_fields("PlatformerInput", field<double>(&PlatformerInput::move, 0),
                  field<double>(&PlatformerInput::climb, 0),
                  field<bool>(&PlatformerInput::jump, false),
                  field<bool>(&PlatformerInput::dash, false));
    static_assert(std::copyable<PlatformerState>);
    expect_fields("PlatformerState", field<Vec2>(&PlatformerState::velocity),
                  field<double>(&PlatformerState::carried, 0), field<Part>(&PlatformerState::floor),
                  field<Direction>(&PlatformerState::facing, Direction::right),
                  field<bool>(&PlatformerState::grounded, false),
                  field<bool>(&PlatformerState::climbing, false),
                  field<bool>(&PlatformerState::sliding, false),
                  field<bool>(&PlatformerState::wall_sliding, false),
                  field<bool>(&PlatformerState::crouching, false),
                  field<bool>(&PlatformerState::dashing, false),
                  field<bool>(&PlatformerState::stunned, false),
                  field<bool>(&PlatformerState::embedded, false),
                  field<bool>(&PlatformerState::jumped, false),
                  field<bool>(&PlatformerState::air_jumped, false),
                  field<bool>(&PlatformerState::wall_jumped, false),
                  field<bool>(&PlatformerState::dashed, false),
                  field<bool>(&PlatformerState::bumped, false),
                  field<bool>(&PlatformerState::landed, false),
                  field<double>(&PlatformerState::landing_speed, 0));
    static_assert(std::copyable<PlatformerMemory>);
    expect_fields("PlatformerMemory", field<int>(&PlatformerMemory::coyote_ticks, 0),
                  field<int>(&PlatformerMemory::buffer_ticks, 0),
                  field<int>(&PlatformerMemory::no_steer_ticks, 0),
                  field<int>(&PlatformerMemory::dash_ticks, 0),
                  field<int>(&PlatformerMemory::extra_jumps_used, 0),
                  field<bool>(&PlatformerMemory::dash_used, false),
                  field<bool>(&PlatformerMemory::jumping, false),
                  field<bool>(&PlatformerMemory::jump_held, false),
                  field<bool>(&PlatformerMemory::dash_held, false));
    static_assert(std::copyable<Platformer>);
    static_assert(std::copyable<TopDownSettings>);
    expect_fields("TopDownSettings", field<double>(&TopDownSettings::width, 12),
                  field<double>(&TopDownSettings::height, 12),
                  field<double>(&TopDownSettings::run_speed, 90),
                  field<double>(&TopDownSettings::corner_allowance, 4),
                  field<int>(&TopDownSettings::tick_rate, 60),
                  field<Layers>(&TopDownSettings::blocked_by, solid_layer),
                  field<Layers>(&TopDownSettings::senses, 0));
    static_assert(std::copyable<TopDownInput>);
    expect_fields("TopDownInput", field<Vec2>(&TopDownInput::move));
    static_assert(std::copyable<TopDownState>);
    expect_fields("TopDownState", field<Vec2>(&TopDownState::velocity),
                  field<int>(&TopDownState::stunned_ticks, 0),
                  field<bool>(&TopDownState::embedded, false),
                  field<Direction>(&TopDownState::facing, Direction::down));
    static_assert(std::copyable<TopDown>);
}

// Compiled and linked, but never run.
void call_character() {
    // NOLINTBEGIN(misc-redundant-expression)
    gives<PlatformerSettings>(PlatformerSettings::preset(some<PlatformerPreset>()));
    gives<std::optional<Diagnostic>>(some<const PlatformerSettings&>().problem());
    gives<bool>(some<const PlatformerSettings&>() == some<const PlatformerSettings&>());
    gives<bool>(some<const PlatformerInput&>() == some<const PlatformerInput&>());
    gives<bool>(some<const PlatformerState&>() == some<const PlatformerState&>());
    gives<bool>(some<const PlatformerMemory&>() == some<const PlatformerMemory&>());
    gives<Platformer>(Platformer(some<World&>(), some<Vec2>()));
    gives<Platformer>(Platformer(some<World&>(), some<Vec2>(), some<const PlatformerSettings&>()));
    some<Platformer&>().step(some<World&>(), some<const PlatformerInput&>());
    gives<bool>(
        some<Platformer&>().set_settings(some<World&>(), some<const PlatformerSettings&>()));
    gives<bool>(some<Platformer&>().teleport(some<World&>(), some<Vec2>()));
    gives<bool>(some<Platformer&>().transfer(some<World&>(), some<World&>(), some<Vec2>()));
    gives<bool>(some<Platformer&>().set_velocity(some<Vec2>()));
    gives<bool>(some<Platformer&>().launch(some<double>()));
    gives<bool>(some<Platformer&>().knock_back(some<Vec2>(), some<double>()));
    gives<BodyId>(some<const Platformer&>().body());
    gives<const PlatformerSettings&>(some<const Platformer&>().settings());
    gives<const Box&>(some<const Platformer&>().box());
    gives<const PlatformerState&>(some<const Platformer&>().state());
    gives<const PlatformerMemory&>(some<const Platformer&>().memory());
    gives<std::span<const Contact>>(some<const Platformer&>().contacts());
    some<const Platformer&>().hash_into(some<Hash&>());
    gives<std::optional<Diagnostic>>(some<const TopDownSettings&>().problem());
    gives<bool>(some<const TopDownSettings&>() == some<const TopDownSettings&>());
    gives<bool>(some<const TopDownInput&>() == some<const TopDownInput&>());
    gives<bool>(some<const TopDownState&>() == some<const TopDownState&>());
    gives<TopDown>(TopDown(some<World&>(), some<Vec2>()));
    gives<TopDown>(TopDown(some<World&>(), some<Vec2>(), some<const TopDownSettings&>()));
    some<TopDown&>().step(some<World&>(), some<const TopDownInput&>());
    gives<bool>(some<TopDown&>().set_settings(some<World&>(), some<const TopDownSettings&>()));
    gives<bool>(some<TopDown&>().teleport(some<World&>(), some<Vec2>()));
    gives<bool>(some<TopDown&>().transfer(some<World&>(), some<World&>(), some<Vec2>()));
    gives<bool>(some<TopDown&>().knock_back(some<Vec2>(), some<double>()));
    gives<BodyId>(some<const TopDown&>().body());
    gives<const TopDownSettings&>(some<const TopDown&>().settings());
    gives<const Box&>(some<const TopDown&>().box());
    gives<const TopDownState&>(some<const TopDown&>().state());
    gives<std::span<const Contact>>(some<const TopDown&>().contacts());
    some<const TopDown&>().hash_into(some<Hash&>());
    // NOLINTEND(misc-redundant-expression)
}

} // namespace ledge::released
