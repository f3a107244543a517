// How the character looks: the settings' sprite sheet, or the player's own scaled to the box.
#pragma once

#include "player/shared/scalable.hpp"

#include <ledge/draw/sprite.hpp>
#include <ledge/game/game.hpp>

#include <optional>

namespace ledge::player {

class Hero {
public:
    /// `files` holds the settings' sheet, and `assets` the player's own.
    [[nodiscard]] static Result<Hero> make(const SpriteSettings& settings, const FileReader& files,
                                           const FileReader& assets, Pictures& pictures);

    /// Call it after each tick.
    void follow(const Game& game);

    /// Standing at `feet`, which is on a whole screen pixel.
    [[nodiscard]] Quad quad(const Game& game, Vec2 feet, const Viewport& viewport,
                            Pictures& pictures) const;

    [[nodiscard]] Pose pose() const { return pose_; }

private:
    explicit Hero(SpriteSheet sheet) : sheet_(std::move(sheet)) {}

    SpriteSheet sheet_;
    std::optional<ScalablePicture> own_art_;
    Pose pose_ = Pose::idle;
    double seconds_ = 0; // In this pose.
};

} // namespace ledge::player
