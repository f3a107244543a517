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

struct Layout {
    /// Its zoom is a whole number, so that every pixel of the map is the same square on screen.
    Viewport screen;
    /// Where that goes in the window. It is of the same size, unless the window is too small even
    /// for a zoom of 1: then the picture is shrunk to fit.
    Box place;
};

/// A side that `camera` gives is kept exactly, with bars where the window is larger. Otherwise the
/// view fills the window, and shows about `usual_height` pixels of the map.
[[nodiscard]] Layout lay_out(Size window, const CameraSettings& camera, double usual_height);

/// A window that fits `desktop` and wastes nothing on bars.
[[nodiscard]] Size first_window(Size desktop, const CameraSettings& camera);

} // namespace ledge::player
