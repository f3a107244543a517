// The player's own pictures for an object that has a role and none.
#pragma once

#include "player/shared/stage.hpp"

namespace ledge::player {

/// Appends them to `sprites`, in the level's pixels. `object` is of the moment's level.
void mark_object(const LevelObject& object, Vec2 offset, const Moment& moment, const Cast& cast,
                 Palette& palette, int layer, std::vector<Sprite>& sprites);

/// The same for a cell.
[[nodiscard]] Quad cell_marker(Role role, const Box& box, const Moment& moment, Palette& palette);

/// Null if no mechanic has anything to say of it.
[[nodiscard]] const ThingLook* look_of(const LevelObject& object, const Cast& cast);

} // namespace ledge::player
