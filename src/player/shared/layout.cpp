#include "player/shared/layout.hpp"

#include "draw/pixels.hpp"

namespace ledge::player {
namespace {

constexpr int longest_side = 8192;

int whole(double pixels) {
    return detail::clamp_to_int(pixels + 1e-6, 1, longest_side);
}

/// The largest scale at which the sides that `camera` gives fit.
double fitting_scale(Vec2 room, const CameraSettings& camera) {
    const auto fit = [](double length, int wanted) {
        return wanted > 0 ? length / wanted : longest_side;
    };
    return std::min(fit(room.x, camera.width), fit(room.y, camera.height));
}

/// Window pixels to one of the map's.
double scale_for(Size window, const CameraSettings& camera, double usual_height) {
    if (camera.width <= 0 && camera.height <= 0) {
        // A tall, narrow window still has to show what lies ahead.
        const double scale = std::min(window.height, window.width) / std::max(usual_height, 1.0);
        // Sharp pixels are worth seeing a little less.
        return scale < 0.7 ? std::max(scale, 0.25) : std::round(scale);
    }
    const double scale = fitting_scale({window.width + 0.0, window.height + 0.0}, camera);
    return scale < 1 ? scale : std::floor(scale);
}

/// Drawn at `zoom`, and shown at `scale` in the middle of `room`.
Layout centred(const Box& room, const CameraSettings& camera, double scale, double zoom) {
    const auto side = [&](double length, int wanted) {
        return whole(wanted > 0 ? wanted * zoom : length * zoom / scale);
    };
    const Viewport screen{{}, side(room.w, camera.width), side(room.h, camera.height), zoom};
    const double width = std::max(1.0, std::round(screen.width * scale / zoom));
    const double height = std::max(1.0, std::round(screen.height * scale / zoom));
    return {screen,
            {room.x + std::floor((room.w - width) / 2), room.y + std::floor((room.h - height) / 2),
             width, height}};
}

/// At a whole scale near `wanted`. A dense screen need not be drawn pixel by pixel, so a scale is
/// preferred that lets each drawn pixel cover several, up to about a CSS pixel.
Layout at_whole_scale(const Box& room, double density, double wanted) {
    const auto nearest = [&](double step) {
        const double below = std::max(1.0, std::floor(wanted / step));
        return wanted / step > std::sqrt(below * (below + 1)) ? below + 1 : below;
    };
    int step = detail::clamp_to_int(density + 0.5, 1, 4);
    for (; step > 1; --step) {
        const double scale = nearest(step) * step;
        if (scale == nearest(1) || std::abs(scale / wanted - 1) < 0.16) break;
    }
    const Viewport screen{
        {}, whole(std::ceil(room.w / step)), whole(std::ceil(room.h / step)), nearest(step)};
    return {screen, {room.x, room.y, 1.0 * screen.width * step, 1.0 * screen.height * step}};
}

} // namespace

Box Screen::safe() const {
    return {notches.left, notches.top, std::max(1.0, size.width - notches.left - notches.right),
            std::max(1.0, size.height - notches.top - notches.bottom)};
}

Layout lay_out(Size window, const CameraSettings& camera, double usual_height) {
    window = {std::max(window.width, 1), std::max(window.height, 1)};
    const double scale = scale_for(window, camera, usual_height);
    return centred({0, 0, window.width + 0.0, window.height + 0.0}, camera, scale,
                   std::max(scale, 1.0));
}

Layout lay_out_handheld(const Box& room, double density, const CameraSettings& camera, double unit,
                        double level_height) {
    if (camera.width > 0 || camera.height > 0) {
        const double scale = fitting_scale({room.w, room.h}, camera);
        // Small pixels would blur if they were enlarged, so they are drawn larger and shrunk.
        return centred(room, camera, scale, scale < 3 ? std::ceil(scale) : std::floor(scale));
    }
    const double shorter = std::min(room.w, room.h);
    constexpr double fingertip = 36;
    const double units = std::clamp(shorter / density / fingertip, 9.0, 14.0);
    // A low level is seen closer, but not so close that nothing ahead shows.
    const double wanted =
        std::max(shorter / (units * unit),
                 std::min(room.h / std::max(level_height, 1.0), shorter / (9 * unit)));
    if (wanted < 0.8) return centred(room, camera, std::max(wanted, 0.25), 1);
    return at_whole_scale(room, density, wanted);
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
