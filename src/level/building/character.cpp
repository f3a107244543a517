// Scales the default character to a level.
#include "level/building/character.hpp"

#include "level/building/outlines.hpp"
#include "level/level_data.hpp"
#include "level/settings/character_keys.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace ledge::detail {
namespace {

/// The tile size that the characters' own defaults suit.
constexpr double default_tile = 16;

double whole(double pixels) {
    return std::max(std::round(pixels), 1.0);
}

static_assert(PlatformerSettings{}.water == layer_of(Role::water));

using Given = CharacterSettings;
using Side = PlatformerSettings;
using Top = TopDownSettings;

constexpr Range any_size{Unit::pixels, lattice_step, 65'536};
constexpr Range any_distance{Unit::pixels, 0, 65'536};
constexpr Range any_speed{Unit::speed, 0, 1'000'000};
constexpr Range any_time{Unit::seconds, 0, 100};

constexpr auto character_table = std::to_array<CharacterKey>({
    {"width", &Given::width, &Side::width, any_size, &Top::width},
    {"height", &Given::height, &Side::height, any_size, &Top::height},
    {"run_speed", &Given::run_speed, &Side::run_speed, any_speed, &Top::run_speed},
    {"acceleration_time", &Given::acceleration_time, &Side::acceleration_time, any_time},
    {"braking_time", &Given::braking_time, &Side::braking_time, any_time},
    {"air_acceleration_time", &Given::air_acceleration_time, &Side::air_acceleration_time,
     any_time},
    {"air_braking_time", &Given::air_braking_time, &Side::air_braking_time, any_time},
    {"jump_height", &Given::jump_height, &Side::jump_height, any_size},
    {"jump_time", &Given::jump_time, &Side::jump_time, {Unit::seconds, 0.01, 100}},
    {"release_gravity", &Given::release_gravity, &Side::release_gravity, {Unit::ratio, 1, 100}},
    {"gravity_scale", &Given::gravity_scale, &Side::gravity_scale, {Unit::ratio, -100, 100}},
    {"max_fall_speed", &Given::max_fall_speed, &Side::max_fall_speed, any_speed},
    {"coyote_time", &Given::coyote_time, &Side::coyote_time, any_time},
    {"jump_buffer", &Given::jump_buffer, &Side::jump_buffer, any_time},
    {"corner_allowance", &Given::corner_allowance, &Side::corner_allowance, any_distance,
     &Top::corner_allowance},
    {"step_height", &Given::step_height, &Side::step_height, any_distance},
    {"max_slope", &Given::max_slope, &Side::max_slope, {Unit::degrees, 0, 85}},
    {"lift_momentum", &Given::lift_momentum, &Side::lift_momentum, {Unit::ratio, 0, 1}},
    {"climb_speed", &Given::climb_speed, &Side::climb_speed, any_speed},
    {"wall_slide_speed", &Given::wall_slide_speed, &Side::wall_slide_speed, any_speed},
    {"wall_jump_speed", &Given::wall_jump_speed, &Side::wall_jump_speed, any_speed},
    {"wall_jump_time", &Given::wall_jump_time, &Side::wall_jump_time, any_time},
    {"dash_distance", &Given::dash_distance, &Side::dash_distance, any_distance},
    {"dash_time", &Given::dash_time, &Side::dash_time, any_time},
    {"dash_cooldown", &Given::dash_cooldown, &Side::dash_cooldown, any_time},
    {"crouch_height", &Given::crouch_height, &Side::crouch_height, any_distance},
    {"crouch_speed", &Given::crouch_speed, &Side::crouch_speed, any_speed},
    {"keep_speed", &Given::keep_speed, &Side::keep_speed, {Unit::ratio, 0, 1}},
    {"ledge_pull_speed", &Given::ledge_pull_speed, &Side::ledge_pull_speed, any_speed},
    {"wall_climb_speed", &Given::wall_climb_speed, &Side::wall_climb_speed, any_speed},
    {"wall_climb_time", &Given::wall_climb_time, &Side::wall_climb_time, any_time},
    {"swim_speed", &Given::swim_speed, &Side::swim_speed, any_speed},
    {"swim_time", &Given::swim_time, &Side::swim_time, any_time},
    {"sink_speed", &Given::sink_speed, &Side::sink_speed, {Unit::speed, -1'000'000, 1'000'000}},
});

} // namespace

std::optional<double>& CharacterKey::in(CharacterSettings& settings) const {
    return settings.*given;
}

std::optional<double> CharacterKey::in(const CharacterSettings& settings) const {
    return settings.*given;
}

std::span<const CharacterKey> character_keys() {
    return character_table;
}

std::vector<std::string_view> preset_names() {
    return {"standard", "tight", "heavy", "floaty", "agile"};
}

Settings settled(const Level& level) {
    const Settings& own = level.settings();
    Settings settings = LevelData::of(level).shared_settings.value_or(own);
    settings.view = own.view;
    settings.tick_rate = own.tick_rate;
    settings.character = own.character;
    const bool from_side = level.view() == View::side;
    if (from_side) settings.character.extra_jumps = level.platformer().extra_jumps;
    for (const CharacterKey& key : character_table) {
        if (from_side) key.in(settings.character) = level.platformer().*key.side;
        if (!from_side && key.top) key.in(settings.character) = level.top_down().*key.top;
    }
    // That follows from whether a room has water.
    settings.character.swim_speed = own.character.swim_speed;
    return settings;
}

double tile_size_of(const Map& map) {
    // A grid finer than this is only an aid to placing objects.
    const double tile = std::min(map.tile_width, map.tile_height);
    return tile < 4 ? default_tile : std::min(tile, 1024.0);
}

std::optional<Vec2> size_shown_by(const Map& map, const LayerItem& marker) {
    const double tile = tile_size_of(map);
    const MapObject* object = marker.subject.object;
    const MapObject* hitbox = marker.shapes[0].shape;
    if (!object && !hitbox) return std::nullopt;
    const bool has_hitbox = hitbox != nullptr && marker.shapes.size() == 1;
    const Box box =
        has_hitbox
            ? place_tile(map, marker).apply(place_object(*hitbox)).bounds(local_box(map, *hitbox))
            : marker.box;
    // A larger rectangle is an area to start in.
    const double most = marker.kind.gid != 0 ? std::max(8 * tile, 128.0) : std::max(5 * tile, 64.0);
    const bool is_figure =
        box.w >= tile / 4 && box.h >= tile / 2 && box.w <= 2 * box.h && box.h <= most;
    if (!is_figure) return std::nullopt;
    if (has_hitbox) return Vec2{whole(box.w), whole(box.h)};

    // A picture has air around it. One that is little larger than a tile must still pass the gaps
    // and ladder shafts that are one tile across.
    const double width = std::min(box.w, box.h) <= 1.5 * tile ? std::min(box.w, 0.75 * tile)
                                                              : 0.75 * std::min(box.w, box.h);
    return Vec2{whole(width), whole(box.h <= 1.5 * tile ? tile : box.h)};
}

Box Characters::box_at(Vec2 feet, View view) const {
    const Vec2 size = view == View::top ? Vec2{top_down.width, top_down.height}
                                        : Vec2{platformer.width, platformer.height};
    return {feet.x - size.x / 2, feet.y - size.y, size.x, size.y};
}

Characters scale_characters(const Map& map, const Settings& settings, std::optional<Vec2> shown) {
    const double tile = tile_size_of(map);
    const Vec2 size = shown.value_or(Vec2{whole(0.75 * tile), tile});
    // A tall character among small tiles moves by its own measure.
    const double scale = std::max(tile, std::round(0.6 * size.y)) / default_tile;
    const CharacterSettings& given = settings.character;

    const auto preset = Side::preset(given.preset.value_or(PlatformerPreset::standard));
    Side side = preset;
    Top top;
    for (const CharacterKey& key : character_table) {
        const bool scales = key.range.unit == Unit::pixels || key.range.unit == Unit::speed;
        const auto chosen = [&](double usual) {
            return key.in(given).value_or(std::min(scales ? usual * scale : usual, key.range.most));
        };
        side.*key.side = chosen(side.*key.side);
        if (key.top) top.*key.top = chosen(top.*key.top);
    }
    side.width = top.width = given.width.value_or(size.x);
    side.height = given.height.value_or(size.y);
    top.height = given.height.value_or(std::min(size.x, size.y));
    side.tick_rate = top.tick_rate = settings.tick_rate;
    side.extra_jumps = given.extra_jumps.value_or(preset.extra_jumps);
    if (!given.crouch_height && preset.crouch_height > 0)
        side.crouch_height = whole(side.height * preset.crouch_height / preset.height);
    if (!given.max_fall_speed) {
        // However high the jump, it comes down as fast as it went up.
        const double per_launch = preset.max_fall_speed * preset.jump_time / preset.jump_height;
        side.max_fall_speed = std::max(
            side.max_fall_speed,
            std::min(std::round(per_launch * side.jump_height / side.jump_time), 100'000.0));
    }
    return {side, top};
}

} // namespace ledge::detail
