#include "player/shared/play_camera.hpp"

#include <algorithm>

namespace ledge::player {

void PlayCamera::aim(const Level& level, const Viewport& screen) {
    const Box bounds = level.bounds();
    camera_.bounds = bounds;
    if (level.view() != View::side) return;
    const double height = screen.box().h;
    // The picture does not bob with every small jump.
    camera_.slack.y = height / 8;
    // Height to spare is more sky, not a gap under the ground.
    if (bounds.h < height) camera_.bounds = {bounds.x, bounds.bottom() - height, bounds.w, height};
}

void PlayCamera::cut() {
    camera_.focus.reset();
    lowered_ = 0;
}

Viewport PlayCamera::track(const Moment& moment, double seconds) {
    const Game& game = *moment.now;
    // A crouch does not move the view.
    const double height = game.platformer() ? game.platformer()->settings().height : game.box().h;
    const Vec2 feet = moment.viewport.snap(moment.feet());
    Viewport view =
        camera_.track(feet - moment.viewport.snap({0, height / 2}), {}, seconds, moment.viewport);
    if (covered_ <= 0) return view;

    // The feet stay above the buttons, and so does all the ground that is level with them. The view
    // comes back only from the ground, so that it does not bob with jumps.
    const Box seen = view.box();
    const double hidden = covered_ * seen.h + height / 4;
    const double needed = std::clamp(feet.y + hidden - seen.bottom(), 0.0, hidden);
    if (game.grounded()) lowered_ -= (lowered_ - needed) * std::min(1.0, 4 * seconds);
    const double head_room = feet.y - 2 * height - seen.y;
    lowered_ = std::max(needed, std::min(lowered_, head_room));
    view.origin = view.origin + view.snap({0, lowered_});
    return view;
}

} // namespace ledge::player
