// The on-screen buttons, for a mouse or any number of fingers: the directions under the left thumb,
// and the actions under the right.
#pragma once

#include "player/shared/scalable.hpp"
#include "sdl/bindings.hpp"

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

    /// Puts them in the bottom corners of `area`. `side` is a direction's. Both are in window
    /// pixels.
    void arrange(const Box& area, double side, Pictures& pictures);

    /// Unless the settings say whether they show.
    void show(bool wanted) { shown_ = always_.value_or(wanted); }
    [[nodiscard]] bool shown() const { return shown_; }
    /// Around them all.
    [[nodiscard]] Box bounds() const;
    /// Whether any that shows lies over this part of the window.
    [[nodiscard]] bool cover(const Box& box) const;

    /// Adds to `input` the buttons under the pointers, which are in window pixels.
    /// A button looks pressed whenever its action is held, by whatever means.
    void press(std::span<const Vec2> pointers, GameInput& input);

    /// One for each button that shows, with what it does.
    [[nodiscard]] std::vector<std::pair<detail::Control, Quad>>
    quads(const Pictures& pictures) const;

    /// Its picture when it is not held. The placeholder if there is no such button.
    [[nodiscard]] PictureId resting(detail::Control control) const;

    /// Empty if there is no such button.
    [[nodiscard]] Box box_of(Action action) const;

private:
    struct Button {
        detail::Control control;
        Action action;
        ScalablePicture normal;
        ScalablePicture pressed;
        /// The settings gave no picture for `pressed`, so `normal` is darkened.
        bool darken = false;
        Box box = {};
        bool held = false;
    };

    Buttons() = default;

    void press_directions(Vec2 point, GameInput& input) const;
    void press_actions(Vec2 point, GameInput& input) const;

    std::vector<Button> buttons_;
    Vec2 pad_centre_; // Of the directions.
    double side_ = 1;
    double divide_ = 0; // The x at which the left thumb's part ends.
    std::optional<bool> always_;
    bool shown_ = false;
};

} // namespace ledge::player
