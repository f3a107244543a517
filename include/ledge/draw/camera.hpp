// A camera follows a point and stays within the level. It moves by whole screen pixels, so a sprite
// drawn at `viewport.snap(target)` holds still on the screen while the map scrolls behind it.
#pragma once

#include <ledge/draw/quad.hpp>

#include <optional>

namespace ledge {

struct Camera {
    /// It shows nothing outside this. On an axis where this is too small to fill the screen, it is
    /// in the middle.
    std::optional<Box> bounds = std::nullopt;

    /// How far the target may stray from the middle before the camera moves, in the map's pixels.
    Vec2 slack = {};

    /// What is in the middle, before `bounds` apply. Reset it to cut straight to the target.
    std::optional<Vec2> focus = std::nullopt;

    /// `track` shows where the target will be after this many seconds, on each axis.
    Vec2 look_ahead = {}; // NOLINT(readability-redundant-member-init): it may be left out
    /// Seconds that `track` takes to turn its look-ahead, and to pass from one `bounds` to another.
    double ease_time = 0.4;

    /// What `track` remembers from frame to frame.
    struct Easing {
        Vec2 lead;
        Vec2 lag;                ///< How far off it was when the passage began.
        double passage_left = 0; ///< From 1 down to 0.
        Vec2 origin;
        std::optional<Box> bounds;
    };
    std::optional<Easing> easing = std::nullopt;

    /// Call one of these once a frame. Each returns `screen` with its origin moved.
    [[nodiscard]] Viewport follow(Vec2 target, Viewport screen);
    /// It also looks ahead, and glides when `bounds` change. `seconds` is since the last frame.
    [[nodiscard]] Viewport track(Vec2 target, Vec2 velocity, double seconds, Viewport screen);

    /// Call it when this has been added to every position, as on a change of rooms.
    void shift(Vec2 by);
};

} // namespace ledge
