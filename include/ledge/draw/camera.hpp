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

    /// Call it once a frame. Returns `screen` with its origin moved.
    [[nodiscard]] Viewport follow(Vec2 target, Viewport screen);
};

} // namespace ledge
