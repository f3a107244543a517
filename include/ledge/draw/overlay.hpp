// What a world collides with, as quads to lay over the picture of its map.
#pragma once

#include <ledge/collision/world.hpp>
#include <ledge/draw/quad.hpp>
#include <ledge/level/roles.hpp>

#include <vector>

namespace ledge {

[[nodiscard]] Color color_of(Role role);

/// Appends every cell, shape and body in view, coloured by role, except the body `ignore`. The face
/// of a one-way box that blocks is drawn thicker.
void draw_collision(const World& world, const Viewport& viewport, std::vector<Quad>& quads,
                    BodyId ignore = {});

/// Appends what one body feels: its box, the normal of each contact, and its probe points, which
/// change colour inside a solid. Nothing for a stale handle.
/// `shift` moves it all, for a body that is shown between two ticks.
void draw_body(const World& world, BodyId body, std::span<const Contact> contacts,
               const Viewport& viewport, std::vector<Quad>& quads, Vec2 shift = {});

} // namespace ledge
