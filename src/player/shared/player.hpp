// The playable level, without the platform: time, input and a window's size go in, and quads come
// out. A front end only has to read devices and draw.
#pragma once

#include "player/shared/buttons.hpp"
#include "player/shared/captions.hpp"
#include "player/shared/clock.hpp"
#include "player/shared/effects.hpp"
#include "player/shared/hero.hpp"
#include "player/shared/layout.hpp"
#include "player/shared/play_camera.hpp"
#include "player/shared/stages.hpp"
#include "player/shared/tile_strips.hpp"
#include "player/shared/timeline.hpp"
#include "player/shared/words.hpp"

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

namespace ledge::player {

/// Draw `level` through `viewport` on `background`, show that at `place`, then draw `controls`.
struct Frame {
    Viewport viewport;
    Color background;
    std::vector<Quad> level;
    Box place;                  ///< In window pixels. The rest of the window is black.
    std::vector<Quad> controls; ///< The buttons and the words, in window pixels.
};

/// What a front end adds to a frame.
struct Notes {
    std::string error;
    std::string status;
    std::span<const KeyHelp> keys; ///< Listed over the level, if there are any.
    double covered = 0; ///< The share of the window, at its right, that words must keep out of.
    std::function<void(const Viewport&, std::vector<Quad>&)> over_level;
};

/// Where a character is, in terms that outlast an edit of the map.
struct Whereabouts {
    MapAddress level; ///< The one that its game began in.
    MapAddress room;
    Vec2 feet;
};

class Player {
public:
    /// `files` holds the pictures that the level's settings name. It is used only during the call,
    /// but the reader that the level was loaded with must outlive the player.
    [[nodiscard]] static Result<Player> make(const Game& start, const FileReader& files);
    [[nodiscard]] static Result<Player> make(Level level, const FileReader& files) {
        return make(Game(std::move(level)), files);
    }

    [[nodiscard]] std::span<const Diagnostic> warnings() const { return stage().warnings(); }

    /// Leaves `Frame::controls` empty: a page shows `words` and `buttons` by its own means.
    void set_web() { front_ = Front::page; }
    /// Leaves out the hints and the buttons, for pictures of a replay.
    void set_bare() { front_ = Front::bare; }

    void set_screen(const Screen& screen);
    void resize(Size window) { set_screen({window}); }

    /// Hints name this device's controls, and the buttons show for touch.
    void use(Device device);
    [[nodiscard]] Device device() const { return device_; }

    /// Lets time pass. Call `tick` as many times as it returns.
    [[nodiscard]] int advance(double seconds) { return clock_.advance(seconds); }

    /// `pointers` are the fingers and the pressed mouse, from (0, 0) to (1, 1) across the window.
    /// Some time after an exit that names a map, that map begins.
    void tick(GameInput input, std::span<const Vec2> pointers = {});

    /// Undoes a tick, of the last minute's. False if there is none left.
    bool step_back();

    /// Makes frames show the last tick itself, until time is next let pass.
    void hold_still() { clock_.hold_still(); }

    /// Starts the level again or, once the last is finished, the first.
    void restart();
    /// Starts a level that exits lead to, or the first. False if it cannot be loaded.
    bool begin(const MapAddress& level);
    [[nodiscard]] const MapAddress& first_level() const { return first_.address(); }
    /// Goes on with a game of the same first level, such as one that has been loaded.
    void jump_to(Game game);
    void show_overlay(bool shown) { overlay_ = shown; }
    [[nodiscard]] bool overlay_shown() const { return overlay_; }

    /// Takes over the window, the overlay and the buttons of a player that this one replaces.
    void take_window_of(const Player& old);
    /// Starts in the level that exits have led that one to.
    void take_level_of(const Player& old);
    /// Then puts the character where that one's is. On an error, nothing has changed.
    [[nodiscard]] std::optional<Diagnostic> take_place_of(const Player& old);

    [[nodiscard]] Whereabouts whereabouts() const;
    /// Puts the character there, or in the nearest air. On an error, nothing has changed.
    [[nodiscard]] std::optional<Diagnostic> go_to(const Whereabouts& place);
    /// Whether anything has been held yet.
    [[nodiscard]] bool has_moved() const { return has_moved_; }

    /// As Timeline::tune.
    bool tune(const PlatformerSettings& side, const TopDownSettings& top) {
        return timeline_.tune(side, top);
    }

    /// The moment between the last two ticks that the clock has reached.
    [[nodiscard]] const Frame& frame(const Notes& notes = {});

    /// As of the last frame.
    [[nodiscard]] Words words() const;
    /// A counter's picture, this many pixels square.
    [[nodiscard]] PictureId icon(Marker marker, double side);

    [[nodiscard]] const Pictures& pictures() const { return stages_.palette.pictures; }
    [[nodiscard]] const Timeline& timeline() const { return timeline_; }
    [[nodiscard]] const Game& game() const { return timeline_.game(); }
    [[nodiscard]] const Buttons& buttons() const { return buttons_; }
    [[nodiscard]] const Hero& hero() const { return hero_; }

private:
    enum class Front : std::uint8_t { window, page, bare };

    Player(const Game& start, Stages stages, Hero hero, Buttons buttons);

    [[nodiscard]] const Stage& stage() const { return stages_.here(); }

    /// After the game has been put somewhere else than a tick would take it.
    void cut();
    void enter_level();
    void arrange();
    [[nodiscard]] double seconds() const;
    void draw_level(const Moment& moment);
    void draw_captions(const Notes& notes);

    Level first_;
    Timeline timeline_;
    Stages stages_;
    Hero hero_;
    Buttons buttons_;
    Effects effects_;
    TileStrips strips_;
    TickClock clock_;
    PlayCamera camera_;
    double shown_seconds_ = 0; // Of the last frame.
    Screen screen_;
    Device device_ = Device::keyboard;
    Front front_ = Front::window;
    std::int64_t ticks_since_exit_ = 0;
    std::size_t all_pickups_ = 0; // 0 if other maps may hold more.
    bool has_pickups_ = false;
    bool overlay_ = false;
    bool has_moved_ = false;

    // Made anew for each frame, and kept for their memory.
    Frame frame_;
    std::vector<Sprite> sprites_;
    GameLooks looks_;
};

} // namespace ledge::player
