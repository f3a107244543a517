#include "player/shared/hero.hpp"

#include "draw/pixels.hpp"
#include "player/shared/assets.hpp"

namespace ledge::player {
namespace {

// What tools/draw_art.py draws.
constexpr int own_frame = 128;
constexpr double own_body_height = 112;
constexpr double own_body_width = 80;

SpriteSettings own_sprite() {
    return {.sheet = "player/hero.png",
            .frame_width = own_frame,
            .frame_height = own_frame,
            .frame_time = 0.08,
            .idle = {0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0, 2, 0, 1, 1, 1, 1, 1, 1},
            .run = {5, 6, 7, 8, 9, 10},
            .jump = {3},
            .fall = {4},
            .climb = {11, 11, 12, 12},
            .wall_slide = {19},
            .dash = {20},
            .crouch = {21},
            .crawl = {22, 21, 23, 21},
            .idle_up = {16},
            .idle_down = {13},
            .run_up = {17, 17, 16, 18, 18, 16},
            .run_down = {14, 14, 13, 15, 15, 13}};
}

Pose pose_of(const Game& game) {
    const Vec2 velocity = game.velocity();
    if (!game.platformer()) {
        const bool moving = velocity != Vec2{};
        if (game.facing() == Direction::up) return moving ? Pose::run_up : Pose::idle_up;
        if (game.facing() == Direction::down) return moving ? Pose::run_down : Pose::idle_down;
        return moving ? Pose::run : Pose::idle;
    }
    const PlatformerState& state = game.platformer()->state();
    if (state.climbing || state.hanging || state.wall_climbing) return Pose::climb;
    if (state.crouching) return velocity.x != 0 ? Pose::crawl : Pose::crouch;
    if (state.dashing) return Pose::dash;
    if (state.wall_sliding) return Pose::wall_slide;
    if (!game.grounded()) return velocity.y < 0 ? Pose::jump : Pose::fall;
    return velocity.x != 0 ? Pose::run : Pose::idle;
}

/// The size of a frame of the player's own art, in the map's pixels.
Vec2 own_frame_size(const Game& game) {
    const Box& box = game.box();
    // Seen from above, the box is only what the character stands on.
    const double height =
        game.platformer() ? game.platformer()->settings().height : std::max(box.h, box.w * 1.5);
    const double down = height / own_body_height;
    // It slims or fattens a little to suit the box, but not into a caricature.
    const double across = std::clamp(box.w / own_body_width, down * 0.85, down * 1.15);
    return Vec2{across, down} * own_frame;
}

} // namespace

Result<Hero> Hero::make(const SpriteSettings& settings, const FileReader& files,
                        const FileReader& assets, Pictures& pictures) {
    const bool own = settings.sheet.empty();
    const SpriteSettings sprite = own ? own_sprite() : settings;
    Result<Image> image = read_image(own ? assets : files, sprite.sheet);
    if (!image) return image.error();
    Result<SpriteSheet> sheet = SpriteSheet::make(sprite, *std::move(image), pictures);
    if (!sheet) return sheet.error();
    Hero hero(*std::move(sheet));
    if (own) hero.own_art_.emplace(hero.sheet_.picture(), pictures);
    return hero;
}

void Hero::follow(const Game& game) {
    const Pose pose = pose_of(game);
    if (pose != pose_) {
        pose_ = pose;
        seconds_ = 0;
    } else if (pose != Pose::climb || game.velocity() != Vec2{}) {
        seconds_ += 1.0 / game.level().settings().tick_rate;
    }
}

Quad Hero::quad(const Game& game, Vec2 feet, const Viewport& viewport, Pictures& pictures) const {
    Quad quad = sheet_.quad(pose_, seconds_, {}, game.facing() == Direction::left);
    if (own_art_) {
        const Vec2 shown = viewport.snap(own_frame_size(game));
        const auto side = [&](double length) {
            return detail::clamp_to_int(length * viewport.zoom + 0.5, 1, 2 * own_frame);
        };
        const Size frame{side(shown.x), side(shown.y)};
        const Image& original = own_art_->original();
        own_art_->resize({original.width() / own_frame * frame.width,
                          original.height() / own_frame * frame.height},
                         pictures);
        const Box source{quad.source.x / own_frame * frame.width,
                         quad.source.y / own_frame * frame.height, frame.width + 0.0,
                         frame.height + 0.0};
        const double way = quad.placement.x_axis.x;
        quad = picture_quad(quad.picture, source,
                            {-way * shown.x / 2, -shown.y, way * shown.x, shown.y});
    }
    quad.placement.origin = feet + viewport.snap(quad.placement.origin);
    return quad;
}

} // namespace ledge::player
