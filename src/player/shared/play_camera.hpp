// The camera as the player aims it.
#pragma once

#include "player/shared/stage.hpp"

#include <ledge/draw/camera.hpp>

namespace ledge::player {

class PlayCamera {
public:
    PlayCamera() = default;
    /// Buttons hide the lowest `covered` of the picture's height, from 0 to 1.
    explicit PlayCamera(double covered) : covered_(covered) {}

    /// Keeps it within this level.
    void aim(const Level& level, const Viewport& screen);
    /// The next frame goes straight to the character.
    void cut();
    void shift(Vec2 by) { camera_.shift(by); }
    void look_as(const PlayCamera& other) { camera_.focus = other.camera_.focus; }

    /// `moment.viewport`, moved to the character. `seconds` is since the last frame.
    [[nodiscard]] Viewport track(const Moment& moment, double seconds);

private:
    Camera camera_;
    double covered_ = 0;
    double lowered_ = 0; // How far it looks further down, to keep the ground above the buttons.
};

} // namespace ledge::player
