#include "player/shared/tile_strips.hpp"

#include "draw/pixels.hpp"

namespace ledge::player {
namespace {

constexpr int tiles_to_a_strip = 6;
constexpr std::size_t most_strips = 768;

/// At its own size, perhaps mirrored, and on whole pixels of its picture and of the map.
bool is_tile(const Quad& quad, const Pictures& pictures) {
    constexpr double largest = 64;
    const auto& [across, down, origin] = quad.placement;
    const Box& source = quad.source;
    return std::abs(across.x) == 1 && std::abs(down.y) == 1 && across.y == 0 && down.x == 0 &&
           origin.x == std::floor(origin.x) && detail::has_area(source) &&
           std::max(source.w, source.h) <= largest &&
           source == detail::common(Viewport{}.to_screen(source),
                                    detail::box_of(*pictures[quad.picture]));
}

/// A tile's top-left corner.
Vec2 corner_of(const Quad& tile) {
    const auto& [across, down, origin] = tile.placement;
    return origin - Vec2{across.x < 0 ? tile.source.w : 0, down.y < 0 ? tile.source.h : 0};
}

/// Strips begin at fixed places of the map, so that scrolling changes only those at the edges.
bool goes_on(const Quad& last, const Quad& next) {
    const double width = last.source.w;
    const auto strip_of = [&](const Quad& quad) {
        return std::floor(corner_of(quad).x / (width * tiles_to_a_strip));
    };
    return next.picture == last.picture && next.tint == last.tint && next.blend == last.blend &&
           next.source.w == width && next.source.h == last.source.h &&
           corner_of(next) == corner_of(last) + Vec2{width, 0} && strip_of(next) == strip_of(last);
}

Image side_by_side(std::span<const Quad> tiles, const Image& sheet) {
    const auto width = static_cast<int>(tiles[0].source.w);
    Image strip(width * static_cast<int>(tiles.size()), static_cast<int>(tiles[0].source.h));
    int left = 0;
    for (const Quad& tile : tiles) {
        for (int y = 0; y < strip.height(); ++y) {
            const int row = tile.placement.y_axis.y < 0 ? strip.height() - 1 - y : y;
            const auto start =
                static_cast<std::size_t>((tile.source.y + row) * sheet.width() + tile.source.x);
            const auto pixels = sheet.pixels().subspan(start, static_cast<std::size_t>(width));
            if (tile.placement.x_axis.x < 0)
                std::ranges::reverse_copy(pixels, &strip.at(left, y));
            else
                std::ranges::copy(pixels, &strip.at(left, y));
        }
        left += width;
    }
    return strip;
}

} // namespace

std::optional<PictureId> TileStrips::picture_of(std::span<const Quad> tiles, Pictures& pictures) {
    const std::shared_ptr<const Image> sheet = pictures[tiles[0].picture];
    key_ = {static_cast<double>(tiles[0].picture), tiles[0].source.w, tiles[0].source.h};
    for (const Quad& tile : tiles)
        key_.insert(key_.end(), {tile.source.x, tile.source.y, tile.placement.x_axis.x,
                                 tile.placement.y_axis.y});
    auto known = strips_.find(key_);
    if (known == strips_.end()) {
        Strip strip;
        if (strips_.size() < most_strips) {
            strip.picture = pictures.add({});
        } else {
            const auto oldest = std::ranges::min_element(
                strips_, {}, [](const auto& entry) { return entry.second.last_frame; });
            // On a screen with more strips than that, those that are kept must not take turns.
            if (oldest->second.last_frame >= frame_ - 1) return std::nullopt;
            strip.picture = oldest->second.picture;
            strips_.erase(oldest);
        }
        known = strips_.emplace(key_, strip).first;
    }
    Strip& strip = known->second;
    if (strip.source.lock() != sheet) {
        strip.source = sheet;
        pictures.replace(strip.picture, side_by_side(tiles, *sheet));
    }
    strip.last_frame = frame_;
    return strip.picture;
}

void TileStrips::join(std::vector<Quad>& quads, Pictures& pictures) {
    ++frame_;
    std::size_t kept = 0;
    for (std::size_t first = 0, end = 0; first < quads.size(); first = end) {
        end = first + 1;
        while (end < quads.size() && goes_on(quads[end - 1], quads[end]) &&
               is_tile(quads[end], pictures) && is_tile(quads[first], pictures))
            ++end;
        const std::span<const Quad> tiles = std::span(quads).subspan(first, end - first);
        const auto strip = tiles.size() > 1 ? picture_of(tiles, pictures) : std::nullopt;
        if (!strip) {
            for (const Quad& tile : tiles) quads[kept++] = tile;
            continue;
        }
        Quad& joined = quads[kept++] = quads[first];
        joined.placement = {.origin = corner_of(joined)};
        joined.picture = *strip;
        joined.source = detail::box_of(*pictures[*strip]);
    }
    quads.resize(kept);
}

} // namespace ledge::player
