// The player's own pictures for things that have a role and no picture, and for effects.
#pragma once

#include "player/shared/layout.hpp"

#include <ledge/draw/quad.hpp>

#include <array>
#include <cstdint>
#include <map>
#include <memory>

namespace ledge::player {

/// Frames of assets/player/markers.png. An animation goes on from its first.
enum class Marker : std::uint8_t {
    pickup = 0, ///< Of 4.
    checkpoint = 4,
    lit_checkpoint = 5, ///< Of 2.
    hazard = 7,
    spring = 8,
    sprung = 9,
    bomb = 10,
    lit_bomb = 11,
    portal = 12,     ///< Of 4.
    chaser_run = 16, ///< Of 4.
    exit = 20,       ///< Of 2.
    chaser_asleep = 22,
    chaser_jump = 23,
    explosion = 24, ///< Of 4.
    key = 28,
    door = 29,
    lever = 30, ///< Off, and then on.
    plate = 32, ///< Likewise.
    enemy = 34, ///< Of 2.
    crate = 36,
    crumble = 37,
    heart = 38,
    ladder = 39,
    plank = 40,
    block = 41,
};

/// Resamples each frame once for each size that it is shown at.
class Markers {
public:
    explicit Markers(std::shared_ptr<const Image> sheet) : sheet_(std::move(sheet)) {}

    /// `later` frames after `marker`, stretched over `box`. `pictures` is always the same set.
    [[nodiscard]] Quad quad(Marker marker, int later, const Box& box, double zoom,
                            Pictures& pictures);

private:
    std::shared_ptr<const Image> sheet_;
    std::map<std::array<int, 3>, PictureId> made_; // By frame, width and height.
};

} // namespace ledge::player
