#include "draw/pixels.hpp"

#include <ledge/draw/sprite.hpp>

#include <array>

namespace ledge {
namespace {

struct Animation {
    const char* name;
    std::vector<int> SpriteSettings::* frames;
    Pose fallback;
};

/// In the order of Pose.
constexpr std::array<Animation, 13> animations{{
    {"idle", &SpriteSettings::idle, Pose::idle},
    {"run", &SpriteSettings::run, Pose::idle},
    {"jump", &SpriteSettings::jump, Pose::idle},
    {"fall", &SpriteSettings::fall, Pose::jump},
    {"climb", &SpriteSettings::climb, Pose::idle},
    {"wall_slide", &SpriteSettings::wall_slide, Pose::fall},
    {"dash", &SpriteSettings::dash, Pose::run},
    {"crouch", &SpriteSettings::crouch, Pose::idle},
    {"crawl", &SpriteSettings::crawl, Pose::crouch},
    {"idle_up", &SpriteSettings::idle_up, Pose::idle},
    {"idle_down", &SpriteSettings::idle_down, Pose::idle},
    {"run_up", &SpriteSettings::run_up, Pose::run},
    {"run_down", &SpriteSettings::run_down, Pose::run},
}};

std::string size_text(int width, int height) {
    return std::to_string(width) + " by " + std::to_string(height) + " px";
}

} // namespace

Result<SpriteSheet> SpriteSheet::make(SpriteSettings settings, Image image, Pictures& pictures) {
    if (settings.frame_height == 0) settings.frame_height = image.height();
    if (settings.frame_width == 0) {
        settings.frame_width = std::min(settings.frame_height, image.width());
    }
    const int width = settings.frame_width;
    const int height = settings.frame_height;
    if (width <= 0 || height <= 0 || width > image.width() || height > image.height()) {
        return Diagnostic{settings.sheet, 0,
                          "a frame of " + size_text(width, height) + " does not fit a sheet of " +
                              size_text(image.width(), image.height()) +
                              "; see sprite.frame_width and sprite.frame_height"};
    }

    SpriteSheet sheet;
    sheet.columns_ = image.width() / width;
    const std::int64_t count = std::int64_t{sheet.columns_} * (image.height() / height);
    for (const Animation& animation : animations) {
        for (const int frame : settings.*animation.frames) {
            if (frame >= 0 && frame < count) continue;
            return Diagnostic{settings.sheet, 0,
                              std::string("sprite.") + animation.name + " has frame " +
                                  std::to_string(frame) + ", but at " + size_text(width, height) +
                                  " the sheet's frames are 0 to " + std::to_string(count - 1)};
        }
    }
    if (settings.idle.empty()) settings.idle = {0};
    sheet.settings_ = std::move(settings);
    sheet.picture_ = pictures.add(std::move(image));
    return sheet;
}

int SpriteSheet::frame(Pose pose, double seconds) const {
    const Animation* animation = &animations[static_cast<std::size_t>(pose)];
    while ((settings_.*animation->frames).empty()) {
        animation = &animations[static_cast<std::size_t>(animation->fallback)];
    }
    const std::vector<int>& frames = settings_.*animation->frames;
    const int count = static_cast<int>(frames.size());
    // 0.3 / 0.1 is a little under 3.
    const double turn = std::fmod(seconds / settings_.frame_time + 1e-9, count);
    return frames[static_cast<std::size_t>(detail::clamp_to_int(turn, 0, count - 1))];
}

Quad SpriteSheet::quad(Pose pose, double seconds, Vec2 feet, bool mirrored) const {
    const int index = frame(pose, seconds);
    const int column = index % columns_;
    const int row = index / columns_;
    const double width = settings_.frame_width;
    const double height = settings_.frame_height;
    const double way = mirrored ? -1 : 1;
    const Vec2 corner{way * (settings_.offset.x - width / 2), settings_.offset.y - height};
    return {
        picture_, {column * width, row * height, width, height}, {{way, 0}, {0, 1}, feet + corner}};
}

} // namespace ledge
