// The playable level, without the platform: time, input and a window's size go in, and quads come
// out. A front end only has to read devices and draw.
#pragma once

#include "player/buttons.hpp"
#include "player/clock.hpp"
#include "player/hero.hpp"
#include "player/layout.hpp"

#include <ledge/draw/camera.hpp>
#include <ledge/draw/scene.hpp>
#include <ledge/game/game.hpp>

#include <span>
#include <vector>

namespace ledge::player {

/// Draw `level` through `viewport` on `background`, show that at `place`, then draw `controls`.
struct Frame {
    Viewport viewport;
    Color background;
    std::vector<Quad> level;
    Box place;                  ///< In window pixels. The rest of the window is black.
    std::vector<Quad> controls; ///< In window pixels.
};

class Player {
public:
    /// `files` holds the pictures that the level's settings name.
    [[nodiscard]] static Result<Player> make(Level level, const FileReader& files);

    [[nodiscard]] std::span<const Diagnostic> warnings() const { return scene_.warnings(); }

    void resize(Size window);

    /// Lets time pass. Call `tick` as many times as it returns.
    [[nodiscard]] int advance(double seconds) { return clock_.advance(seconds); }

    /// `pointers` are the fingers and the pressed mouse, from (0, 0) to (1, 1) across the window.
    void tick(GameInput input, std::span<const Vec2> pointers = {});

    void restart();
    void show_overlay(bool shown) { overlay_ = shown; }
    [[nodiscard]] bool overlay_shown() const { return overlay_; }

    /// The moment between the last two ticks that the clock has reached.
    [[nodiscard]] const Frame& frame();

    [[nodiscard]] const Pictures& pictures() const { return pictures_; }
    [[nodiscard]] const Game& game() const { return game_; }
    [[nodiscard]] const Buttons& buttons() const { return buttons_; }
    [[nodiscard]] const Hero& hero() const { return hero_; }

private:
    Player(Level level, Pictures pictures, Scene scene, Hero hero, Buttons buttons);

    /// Makes the present the past too, so that nothing is shown on its way here.
    void remember();
    void place_platforms(Vec2 feet);

    Game start_;
    Game game_;
    Pictures pictures_;
    Scene scene_;
    Hero hero_;
    Buttons buttons_;
    TickClock clock_;
    Camera camera_;
    Size window_;
    int hero_layer_;
    bool overlay_ = false;
    bool has_moved_ = false;

    // As of the tick before last.
    Vec2 last_feet_;
    std::vector<Vec2> last_platforms_;

    // Made anew for each frame, and kept for their memory.
    Frame frame_;
    std::vector<Sprite> sprites_;
    std::vector<ObjectChange> changes_;
};

} // namespace ledge::player
