#include "player/shared/layout.hpp"

#include "draw/pixels.hpp"

namespace ledge::player {
namespace {

constexpr int longest_side = 8192;

int whole(double pixels) {
    return detail::clamp_to_int(pixels + 1e-6, 1, longest_side);
}

/// Window pixels to one of the map's.
double scale_for(Size window, const CameraSettings& camera, double usual_height) {
    if (camera.width <= 0 && camera.height <= 0) {
        // A tall, narrow window still has to show what lies ahead.
        const double scale = std::min(window.height, window.width) / std::max(usual_height, 1.0);
        // Sharp pixels are worth seeing a little less.
        return scale < 0.7 ? std::max(scale, 0.25) : std::round(scale);
    }
    const auto fit = [](int room, int wanted) {
        return wanted > 0 ? static_cast<double>(room) / wanted : longest_side;
    };
    const double scale =
        std::min(fit(window.width, camera.width), fit(window.height, camera.height));
    return scale < 1 ? scale : std::floor(scale);
}

} // namespace

Layout lay_out(Size window, const CameraSettings& camera, double usual_height) {
    window = {std::max(window.width, 1), std::max(window.height, 1)};
    const double scale = scale_for(window, camera, usual_height);
    const double zoom = std::max(scale, 1.0);
    const auto side = [&](int room, int wanted) {
        return whole(wanted > 0 ? wanted * zoom : room * zoom / scale);
    };
    const Viewport screen{
        {}, side(window.width, camera.width), side(window.height, camera.height), zoom};
    const double width = std::max(1.0, std::round(screen.width * scale / zoom));
    const double height = std::max(1.0, std::round(screen.height * scale / zoom));
    return {screen,
            {std::floor((window.width - width) / 2), std::floor((window.height - height) / 2),
             width, height}};
}

Size first_window(Size desktop, const CameraSettings& camera) {
    // Room for a title bar and a task bar.
    const Size room{std::min(1280, desktop.width * 19 / 20),
                    std::min(800, desktop.height * 9 / 10)};
    const Box place =
        lay_out({room.width, camera.height > 0 ? room.height : std::min(room.height, 720)}, camera,
                room.height)
            .place;
    return {whole(place.w), whole(place.h)};
}

} // namespace ledge::player
