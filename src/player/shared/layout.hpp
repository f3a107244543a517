// How much of a level a window shows, and how large.
#pragma once

#include <ledge/draw/quad.hpp>
#include <ledge/level/settings.hpp>

namespace ledge::player {

/// In pixels.
struct Size {
    int width = 0;
    int height = 0;

    bool operator==(const Size&) const = default;
};

/// How far in from each edge notches, round corners and system bars reach, in pixels.
struct Insets {
    double left = 0;
    double top = 0;
    double right = 0;
    double bottom = 0;

    bool operator==(const Insets&) const = default;
};

struct Screen {
    Size size;
    /// A phone or a tablet: sizes go by `density`, and thumbs are on the glass.
    bool handheld = false;
    double density = 1; ///< Pixels to a CSS pixel.
    Insets notches = {};

    /// What is left between the notches.
    [[nodiscard]] Box safe() const;

    bool operator==(const Screen&) const = default;
};

struct Layout {
    /// Its zoom is a whole number, so that every pixel of the map is the same square on screen.
    Viewport screen;
    /// Where that goes in the window. If that is not a whole multiple of its size, the picture is
    /// scaled smoothly, which keeps the pixels even and blurs only their edges.
    Box place;
};

/// A side that `camera` gives is kept exactly, with bars where the window is larger. Otherwise the
/// view fills the window, and shows about `usual_height` pixels of the map.
[[nodiscard]] Layout lay_out(Size window, const CameraSettings& camera, double usual_height);

/// The same for a part of a handheld screen. A view that `camera` gives is as large as fits, at any
/// scale. Otherwise `unit` pixels of the map, a tile or the character, are about a fingertip.
[[nodiscard]] Layout lay_out_handheld(const Box& room, double density, const CameraSettings& camera,
                                      double unit, double level_height);

/// A window that fits `desktop` and wastes nothing on bars.
[[nodiscard]] Size first_window(Size desktop, const CameraSettings& camera);

} // namespace ledge::player
