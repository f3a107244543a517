// All that can be said about a level without editing its map: in code, in a ledge.toml beside it,
// or with `--set`. Whatever is left unset, Ledge works out from the map.
//
// docs/settings.md lists the keys, which are the names of these fields.
#pragma once

#include <ledge/base/result.hpp>
#include <ledge/character/platformer.hpp>
#include <ledge/geometry/box.hpp>
#include <ledge/level/roles.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ledge {

enum class View : std::uint8_t { side, top };

/// What lies beyond one side of the map.
enum class Edge : std::uint8_t {
    wall,
    open,
    pit,  ///< Open, and whoever leaves that way is lost.
    exit, ///< Open, and whoever reaches it has finished.
};

struct EdgeSettings {
    std::optional<Edge> left, right, top, bottom;

    bool operator==(const EdgeSettings&) const = default;
};

/// See PlatformerSettings and TopDownSettings. What is unset is the preset's, scaled to the level.
struct CharacterSettings {
    std::optional<PlatformerPreset> preset;
    std::optional<double> width, height;
    std::optional<double> run_speed, acceleration_time, braking_time;
    std::optional<double> air_acceleration_time, air_braking_time;
    std::optional<double> jump_height, jump_time, release_gravity, gravity_scale, max_fall_speed;
    std::optional<double> coyote_time, jump_buffer;
    std::optional<double> corner_allowance, step_height, max_slope, lift_momentum, climb_speed;
    std::optional<int> extra_jumps;
    std::optional<double> wall_slide_speed, wall_jump_speed, wall_jump_time;
    std::optional<double> dash_distance, dash_time, dash_cooldown;
    std::optional<double> crouch_height, crouch_speed;
    std::optional<double> keep_speed, ledge_pull_speed, wall_climb_speed, wall_climb_time;
    std::optional<double> swim_speed, swim_time, sink_speed;
    std::optional<int> health; ///< How many hits it takes to kill it in a `Game`. If unset, 1.

    bool operator==(const CharacterSettings&) const = default;
};

/// How the character looks. Frames are numbered from 0, row by row, and face right.
struct SpriteSettings {
    std::string sheet;       ///< The picture's path. If empty, the player uses its own.
    int frame_width = 0;     ///< Pixels. If 0, the same as the height.
    int frame_height = 0;    ///< If 0, the sheet's height.
    double frame_time = 0.1; ///< Seconds.
    /// Pixels from the middle of the box's bottom edge to that of the frame, when facing right.
    Vec2 offset;

    /// Each animation's frames, in the order shown. An empty one falls back to another: `fall` to
    /// `jump`, `wall_slide` to `fall`, `crawl` to `crouch`, `dash`, `run_up` and `run_down` to
    /// `run`, the rest to `idle`, and that to frame 0.
    std::vector<int> idle, run, jump, fall, climb, wall_slide, dash, crouch, crawl;
    std::vector<int> idle_up, idle_down, run_up, run_down; ///< Seen from above.

    bool operator==(const SpriteSettings&) const = default;
};

/// The paths of one on-screen button's pictures. If empty, the player uses its own.
struct ButtonPictures {
    std::string normal, pressed;

    bool operator==(const ButtonPictures&) const = default;
};

struct ButtonSettings {
    std::optional<bool> show; ///< If unset, the player decides.
    ButtonPictures left, right, up, down, jump, dash;

    bool operator==(const ButtonSettings&) const = default;
};

/// How many of the map's pixels the player shows at once. Where 0, it decides.
struct CameraSettings {
    int width = 0;
    int height = 0;

    bool operator==(const CameraSettings&) const = default;
};

/// Words that the player shows while the character is near an object.
struct SignSettings {
    std::vector<std::string> maps; ///< If there are any, it holds only in maps so named.
    int object = 0;                ///< Its id.
    /// In it, {left}, {right}, {up}, {down}, {jump} and {dash} stand for the controls in use.
    std::string text;

    bool operator==(const SignSettings&) const = default;
};

struct Settings {
    std::optional<View> view;
    int tick_rate = 60;
    CharacterSettings character;
    EdgeSettings edges;
    std::optional<Vec2> spawn; ///< The middle of the character's feet.

    /// If not empty, these layers are the solid ones, though marks on their tiles still decide.
    std::vector<std::string> solid;
    /// Add to it, replace it or empty it. Of two stated rules that match, the later wins.
    std::vector<Rule> rules = default_rules();
    /// If false, nothing is solid unless marked, the view is from the side, and no spawn is sought.
    bool guess = true;

    SpriteSettings sprite;
    ButtonSettings buttons;
    CameraSettings camera;

    /// As `LoadOptions::tiled_project`, which wins if both are set.
    std::string project = {}; // NOLINT(readability-redundant-member-init): it may be left out

    /// Which names give roles. With 1, a game's own `door` or `enemy` stays its own. With
    /// `settings_version`, a map is read as the `ledge` program reads it.
    int version = 1;

    /// The names of maps for which the rules say all: nothing is worked out or guessed for them.
    std::vector<std::string> settled = {}; // NOLINT(readability-redundant-member-init): as above

    std::vector<SignSettings> signs = {}; // NOLINT(readability-redundant-member-init): as above

    bool operator==(const Settings&) const = default;
};

/// The newest `version` of ledge.toml that this Ledge reads.
inline constexpr int settings_version = 2;

/// Lays the text of a ledge.toml over `base`. `file` names it in errors, and the pictures' paths
/// are taken from its folder.
[[nodiscard]] Result<Settings> read_settings(std::string_view toml, const std::string& file,
                                             Settings base = {});

/// Lays one "character.run_speed=90" over `base`.
[[nodiscard]] Result<Settings> with_setting(std::string_view assignment, Settings base = {});

} // namespace ledge
