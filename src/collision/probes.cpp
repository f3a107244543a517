#include "collision/storage/collider.hpp"

#include <ledge/collision/probes.hpp>

namespace ledge {

using detail::Point;
using detail::Units;

std::size_t probe(const World& world, const Box& box, Direction side, std::span<Probe> out,
                  const ProbeSettings& settings) {
    const auto rect = detail::to_rect(box);
    const auto distance = detail::to_length(settings.distance);
    const auto inset = detail::to_length(settings.inset);
    if (!rect || !distance || !inset) return 0;

    const Point step = detail::step_toward(side);
    const bool level = step.x == 0;
    const Units length = std::max<Units>(0, (level ? rect->width() : rect->height()) - 2 * *inset);
    Units gaps = 2;
    for (std::uint32_t i = 0; const Grid* grid = world.grid(GridId{i}); ++i) {
        const Units cell = detail::to_units(level ? grid->cell_size().x : grid->cell_size().y);
        gaps = std::max(gaps, detail::ceil_divide(length, cell));
    }

    // Measured from the middle of the side, so that mirrored boxes get mirrored points.
    const Vec2 middle =
        to_pixels(rect->double_centre() + Point{step.x * rect->width(), step.y * rect->height()}) *
            0.5 +
        to_pixels(step * *distance);
    for (Units i = 0; i <= gaps && i < std::ssize(out); ++i) {
        const double along = detail::to_pixels(length * (2 * i - gaps) / gaps) / 2;
        const Vec2 point = middle + (level ? Vec2{along, 0} : Vec2{0, along});
        out[static_cast<std::size_t>(i)] = {point,
                                            world.part_at(point, settings.filter).has_value()};
    }
    return static_cast<std::size_t>(gaps + 1);
}

} // namespace ledge
