#include "player/shared/overdraw.hpp"

#include "draw/pixels.hpp"

#include <limits>

namespace ledge::player {

std::span<const OverdrawTrimmer::Row> OverdrawTrimmer::rows_of(PictureId id,
                                                               const Pictures& pictures) {
    const std::shared_ptr<const Image>& image = pictures[id];
    KnownRows& known = known_[id];
    if (known.image.lock() == image) return known.rows;
    known = {image, {}};
    const auto width = static_cast<std::size_t>(image->width());
    for (int y = 0; y < image->height(); ++y) {
        const auto row = image->pixels().subspan(static_cast<std::size_t>(y) * width, width);
        const std::uint8_t alpha = row.front().a;
        const bool is_even = std::ranges::all_of(row, [&](Color one) { return one.a == alpha; });
        Row kind = Row::mixed;
        if (is_even && alpha == 0) kind = Row::clear;
        if (is_even && alpha == 255) kind = Row::opaque;
        known.rows.push_back(kind);
    }
    return known.rows;
}

void OverdrawTrimmer::add_rows(const Quad& quad, std::span<const Row> rows, const Box& on_screen,
                               int scale, int screen_width) {
    const double left = std::max(on_screen.x, 0.0);
    const double right = std::min<double>(on_screen.right(), screen_width);
    const bool hides = quad.tint.a == 255 && quad.blend == LayerBlend::normal;
    const int top = static_cast<int>(on_screen.y);
    const int end = detail::clamp_to_int(on_screen.bottom(), 0, static_cast<int>(covers_.size()));
    int first = std::numeric_limits<int>::max();
    int last = -1;
    for (int y = std::max(top, 0); y < end; ++y) {
        const int index = (y - top) / scale;
        const Row row = rows[static_cast<std::size_t>(index)];
        Cover& cover = covers_[static_cast<std::size_t>(y)];
        if (row == Row::clear || (cover.left <= left && cover.right >= right)) continue;
        first = std::min(first, index);
        last = index;
        if (!hides || row != Row::opaque) continue;
        const bool joins = left <= cover.right && right >= cover.left;
        cover = joins ? Cover{std::min(left, cover.left), std::max(right, cover.right)}
                      : Cover{left, right};
    }
    if (last < 0) return;
    Quad& part = trimmed_.emplace_back(quad);
    part.source.y += first;
    part.source.h = last - first + 1;
    part.placement.origin = quad.placement.apply(Vec2{0, 1.0 * first});
}

std::span<const Quad> OverdrawTrimmer::trim(std::span<const Quad> quads, const Pictures& pictures,
                                            const Viewport& viewport) {
    constexpr double least_rows = 96;
    covers_.assign(static_cast<std::size_t>(viewport.height), {});
    trimmed_.clear();
    for (std::size_t left = quads.size(); left > 0; --left) {
        const Quad& whole = quads[left - 1];
        const std::optional<Quad> quad =
            detail::visible_part(whole, *pictures[whole.picture], viewport);
        if (!quad) continue;
        // At any other scale, a part would not fall on the same pixels as in the whole.
        const double scale = quad->placement.y_axis.y * viewport.zoom;
        if (quad->source.h < least_rows || !quad->upright() || scale < 1 || scale > 256 ||
            scale != std::floor(scale)) {
            trimmed_.push_back(*quad);
            continue;
        }
        add_rows(*quad,
                 rows_of(quad->picture, pictures).subspan(static_cast<std::size_t>(quad->source.y)),
                 viewport.to_screen(quad->bounds()), static_cast<int>(scale), viewport.width);
    }
    std::ranges::reverse(trimmed_);
    return trimmed_;
}

} // namespace ledge::player
