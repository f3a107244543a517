// Scales the default character to a level.
#include "level/character_keys.hpp"
#include "level/outlines.hpp"
#include "level/spawn.hpp"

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

using Given = CharacterSettings;
using Side = PlatformerSettings;
using Top = TopDownSettings;

constexpr auto keys = std::to_array<CharacterKey>({
    {"width", &Given::width, &Side::width, &Top::width, 0.125, 4096},
    {"height", &Given::height, &Side::height, &Top::height, 0.125, 4096},
    {"run_speed", &Given::run_speed, &Side::run_speed, &Top::run_speed, 0, 1e5},
    {"climb_speed", &Given::climb_speed, &Side::climb_speed, nullptr, 0, 1e5},
    {"max_fall_speed", &Given::max_fall_speed, &Side::max_fall_speed, nullptr, 1, 1e6},
    {"jump_height", &Given::jump_height, &Side::jump_height, nullptr, 0.125, 1e5},
    {"jump_time", &Given::jump_time, &Side::jump_time, nullptr, 0.01, 60},
    {"coyote_time", &Given::coyote_time, &Side::coyote_time, nullptr, 0, 60},
    {"max_slope", &Given::max_slope, &Side::max_slope, nullptr, 0, 85},
    {"corner_allowance", &Given::corner_allowance, nullptr, &Top::corner_allowance, 0, 1024},
});

} // namespace

std::span<const CharacterKey> character_keys() {
    return keys;
}

Settings settled(const Level& level) {
    Settings settings = level.settings();
    for (const CharacterKey& key : keys) {
        if (level.view() == View::side && key.side)
            settings.character.*key.given = level.platformer().*key.side;
        if (level.view() == View::top && key.top)
            settings.character.*key.given = level.top_down().*key.top;
    }
    return settings;
}

double tile_size_of(const Map& map) {
    // A grid finer than this is only an aid to placing objects.
    const double tile = std::min(map.tile_width, map.tile_height);
    return tile < 4 ? default_tile : std::min(tile, 1024.0);
}

std::optional<Vec2> size_shown_by(const Map& map, const Thing& marker) {
    const double tile = tile_size_of(map);
    const MapObject* object = marker.subject.object;
    const MapObject* hitbox = marker.pieces[0].shape;
    if (!object && !hitbox) return std::nullopt;
    const bool has_hitbox = hitbox != nullptr && marker.pieces.size() == 1;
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

    PlatformerSettings side;
    const double fall_per_launch = side.max_fall_speed * side.jump_time / side.jump_height;
    side.width = given.width.value_or(size.x);
    side.height = given.height.value_or(size.y);
    side.run_speed = given.run_speed.value_or(side.run_speed * scale);
    side.climb_speed = given.climb_speed.value_or(side.climb_speed * scale);
    side.jump_height = given.jump_height.value_or(side.jump_height * scale);
    side.jump_time = given.jump_time.value_or(side.jump_time);
    // However high the jump, it comes down as fast as it went up.
    side.max_fall_speed = given.max_fall_speed.value_or(std::max(
        side.max_fall_speed * scale,
        std::min(std::round(fall_per_launch * side.jump_height / side.jump_time), 100'000.0)));
    side.coyote_time = given.coyote_time.value_or(side.coyote_time);
    side.max_slope = given.max_slope.value_or(side.max_slope);
    side.tick_rate = settings.tick_rate;

    TopDownSettings top;
    top.width = side.width;
    top.height = given.height.value_or(std::min(size.x, size.y));
    top.run_speed = given.run_speed.value_or(top.run_speed * scale);
    top.corner_allowance = given.corner_allowance.value_or(top.corner_allowance * scale);
    top.tick_rate = settings.tick_rate;
    return {side, top};
}

} // namespace ledge::detail
