// A character's looks: a sheet cut into equal frames, and for each pose a list of frames to loop.
//
//     auto sheet = ledge::SpriteSheet::make(settings.sprite, *image, pictures);
//     ledge::Quad hero = sheet->quad(ledge::Pose::run, seconds_running, box.feet(), facing_left);
#pragma once

#include <ledge/draw/quad.hpp>
#include <ledge/level/settings.hpp>

#include <cstdint>

namespace ledge {

/// One for each animation in SpriteSettings.
enum class Pose : std::uint8_t {
    idle,
    run,
    jump,
    fall,
    climb,
    wall_slide,
    dash,
    crouch,
    crawl,
    idle_up,
    idle_down,
    run_up,
    run_down
};

class SpriteSheet {
public:
    /// Adds `image` to the pictures. A frame that is not in it is an error.
    [[nodiscard]] static Result<SpriteSheet> make(SpriteSettings settings, Image image,
                                                  Pictures& pictures);

    /// The frame that shows `seconds` after the pose began.
    [[nodiscard]] int frame(Pose pose, double seconds) const;

    /// That frame, standing at `feet`. Mirroring turns the settings' offset too.
    [[nodiscard]] Quad quad(Pose pose, double seconds, Vec2 feet, bool mirrored) const;

    [[nodiscard]] PictureId picture() const { return picture_; }

private:
    SpriteSheet() = default;

    SpriteSettings settings_;
    PictureId picture_ = PictureId::placeholder;
    int columns_ = 1;
};

} // namespace ledge
