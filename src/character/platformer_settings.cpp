#include "character/common.hpp"

#include <ledge/character/platformer.hpp>

namespace ledge {

PlatformerSettings PlatformerSettings::preset(PlatformerPreset preset) {
    switch (preset) {
    case PlatformerPreset::standard: break;
    case PlatformerPreset::tight:
        return {.acceleration_time = 0,
                .braking_time = 0,
                .air_acceleration_time = 0,
                .air_braking_time = 0};
    case PlatformerPreset::heavy:
        return {.run_speed = 150,
                .acceleration_time = 0.6,
                .braking_time = 0.35,
                .air_acceleration_time = 0.8,
                .air_braking_time = 2,
                .jump_height = 68,
                .jump_time = 0.42};
    case PlatformerPreset::floaty:
        return {.run_speed = 100,
                .acceleration_time = 0.2,
                .braking_time = 0.15,
                .air_acceleration_time = 0.3,
                .air_braking_time = 0.6,
                .jump_height = 72,
                .jump_time = 0.65,
                .max_fall_speed = 180};
    case PlatformerPreset::agile:
        return {.extra_jumps = 1,
                .wall_slide_speed = 60,
                .wall_jump_speed = 140,
                .dash_distance = 48,
                .crouch_height = 10};
    }
    return {};
}

std::optional<Diagnostic> PlatformerSettings::problem() const {
    using detail::allowed_distance;
    using detail::allowed_size;
    using detail::allowed_speed;
    using detail::allowed_time;
    return detail::first_problem(
        {allowed_size("width", width),
         allowed_size("height", height),
         allowed_speed("run_speed", run_speed),
         allowed_time("acceleration_time", acceleration_time),
         allowed_time("braking_time", braking_time),
         allowed_time("air_acceleration_time", air_acceleration_time),
         allowed_time("air_braking_time", air_braking_time),
         allowed_size("jump_height", jump_height),
         {"jump_time", jump_time, 0.01, 100, "0.01 to 100 s"},
         {"release_gravity", release_gravity, 1, 100, "1 to 100"},
         {"gravity_scale", gravity_scale, -100, 100, "-100 to 100"},
         allowed_speed("max_fall_speed", max_fall_speed),
         allowed_time("coyote_time", coyote_time),
         allowed_time("jump_buffer", jump_buffer),
         allowed_distance("corner_allowance", corner_allowance),
         allowed_distance("step_height", step_height),
         {"max_slope", max_slope, 0, 85, "0 to 85 degrees"},
         {"lift_momentum", lift_momentum, 0, 1, "0 to 1"},
         allowed_speed("climb_speed", climb_speed),
         {"extra_jumps", static_cast<double>(extra_jumps), 0, 1'000'000, "0 to 1,000,000"},
         allowed_speed("wall_slide_speed", wall_slide_speed),
         allowed_speed("wall_jump_speed", wall_jump_speed),
         allowed_time("wall_jump_time", wall_jump_time),
         allowed_distance("dash_distance", dash_distance),
         allowed_time("dash_time", dash_time),
         allowed_time("dash_cooldown", dash_cooldown),
         crouch_height == 0 ? allowed_distance("crouch_height", 0)
                            : allowed_size("crouch_height", crouch_height),
         allowed_speed("crouch_speed", crouch_speed),
         detail::allowed_tick_rate(tick_rate),
         {"up", static_cast<double>(up), 0, 3, "the four directions"},
         {"keep_speed", keep_speed, 0, 1, "0 to 1"},
         allowed_speed("ledge_pull_speed", ledge_pull_speed),
         allowed_speed("wall_climb_speed", wall_climb_speed),
         allowed_time("wall_climb_time", wall_climb_time),
         allowed_speed("swim_speed", swim_speed),
         allowed_time("swim_time", swim_time),
         {"sink_speed", sink_speed, -1'000'000, 1'000'000, "-1,000,000 to 1,000,000 px/s"}});
}

} // namespace ledge
