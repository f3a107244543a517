// The on-screen buttons, for a mouse or any number of fingers.
#pragma once

#include "player/shared/scalable.hpp"

#include <ledge/game/game.hpp>

#include <span>
#include <vector>

namespace ledge::player {

using Action = bool GameInput::*;

class Buttons {
public:
    /// Only those that the level has a use for. `files` holds the settings' pictures, and `assets`
    /// the player's own.
    [[nodiscard]] static Result<Buttons> make(const Level& level, const FileReader& files,
                                              const FileReader& assets, Pictures& pictures);

    /// Puts them in the bottom corners of `area`, in window pixels.
    void arrange(const Box& area, Pictures& pictures);

    /// Shows them before the first touch, unless the settings switch them off.
    void show() { shown_ = shown_ || show_on_touch_; }
    [[nodiscard]] bool shown() const { return shown_; }

    /// Adds to `input` the buttons under the pointers, which are in window pixels.
    /// A button looks pressed whenever its action is held, by whatever means.
    void press(std::span<const Vec2> pointers, GameInput& input);

    void draw(const Pictures& pictures, std::vector<Quad>& quads) const;

    /// Empty if there is no such button.
    [[nodiscard]] Box box_of(Action action) const;

private:
    struct Button {
        Action action;
        ScalablePicture normal;
        ScalablePicture pressed;
        /// The settings gave no picture for `pressed`, so `normal` is darkened.
        bool darken = false;
        Box box = {};
        bool held = false;
    };

    Buttons() = default;

    std::vector<Button> buttons_;
    bool top_down_ = false;
    bool shown_ = false;
    bool show_on_touch_ = false;
};

} // namespace ledge::player
